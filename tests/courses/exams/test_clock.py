from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, answer_next, begun_earlier, open_question, reread, start, words
from tutor.courses.models import Assignment
from tutor.courses.overdue import close_overdue
from tutor.sittings.models import record_of
from tutor.sittings.upkeep import replayed_record

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)


def minutes_on_the_clock(client, sitting):
    return (
        client.get(reverse("sitting", args=[sitting.pk]), follow=True).context["sitting"].countdown.milliseconds
        / 60_000
    )


def about(minutes):
    return pytest.approx(minutes, abs=0.4)


def timed_exam(school_class, **terms):
    terms = {"minutes": 30, "tries": 1, "due_at": timezone.now() + HOUR} | terms
    return AssignmentFactory(school_class=school_class, as_exam=True, accepts_late=False, **terms)


def close_after_ten_minutes(exam, *sittings):
    """They began two hours ago, and it was due ten minutes later."""
    for sitting in sittings:
        begun_earlier(sitting, hours=2)
    Assignment.objects.filter(pk=exam.pk).update(due_at=timezone.now() - 2 * HOUR + 10 * MINUTE)


def postpone(teacher, exam, **changes):
    form = {"pass_mark": 80, "for_everyone": "on", "minutes": 30, "tries": 1, "due_at": timezone.now() + 24 * HOUR}
    teacher.post(reverse("edit-assignment", args=[exam.school_class_id, exam.pk]), form | changes)


@pytest.mark.parametrize(
    ("due_in", "extra", "minutes"), [(60, 0, 30), (4.5, 0, 4.5), (60, 50, 45), (30, 50, 45), (10, 50, 25)]
)
def test_the_page_and_the_clock_agree(pupil, trainee, school_class, due_in, extra, minutes):
    trainee.enrolments.update(extra_time=extra)
    exam = timed_exam(school_class, due_at=timezone.now() + due_in * MINUTE)

    whole, _colon, seconds = pupil.get(reverse("assignment", args=[exam.pk])).context["minutes"].partition(":")

    assert int(whole) + int(seconds or 0) / 60 == about(minutes)
    assert minutes_on_the_clock(pupil, start(pupil, "assignment", exam.pk)) == about(minutes)


@pytest.mark.parametrize(("route", "minutes"), [("audition", "60"), ("speed", "4:30")])
def test_the_audition_and_the_speed_run_name_the_time_with_its_extra(pupil, trainee, route, minutes):
    trainee.enrolments.update(extra_time=50)

    assert f"{minutes} Minutes" in words(pupil.get(reverse(route)))


def test_extra_time_given_during_an_exam_reaches_its_clock_and_another_class_s_does_not(pupil, trainee, school_class):
    EnrolmentFactory(user=trainee, extra_time=300)
    sitting = start(pupil, "assignment", timed_exam(school_class).pk)
    assert minutes_on_the_clock(pupil, sitting) == about(30)

    trainee.enrolments.filter(school_class=school_class).update(extra_time=50)

    assert minutes_on_the_clock(pupil, sitting) == about(45)


@pytest.mark.parametrize("reloaded", [True, False])
def test_a_postponed_date_reopens_the_work_with_the_time_that_was_left(teacher, pupil, trainee, school_class, reloaded):
    exam = timed_exam(school_class)
    answer_next(pupil, sitting := start(pupil, "assignment", exam.pk))
    close_after_ten_minutes(exam, sitting)
    if reloaded:
        close_overdue()
        assert "Not passed" in pupil.get(reverse("question", args=[sitting.pk, 2]), follow=True).text

    postpone(teacher, exam)

    assert minutes_on_the_clock(pupil, sitting) == about(20)
    assert open_question(pupil, sitting).number == 2
    assert answer_all(pupil, reread(sitting)).score == 1
    assert record_of(trainee) == replayed_record(trainee.pk)
    assert record_of(trainee).overall.attempts == 4


def test_it_stays_closed_for_all_once_anyone_has_seen_its_keys(client_for, teacher, pupil, school_class):
    exam, classmate = timed_exam(school_class), client_for(EnrolmentFactory(school_class=school_class).user)
    sittings = [start(client, "assignment", exam.pk) for client in (pupil, classmate)]
    close_after_ten_minutes(exam, *sittings)
    close_overdue()
    assert "The answer" in pupil.get(reread(sittings[0]).review_address(1)).text

    postpone(teacher, exam)

    assert all(reread(sitting).finished_at for sitting in sittings)
    assert "stays closed" in teacher.get(reverse("assignments", args=[school_class.pk])).text


def test_a_download_of_its_keys_keeps_it_closed_too(teacher, pupil, school_class):
    exam = timed_exam(school_class)
    answer_next(pupil, sitting := start(pupil, "assignment", exam.pk))
    close_after_ten_minutes(exam, sitting)
    close_overdue()
    assert b'"keys"' in b"".join(pupil.get(reverse("my-data")))

    postpone(teacher, exam)

    assert reread(sitting).finished_at


def test_a_pass_is_not_taken_back_by_reopening(teacher, pupil, school_class):
    exam = timed_exam(school_class, pass_mark=20)
    answer_next(pupil, sitting := start(pupil, "assignment", exam.pk))
    close_after_ten_minutes(exam, sitting)

    postpone(teacher, exam, pass_mark=20)

    assert "25% Passed" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))


@pytest.mark.parametrize("ending", ["handed in", "used its minutes"])
def test_work_that_the_date_did_not_close_stays_closed(teacher, pupil, school_class, ending):
    exam = timed_exam(school_class)
    sitting = start(pupil, "assignment", exam.pk)
    if ending == "handed in":
        pupil.post(reverse("hand-in", args=[sitting.pk]))
    else:
        begun_earlier(sitting, minutes=31)

    postpone(teacher, exam)

    assert reread(sitting).finished_at


def test_one_trainee_can_be_given_one_more_try_even_after_the_date(client_for, teacher, pupil, trainee, school_class):
    exam, classmate = timed_exam(school_class), client_for(EnrolmentFactory(school_class=school_class).user)
    close_after_ten_minutes(exam, start(pupil, "assignment", exam.pk))
    give = reverse("another-try", args=[school_class.pk, exam.pk, trainee.pk])
    assert give in teacher.get(reverse("results", args=[school_class.pk, exam.pk])).text

    teacher.post(give)
    teacher.post(give)

    again = start(pupil, "assignment", exam.pk)
    assert minutes_on_the_clock(pupil, again) == about(30)
    assert answer_all(pupil, again).passed
    assert [one.post(reverse("assignment", args=[exam.pk])).status_code for one in (pupil, classmate)] == [403, 403]


def test_reports_show_overdue_work_as_marked_and_write_nothing(teacher, pupil, trainee, school_class):
    exam = timed_exam(school_class)
    answer_next(pupil, sitting := start(pupil, "assignment", exam.pk))
    begun_earlier(sitting, hours=1)
    reports = [
        reverse("gradebook", args=[school_class.pk]),
        reverse("results", args=[school_class.pk, exam.pk]),
        reverse("sitting-report", args=[school_class.pk, sitting.pk]),
        reverse("class", args=[school_class.pk]),
        reverse("trainee-report", args=[school_class.pk, trainee.pk]),
    ]

    with CaptureQueriesContext(connection) as made:
        pages = [teacher.get(report) for report in reports] + [pupil.get("/"), pupil.get(reverse("me"))]
        b"".join(teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"])))

    assert all("25%" in page.text for page in pages[:3])
    assert {query["sql"].split()[0] for query in made} == {"SELECT"}


def test_the_background_closes_overdue_work_but_not_in_the_minute_when_an_answer_may_be_queueing(pupil, school_class):
    answer_next(pupil, sitting := start(pupil, "assignment", timed_exam(school_class).pk))

    begun_earlier(sitting, minutes=30, seconds=5)
    close_overdue()
    assert reread(sitting).finished_at is None

    begun_earlier(sitting, minutes=1)
    close_overdue()
    assert (reread(sitting).score, record_of(sitting.user).overall.attempts) == (0.25, 1)
