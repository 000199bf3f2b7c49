import os
import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.drills.sheets import EVERYDAY_ROOMS, ROOMS, asked, assert_sound, hand_of, on_every_rule, room_name, sheet
from tests.shared import SHARED, needs_shared
from tests.stud.sweeps import few_then_many, sweep, sweep_of_tuples
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import NotAskedError, deal_another, deal_question, deal_variation, rules_in
from tutor.drills.kinds.written import written_question
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import CLASSIC, TDA, WSOP_CASH
from tutor.stud.rules import Rule
from tutor.stud.stakes import Stakes

ODD_ROOMS = {
    **{
        f"{switch}={getattr(house, switch)}": {"house": house}
        for switch, house in CLASSIC.one_switch_away()
        if house.raise_cap in (1, 3, 10)
    },
    "tda with one raise": {"house": TDA.switched("raise_cap", 1)},
    "wsop-cash with one raise": {"house": WSOP_CASH.switched("raise_cap", 1)},
    "two players": {"most_players": 2},
    "eight players": {"fewest_players": 8},
    "four players, and only the ante odd": {"stakes": (Stakes(1, 2, 4, 8),), "fewest_players": 4, "most_players": 4},
    "no ante": {"stakes": (Stakes(0, 1, 2, 4),)},
    "the least stakes": {"stakes": (Stakes(1, 1, 2, 3),)},
    "a huge ante": {"stakes": (Stakes(50, 1, 5, 6),)},
    "chips of three": {"stakes": (Stakes(2, 2, 4, 8, Decimal(3)),)},
    "cents": {"stakes": (Stakes(5, 99, 100, 1000, Decimal("0.01")),), "currency": "€"},
}
some_of_the_rules = pytest.mark.parametrize("step", sweep([12, 1], quick=[12]))
PRINT_A_SHEET = """
import json, sys, django
django.setup()
from tests.drills.sheets import EVERYDAY_ROOMS, on_every_rule, reasons
rooms = EVERYDAY_ROOMS[: int(sys.argv[1])]
print(json.dumps([[q.stored(), reasons(q)] for room in rooms for q in on_every_rule(room)]))
"""


def test_every_rule_of_the_engine_is_asked_about():
    assert {question.rule for room in ROOMS for question in on_every_rule(room, count=1)} == set(Rule)


@needs_shared
def test_every_rule_in_the_specification_is_asked_about():
    text = (SHARED / "rules.md").read_text(encoding="utf-8")
    ids = {*re.findall(r"^- \*\*([a-z.-]+)\*\*", text, re.M), *re.findall(r"^\| (irr\.[a-z.-]+) \|", text, re.M)}

    assert ids <= {rule.value for room in ROOMS for rule in rules_in(room)}


def each_odd_room_in_each_game():
    """CI takes every room in one game."""
    for turn, name in enumerate(ODD_ROOMS):
        quick = [(name, game) for place, game in enumerate(GAMES.values()) if turn % 14 == place * 5]
        yield from sweep_of_tuples(product([name], GAMES.values()), quick, sampled=0 if quick else 1, seed=name)


@pytest.mark.parametrize(("name", "game"), list(each_odd_room_in_each_game()))
def test_an_odd_room_is_asked_sound_questions_on_every_rule(name, game):
    room = Room(game, **ODD_ROOMS[name])
    for question in on_every_rule(room, count=1):
        assert_sound(question)
        assert question.hand.setup.house == room.house


@pytest.mark.exhaustive
@few_then_many(1, 3)
def test_the_same_seed_gives_the_same_questions_in_any_process(count):
    def printed(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "DJANGO_SETTINGS_MODULE": "tests.settings"}
        root = Path(__file__).parents[2]
        return subprocess.check_output([sys.executable, "-c", PRINT_A_SHEET, str(count)], env=environment, cwd=root)

    assert printed("1") == printed("2")


@pytest.mark.parametrize("drill", DRILLS)
def test_the_seed_decides_the_question(drill):
    first, again, other = (deal_question(Random(seed), Room(), drill).stored() for seed in (1, 1, 2))

    assert first == again != other


def test_a_rule_that_two_drills_ask_is_shared_between_them():
    rng = Random(1)
    drills = Counter(deal_question(rng, Room(), rule=Rule.POT_SIDE).situation.drill for _ in range(100))

    assert min(drills["pots"], drills["payout"]) > 35


def test_a_rule_of_another_game_is_not_asked():
    with pytest.raises(NotAskedError):
        deal_question(Random(1), Room(STUD), rule=Rule.FIRST_RAZZ)


@some_of_the_rules
def test_a_variation_keeps_the_drill_the_rule_the_game_and_the_house(step):
    rng = Random(1)
    for question in on_every_rule(Room(STUD_8, TDA), count=1)[::step]:
        other = deal_variation(rng, Room(), question)

        assert (other.situation.drill, other.rule) == (question.situation.drill, question.rule)
        assert (other.hand.setup.game, other.hand.setup.house) == (STUD_8, TDA)
        assert other.hand != question.hand


def test_a_found_question_is_varied_by_another_drill_if_its_own_cannot():
    hand = hand_of("d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40")
    question = asked("watch", hand, move="p3 cbr 50")

    assert deal_variation(Random(1), Room(), question).rule is question.rule is Rule.BET_CAP


def test_a_written_question_has_no_variation():
    with pytest.raises(NotAskedError):
        deal_variation(Random(1), Room(), written_question("Tips?", ["Pooled", "Kept"], 0, {}))


@some_of_the_rules
@pytest.mark.parametrize("room", EVERYDAY_ROOMS, ids=room_name)
def test_another_like_it_keeps_the_rule_and_the_drill_whatever_the_misconception(room, step):
    rng = Random(1)
    for question in on_every_rule(room, count=1)[::step]:
        for misconception in question.traps:
            other = deal_another(rng, Room(), question, misconception)

            assert (other.situation.drill, other.rule) == (question.situation.drill, question.rule)
            assert (other.hand.setup.game, other.hand.setup.house) == (room.game, room.house)


def test_another_like_it_is_a_trap_for_a_misconception_that_belongs_to_another_rule():
    [question] = sheet(Room(), "legal-bets", 1, Rule.BET_COMPLETE)

    for seed in range(5):
        other = deal_another(Random(seed), Room(), question, "ante-counts")
        assert other.rule is Rule.BET_COMPLETE
        assert "ante-counts" in other.traps


@pytest.mark.parametrize("misconception", ["", "unheard-of", "ace-low", "raise-on-top-of-bring-in"])
def test_another_like_it_stays_on_a_rule_that_gives_no_such_trap(misconception):
    [question] = sheet(Room(), "legal-bets", 1, Rule.OPEN_PAIR_WHO)

    assert deal_another(Random(1), Room(), question, misconception).rule is Rule.OPEN_PAIR_WHO
