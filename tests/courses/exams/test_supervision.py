"""A supervised exam, from the room's code to the end of its lock."""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.http import HttpRequest
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.certificates.marked import sheets_of
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import HTMX, address, answer_next, begun_earlier, open_question, reread, send, start, words
from tutor.accounts.models import IdempotencyKey
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.terms import change_terms
from tutor.courses.exams.lock import unfinished_exams
from tutor.courses.models import ExamCode, ExamDevice
from tutor.privacy.erasure import erase
from tutor.site.actions import remove_trainee
from tutor.sittings.models import Sitting

RULES = "/rules/"


@pytest.fixture
def exam(school_class):
    return AssignmentFactory(school_class=school_class, as_exam=True, is_supervised=True, minutes=20)


def room(exam):
    return reverse("exam-room", args=[exam.school_class_id, exam.pk])


@pytest.fixture
def code(teacher, exam):
    return teacher.post(room(exam), {"exam_code": "give"}, follow=True).context["code"]


@pytest.fixture
def sitting(pupil, exam, code):
    return start(pupil, "assignment", exam.pk, code=code.lower())


def signal(client, sitting, sent_at, **more):
    return client.post(reverse("exam-signal", args=[sitting.pk]), {"sent_at": sent_at, **more}).json()


def test_it_does_not_start_without_a_code_that_still_works(pupil, teacher, exam, code):
    page = reverse("assignment", args=[exam.pk])

    assert "required" in words(pupil.post(page))
    assert "That is not the code" in words(pupil.post(page, {"code": "000000"}))
    ExamCode.objects.update(closes_at=timezone.now())
    assert "No code has been given out" in words(pupil.post(page, {"code": code}))
    assert teacher.post(room(exam), {"exam_code": "give"}, follow=True).context["code"] not in ("", code)
    teacher.post(room(exam), {"exam_code": "withdraw"})
    assert not (ExamCode.objects.exists() or Sitting.objects.exists())


def test_guessing_stops_that_account_and_no_classmate(pupil, client_for, exam, code):
    page = reverse("assignment", args=[exam.pk])
    for _ in range(10):
        pupil.post(page, {"code": "000000"})

    assert "Too many wrong codes" in words(pupil.post(page, {"code": code}))
    assert start(client_for(EnrolmentFactory(school_class=exam.school_class).user), "assignment", exam.pk, code=code)


def test_it_stays_with_its_browser_through_a_second_start_and_signing_out(pupil, trainee, exam, code, sitting):
    assert start(pupil, "assignment", exam.pk, code=code) == sitting
    pupil.post(reverse("sign-out"))
    pupil.force_login(trainee)

    assert pupil.get(RULES).status_code == 403
    assert "data-presence" in pupil.get("/", follow=True).text
    assert answer_next(pupil, sitting).answered_at


def test_another_device_gets_it_only_by_the_instructors_move(pupil, teacher, client_for, trainee, exam, code, sitting):
    attempt, other, device = (
        open_question(pupil, sitting),
        client_for(trainee),
        reverse("exam-device", args=[sitting.pk]),
    )
    assert (send(other, attempt).status_code, attempt.answered_at) == (409, None)
    assert (other.get(address(attempt)).url, other.get(RULES).status_code) == (device, 403)
    assert "No code has been given out" in words(other.post(device, {"code": code}))

    [place] = teacher.post(room(exam), {"do": "move", "who": trainee.pk}, follow=True).context["places"]
    assert place.device.other_device_at
    other.post(device, {"code": place.move_code})

    assert send(pupil, attempt).status_code == 409
    assert signal(pupil, sitting, 1) == {"isOn": False}
    assert "No code has been given out" in words(pupil.post(device, {"code": place.move_code}))
    assert answer_next(other, sitting).answered_at


@pytest.mark.parametrize("ending", ["hand-in", "time", "instructor"])
def test_the_lock_lifts_when_it_ends(pupil, teacher, trainee, exam, sitting, ending):
    assert pupil.get(RULES).status_code == 403
    if ending == "hand-in":
        pupil.post(reverse("hand-in", args=[sitting.pk]))
    elif ending == "time":
        begun_earlier(sitting, minutes=21)
    else:
        teacher.post(room(exam), {"do": "hand-in", "who": trainee.pk})

    assert pupil.get(RULES).status_code == 200


def test_a_reopened_exam_waits_for_the_code_and_then_locks_again(pupil, exam, code, sitting):
    begun_earlier(sitting, minutes=21)
    change_terms(exam, minutes=40)
    device = reverse("exam-device", args=[sitting.pk])

    assert (pupil.get(RULES).status_code, pupil.get(reverse("sitting", args=[sitting.pk])).url) == (200, device)
    pupil.post(device, {"code": code})
    assert pupil.get(RULES).status_code == 403
    assert answer_next(pupil, sitting).answered_at


def test_time_is_added_to_one_or_all_even_past_the_due_time(pupil, teacher, trainee, exam, sitting):
    change_terms(exam, due_at=timezone.now() + timedelta(minutes=10), accepts_late=False)
    other = begin_assignment(reread(exam), EnrolmentFactory(school_class=exam.school_class).user, browser="other")
    due = reread(exam).due_at

    teacher.post(room(exam), {"do": "time", "minutes": 5, "who": trainee.pk})
    for _double_tap in range(2):
        teacher.post(room(exam), {"do": "time", "who": "everyone", "minutes": 2, "once": "a"})

    assert [reread(one).deadline - due for one in (sitting, other)] == [timedelta(minutes=7), timedelta(minutes=2)]
    assert signal(pupil, sitting, 1)["left"] > 15 * 60_000


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"do": "time", "minutes": 121}, "less than or equal to 120"),
        ({"do": "time", "minutes": 5}, "Choose for whom"),
        ({"do": "time", "who": "everyone"}, "Say how many minutes"),
        ({"do": "hand-in", "who": "everyone"}, "Choose one trainee"),
        ({"do": "time", "minutes": 5, "who": 0}, "Select a valid choice"),
    ],
)
def test_a_faulty_step_is_named_and_changes_nothing(teacher, exam, sitting, form, message):
    assert message in words(teacher.post(room(exam), form))
    assert (reread(sitting).minutes_added, reread(sitting).finished_at) == (0, None)


def test_leaving_is_noted_but_a_reload_is_not(pupil, teacher, exam, sitting):
    signal(pupil, sitting, 1, is_away="true")
    signal(pupil, sitting, 3)
    signal(pupil, sitting, 2, is_away="true")
    assert (ExamDevice.objects.get().away_since, ExamDevice.objects.get().absences) == (None, [])

    signal(pupil, sitting, 4, is_away="true", was_idle="true")
    ExamDevice.objects.update(away_since=F("away_since") - timedelta(seconds=40))
    assert "the screen may have dimmed" in words(teacher.get(room(exam), headers=HTMX))
    signal(pupil, sitting, 5)
    assert "Times out of view: 1" in words(teacher.get(room(exam)))

    pupil.post(reverse("hand-in", args=[sitting.pk]))
    [device] = json.loads(b"".join(pupil.get(reverse("my-data"))))["exam_desks"]
    assert [(one["seconds"] >= 40, one["was_idle"]) for one in device["absences"]] == [(True, True)]


def test_a_second_try_does_not_hide_what_was_noted_in_the_first(pupil, teacher, exam, code, sitting):
    signal(pupil, sitting, 1, is_away="true")
    pupil.post(reverse("hand-in", args=[sitting.pk]))
    ExamDevice.objects.update(away_since=reread(sitting).finished_at - timedelta(seconds=40))
    second = start(pupil, "assignment", exam.pk, code=code)
    pupil.post(reverse("hand-in", args=[second.pk]))

    def report(one):
        return words(teacher.get(reverse("sitting-report", args=[exam.school_class_id, one.pk])))

    assert "Times out of view: 1" in report(sitting)
    assert "Times out of view" not in report(second)
    results = sheets_of(teacher.get(reverse("audit-class", args=[exam.school_class_id])))["Results"]
    assert [(row["Times out of view"], row["Seconds out of view"]) for row in results] == [(1, 40), (0, 0)]


def test_one_who_is_removed_while_sitting_it_stays_in_the_room_until_it_is_over(teacher, trainee, exam, sitting):
    remove_trainee(trainee.enrolments.get())
    assert trainee.name in words(teacher.get(room(exam), headers=HTMX))

    teacher.post(room(exam), {"do": "hand-in", "who": trainee.pk})

    assert reread(sitting).finished_at
    assert trainee.name not in words(teacher.get(room(exam), headers=HTMX))


def test_the_box_at_its_end_stays_open(pupil, teacher, exam, code):
    change_terms(exam, kind="exam", stored_items=[])
    sitting = start(pupil, "assignment", exam.pk, code=code)
    sitting.attempts.update(answered_at=timezone.now(), right=True)

    assert "data-presence" in pupil.get(reverse("sitting", args=[sitting.pk]), follow=True).text
    seat = Seat(pupil, sitting.pk)
    assert seat.send(seat.right)["turn"] == seat.dealt.turn > 0
    assert "In the box" in words(teacher.get(room(exam)))
    assert pupil.get(reverse("box")).status_code == 403


def test_the_room_makes_as_many_queries_for_sixty_as_for_one(teacher, exam, sitting):
    def queries():
        with CaptureQueriesContext(connection) as made:
            teacher.get(room(exam), headers=HTMX)
        return len(made)

    for_one = queries()
    for enrolment in EnrolmentFactory.create_batch(59, school_class=exam.school_class):
        one = exam.sittings.create(user=enrolment.user, kind="exam", school_class=exam.school_class, length=3)
        ExamDevice.objects.create(sitting=one)

    assert queries() == for_one


def test_it_costs_nothing_for_one_who_has_never_sat_one(trainee, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert unfinished_exams(HttpRequest(), trainee, timezone.now()) == []


@pytest.mark.parametrize(
    ("form", "message"),
    [({"what": "exam"}, "needs a time limit"), ({"what": "lesson:antes", "minutes": 30}, "Only an exam")],
)
def test_only_a_timed_exam_can_be_supervised(teacher, school_class, form, message):
    usual = {"is_supervised": "on", "pass_mark": 80, "for_everyone": "on"}

    assert message in words(teacher.post(reverse("assign", args=[school_class.pk]), usual | form))
    assert not school_class.assignments.exists()


def test_the_instructor_who_finishes_an_exam_early_is_named(teacher, instructor, trainee, exam, sitting):
    teacher.post(room(exam), {"do": "time", "minutes": 5, "who": trainee.pk})
    teacher.post(room(exam), {"do": "hand-in", "who": trainee.pk})

    report = teacher.get(reverse("sitting-report", args=[exam.school_class_id, sitting.pk]))
    [row] = sheets_of(teacher.get(reverse("audit-class", args=[exam.school_class_id])))["Results"]

    assert f"Finished early by: {instructor}" in words(report)
    assert (row["Minutes added"], row["Times moved"], row["Finished early by"]) == (5, 0, str(instructor))


def test_a_deleted_name_is_in_no_message_that_was_kept(teacher, trainee, exam, sitting):
    teacher.post(room(exam), {"do": "hand-in", "who": trainee.pk, "once": "a"})
    assert trainee.name in str(IdempotencyKey.objects.get().messages)

    erase(trainee)

    assert IdempotencyKey.objects.get().messages == []


def test_time_goes_to_everyone_only_when_that_is_chosen(teacher, trainee, exam, sitting):
    after_a_move = teacher.post(room(exam), {"do": "move", "who": trainee.pk}, follow=True)
    assert after_a_move.context["form"]["who"].value() == str(trainee.pk)

    assert "Choose for whom" in words(teacher.post(room(exam), {"do": "time", "minutes": 5, "who": ""}))
    assert reread(sitting).minutes_added == 0


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        (lambda: {"opens_at": timezone.now() + timedelta(days=1)}, "has not opened yet"),
        (lambda: {"withdrawn": True}, "has closed"),
    ],
)
def test_the_room_gives_no_code_that_would_let_nobody_in(teacher, exam, terms, reason):
    change_terms(exam, **terms())

    assert reason in words(teacher.post(room(exam), {"exam_code": "give"}, follow=True))
    assert not ExamCode.objects.exists()


def test_enter_a_code_leads_to_the_exam_with_its_code_filled_in(client, client_for, pupil, exam, code):
    page = pupil.post(reverse("join"), {"code": code.lower()}, follow=True)

    assert page.context["code_form"]["code"].value() == code
    assert not Sitting.objects.exists()
    assert client.post(reverse("join"), {"code": code}).url.startswith(f"{reverse('sign-in')}?next=%2Fassignments")
    assert "not given to you" in words(client_for(EnrolmentFactory().user).post(reverse("join"), {"code": code}))
