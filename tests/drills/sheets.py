"""Rooms, seeded sheets of questions, and hands written out in short."""

from random import Random

import pytest

from tests.stud.sweeps import sweep
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask, deal_question
from tutor.drills.question import Shape, Situation
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import CLASSIC, PRESETS, TDA, WSOP_CASH
from tutor.stud.phh import read_hand

ROOMS = [Room(game, house) for game in GAMES.values() for house in PRESETS.values()]
# Between them: every game, and the three presets that differ most.
EVERYDAY_ROOMS = [Room(STUD, CLASSIC), Room(STUD_8, WSOP_CASH), Room(RAZZ, TDA)]


def room_name(room):
    game = {STUD: "stud", STUD_8: "stud_8", RAZZ: "razz"}.get(room.game, room.game.code)
    return f"{game}-{room.house.based_on}"


every_room = pytest.mark.parametrize("room", sweep(ROOMS, quick=EVERYDAY_ROOMS), ids=room_name)


def sheet(room, drill, count, rule=None):
    rng = Random(f"{room_name(room)} {drill} {rule}")
    return [deal_question(rng, room, drill, rule) for _ in range(count)]


def on_every_rule(room, count=2):
    return [
        q for slug, drill in DRILLS.items() for rule in drill.ways_to_deal(room) for q in sheet(room, slug, count, rule)
    ]


def hand_of(actions, stacks=(500, 500, 500), game=STUD, house=CLASSIC):
    """A hand of 10/20, with an ante of 1 and a bring-in of 3. Commas part the actions."""
    listed = [action.strip() for action in actions.split(",")]
    return read_hand(
        f'variant = "{game}"\nantes = {[1] * len(stacks)}\nbring_in = 3\nsmall_bet = 10\nbig_bet = 20\n'
        f"starting_stacks = {list(stacks)}\nactions = {listed}",
        house,
    )


def asked(drill, hand, **detail):
    return ask(Situation(drill, hand, detail), Random(0))


def reasons(question):
    return " ".join(DRILLS[question.situation.drill].explain(question.situation).reasons)


def can_be_entered(field, value):
    offered = list(field.options)
    match field.shape:
        case Shape.SEAT | Shape.AMOUNT | Shape.CHOICE:
            return value in offered
        case Shape.SEATS | Shape.AMOUNTS | Shape.CHOICES:
            return value == sorted(set(value) & set(offered))
        case Shape.CARDS:
            return len(value) in (0, 5) and value == sorted(set(value) & set(offered))
        case Shape.ORDER:
            return value == [] or sorted(value) == sorted(offered)
        case Shape.MONEY | Shape.COUNT:
            return type(value) is int and value >= 0
        case Shape.CHANGE:
            return type(value) is int
        case Shape.POTS:
            return all(amount > 0 and seats and seats == sorted(set(seats) & set(offered)) for amount, seats in value)
        case Shape.SHARES:
            return len(value) == len(offered) and min(value) >= 0


def assert_sound(question):
    """It can be shown, answered and explained."""
    situation, drill = question.situation, DRILLS[question.situation.drill]
    fields = {field.name: field for field in question.fields}
    assert all(key.keys() == fields.keys() for key in question.keys)
    for answer in (*question.keys, *question.traps.values()):
        for name, value in answer.items():
            assert can_be_entered(fields[name], value), (name, value, question.stored())

    explanation = drill.explain(situation)
    sentences = [drill.prompt(situation), *explanation.reasons]
    assert explanation.reasons
    assert all(sentence.endswith((".", "?")) for sentence in sentences), sentences
    sentences.append(explanation.says)
    for field in question.fields:
        assert len(set(field.options)) == len(field.options)
        sentences.append(drill.label(situation, field.name))
        if field.shape in (Shape.CHOICE, Shape.CHOICES):
            options = [drill.option(situation, field.name, value) for value in field.options]
            assert len(set(options)) == len(options) > 1
            sentences += options
    assert not any(leftover in text for text in sentences for leftover in ("{", "seat None", "Seat None")), sentences

    view = drill.view(situation)
    assert {*explanation.cards, *view.revealed, *view.concealed} <= set(question.hand.seen_cards)
    assert drill.worksheet_answer(situation)
