"""The pages that benchmarks.table weighs and plays, and that benchmarks.fit measures."""

import asyncio
from itertools import product
from random import Random

from django.urls import reverse

from benchmarks.page_weight import first_visit_kb
from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.driving.forms import form_for
from tests.driving.server import Server
from tests.driving.tables import a_split_pot, eight_dealt_in
from tutor.accounts.models import User
from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import DIFFICULTIES, deal_at
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.sittings.start import start_sitting
from tutor.sittings.terms import Kind
from tutor.stud.games import GAMES, Game
from tutor.stud.games.stud_8 import STUD_8


def weights(server: Server, count: int) -> dict[str, float]:
    """A later question is counted with its feedback, and always has eight seats."""
    rng, room = Random(1), Room(STUD_8, fewest_players=8)
    questions = [deal_question(rng, room, drill) for drill in DRILLS for _ in range(count)]
    [trainee] = enrol(1).trainees
    sizes = asyncio.run(_answer(server, trainee, _addresses(trainee, questions)))
    return {"first_visit_kb": first_visit_kb(server), "later_question_kb": round(max(sizes) / 1000, 1)}


def busiest_pages(server: Server) -> tuple[str, list[str]]:
    """Where to sign in, and then a question that deals eight seats and the feedback that pushes a split pot."""
    [trainee] = enrol(1).trainees
    push, deal = _addresses(trainee, [a_split_pot(), eight_dealt_in()])
    asyncio.run(_answer(server, trainee, [push]))
    return f"{server.url}/slip/{trainee.code}/", [f"{server.url}{address}" for address, _question in (deal, push)]


def drill_pages(server: Server, count: int) -> tuple[str, list[tuple[str, str]]]:
    """Where to sign in, and then each question's drill and address. They are spread over the games and difficulties."""
    rng, pages = Random(1), []
    [trainee] = enrol(1).trainees
    for drill, number in product(DRILLS, range(count)):
        level = number % len(DIFFICULTIES)
        room = DIFFICULTIES[level].seated(Room(rng.choice([game for game in GAMES.values() if _asks(drill, game)])))
        question = deal_at(DIFFICULTIES[level], rng, room, deal_question(rng, room, drill))
        sitting = start_sitting(trainee, Kind.DRILL, [Planned(question)], difficulty=level)
        pages.append((drill, server.url + reverse("question", args=[sitting.pk, 1])))
    return f"{server.url}/slip/{trainee.code}/", pages


def _asks(drill: str, game: Game) -> bool:
    return bool(DRILLS[drill].ways_to_deal(Room(game)))


def _addresses(trainee: User, questions: list[Question]) -> list[tuple[str, Question]]:
    sitting = start_sitting(trainee, Kind.MISTAKES, [Planned(question) for question in questions])
    return [(reverse("question", args=[sitting.pk, number]), one) for number, one in enumerate(questions, 1)]


async def _answer(server: Server, trainee: User, questions: list[tuple[str, Question]]) -> list[int]:
    """Returns the bytes that each took."""
    browser, sizes = Browser(server.url), []
    await browser.sign_in(str(trainee.code))
    for address, question in questions:
        asked = (await browser.get(address, htmx=True)).expect(200)
        told = (await browser.post(address, form_for(question, question.key), htmx=True)).expect(200)
        sizes.append(len(asked.body) + len(told.body))
    browser.close()
    return sizes
