from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory, DrillSetFactory, EnrolmentFactory
from tests.steps import answer_all, answer_next, begun_earlier, open_question, reread, sent_form, start, words
from tutor.classroom.models import LiveClass
from tutor.courses.models import Assignment
from tutor.library.models import DrillSet
from tutor.school.models import SchoolClass
from tutor.sittings.models import record_of
from tutor.sittings.upkeep import replayed_record

HOUR = timedelta(hours=1)


def assign(teacher, school_class, **form):
    response = teacher.post(reverse("assign", args=[school_class.pk]), {"pass_mark": 80, "for_everyone": "on"} | form)
    return Assignment.objects.last() or response


@pytest.mark.parametrize(("what", "kind"), [("lesson:antes", "lesson"), ("exam", "exam"), ("set", "set")])
def test_an_assignment_is_seen_done_and_marked(teacher, pupil, school_class, instructor, what, kind):
    what = f"set:{DrillSetFactory(owner=instructor).pk}" if what == "set" else what
    assignment = assign(teacher, school_class, what=what, questions_only="on")
    assert assignment.title in pupil.get("/").text

    sitting = answer_all(pupil, start(pupil, "assignment", assignment.pk))

    assert sitting.kind == kind
    assert "100% Passed" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))


def test_a_draft_or_a_stranger_s_set_cannot_be_assigned(teacher, school_class, instructor):
    for drill_set in (DrillSetFactory(), DrillSetFactory(owner=instructor, status="draft")):
        assert "Select a valid choice" in assign(teacher, school_class, what=f"set:{drill_set.pk}").text


def test_editing_a_set_changes_nothing_that_is_assigned(teacher, pupil, school_class, instructor):
    assignment = assign(teacher, school_class, what=f"set:{DrillSetFactory(owner=instructor).pk}")

    DrillSet.objects.update(stored_items=[])

    assert start(pupil, "assignment", assignment.pk).length == 4


def test_work_for_others_or_for_later_is_not_there(teacher, pupil, school_class):
    for_others = assign(
        teacher, school_class, what="exam", trainees=[EnrolmentFactory(school_class=school_class).user_id]
    )
    for_later = AssignmentFactory(school_class=school_class, opens_at=timezone.now() + HOUR)

    assert [pupil.post(reverse("assignment", args=[one.pk])).status_code for one in (for_others, for_later)] == [
        404,
        404,
    ]


def test_late_work_is_marked_late_or_refused(teacher, pupil, school_class):
    lenient, strict = (
        AssignmentFactory(school_class=school_class, due_at=timezone.now() - HOUR, accepts_late=late)
        for late in (True, False)
    )

    answer_all(pupil, start(pupil, "assignment", lenient.pk))

    assert "Passed late" in teacher.get(reverse("gradebook", args=[school_class.pk])).text
    assert pupil.post(reverse("assignment", args=[strict.pk])).status_code == 403


def test_a_second_tap_uses_no_try_and_the_best_try_counts(teacher, pupil, school_class):
    assignment = AssignmentFactory(school_class=school_class, tries=2)
    first = start(pupil, "assignment", assignment.pk)
    assert start(pupil, "assignment", assignment.pk) == first

    answer_all(pupil, first)
    answer_all(pupil, start(pupil, "assignment", assignment.pk), right=lambda attempt: False)

    assert pupil.post(reverse("assignment", args=[assignment.pk])).status_code == 403
    assert teacher.get(reverse("gradebook", args=[school_class.pk])).context["rows"][0].cells[0].mark.best == first


def test_abandoned_timed_work_is_marked_without_the_trainee_coming_back(teacher, pupil, school_class):
    answer_next(
        pupil, sitting := start(pupil, "assignment", AssignmentFactory(school_class=school_class, minutes=5).pk)
    )
    begun_earlier(sitting, hours=1)

    assert "25% Not passed" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))


@pytest.mark.parametrize("as_exam", [False, True])
def test_the_hint_is_there_except_in_an_exam_and_the_note_only_after_the_answer(pupil, school_class, as_exam):
    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class, as_exam=as_exam).pk)

    page = pupil.get(reverse("sitting", args=[sitting.pk]), follow=True).text

    assert ("Look at the suits." in page) is not as_exam
    assert "It came up on Friday." not in page


def test_a_dispute_reaches_the_instructor_with_the_hand_and_the_reply_comes_back(teacher, pupil, school_class):
    attempt = answer_next(pupil, start(pupil, drill="bring-in"), right=False)
    pupil.post(reverse("dispute", args=[attempt.pk]), {"text": "Clubs are high here"})

    assert "Clubs are high here" in teacher.get(reverse("class", args=[school_class.pk])).text
    assert (
        teacher.get(reverse("attempt", args=[school_class.pk, attempt.pk])).context["review"].stage.question
        == attempt.question.read()
    )
    teacher.post(reverse("settle", args=[school_class.pk, attempt.pk]), {"reply": "Not in this room"})

    assert "The key stands" in pupil.get("/").text
    assert "Not in this room" in pupil.get(reverse("dispute", args=[attempt.pk])).text


def test_voiding_a_question_puts_right_everyone_s_score_and_mastery(client_for, teacher, pupil, trainee, school_class):
    assignment = AssignmentFactory(school_class=school_class)
    done = answer_all(pupil, start(pupil, "assignment", assignment.pk), right=lambda attempt: attempt.number != 1)
    under_way, later = (client_for(EnrolmentFactory(school_class=school_class).user) for _ in range(2))
    open_question(under_way, begun := start(under_way, "assignment", assignment.pk))
    assert (done.right, done.total, done.passed) == (3, 4, False)

    teacher.post(reverse("settle", args=[school_class.pk, done.attempts.get(number=1).pk]), {"void": ""})

    done.refresh_from_db()
    assert (done.right, done.total, done.passed) == (3, 3, True)
    assert record_of(trainee) == replayed_record(trainee.pk)
    assert (record_of(trainee).overall.attempts, record_of(trainee).overall.accuracy) == (3, 1)
    assert answer_all(under_way, begun, right=lambda attempt: attempt.number != 1).score == 1
    assert start(later, "assignment", assignment.pk).length == 3


def test_a_course_is_copied_with_its_dates_moved_and_without_its_trainees(teacher, instructor, school_class, trainee):
    riga = ZoneInfo("Europe/Riga")
    school_class.time_zone, school_class.stored_syllabus = riga.key, {"house": "tda"}
    school_class.save()
    for day in (5, 12):
        AssignmentFactory(school_class=school_class, due_at=datetime(2027, 1, day, 18, tzinfo=riga))

    teacher.post(reverse("copy-course", args=[school_class.pk]), {"name": "Summer", "first_day": "2027-06-01"})

    copy = SchoolClass.objects.taught_by(instructor).get(name="Summer")
    assert [one.due_at for one in copy.assignments.all()] == [datetime(2027, 6, day, 18, tzinfo=riga) for day in (1, 8)]
    assert (copy.syllabus, copy.enrolments.count(), school_class.assignments.count()) == (school_class.syllabus, 0, 2)


def edit(teacher, assignment, **form):
    url = reverse("edit-assignment", args=[assignment.school_class_id, assignment.pk])
    return teacher.post(url, {"pass_mark": 80, "for_everyone": "on"} | form)


def test_new_dates_and_a_new_pass_mark_reach_work_that_is_begun_or_done(client_for, teacher, pupil, school_class):
    due = timezone.now() + HOUR
    assignment = AssignmentFactory(school_class=school_class, due_at=due, accepts_late=False, minutes=600)
    done = answer_all(pupil, start(pupil, "assignment", assignment.pk), right=lambda attempt: attempt.number != 1)
    begun = start(client_for(EnrolmentFactory(school_class=school_class).user), "assignment", assignment.pk)
    assert (begun.deadline, done.passed) == (due, False)

    edit(teacher, assignment, due_at=due + HOUR, pass_mark=70)

    assert (reread(begun).deadline, reread(done).passed) == (due + HOUR, True)


def test_work_for_one_trainee_never_turns_into_work_for_all(teacher, school_class, trainee):
    assignment = assign(teacher, school_class, what="exam", trainees=[trainee.pk])
    trainee.enrolments.all().delete()

    assert "at least one trainee" in edit(teacher, assignment, for_everyone="").text


def test_a_better_late_try_does_not_make_a_timely_pass_late(teacher, pupil, school_class):
    assignment = AssignmentFactory(school_class=school_class, pass_mark=70)
    answer_all(pupil, start(pupil, "assignment", assignment.pk), right=lambda attempt: attempt.number != 1)
    Assignment.objects.update(due_at=timezone.now())

    answer_all(pupil, start(pupil, "assignment", assignment.pk))

    page = words(teacher.get(reverse("gradebook", args=[school_class.pk])))
    assert "100% Passed" in page and "Passed late" not in page


def test_work_with_nothing_left_to_grade_is_void_not_passed(teacher, pupil, school_class):
    assignment = AssignmentFactory(
        school_class=school_class, stored_items=[{"kind": "recipe", "count": 1, "drill": "bring-in"}]
    )
    attempt = answer_next(pupil, start(pupil, "assignment", assignment.pk), right=False)

    teacher.post(reverse("settle", args=[school_class.pk, attempt.pk]), {"void": ""})

    assert b",,Void," in b"".join(teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"])))


def test_an_exam_of_fixed_questions_has_one_try(teacher, school_class, instructor):
    assert assign(teacher, school_class, what=f"set:{DrillSetFactory(owner=instructor).pk}", as_exam="on").tries == 1


@pytest.mark.parametrize(
    ("route", "form", "made"),
    [
        ("assign", {"what": "exam", "pass_mark": 80, "for_everyone": "on"}, Assignment),
        ("copy-course", {"name": "Summer", "first_day": "2027-06-01"}, SchoolClass),
        ("live-classes", {"what": "pots", "count": 1}, LiveClass),
    ],
)
def test_a_form_that_is_sent_twice_makes_one(teacher, school_class, route, form, made):
    url, before = reverse(route, args=[school_class.pk]), made.objects.count()
    form = form | sent_form(teacher.get(url), "once")

    first, second = teacher.post(url, form), teacher.post(url, form)

    assert (first.url, made.objects.count()) == (second.url, before + 1)


def test_an_archived_class_keeps_its_marks_and_takes_no_new_work(teacher, pupil, school_class):
    assignment = AssignmentFactory(school_class=school_class)
    answer_all(pupil, start(pupil, "assignment", assignment.pk))

    SchoolClass.objects.update(archived=True)

    assert "100% Passed" in pupil.get("/marks/").text
    assert "This class has ended" in pupil.get(reverse("assignment", args=[assignment.pk])).text
    assert pupil.post(reverse("assignment", args=[assignment.pk])).status_code == 403
    assert assign(teacher, school_class, what="exam") == assignment
    live = teacher.post(reverse("live-classes", args=[school_class.pk]), {"what": "pots", "count": 1})
    assert "so it takes no new work" in live.text
