"""A change to the plan logs the final marks that it moves, and reads nobody's tries while it holds the lock."""

from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone

from tests.certificates.marked import sat
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import reread
from tutor.courses.changes import final_marks
from tutor.courses.changes.alike_tries import AlikeTries
from tutor.courses.changes.final_marks import as_one_change
from tutor.courses.changes.terms import change_terms, weigh
from tutor.courses.marks import class_marks
from tutor.courses.models import Assignment
from tutor.courses.plan.actions import shift_days
from tutor.courses.plan.new_items import OnDay
from tutor.courses.practicals.tries import enter_mark
from tutor.sittings.log import Reason
from tutor.sittings.models import MarkChange, MarkingTask, Sitting

LAST_WEEK = timedelta(-7)


def moves():
    return list(MarkChange.objects.filter(reason=Reason.REPLANNED).values_list("score_before", "score_after"))


@pytest.fixture
def depths(monkeypatch):
    """How many transactions deeper than the test's own each reading of marks was."""
    found, own = [], len(connection.atomic_blocks)

    def read(*arguments):
        found.append(len(connection.atomic_blocks) - own)
        return AlikeTries(*arguments)

    monkeypatch.setattr(final_marks, "AlikeTries", read)
    return found


@pytest.fixture
def missed(trainee, school_class):
    missed = OnDay(school_class, timezone.localdate() + LAST_WEEK).drill("pots")
    sat(trainee, AssignmentFactory(school_class=school_class), 90)
    return missed


def postpone_last_week(school_class, instructor):
    as_one_change(school_class, partial(shift_days, school_class, timezone.localdate() + LAST_WEEK, 9, instructor))


def test_marks_are_read_outside_the_lock(school_class, instructor, missed, depths):
    postpone_last_week(school_class, instructor)

    assert moves() == [(0.45, 0.9)]
    assert set(depths) == {0}


def test_a_change_to_days_that_are_still_to_come_reads_no_mark(school_class, instructor, missed, depths):
    OnDay(school_class, timezone.localdate() + timedelta(3)).practical()

    assert (school_class.assignments.practicals().count(), depths) == (1, [])


def test_work_added_in_the_past_is_added_once(school_class, instructor, missed):
    OnDay(school_class, timezone.localdate() + LAST_WEEK).drill("rake")

    assert (school_class.assignments.count(), moves()) == (3, [(0.45, 0.3)])


def test_a_failure_while_marks_are_worked_out_leaves_the_plan_as_it_was(school_class, instructor, missed, monkeypatch):
    monkeypatch.setattr(final_marks, "weighed", lambda *arguments: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        postpone_last_week(school_class, instructor)

    assert (reread(missed).due_at, moves()) == (missed.due_at, [])


def test_the_marks_are_worked_out_again_if_a_colleague_changes_the_plan_meanwhile(
    school_class, instructor, missed, monkeypatch
):
    work_out = final_marks._moves

    def interrupted(*arguments):
        monkeypatch.setattr(final_marks, "_moves", work_out)
        AssignmentFactory(school_class=school_class, due_at=timezone.now() + 2 * LAST_WEEK)
        return work_out(*arguments)

    monkeypatch.setattr(final_marks, "_moves", interrupted)

    postpone_last_week(school_class, instructor)

    assert moves() == [(0.3, 0.45)]


def test_a_try_that_a_later_date_reopens_leaves_the_final_mark(school_class, instructor, trainee):
    sat(trainee, AssignmentFactory(school_class=school_class), 90)
    closed = AssignmentFactory(school_class=school_class, due_at=timezone.now() + LAST_WEEK, accepts_late=False)
    Sitting.objects.filter(pk=sat(trainee, closed, 10).pk).update(ran_out=True)

    change_terms(closed, due_at=timezone.now() - LAST_WEEK)

    assert Assignment.objects.get(pk=closed.pk).sittings.get().finished_at is None
    assert moves() == [(0.5, 0.9)]


def test_the_logged_marks_are_the_gradebooks_however_little_two_tries_differ(school_class, instructor):
    last_week = OnDay(school_class, timezone.localdate() + LAST_WEEK)
    exam, practical, missed = last_week.exam(is_supervised=False), last_week.practical(), last_week.drill("pots")
    paper = {"paper_length": 30, "box_right": 10, "box_total": 20}
    differences = (
        {},
        {"right": 40},
        {"total": 200},
        {"box_is_due": True},
        {"weighted_right": 1, "weighted_total": 2},
        {"weighted_right": 1, "weighted_total": 3},
        {"weighted_right": 2, "weighted_total": 3},
        {"finished_at": None},
        paper,
        paper | {"box_right": 15},
        paper | {"box_total": 40},
        paper | {"paper_length": None},
    )
    for number, columns in enumerate(differences):
        user = EnrolmentFactory(school_class=school_class).user
        Sitting.objects.filter(pk=sat(user, exam, 90).pk).update(**columns)
        enter_mark(practical, user, instructor, 70 + number % 2)
    MarkingTask.objects.create(sitting=sat(EnrolmentFactory(school_class=school_class).user, exam, 90))
    enter_mark(practical, MarkingTask.objects.get().sitting.user, instructor, 70)

    def gradebook():
        return {one.enrolment.user_id: one.final.score for one in class_marks(school_class).trainees}

    for change in (partial(weigh, school_class, 10), partial(change_terms, missed, due_at=None)):
        before, earlier = gradebook(), list(MarkChange.objects.values_list("pk", flat=True))
        change()
        lines = MarkChange.objects.filter(reason__in=MarkChange.OF_FINAL_MARKS).exclude(pk__in=earlier)
        logged = {line.user_id: (line.score_before, line.score_after) for line in lines}
        moved = {user_id: (before[user_id], now) for user_id, now in gradebook().items() if now != before[user_id]}
        assert logged == moved
        assert len(moved) >= 10


def test_only_those_who_had_not_done_the_moved_work_have_all_their_marks_read(
    school_class, instructor, trainee, missed, monkeypatch
):
    sat(EnrolmentFactory(school_class=school_class).user, missed)
    asked = []
    monkeypatch.setattr(final_marks, "AlikeTries", lambda *arguments: asked.append(arguments) or AlikeTries(*arguments))

    postpone_last_week(school_class, instructor)

    assert asked == [([missed],), (list(school_class.assignments.all()), [trainee.pk])]
