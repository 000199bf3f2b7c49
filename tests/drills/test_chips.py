"""The drills that handle chips."""

import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tests.drills.lazy import commonest, printed_answer, share
from tests.drills.sheets import asked, assert_sound, hand_of, reasons, sheet
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.kinds.change import ruling_on_chips
from tutor.drills.kinds.count_chips import pile_in
from tutor.drills.question import Question, Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.stud.chips import ChipSet
from tutor.stud.house import CLASSIC, TDA
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

THIRD = "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d, p1 pb, p2 cc, p3 cc"
BET = f"{THIRD}, d dh p1 5d, d dh p2 Jc, d dh p3 Tc, p2 cbr 10"


@cache
def questions(drill, house=CLASSIC):
    return sheet(Room(house=house), drill, 200)


def view(question):
    return DRILLS[question.situation.drill].view(question.situation)


def test_a_counted_pile_is_printed_with_its_amount():
    question = asked("count-chips", hand_of(THIRD), place="stack", pile="25x3 5x40 1x2")

    assert printed_answer(question) == {"chips": [[25, 3], [5, 40], [1, 2]], "amount": 277}
    assert "75 + 200 + 2 = 277" in reasons(question)


def test_change_is_printed_with_the_chips_put_out():
    assert printed_answer(asked("change", hand_of(BET), put="25x1")) == {"put": [25], "total": 10, "change": 15}
    assert printed_answer(asked("change", hand_of(BET), put="5x3")) == {"put": [5, 5, 5], "total": 20, "change": -5}


@pytest.mark.parametrize("put", ["", "7x1", "25", "25x0", "25x1 25x1", "5x1", "500x1", 25])
def test_chips_that_the_table_lacks_or_the_rules_do_not_reach_are_not_asked_about(put):
    assert not DRILLS["change"].applies(Situation("change", hand_of(BET), {"put": put}))


def test_piles_run_from_one_colour_to_a_whole_tray():
    assert {len(pile_in(question.situation)) for question in questions("count-chips")} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    "guess",
    [
        pytest.param(lambda pile: sum(height for _, height in pile), id="as ones"),
        pytest.param(lambda pile: sum(height for _, height in pile) * pile[0].chip.value, id="as the largest"),
        pytest.param(lambda pile: sum(height for _, height in pile) * pile[-1].chip.value, id="as the smallest"),
        pytest.param(lambda pile: sum(chip.value * (height - height % -20) for chip, height in pile), id="all full"),
    ],
)
def test_no_lazy_count_scores_three_fifths(guess):
    assert share(questions("count-chips"), lambda q: guess(pile_in(q.situation)) == printed_answer(q)["amount"]) < 0.6


@pytest.mark.parametrize("house", [CLASSIC, TDA], ids=["classic", "tda"])
def test_no_lazy_way_with_change_scores_three_fifths(house):
    dealt = questions("change", house)

    assert commonest(question.key["action"] for question in dealt) < 0.6
    assert share(dealt, lambda question: question.key["change"] == 0) < 0.1


def test_under_roberts_only_what_both_readings_agree_on_is_asked():
    for question in questions("change"):
        put, call = printed_answer(question)["put"], question.hand.setup.stakes.money(question.hand.round.to_match)

        assert question.key["action"] == "call" or sum(put) - min(put) >= call
    assert any(ruling_on_chips(question.situation)[1].reading == "all-needed" for question in questions("change", TDA))


@pytest.mark.parametrize("drill", ["count-chips", "change"])
@pytest.mark.parametrize("written", [[["1", "blue"], ["2", "pink"], ["10", "grey"], ["50", "brown"]], [["1", "blue"]]])
def test_a_class_is_asked_about_its_own_chips_and_they_are_stored(drill, written):
    own, rng = ChipSet.read(written), Random(1)
    dealt = [deal_question(rng, Room(stakes=(STAKES["10/20"],), chips=own), drill) for _ in range(15)]
    for question in dealt:
        assert_sound(question)
        assert Question.from_stored(json.loads(json.dumps(question.stored()))) == question
        if question.hand.setup.stakes == STAKES["10/20"]:
            assert {chip for chip, _ in view(question).pile + view(question).put_out} <= set(own.chips)


def test_pots_are_built_from_the_bets_and_the_ledger_waits_for_the_explanation():
    question = asked("pots", hand_of(f"{BET}, p3 cc, p1 cc", stacks=(11, 500, 500)))

    assert (view(question).bets, view(question).middle[0].amount) == ({1: 7, 2: 10, 3: 10}, 12)
    assert not view(question).ledger
    assert DRILLS["pots"].explain(question.situation).ledger
    assert "12 in the middle + 3 × 7 = 33" in reasons(question)


def test_no_bet_lies_out_when_the_burn_is_asked_about():
    assert view(asked("procedure", hand_of(THIRD), topic="burn")).bets == {}


def test_the_bets_lie_out_until_the_step_that_pulls_them_in():
    first, second = (asked("procedure", hand_of(THIRD), topic="next-duty", done=done) for done in (0, 1))

    assert (first.key["answer"], view(first).bets) == ("pull-bets", {1: 3, 2: 3, 3: 3})
    assert (second.key["answer"], view(second).bets) == ("burn", {})


def test_a_pot_is_pushed_after_the_rake_whether_or_not_it_has_been_set_aside():
    dealt = sheet(Room(), "payout", 12, Rule.RAKE_BEFORE_SPLIT)
    for question in dealt:
        lying = sum(pot.amount for pot in view(question).middle) + view(question).rake

        assert lying == sum(player.put_in for player in question.hand.players)
        assert sum(map(sum, question.key.values())) == lying - question.hand.ruling.rake < lying
    assert {bool(view(question).rake) for question in dealt} == {True, False}


def test_procedure_turns_to_the_routine_only_where_the_syllabus_has_it():
    def families(syllabus):
        return {question.rule.partition(".")[0] for question in sheet(syllabus.room(), "procedure", 25)}

    assert "routine" not in families(Syllabus())
    assert "routine" in families(replace(Syllabus(), topics=("dealing", "routine")))


def test_the_next_duty_is_not_asked_where_making_the_side_pot_is_pulling_in_the_bets():
    hand = hand_of(f"{BET}, p3 cc", stacks=(4, 500, 500))

    assert DRILLS["pots"].details(hand)
    assert "next-duty" not in {detail["topic"] for detail in DRILLS["procedure"].details(hand)}


def test_making_a_side_pot_is_not_offered_against_pulling_in_what_starts_it():
    hand = hand_of(f"{BET}, p3 cc, p1 cc", stacks=(11, 500, 500))
    before, after = (asked("procedure", hand, topic="next-duty", done=done) for done in (0, 1))

    assert (before.key["answer"], after.key["answer"]) == ("make-side-pots", "pull-bets")
    assert "make-side-pots" not in after.fields[0].options


@pytest.mark.parametrize(
    ("own", "value"),
    [(None, 100), (ChipSet.read([[1, ""], [2, "pink"], [5, ""], [10, "blue"], [25, ""], [100, ""]]), 25)],
)
def test_one_large_chip_is_a_chip_of_that_table(own, value):
    room = Room(stakes=(STAKES["10/20"],), chips=own)

    questions = (deal_question(Random(seed), room, rule=Rule.IRR_OVERSIZE_CHIP) for seed in range(12))

    assert {one.situation.detail["amount"] for one in questions if one.situation.drill == "irregularity"} == {value}
