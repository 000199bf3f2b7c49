"""Rooms whose limits are spread or raked."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.drills import lazy
from tests.drills.lazy import commonest, share
from tests.drills.sheets import ROOMS, assert_sound, on_every_rule, sheet
from tests.shared import SHARED, needs_shared
from tests.stud.sweeps import few_then_many, sweep
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question, deal_trap, misconceptions_in, rules_in
from tutor.drills.grades import key_stands
from tutor.drills.players import play_hand
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.whole_hand import decisions
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import CLASSIC, TDA
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, STAKES, Rake, Stakes

ONE_TO_FIVE = Room(stakes=(SPREADS["1-5"].raked(),))
SPREAD = Room().only(spread=True)
LIMITS = {
    "1-5 raked": ONE_TO_FIVE,
    "1-3, Stud/8": Room(STUD_8, stakes=(SPREADS["1-3"],)),
    "2-10 raked, Razz": Room(RAZZ, TDA, (SPREADS["2-10"].raked(),)),
    "every limit raked": Room(STUD_8).raked(),
    "20/40 raked": Room(stakes=(STAKES["20/40"].raked(),)),
    "mixed": Room(stakes=(STAKES["400/800"], SPREADS["1-5"], STAKES["1/2"].raked())),
    "the narrowest spread": Room(stakes=(Stakes(0, 1, 1, 2, spread=True, rake=Rake(2, 1, 1, 3)),)),
    "the widest spread": Room(STUD_8, stakes=(Stakes(3, 5, 5, 100, spread=True, rake=Rake(7, 6, 1000)),)),
    "a rake that is never due": Room(stakes=(STAKES["2/4"].with_rake(Rake(10**6, 1, 1)),)),
    "one raise": replace(ONE_TO_FIVE, house=CLASSIC.switched("raise_cap", 1)),
    "heads-up": replace(ONE_TO_FIVE, most_players=2),
}
each_limit = pytest.mark.parametrize("name", sweep(LIMITS, quick=["1-5 raked"], sampled=len(LIMITS)))


@each_limit
def test_every_rule_is_dealt_soundly_and_opens_again(name):
    for question in on_every_rule(LIMITS[name], count=1):
        assert_sound(question)
        assert key_stands(Question.from_stored(question.stored()))


@pytest.mark.parametrize("name", sweep(LIMITS, quick=[], sampled=3, seed=1))
def test_every_misconception_of_the_room_is_dealt_a_trap(name):
    rng = Random(1)
    for slug in misconceptions_in(LIMITS[name]):
        assert slug in deal_trap(rng, LIMITS[name], slug).traps


@each_limit
@pytest.mark.parametrize("all_in", [False, True])
def test_a_whole_hand_is_played_at_the_rooms_own_limit(name, all_in):
    rng = Random(1)
    hand = play_hand(rng, LIMITS[name], all_in=all_in)

    assert hand.setup.stakes in LIMITS[name].stakes
    for question in decisions(hand, rng, careless=True):
        assert_sound(question)


@pytest.mark.parametrize("drill", [slug for slug in DRILLS if slug != "change"])
@few_then_many(5, 100, some=25)
def test_a_drill_keeps_to_a_raked_spread_where_that_is_all_the_room_has(drill, count):
    for question in sheet(ONE_TO_FIVE, drill, count):
        assert question.hand.setup.stakes.spread
        assert question.hand.setup.stakes.rake


@pytest.mark.parametrize("drill", ["legal-bets", "watch"])
def test_a_fixed_room_is_dealt_a_spread_only_when_it_asks_for_a_spread_rule(drill):
    assert not any(question.hand.setup.stakes.spread for question in sheet(Room(), drill, 60))
    assert all(question.hand.setup.stakes.spread for question in sheet(Room(), drill, 5, Rule.SPREAD_RAISE))


def test_a_rule_of_fixed_limit_is_dealt_there_with_the_rake_still_on():
    stakes = deal_question(Random(1), ONE_TO_FIVE, rule=Rule.BET_COMPLETE).hand.setup.stakes

    assert stakes.rake
    assert stakes.with_rake(None) in STAKES.values()


@pytest.mark.parametrize(
    ("own", "dealt"),
    [
        ([STAKES["5/10"], STAKES["50/100"]], {STAKES["5/10"].raked()}),
        ([STAKES["5/10"], SPREADS["1-5"].with_rake(Rake(5, 1, 3))], {SPREADS["1-5"].with_rake(Rake(5, 1, 3))}),
        ([STAKES["50/100"]], set(Room().raked().stakes)),
    ],
)
def test_the_rake_is_practised_with_the_rooms_own_or_else_the_default(own, dealt):
    assert {question.hand.setup.stakes for question in sheet(Room(stakes=tuple(own)), "rake", 40)} == dealt


@needs_shared
def test_every_rule_of_the_table_is_asked_about():
    text = (SHARED / "table.md").read_text(encoding="utf-8").partition("## 5.")[0]
    ids = re.findall(r"^- \*\*([a-z.-]+)\*\*", text, re.M)

    assert len(ids) == 15
    for rule in map(Rule, ids):
        room = next(room for room in ROOMS if rule in rules_in(room))
        assert deal_question(Random(1), room, rule=rule).rule is rule


@pytest.mark.parametrize("stored", [{}, {"topics": list(TOPICS)[:9], "stakes": []}])
def test_a_syllabus_from_before_the_new_topics_gains_no_rule_rake_or_spread(stored):
    syllabus = Syllabus.from_stored(stored)

    assert not [rule for rule in syllabus.rules if rule.startswith(("chip.", "rake.", "spread.", "routine."))]
    assert not any(stakes.spread or stakes.rake for stakes in syllabus.stakes)


def test_a_syllabus_keeps_its_spreads_and_rakes():
    syllabus = Syllabus(topics=("rake",), stakes=(SPREADS["1-5"], STAKES["1/2"].raked()))

    assert Syllabus.from_stored(syllabus.stored()) == syllabus


def _the_full_spread(question, *, on_top):
    hand = question.hand
    stakes, base = hand.setup.stakes, hand.round.to_match if on_top else 0
    least = base + stakes.small_bet + (hand.ruling.call is None)
    return (question.key.get("least"), question.key.get("most")) == (least, base + stakes.big_bet)


LAZY = {
    "rake": {
        "always the cap": lazy.always_the_cap,
        "never any": lazy.no_rake,
        "nothing more": lazy.no_more_rake,
        "always one more take": lazy.one_more_take,
    },
    "legal-bets": {
        "always the full spread": lambda question: _the_full_spread(question, on_top=False),
        "the full spread on top of the bet": lambda question: _the_full_spread(question, on_top=True),
        "never a raise": lambda question: question.key["most"] == 0,
    },
    "watch": {
        "always in order": lambda question: question.key["verdict"] == "in-order",
        "every bet wrong and every call early": lambda question: (
            question.key["verdict"] != "in-order"
            and ("most" not in question.key or _the_full_spread(question, on_top=True))
        ),
    },
}
LAZY_ROOMS = {
    "1-5": ONE_TO_FIVE,
    "spreads": SPREAD,
    "fixed": Room(),
    "1-3": LIMITS["1-3, Stud/8"],
    "20/40": LIMITS["20/40 raked"],
}


@pytest.mark.parametrize("drill", LAZY)
@pytest.mark.parametrize("name", sweep(LAZY_ROOMS, quick=["1-5"]))
def test_no_lazy_strategy_scores_three_fifths(name, drill):
    room = LAZY_ROOMS[name]
    questions = sheet(room if drill == "rake" else room.only(spread=True), drill, 200)
    scores = {strategy: share(questions, is_right) for strategy, is_right in LAZY[drill].items()}

    assert max(scores.values()) < 0.6, scores
    assert commonest(question.key for question in questions) < 0.6
