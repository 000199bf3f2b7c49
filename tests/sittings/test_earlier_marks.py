"""What the upgrade to weighed duties makes of the marks and shifts that it finds."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from tests.factories import AssignmentFactory, TraineeFactory
from tutor.box.models import Shift
from tutor.sittings.models import Sitting, StoredHand, StoredQuestion
from tutor.sittings.terms import Kind
from tutor.stud.rules import Rule

pytestmark = pytest.mark.django_db
PLAYER_ERROR = {"trouble": "1"}


def upgrade():
    import_module("tutor.sittings.migrations.0015_keep_finished_marks").keep(apps, None)
    import_module("tutor.box.migrations.0002_hands_and_time_pressure").fill(apps, None)


def failed(*runs):
    """Each run is a rule, its notes, and how many of its questions were right and wrong."""
    user, hand = TraineeFactory(), StoredHand.objects.create()
    sitting = Sitting(
        user=user, kind=Kind.EXAM, finished_at=timezone.now(), pass_mark=80, topic_minimum=50, passed=False
    )
    sitting.save()
    for rule, notes, rights, wrongs in runs:
        content = {"rule": rule, "notes": notes}
        question = StoredQuestion.objects.create(digest=rule, format=1, hand=hand, moment=0, content=content)
        for right in [True] * rights + [False] * wrongs:
            sitting.right, sitting.total = sitting.right + right, sitting.total + 1
            sitting.attempts.create(user=user, number=sitting.total, question=question, right=right)
    sitting.save()
    return sitting


@pytest.mark.parametrize(
    ("runs", "why"),
    [
        ([(Rule.BET_CAP, {}, 7, 3), (Rule.STUB_DEAL_ON, {}, 0, 1)], "Below the pass mark of 80%."),
        (
            [(Rule.BET_CAP, {}, 30, 0), (Rule.STUB_DEAL_ON, {}, 1, 2), (Rule.POT_SIDE, {}, 0, 1)],
            "Below the minimum: The short stub.",
        ),
        ([(Rule.BET_CAP, {}, 30, 0), (Rule.STUB_DEAL_ON, {}, 0, 1)], "Below the minimum: The short stub."),
        (
            [(Rule.BET_CAP, {}, 30, 0), (Rule.IRR_STRING, PLAYER_ERROR, 0, 1)],
            "Too few player errors were caught, or there were too many false alarms.",
        ),
    ],
    ids=["low mark", "weak topic", "small topic in the first release", "player errors"],
)
def test_an_earlier_fail_keeps_its_mark_and_gains_its_reason(runs, why):
    before = failed(*runs)

    upgrade()

    after = Sitting.objects.get()
    assert (after.score, after.passed, after.weighs_duties) == (before.score, False, False)
    assert after.why_not_passed == why


def test_a_shift_under_way_takes_the_new_rule_and_a_finished_one_keeps_its_own():
    user, assignment = TraineeFactory(), AssignmentFactory(stored_items=[], shift_level="solo", shift_minutes=10)
    for fields in (
        {"assignment": assignment, "box_is_due": True},
        {"assignment": assignment, "finished_at": timezone.now()},
        {"box_is_due": True},
    ):
        sitting = Sitting.objects.create(user=user, kind=Kind.SHIFT, **fields)
        Shift.objects.create(
            sitting=sitting, stored_table={}, players=6, least_minutes=10, is_unhurried="finished_at" in fields
        )

    upgrade()

    found = Shift.objects.order_by("pk").values_list("least_hands", "sitting__weighs_duties", "sitting__was_unhurried")
    assert list(found) == [(4, True, False), (1, False, True), (1, True, False)]
