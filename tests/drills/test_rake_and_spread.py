"""What the drills ask, blame and say about the rake and spread limit."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from tests.drills import lazy
from tests.drills.sheets import asked, reasons, sheet
from tests.stud.dealer import TEN_TWENTY, checked_down, checked_to, dealt, play, third_street
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import situations_along
from tutor.drills.grades import grade
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.words.rulings import ruling_lines
from tutor.stud.games import Street
from tutor.stud.phh import read_hand
from tutor.stud.report import exact_json, ruling_fields
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, Rake
from tutor.ui.stage import still_stage

RAKED = TEN_TWENTY.raked()
LIMPED = play(third_street("2c 9d Kh", stakes=RAKED), "p1 pb, p2 cc, p3 cc")
FOURTH = checked_to(Street.FOURTH, boards=["Ac Qd", "2c 9d", "Kh 5s"], stakes=SPREADS["1-5"])


def blamed(question, **answer):
    return grade(question, question.key | answer).misconceptions


def test_an_uncalled_bet_lies_on_the_table_but_is_not_raked():
    question = asked("rake", play(dealt(LIMPED, "3d 4h 5s"), "p3 cbr 10, p1 cbr 20, p2 f, p3 f"))
    view, explanation = DRILLS["rake"].view(question.situation), DRILLS["rake"].explain(question.situation)

    assert question.key == {"rake": 3}
    assert (view.rake, view.middle[0].amount, view.bets) == (1, 11, {1: 20, 3: 10})
    assert (explanation.view.rake, explanation.view.middle[0].amount, explanation.pushed) == (3, 29, {1: 10})
    assert "rake-on-uncalled" in blamed(question, rake=4)
    assert blamed(question, rake=0) == ("rake-only-at-showdown",)
    assert "10 goes back to seat 1" in reasons(question)
    assert "1 is set aside already, so take 2 more." in reasons(question)


def test_side_pots_are_raked_one_by_one():
    hand = play(third_street("2c 9d Kh", stakes=RAKED, stacks={1: 9}), "p1 pb, p2 cbr 10, p3 cbr 20, p1 cc, p2 cc")
    question = asked("rake", hand)

    assert (question.rule, question.key) == ("rake.side-pots", {"pot0": 2, "pot1": 2})
    assert blamed(question, pot1=3) == ("rake-past-the-cap",)
    assert list(ruling_lines(hand))[-3:] == [
        "Rake: 4 (1 for each 10, up to 4, from fourth street).",
        "  Main pot gives 2.",
        "  Side pot gives 2.",
    ]


def test_a_split_is_judged_after_the_rake():
    hand = checked_down(["As Kd 9c 7h 5s 3d 2c", "Ah Kc 9d 7s 5h 3c 2d", "Qs Jd 8c 6h 4s 3h 2h"], stakes=RAKED)
    question = asked("rake", hand)

    assert question.key == {"rake": 1, "halves": "odd-chip"}
    assert blamed(question, halves="even") == ("halving-before-the-rake",)


def test_a_rake_that_the_last_pot_cannot_give_is_not_graded():
    table = third_street("2c 9d Kh", stakes=TEN_TWENTY.with_rake(Rake(10, 5, 20)), stacks={1: 3, 2: 4})
    hand = play(table, "p1 pb, p2 cc, p3 cc")

    assert hand.ruling.rake_by_pot == (0, 2)
    assert not DRILLS["rake"].is_settled(Situation("rake", hand))


@pytest.mark.parametrize("rule", [Rule.RAKE_EARLY_END, Rule.RAKE_AMOUNT])
def test_taking_nothing_more_does_not_pass_a_rule_of_the_rake(rule):
    assert lazy.share(sheet(Room(), "rake", 150, rule), lazy.no_more_rake) < 0.6


def test_a_raise_at_spread_limit_is_quoted_as_a_least_and_a_most():
    hand = play(FOURTH, "p1 cbr 2, p2 cbr 5")
    question = asked("legal-bets", hand)

    assert (question.rule, question.key) == ("spread.raise", {"call": 5, "least": 8, "most": 10})
    assert blamed(question, least=6) == ("spread-raise-by-the-least",)
    assert blamed(question, least=10) == ("spread-raise-doubles",)
    assert blamed(question, least=0, most=0) == ("spread-most-is-a-total",)
    assert DRILLS["legal-bets"].explain(question.situation).says == "5 to call, or make it 8 to 10."
    assert "raise to anything from 8 to 10" in list(ruling_lines(hand))[1]


@pytest.mark.parametrize(
    ("move", "key"),
    [
        ("p2 cbr 7", {"verdict": "in-order", "least": 6, "most": 8}),
        ("p2 cbr 5", {"verdict": "wrong-amount", "least": 6, "most": 8}),
        ("p3 cc", {"verdict": "out-of-turn"}),
    ],
)
def test_a_watched_raise_at_spread_limit_is_judged_with_its_ends(move, key):
    assert asked("watch", play(FOURTH, "p1 cbr 3"), move=move).key == key


def test_a_watched_bet_of_a_whole_stack_is_shown_as_all_in():
    short = checked_to(Street.FOURTH, boards=["Ac Qd", "2c 9d", "Kh 5s"], stakes=SPREADS["1-5"], stacks={1: 4})

    behind = [still_stage(asked("watch", short, move=f"p1 cbr {to}")).table.seats[0].behind.text for to in (2, 3)]

    assert behind == ["1", "All-in"]


def test_nothing_is_graded_on_an_all_in_for_less_than_the_least_whether_offered_or_made():
    fourth = checked_to(Street.FOURTH, boards=["Ac Qd", "2c 9d", "Kh 5s"], stakes=SPREADS["1-5"], stacks={2: 5})
    offered = play(fourth, "p1 cbr 3")
    hand = play(offered, "p2 cbr 4, p3 cc")
    graded = situations_along(hand, [DRILLS["legal-bets"]])

    assert [one.hand.turn for one in graded if one.hand.street == Street.FOURTH] == [1]
    assert not DRILLS["watch"].is_settled(Situation("watch", offered, {"move": "p2 cbr 4"}))


@pytest.mark.parametrize(
    ("drill", "options", "fields"),
    [
        ("rake", [], {"rake"}),
        ("rake", ["--limit", "spread"], {"rake"}),
        ("legal-bets", ["--limit", "spread"], {"bring_in", "call", "raise_to"}),
        ("payout", ["--rake"], {"stacks"}),
        ("payout", ["--limit", "spread", "--rake"], {"stacks"}),
    ],
)
def test_a_worksheets_answer_is_the_ruling_on_its_hand(drill, options, fields):
    call_command("worksheet", "--drill", drill, "--seed", "1", "--json", *options, stdout=(printed := StringIO()))

    for line in map(json.loads, printed.getvalue().splitlines()):
        hand = read_hand(line["hand"])
        ruling = json.loads(exact_json(ruling_fields(hand)))

        assert line["answer"] == {name: ruling[name] for name in fields}
        assert hand.setup.stakes.spread == ("spread" in options)
        assert bool(hand.setup.stakes.rake) == (drill == "rake" or "--rake" in options)
