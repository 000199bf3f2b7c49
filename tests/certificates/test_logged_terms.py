"""Each change of terms is logged once anyone has begun, and no change that changes nothing."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from tests.certificates.marked import sat, sheets_of
from tests.factories import EnrolmentFactory
from tests.steps import words
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.terms import change_terms, weigh
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.checklist import write_checklist
from tutor.courses.practicals.tries import begin_try, enter_mark
from tutor.reports.changes import changes_by_trainee
from tutor.school.models import SchoolClass
from tutor.sittings.models import MarkChange


@pytest.fixture
def practical(school_class):
    return create_test(school_class, "At the table")


def log_of(teacher, school_class, language="en"):
    return words(teacher.get(reverse("mark-log", args=[school_class.pk]), headers={"Accept-Language": language}))


def save(teacher, test, **changes):
    form = {"title": test.title, "pass_mark": 80, "checklist": write_checklist(test.points), "game": "F7S"}
    assert (
        teacher.post(reverse("edit-practical", args=[test.school_class_id, test.pk]), form | changes).status_code == 302
    )


def test_a_pass_mark_is_lowered_before_anyone_has_a_mark(teacher, instructor, trainee, school_class, practical):
    begin_try(practical, trainee, instructor)

    save(teacher, practical, pass_mark=50, why="=The table was too fast")

    assert "Pass mark, per cent: 80 → 50 =The table was too fast" in log_of(teacher, school_class)
    [line] = sheets_of(teacher.get(reverse("audit")))["Log"]
    assert (line["Name"], line["Work"], line["Changed by"]) == ("The whole class", "At the table", instructor.name)
    assert (line["Terms changed"], line["Why"]) == ("Pass mark, per cent: 80 → 50", "=The table was too fast")


def test_the_reason_stands_beside_each_result_that_turns(teacher, instructor, trainee, practical):
    enter_mark(practical, trainee, instructor, 55)

    save(teacher, practical, pass_mark=50, why="Too fast")

    assert list(trainee.mark_changes.values_list("passed_after", "note")) == [(True, "Too fast")]


def test_nothing_is_logged_before_anyone_begins_or_when_nothing_changes(teacher, instructor, trainee, practical):
    save(teacher, practical, pass_mark=70)
    weigh(practical.school_class, 50, instructor)
    enter_mark(practical, trainee, instructor, 90)

    save(teacher, practical, pass_mark=70, why="Only looking")
    weigh(practical.school_class, 50, instructor)
    enter_mark(practical, trainee, instructor, 85)

    assert not MarkChange.objects.exists()


def test_terms_are_worded_for_the_reader_by_the_class_s_clock(teacher, instructor, trainee, school_class, practical):
    SchoolClass.objects.update(time_zone="Europe/Riga")
    begin_try(practical, trainee, instructor)
    due_at = datetime(2031, 1, 5, 22, 30, tzinfo=UTC)

    change_terms(practical, by=instructor, due_at=due_at, withdrawn=True, checklist=practical.checklist[2:])

    told = ["Due: – → 6.01.2031 00:30", "Withdrawn: No → Yes", "Checklist: added 0, removed 2"]
    assert " ".join(told) in log_of(teacher, school_class)
    assert sheets_of(teacher.get(reverse("audit")))["Log"][0]["Terms changed"] == "; ".join(told)
    assert "Termiņš: – → 6.01.2031 00:30" in log_of(teacher, school_class, "lv")


def test_new_weights_are_logged_but_no_final_mark_that_reads_the_same(teacher, instructor, trainee, exam, practical):
    moved = EnrolmentFactory(school_class=exam.school_class).user
    for user, theory, practice in ((trainee, 87, 88), (moved, 50, 100)):
        sat(user, exam, theory)
        enter_mark(practical, user, instructor, practice)

    teacher.post(reverse("weights", args=[exam.school_class_id]), {"practice_share": 70, "why": "The new manual"})

    assert set(MarkChange.objects.values_list("user", "note")) == {
        (None, "The new manual"),
        (moved.pk, "The new manual"),
    }
    assert "Share of the practical tests, per cent: 60 → 70" in log_of(teacher, exam.school_class)


def test_another_try_is_logged_without_a_mark_that_points_to_itself(teacher, instructor, trainee, school_class, exam):
    change_terms(exam, tries=1)
    sat(trainee, exam, 57)

    give_another_try(exam, trainee, instructor)

    for told in (log_of(teacher, school_class), changes_by_trainee(school_class, UTC)[trainee.pk]):
        assert "57%" in told
        assert "→" not in told


def test_the_certificate_s_months_are_logged(teacher, trainee, school_class, exam):
    sat(trainee, exam)
    terms = {"school": "Riga Dealer School", "course": "Stud dealer", "columns": [exam.pk]}

    teacher.post(reverse("requirements", args=[school_class.pk]), terms | {"valid_months": 120})

    assert "Months for which it is valid: 12 → 120" in log_of(teacher, school_class)
