import json
from datetime import UTC, timedelta
from fractions import Fraction

import time_machine
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import sat
from tests.courses.practicals.factories import PracticalResultFactory, PracticalTestFactory
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, start, words
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.changes.terms import weigh
from tutor.courses.marks import class_marks
from tutor.reports.exports import gradebook_rows


def marks_of(school_class, trainee):
    [theirs] = class_marks(school_class, [trainee.pk]).trainees
    return theirs


def test_the_final_mark_weighs_theory_and_practice_as_the_school_chose(school_class, trainee, pupil):
    homework = AssignmentFactory(school_class=school_class)
    answer_all(pupil, start(pupil, "assignment", homework.pk), right=lambda attempt: attempt.number > 2)
    for mark in (100, 80):
        PracticalResultFactory(assignment__school_class=school_class, user=trainee, right=mark)
    weigh(school_class, 75)

    theirs = marks_of(school_class, trainee)

    assert [(mark.score, mark.passed) for mark in theirs.marks] == [(0.5, False), (1, True), (0.8, True)]
    assert theirs.final[:4] == (Fraction(1, 2), Fraction(9, 10), Fraction(4, 5), True)


def test_a_course_of_theory_alone_shows_the_final_mark_that_its_certificate_may_ask_for(school_class, trainee, pupil):
    exam = AssignmentFactory(school_class=school_class)
    sat(trainee, exam, 70)
    assert "Final mark" not in words(pupil.get("/marks/"))

    name_what_must_be_passed(school_class, [exam], final_minimum=75)

    assert "Final mark 70%" in words(pupil.get("/marks/"))


def test_the_gradebook_s_page_follows_the_dates_and_its_export_the_order_of_making(teacher, school_class):
    for title, days in (("Undated", None), ("Later", 5), ("Sooner", 2)):
        AssignmentFactory(school_class=school_class, title=title, due_at=days and timezone.now() + timedelta(days))

    page = teacher.get(reverse("gradebook", args=[school_class.pk]))

    assert [one.column.title for one in page.context["headings"]] == ["Sooner", "Later", "Undated"]
    assert gradebook_rows(school_class, UTC)[0][3:9:2] == ["Undated (%)", "Later (%)", "Sooner (%)"]


def test_work_that_is_not_done_is_left_out_until_its_date_and_then_counts_as_nought(school_class, trainee):
    PracticalResultFactory(assignment__school_class=school_class, user=trainee, right=90)
    owed = PracticalTestFactory(school_class=school_class, due_at=timezone.now() + timedelta(days=1))
    so_far = marks_of(school_class, trainee).final
    owed.due_at -= timedelta(days=2)
    owed.save()
    final = marks_of(school_class, trainee).final

    assert (so_far.score, so_far.is_complete) == (0.9, False)
    assert (final.score, final.is_complete) == (0.45, True)


def test_a_withdrawn_test_keeps_its_marks_and_is_owed_by_nobody(school_class, trainee):
    test = PracticalTestFactory(school_class=school_class, withdrawn=True, due_at=timezone.now())
    PracticalResultFactory(assignment=test, user=trainee, right=70)
    absent = EnrolmentFactory(school_class=school_class).user

    assert marks_of(school_class, trainee).final.score == 0.7
    assert marks_of(school_class, absent).marks == [None]


def test_a_pass_is_a_better_try_than_a_higher_mark_with_a_starred_fault(school_class, trainee):
    test = PracticalTestFactory(school_class=school_class)
    PracticalResultFactory(assignment=test, user=trainee, right=96, starred_faults=1, passed=False)
    passed = PracticalResultFactory(assignment=test, user=trainee, right=84)

    assert marks_of(school_class, trainee).marks[0].best == passed


def test_a_shift_that_was_left_half_way_counts_as_nought_like_one_that_was_never_begun(school_class, trainee, pupil):
    due_at = timezone.now() + timedelta(hours=1)
    shift = AssignmentFactory(
        school_class=school_class, stored_items=[], shift_level="solo", due_at=due_at, accepts_late=False
    )
    sat(trainee, AssignmentFactory(school_class=school_class), 90)
    pupil.post(reverse("assignment", args=[shift.pk]))

    with time_machine.travel(due_at + timedelta(hours=1)):
        theirs = marks_of(school_class, trainee)

    assert (theirs.marks[0].result, theirs.final.score) == ("Not finished", 0.45)


def test_a_trainee_s_download_has_their_final_mark_and_what_each_try_was_marked_by(school_class, trainee, pupil):
    sat(trainee, AssignmentFactory(school_class=school_class), 50)
    PracticalResultFactory(assignment__school_class=school_class, user=trainee, right=90)

    data = json.loads(b"".join(pupil.get(reverse("my-data"))))

    final = {"class": school_class.name, "theory": 0.5, "practice": 0.9, "final": 0.74, "is_complete": True}
    assert data["final_marks"] == [final]
    assert data["sittings"][0].items() >= {"pass_mark": 80, "box_right": 0, "box_total": 0}.items()
