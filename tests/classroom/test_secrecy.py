"""What is sent before the reveal must be the same whatever the key is, and whatever the hidden cards are."""

import re
from dataclasses import replace
from random import Random

import pytest
from django.db import transaction

from tests.steps import wrong_answer
from tests.stud.sweeps import sweep
from tutor.classroom import frames, rooms
from tutor.classroom.views import phone as phone_views
from tutor.drills.card_swaps import cards_by_slot, is_face_up, swap_cards
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.room import Room
from tutor.sittings.models import questions as stored_questions
from tutor.stud.cards import DECK

# A form's tokens and the server's clock differ from one request to the next.
_VARYING = re.compile(r'value="[\w-]{20,}"|"now": \d+')


def with_another_key(question):
    return replace(question, keys=(wrong_answer(question),), traps={})


def with_other_hidden_cards(question):
    """Every downcard that the question does not turn up is exchanged: with the stub, or else with another."""
    hand, shown = question.hand, DRILLS[question.situation.drill].view(question.situation).revealed
    hidden = {
        slot: card
        for slot, card in cards_by_slot(hand).items()
        if card and not is_face_up(hand.setup.game, slot) and card not in shown and not hand.player(slot[0]).shown
    }
    others = [*(card for card in DECK if card not in hand.seen_cards), *hidden.values()]
    changed = swap_cards(hand, dict(zip(hidden, others, strict=False)))
    return replace(question, situation=replace(question.situation, hand=changed))


def everything_sent(room, phone, question, answer, *presses):
    """In a transaction that is undone, so that each question meets the very same room."""
    frames.frame_of.cache_clear()
    phone_views._asked.cache_clear()
    with transaction.atomic():
        rooms.ask_next(room.pk, "Secret", [Planned(question)])
        room.press("next")
        sent = [room.vote(phone, given=answer)]
        room.press(*presses)
        sent += [phone.get(url) for url in (room.url, f"{room.url}state/", "/", "/me/")]
        sitting = f"/practice/{room.live.participants.get().sitting_id}/"
        sent += [phone.get(sitting), phone.get(f"{sitting}1/", follow=True)]
        sent += [room.teacher.get(f"{room.console}{part}") for part in ("projector/", "state/")]
        texts = [_VARYING.sub("", response.text) for response in sent] + [b"".join(phone.get("/account/data.json"))]
        transaction.set_rollback(True)
    return texts


@pytest.fixture(autouse=True)
def _any_key_stands(monkeypatch):
    monkeypatch.setattr(stored_questions, "key_stands", lambda question: True)
    yield
    stored_questions._replay.cache_clear()


@pytest.fixture
def at_one_moment(time_machine):
    time_machine.move_to(1_800_000_000, tick=False)


@pytest.mark.parametrize("drill", sweep(DRILLS, quick=["showdown-order"], sampled=len(DRILLS)))
@pytest.mark.parametrize("presses", [[], ["close", "again"]])
def test_nothing_before_the_reveal_depends_on_the_key_or_on_hidden_cards(at_one_moment, open_room, drill, presses):
    room = open_room(shows_scores="on")
    phone, question = room.join(), deal_question(Random(5), Room(), drill)

    usual, *others = (
        everything_sent(room, phone, variant, question.key, *presses)
        for variant in (question, with_another_key(question), with_other_hidden_cards(question))
    )

    assert others == [usual, usual]


def test_the_comparison_does_see_the_key_once_it_is_revealed(at_one_moment, open_room):
    room = open_room()
    phone, question = room.join(), deal_question(Random(5), Room(), "bring-in")

    usual, other = (
        everything_sent(room, phone, variant, question.key, "reveal")
        for variant in (question, with_another_key(question))
    )

    assert with_other_hidden_cards(question).hand != question.hand
    assert [one != another for one, another in zip(usual, other, strict=True)].count(True) >= 7
