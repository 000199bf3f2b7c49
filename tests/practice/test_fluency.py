"""Fluent: mastered, and right at table speed."""

from datetime import UTC, datetime, timedelta

import pytest

from tutor.drills.catalogue import DRILLS
from tutor.mastery.pace import table_speed
from tutor.mastery.record import Record, Result
from tutor.stud.rules import Rule

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


def right_in(seconds, drill="bring-in", rule=Rule.BRING_IN_SUIT, record=None):
    """A right answer a day, each on a hand of its own."""
    record = record or Record()
    for day, taken in enumerate(seconds):
        at = MONDAY + timedelta(day)
        record.add(Result(drill, rule, f"{drill} {day}", True, int(1000 * taken), at, at.date()))
    return record


@pytest.mark.parametrize(
    ("drill", "rule", "seconds", "level"),
    [
        ("bring-in", Rule.BRING_IN_SUIT, [4, 4, 4], "fluent"),
        ("bring-in", Rule.BRING_IN_SUIT, [9, 9, 2, 2, 2], "fluent"),
        ("bring-in", Rule.BRING_IN_SUIT, [2, 2, 2, 4.1], "mastered"),
        ("bring-in", Rule.BRING_IN_SUIT, [2, 2], "learning"),
        ("box", Rule.BRING_IN_SUIT, [4, 4, 4], "mastered"),
        ("box", Rule.BRING_IN_SUIT, [0, 1, 3], "fluent"),
        ("pots", Rule.POT_SIDE, [25, 25, 25], "fluent"),
        ("box", Rule.POT_SIDE, [25, 25, 25], "mastered"),
        ("box", Rule.POT_SIDE, [8, 8, 8], "fluent"),
    ],
)
def test_table_speed_depends_on_the_decision_and_is_quicker_in_the_box(drill, rule, seconds, level):
    assert right_in(seconds, drill, rule).skill(rule).level == level


def test_every_drill_has_a_table_speed():
    assert [slug for slug in DRILLS if not table_speed(slug, "")] == []


def test_acts_in_the_box_do_not_flatter_the_median_time_of_questions():
    record = right_in([1] * 5, "box", record=right_in([9]))

    assert record.overall.milliseconds == record.skill(Rule.BRING_IN_SUIT).milliseconds == 9000
    assert record.drills["box"].milliseconds == 1000
