"""A shift as an assignment."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import AssignmentFactory
from tests.steps import reread, start, words
from tutor.accounts.models import Counter
from tutor.box.levels import Level
from tutor.box.shifts import ShiftOptions
from tutor.courses.models import Assignment
from tutor.courses.plan.course_copy import copy_course
from tutor.reports.exports import gradebook_rows
from tutor.stud.routine import Duty

HOUR = timedelta(hours=1)
FORM = {"what": "shift", "shift_level": "solo", "pass_mark": 80, "for_everyone": "on"}


@pytest.fixture
def assignment(school_class):
    return AssignmentFactory(school_class=school_class, stored_items=[], shift_level="solo", accepts_late=False)


def assign(teacher, school_class, **form):
    return teacher.post(reverse("assign", args=[school_class.pk]), FORM | form)


def edit(teacher, assignment, **form):
    address = reverse("edit-assignment", args=[assignment.school_class_id, assignment.pk])
    return teacher.post(address, FORM | form, follow=True)


def begin(pupil, assignment):
    return Seat(pupil, start(pupil, "assignment", assignment.pk).pk)


def fall_due(seat):
    Assignment.objects.update(due_at=timezone.now())
    return seat.send("seen")


@pytest.mark.exhaustive
def test_a_shift_is_assigned_dealt_and_marked(teacher, pupil, school_class):
    assign(teacher, school_class, shift_level="guided", tries=1, as_exam="on", minutes=5)
    assignment = Assignment.objects.get()
    assert (assignment.terms.is_exam, assignment.as_exam, assignment.minutes) == (False, False, None)
    assert "A shift in the box" in pupil.get("/").text
    assert "Guided · One hand" in words(pupil.get(reverse("assignment", args=[assignment.pk])))

    seat = begin(pupil, assignment)
    assert begin(pupil, assignment).shift_id == seat.shift_id
    seat.finish_the_hand()

    assert "100% Passed" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))
    assert "1 / 1 Clean hands" in words(teacher.get(reverse("results", args=[school_class.pk, assignment.pk])))
    assert pupil.post(reverse("assignment", args=[assignment.pk])).status_code == 403


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ({"shift_level": "watch"}, "shift_level"),
        ({"shift_level": ""}, "shift_level"),
        ({"shift_minutes": 7}, "shift_minutes"),
    ],
)
def test_a_shift_needs_a_level_that_is_graded_and_a_length_on_offer(teacher, school_class, form, field):
    assert list(assign(teacher, school_class, **form).context["form"].errors) == [field]


def test_other_work_takes_no_notice_of_the_shift_s_fields(teacher, school_class):
    assign(teacher, school_class, what="exam")
    edit(teacher, Assignment.objects.get())

    assert Assignment.objects.get().is_mixed_exam


@pytest.mark.exhaustive
def test_a_hand_counts_as_one_question_and_the_totals_stay_hidden(teacher, pupil, school_class):
    assign(teacher, school_class, shift_minutes=3, hides_totals="on")
    seat = begin(pupil, Assignment.objects.get())
    seat.finish_the_hand()
    seat.send("next")

    assert max(Counter.objects.values_list("count", flat=True)) == 2
    assert not seat.sitting.terms.allows_totals


@pytest.mark.exhaustive
def test_a_new_level_reaches_new_tries_and_a_new_pass_mark_reaches_all(teacher, pupil, assignment):
    seat = begin(pupil, assignment)

    reply = edit(teacher, assignment, shift_level="audition", shift_minutes=10, pass_mark=95)
    seat.finish_the_hand()

    assert "keep their own" in reply.text
    assert (seat.dealt.shift.level, seat.sitting.passed, seat.sitting.pass_mark) == ("solo", True, 95)
    assert begin(pupil, assignment).dealt.shift.least_minutes == 10


@pytest.mark.parametrize("gets_to", [Duty.PULL_ANTES, Duty.CALL_THE_LEAD])
def test_a_shift_that_the_due_date_cuts_short_has_no_mark(pupil, school_class, assignment, gets_to):
    seat = begin(pupil, assignment)
    seat.deal_until(gets_to)
    pupil.post(reverse("box-end", args=[seat.shift_id]))
    assert seat.sitting.finished_at is None

    assert "leaveFor" in fall_due(seat)

    assert seat.sitting.passed is False
    assert gradebook_rows(school_class, timezone.get_current_timezone())[1][3:5] == [None, "Not finished"]
    assert "not dealt to the end" in pupil.get(reverse("shift", args=[seat.shift_id])).text


@pytest.mark.exhaustive
@pytest.mark.parametrize("looks_at", ["", "question", "download"])
def test_a_later_date_gives_the_hand_back_unless_its_cards_were_seen(teacher, pupil, assignment, looks_at):
    seat = begin(pupil, assignment)
    seat.deal_until(Duty.CALL_THE_LEAD)
    fall_due(seat)
    if looks_at:
        address = reverse("question", args=[seat.shift_id, 1]) if looks_at == "question" else reverse("my-data")
        pupil.get(address, follow=True).getvalue()

    edit(teacher, assignment, due_at=f"{timezone.now() + 48 * HOUR:%Y-%m-%dT%H:%M}")

    assert (seat.sitting.finished_at is None) == (not looks_at)
    if not looks_at:
        seat.finish_the_hand()
        assert seat.sitting.passed


def test_a_class_with_one_game_is_not_promised_a_rotation(assignment):
    Assignment.objects.update(shift_rotates=True)

    assert not reread(assignment).shift.rotates


def test_a_copy_of_the_course_has_the_shift(school_class, assignment):
    school_class.stored_syllabus = {"games": ["F7S", "FR"]}
    school_class.save()
    Assignment.objects.update(shift_minutes=10, shift_rotates=True)

    copy = copy_course(school_class, "Next intake", timezone.localdate())

    assert (
        copy.assignments.get().shift == reread(assignment).shift == ShiftOptions(Level.SOLO, 10, hands=4, rotates=True)
    )
