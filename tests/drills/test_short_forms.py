"""A short form asks for one part of its drill's answer."""

from random import Random

import pytest

from tests.stud.dealer import checked_down, checked_to, play, third_street
from tutor.drills.catalogue import drill_of
from tutor.drills.generate import ask
from tutor.drills.grades import grade, right_elsewhere
from tutor.drills.question import Situation
from tutor.drills.short_forms import shorten
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ

OPEN_PAIR = checked_to(Street.FOURTH, boards=["8c 8d", "Kh 2s", "Qd 3c"])
BROUGHT_IN = play(third_street("3c Kh As"), "p1 pb")
HANDS = ["Kc Kd 9h 7s 4c 3d 2h", "Ah Qh 8h 6h 3h 2c Jd", "Ks Kh Qc 7d 4s 3c 2d"]


def short(drill, hand, form, **detail):
    return shorten(ask(Situation(drill, hand, detail), Random(0)), form, Random(0))


def prompt_of(question):
    return drill_of(question.situation).prompt(question.situation)


@pytest.mark.parametrize(
    ("hand", "form", "prompt", "key"),
    [
        (BROUGHT_IN, "call", "How much for seat 2 to call?", {"call": 3}),
        (BROUGHT_IN, "size", "Seat 2 completes. To how much?", {"total": 10}),
        (BROUGHT_IN, "may-raise", "May seat 2 raise?", {"answer": "yes"}),
        (OPEN_PAIR, "most", "What is the most that seat 1 can bet?", {"total": 20}),
    ],
)
def test_a_turn_is_asked_about_one_amount(hand, form, prompt, key):
    question = short("legal-bets", hand, form)

    assert (prompt_of(question), question.keys) == (prompt, (key,))


@pytest.mark.parametrize("form", ["size", "call", "least", "may-raise"])
def test_a_form_that_does_not_fit_the_turn_asks_nothing(form):
    assert short("legal-bets", OPEN_PAIR, form) is None


def test_a_misconception_is_offered_and_named_only_where_it_changes_that_part():
    raising, calling = short("legal-bets", BROUGHT_IN, "size"), short("legal-bets", BROUGHT_IN, "call")

    assert 13 in raising.fields[0].options
    assert grade(raising, {"total": 13}).misconceptions[0] == "raise-on-top-of-bring-in"
    assert "raise-on-top-of-bring-in" not in calling.traps


def test_a_wrong_answer_is_still_told_where_it_would_be_right():
    assert "first_raise" in right_elsewhere(short("legal-bets", BROUGHT_IN, "size"), {"total": 13}).switches


def test_the_call_names_the_card_that_brings_it_in():
    question = short("bring-in", third_street("3h 3c As"), "call-upcard")

    assert (
        drill_of(question.situation).option(question.situation, "player", question.key["player"])
        == "“Three of clubs is low.”"
    )


def test_hands_go_in_order_by_kind_and_then_by_kicker():
    assert short("read-hand", checked_down(HANDS), "in-order", seat=1, side="high").key == {"order": [2, 3, 1]}


def test_for_low_the_lowest_hand_is_the_best():
    assert short("read-hand", checked_down(HANDS, game=RAZZ), "best", seat=1, side="low").key == {"player": 2}


def test_hands_that_tie_are_not_put_in_order():
    tied = checked_down(["Kc Kd 9h 7s 4c 3d 2h", "Ks Kh 9c 7d 4s 3c 2d"])

    assert short("read-hand", tied, "best", seat=1, side="high") is None
