"""Whatever an instructor does to the plan, no mark or certificate moves without a line in the log."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import begun_earlier, reread, words
from tutor.certificates.corrections import revoke
from tutor.certificates.recertification import expiring
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.terms import weigh
from tutor.courses.marks import class_marks
from tutor.courses.models import Assignment
from tutor.courses.overdue import close_overdue
from tutor.courses.plan.items import items_of, name_of
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.tries import enter_mark
from tutor.courses.requirements import must_be_passed
from tutor.privacy.erasure import erase
from tutor.site.actions import remove_trainee
from tutor.sittings.models import MarkChange

REQUIREMENTS = {"school": "Riga Dealer School", "course": "Stud dealer", "valid_months": 12}


def in_days(days):
    return timezone.localtime() + timedelta(days)


def typed(days):
    return f"{in_days(days):%Y-%m-%dT%H:%M}"


def moves(trainee):
    return list(trainee.mark_changes.values_list("score_before", "score_after", "changed_by"))


def for_everyone():
    return list(MarkChange.objects.filter(user=None).values_list("reason", "title"))


@pytest.fixture
def missed(trainee, school_class, exam):
    """It halves the trainee's final mark."""
    sat(trainee, exam, 90)
    return AssignmentFactory(school_class=school_class, due_at=in_days(-2))


@pytest.mark.parametrize("do", ["remove", "move"])
def test_missed_work_is_moved_or_taken_off_the_plan(teacher, instructor, trainee, school_class, missed, do):
    form = {"item": name_of(missed), "do": do, "day": in_days(7).date()}

    teacher.post(reverse("plan-item", args=[school_class.pk]), form)

    assert moves(trainee) == [(0.45, 0.9, instructor.pk)]


@pytest.mark.parametrize("change", ["a later date", "no date", "someone else", "deleted"])
def test_missed_work_is_changed_on_its_own_form(teacher, instructor, trainee, school_class, missed, change):
    form = {"title": missed.title, "pass_mark": 80, "for_everyone": "on", "due_at": typed(-2)}
    changes = {
        "a later date": {"due_at": typed(7)},
        "no date": {"due_at": ""},
        "someone else": {"trainees": [EnrolmentFactory(school_class=school_class).user_id]},
        "deleted": {"delete": ""},
    }

    teacher.post(reverse("edit-assignment", args=[school_class.pk, missed.pk]), form | changes[change])

    assert moves(trainee) == [(0.45, 0.9, instructor.pk)]


def test_a_change_that_moves_no_mark_logs_nothing(teacher, school_class, missed):
    form = {"title": "Renamed", "pass_mark": 80, "for_everyone": "on", "due_at": typed(-3)}

    saved = teacher.post(reverse("edit-assignment", args=[school_class.pk, missed.pk]), form)

    assert (saved.status_code, MarkChange.objects.count()) == (302, 0)


def test_work_is_added_on_a_day_that_has_passed(teacher, instructor, trainee, school_class, exam):
    sat(trainee, exam, 90)
    without_a_mark = EnrolmentFactory(school_class=school_class).user

    teacher.post(reverse("plan-add", args=[school_class.pk]), {"what": "drill:pots", "day": in_days(-7).date()})

    assert (moves(trainee), moves(without_a_mark)) == ([(0.9, 0.45, instructor.pk)], [])


def test_a_missed_practical_test_gets_a_later_date(teacher, trainee, school_class, exam):
    sat(trainee, exam, 90)
    test = create_test(school_class, "At the table", due_at=in_days(-2))
    form = {"title": test.title, "pass_mark": 80, "due_at": typed(7)}

    teacher.post(reverse("edit-practical", args=[school_class.pk, test.pk]), form)

    _as_it_was_set, (before, after, _by) = moves(trainee)
    assert before < after == 0.9


def test_the_certificate_asks_for_something_easier(teacher, instructor, trainee, school_class, exam):
    sat(trainee, exam, 8)
    easy = AssignmentFactory(school_class=school_class, title="Warm-up")

    teacher.post(
        reverse("requirements", args=[school_class.pk]), REQUIREMENTS | {"columns": [easy.pk], "final_minimum": 5}
    )

    assert for_everyone() == [
        ("not-required", "Final exam"),
        ("required", "Warm-up"),
        ("final-minimum", str(school_class)),
    ]
    assert "(0% → 5%)" in teacher.get(reverse("mark-log", args=[school_class.pk])).text
    rows = sheets_of(teacher.get(reverse("audit-class", args=[school_class.pk])))["Log"]
    assert {row["Name"] for row in rows} == {"The whole class"}


def test_what_the_certificate_asks_for_is_logged_even_before_anyone_has_begun(teacher, school_class, exam):
    other = AssignmentFactory(school_class=school_class)

    saved = teacher.post(reverse("requirements", args=[school_class.pk]), REQUIREMENTS | {"columns": [other.pk]})

    assert (saved.status_code, for_everyone()) == (302, [("not-required", "Final exam"), ("required", other.title)])


def test_a_recertification_course_leaves_the_finished_course_alone(teacher, instructor, trainee, exam):
    finished = exam.school_class
    first = certified(exam, trainee)
    revoke(certified(exam), instructor, "Copied the answers")
    EnrolmentFactory(school_class=finished)
    course = {"template": "recertification", "day": in_days(1).date(), "once": "token"}

    page, again = (teacher.post(reverse("plan-template", args=[finished.pk]), course, follow=True) for _tap in range(2))

    successor = page.context["class"]
    assert again.context["class"] == successor
    assert "The recertification is in this new class" in page.text
    assert [place.user for place in successor.enrolments.all()] == [trainee]
    assert [item.row for item in items_of(finished)] == must_be_passed(finished) == [exam]

    sat(trainee, successor.assignments.get(is_supervised=True))
    enter_mark(successor.assignments.practicals().get(), trainee, instructor, 80)
    teacher.post(reverse("issue-certificates", args=[successor.pk]), {"trainees": trainee.pk})

    [second] = expiring(instructor)
    assert (second.school_class, second.course) == (successor, first.course)
    assert class_marks(finished, [trainee.pk]).trainees[0].final.score == 0.9
    assert not finished.mark_changes.exists()


def test_a_second_course_in_the_same_class_earns_the_next_certificate(teacher, instructor, trainee, exam):
    school_class = exam.school_class
    certified(exam, trainee)
    teacher.post(reverse("plan-template", args=[school_class.pk]), {"template": "beginners", "day": in_days(1).date()})
    sat(trainee, school_class.assignments.filter(is_supervised=True).last())
    enter_mark(school_class.assignments.practicals().get(), trainee, instructor, 90)

    teacher.post(reverse("issue-certificates", args=[school_class.pk]), {"trainees": trainee.pk})

    assert trainee.certificates.count() == 2
    assert ("not-required", "Final exam") in for_everyone()


@pytest.mark.parametrize("gone", ["deleted", "removed"])
def test_more_time_takes_no_result_from_someone_who_cannot_come_back(teacher, trainee, school_class, exam, gone):
    Assignment.objects.filter(pk=exam.pk).update(minutes=10, tries=1)
    sitting = begin_assignment(reread(exam), trainee, browser="a phone")
    begun_earlier(sitting, minutes=20)
    close_overdue()
    if gone == "deleted":
        erase(trainee)
    else:
        remove_trainee(trainee.enrolments.get())
    terms = {"pass_mark": 80, "for_everyone": "on", "minutes": 60, "tries": 2}

    saved = teacher.post(reverse("edit-assignment", args=[school_class.pk, exam.pk]), terms)

    sheets = sheets_of(teacher.get(reverse("audit")))
    assert (saved.status_code, [row["Result"] for row in sheets["Results"]]) == (302, ["Not passed"])
    assert [row["Name"] for row in sheets["Log"]] == ["The whole class"]


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_certificate_shows_that_its_final_mark_was_changed(teacher, trainee, missed, is_changed):
    school_class = missed.school_class
    if is_changed:
        teacher.post(reverse("plan-item", args=[school_class.pk]), {"item": name_of(missed), "do": "remove"})

    sheet = teacher.post(reverse("issue-certificates", args=[school_class.pk]), {"trainees": trainee.pk}, follow=True)

    assert ("Final mark † 90%" if is_changed else "Final mark 45%") in words(sheet)
    assert ("log records a change" in sheet.text) == is_changed


def test_a_final_mark_that_moves_while_its_trainee_is_out_of_the_class_is_logged(
    instructor, trainee, school_class, exam
):
    sat(trainee, exam, 50)
    enter_mark(create_test(school_class, "At the table"), trainee, instructor, 100)
    remove_trainee(trainee.enrolments.get())

    weigh(school_class, 90, instructor)

    assert moves(trainee) == [(0.8, 0.95, instructor.pk)]
