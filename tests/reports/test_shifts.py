"""What the pages, exports and records that read attempts make of the acts of a shift."""

import json
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import AssignmentFactory, EnrolmentFactory, TraineeFactory
from tests.steps import reread, start, words
from tutor.accounts.models import Role, User
from tutor.box import charts
from tutor.box.figures import figures_of
from tutor.box.levels import Level
from tutor.box.models import DealtHand, Shift
from tutor.box.shifts import ShiftOptions, prepare, start_shift
from tutor.box.simulated import deal_to_the_end
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.practice.five_minutes import five_minutes_of, practice_length
from tutor.privacy.download import personal_data
from tutor.privacy.erasure import erase
from tutor.privacy.merge import move_work
from tutor.reports.exports import attempt_rows
from tutor.sittings.models import Attempt, StoredHand, record_of
from tutor.sittings.question_store import forget_unused_questions
from tutor.sittings.terms import Kind
from tutor.sittings.upkeep import catch_up, replayed_record
from tutor.stud.routine import Duty


def own_shift(user, errs=0):
    shift = start_shift(user, prepare(user, Syllabus(), ShiftOptions(Level.SOLO, players=2)), Syllabus())
    deal_to_the_end(shift.hands.get(), user, Random(0), errs)
    return shift


def burn_before_the_antes(seat):
    seat.send("burn")
    return Attempt.objects.get(sitting=seat.shift_id, right=False)


def download(user):
    return json.loads("".join(personal_data(user)))


@pytest.mark.exhaustive
def test_an_instructor_replays_an_error_and_voiding_it_mends_the_mark(teacher, pupil, school_class):
    assignment = AssignmentFactory(school_class=school_class, stored_items=[], shift_level="solo", pass_mark=100)
    seat = Seat(pupil, start(pupil, "assignment", assignment.pk).pk)
    error = burn_before_the_antes(seat)
    seat.finish_the_hand()
    pupil.post(reverse("dispute", args=[error.pk]), {"text": "The antes were in."})
    replay = reverse("attempt", args=[school_class.pk, error.pk])
    report = reverse("sitting-report", args=[school_class.pk, seat.shift_id])
    results = reverse("results", args=[school_class.pk, assignment.pk])

    assert all(replay in teacher.get(address).text for address in (report, results))
    assert "Not passed" in teacher.get(report).text
    shown = teacher.get(replay)
    assert "The antes were in." in shown.text
    assert shown.context["review"].stage.feedback
    assert reverse("scenario") not in shown.text

    teacher.post(reverse("settle", args=[school_class.pk, error.pk]), {"void": ""})

    assert seat.sitting.passed
    assert "1 / 1 Clean hands" in words(teacher.get(report))
    assert replay not in teacher.get(results).text
    assert pupil.get(reverse("question", args=[seat.shift_id, error.number]), follow=True).status_code == 200


def test_a_class_sees_a_trainee_s_own_shifts_but_not_those_for_another_class(teacher, pupil, trainee, school_class):
    own = own_shift(trainee, errs=1)
    elsewhere = EnrolmentFactory(user=trainee).school_class
    assignment = AssignmentFactory(school_class=elsewhere, stored_items=[], shift_level="solo")
    other = start(pupil, "assignment", assignment.pk).shift
    deal_to_the_end(other.hands.get(), trainee, Random(0))
    shifts = (own, other, own_shift(TraineeFactory()))

    page = teacher.get(reverse("trainee-report", args=[school_class.pk, trainee.pk]))
    replies = [teacher.get(reverse("sitting-report", args=[school_class.pk, one.pk])) for one in shifts]

    assert [reply.status_code for reply in replies] == [200, 404, 404]
    assert [figures.shift for figures in page.context["shifts"].figures] == [own]
    assert {attempt.right for attempt in page.context["attempts"]} == {False}


def test_nothing_shows_an_act_until_its_hand_is_over(pupil, trainee):
    seat = Seat.taken(pupil, minutes=3, players=2)
    error = burn_before_the_antes(seat)

    def what_shows():
        data = download(trainee)
        return [
            "/acts/" in pupil.get(reverse("question", args=[seat.shift_id, error.number]))["Location"],
            pupil.get(reverse("dispute", args=[error.pk])).status_code == 200,
            bool(pupil.get(reverse("me")).context["mistakes"]),
            bool(data["attempts"]),
            bool(data["dealt_hands"]),
        ]

    assert not any(what_shows())
    seat.finish_the_hand()
    seat.send("next")
    assert all(what_shows())


def test_a_prompted_act_is_exported_as_wrong_and_a_hand_dealt_again_is_left_out(pupil, trainee, school_class):
    seat = Seat.taken(pupil, "guided", players=2)
    seat.send("prompt")
    seat.finish_the_hand()
    Seat.from_redirect(pupil, pupil.post(reverse("box-again", args=[seat.shift_id, 1]))).finish_the_hand()

    _headings, first, *rest = attempt_rows(school_class, timezone.get_current_timezone())

    assert (first[5], first[12]) == (0, "Prompted")
    assert (sum(row[5] for row in rest), 1 + len(rest)) == (seat.sitting.right, seat.sitting.total)
    assert record_of(trainee).drills["box"].attempts == len(rest)
    assert record_of(trainee) == replayed_record(trainee.pk)
    assert {one["excluded"] for one in download(trainee)["attempts"]} == {"", "prompted", "dealt-again"}


def test_acts_teach_rules_but_leave_the_pace_of_answers_alone(pupil, trainee):
    seat = Seat.taken(pupil)
    seat.deal_until(Duty.CALL_THE_LEAD)
    assert record_of(trainee).rules
    assert record_of(trainee).recent == []

    seat.send(seat.right)

    assert record_of(trainee).recent == [True]
    assert practice_length(record_of(trainee), 20) == practice_length(Record(), 20)


def test_errors_in_the_box_lead_to_my_mistakes(pupil, trainee):
    own_shift(trainee, errs=1)

    assert five_minutes_of(trainee).mistakes
    assert start(pupil, "start-practice").kind == Kind.ADAPTIVE


def test_progress_charts_the_latest_shifts_in_a_fixed_number_of_queries(pupil, trainee, monkeypatch):
    def progress():
        with CaptureQueriesContext(connection) as queries:
            return pupil.get(reverse("me")).context["shifts"], len(queries)

    monkeypatch.setattr(charts, "_SHIFTS_SHOWN", 2)
    own_shift(trainee)
    _shown, queries_for_one = progress()
    own_shift(trainee, errs=1)
    own_shift(trainee)

    shown, queries = progress()

    assert queries == queries_for_one
    assert [bar.figure for bar in shown.charts[0].bars] == ["0/1", "1/1"]


def test_the_download_has_each_shift_and_its_hands(trainee):
    shift = own_shift(trainee)

    data = download(trainee)

    assert [(one["sitting_id"], one["level"]) for one in data["shifts"]] == [(shift.pk, "solo")]
    assert [one["phh"] for one in data["dealt_hands"]] == [shift.hands.get().hand.phh]


def test_a_visitor_s_shift_is_merged_and_then_erased_with_its_hands(trainee):
    visitor = TraineeFactory(role=Role.VISITOR)
    shift = own_shift(visitor)

    move_work(visitor, trainee)
    catch_up(trainee.pk)
    assert record_of(trainee).drills["box"].attempts == figures_of([reread(shift)])[0].acts

    erase(trainee)
    forget_unused_questions()
    assert not (Shift.objects.exists() or StoredHand.objects.exists())


@pytest.mark.django_db(transaction=True)
def test_removing_visitors_takes_their_hands_and_leaves_one_that_nobody_has_acted_in(pupil):
    visitor = TraineeFactory(role=Role.VISITOR)
    start_shift(visitor, prepare(visitor, Syllabus(), ShiftOptions(Level.SOLO)), Syllabus())
    seat = Seat.taken(pupil)

    call_command("remove_visitors", days=0)

    assert not User.objects.filter(role=Role.VISITOR).exists()
    assert list(StoredHand.objects.all()) == [DealtHand.objects.get(shift=seat.shift_id).hand]
