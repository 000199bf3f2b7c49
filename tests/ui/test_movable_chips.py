"""Questions with chips, as a page gets and answers them."""

from dataclasses import replace

import pytest
from django.http import QueryDict
from django.template import Context, Template

from tests.drills.sheets import asked, hand_of, sheet
from tutor.drills.room import Room
from tutor.drills.typed import UnclearError
from tutor.ui.answer_forms import read_answer
from tutor.ui.stage import open_stage
from tutor.ui.text import question_lines

BET = (
    "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d, p1 pb, p2 cc, p3 cc, d dh p1 5d, d dh p2 Jc, d dh p3 Tc, p2 cbr 10"
)
CHANGE = asked("change", hand_of(BET), put="25x3 1x2")
COUNT = asked("count-chips", hand_of(BET), place="stack", pile="25x7 5x40 1x2")


def page(question, hints=True, medium="screen", **options):
    values = {"stage": open_stage(question, **options), "hints": hints, "medium": medium}
    return Template("{% stage stage hints=hints medium=medium %}{% endstage %}").render(Context(values))


@pytest.mark.parametrize(
    ("typed", "change"),
    [
        ("change=15&change-way=back", 15),
        ("change=5&change-way=owed", -5),
        ("change=-5&change-way=back", -5),
        ("change=-5&change-way=owed", -5),
        ("change=&change-way=owed", 0),
        ("", 0),
    ],
)
def test_change_is_read_with_its_direction(typed, change):
    assert read_answer(CHANGE, QueryDict(f"action=call&{typed}")) == {"action": "call", "change": change}


@pytest.mark.parametrize(
    "typed", ["change=5", "action=call&change=-", "action=call&change=--5", "action=call&change=.5"]
)
def test_unclear_change_is_asked_again(typed):
    with pytest.raises(UnclearError):
        read_answer(CHANGE, QueryDict(typed))


@pytest.mark.parametrize(
    ("question", "chips", "total"), [(COUNT, "40 × red (5)", "377"), (CHANGE, "3 × green (25), 2 × white (1)", "77")]
)
def test_a_page_and_a_worksheet_give_the_chips_and_never_their_sum(question, chips, total):
    for shown in (page(question), "\n".join(question_lines(question))):
        assert chips in shown
        assert total not in shown


def test_silent_chips_are_printed_large_with_their_values():
    printed = page(CHANGE, medium="paper")

    assert 'class="put-out"' in printed
    assert 'class="legend"' in printed


def test_without_hints_the_chips_are_not_cut_down():
    assert "cut-down" in page(COUNT)
    assert "cut-down" not in page(COUNT, hints=False)


@pytest.mark.parametrize("drill", ["change", "pots", "payout", "rake"])
def test_a_page_is_the_same_whatever_the_key(drill):
    for question in sheet(Room(), drill, 3):
        assert "data-movable" in page(question)
        assert page(question) == page(replace(question, keys=({},), traps={}))


def test_without_totals_a_pots_label_does_not_add_it_up():
    [question] = sheet(Room(), "payout", 1)

    assert all(":" in control.label for control in open_stage(question).controls)
    assert not any(":" in control.label for control in open_stage(question, totals=False).controls)
    assert not open_stage(question, totals=False).movable_chips.facts["money"]["totals"]
