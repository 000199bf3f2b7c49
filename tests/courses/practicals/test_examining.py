from datetime import timedelta

import pytest
from django.db.models import F
from django.urls import reverse

from tests.courses.practicals.phone import (
    CHECKS_THE_DECK,
    EXPOSES_NO_CARD,
    RIGHT_RAKE,
    begin,
    examine,
    tap,
    url,
    verdicts,
)
from tests.factories import EnrolmentFactory
from tests.steps import reread, words
from tutor.courses.practicals.models import PracticalResult


@pytest.fixture
def result(teacher, practical, trainee):
    """Begun ten minutes ago."""
    begun = begin(teacher, practical, trainee)
    PracticalResult.objects.update(started_at=F("started_at") - timedelta(minutes=10))
    return reread(begun)


def test_the_mark_is_the_share_passed_of_the_points_that_came_up(teacher, practical, trainee, instructor):
    result = examine(teacher, practical, trainee, faults=[CHECKS_THE_DECK], unseen=[RIGHT_RAKE])

    assert (result.right, result.total, result.passed, result.examiner) == (22, 23, True, instructor)
    assert "95% Passed" in words(teacher.get(reverse("gradebook", args=[practical.school_class_id])))


def test_a_starred_fault_fails_the_test_whatever_the_mark(teacher, practical, trainee):
    result = examine(teacher, practical, trainee, faults=[EXPOSES_NO_CARD])

    assert "95% Not passed A fault on a starred point" in words(teacher.get(result.address))


def test_a_double_tap_begins_one_try(teacher, practical, trainee):
    assert begin(teacher, practical, trainee) == begin(teacher, practical, trainee)


def test_a_tap_that_was_held_up_does_not_undo_a_later_one(teacher, result):
    tap(teacher, result, {"point-1": "fault", "point-1@": 9000})
    reply = tap(teacher, result, {"point-1": "pass", "point-1@": 4000, "point-2": "pass", "point-2@": 5000}).json()

    assert (reply["entries"]["point-1"], reply["entries"]["point-2"]) == (["fault", 9000], ["pass", 5000])


def test_a_tap_that_is_dated_in_the_future_can_still_be_replaced(teacher, result):
    tap(teacher, result, {"point-1": "fault", "point-1@": 10**12})
    tap(teacher, result, {"point-1": "pass"})

    assert reread(result).sheet.value("point-1") == "pass"


def test_the_time_is_that_of_the_last_tap_however_late_it_arrives(teacher, result):
    pause = {"clock": "running 60000", "clock@": 100_000}
    tap(teacher, result, verdicts() | pause | {"finish": "yes", "finish@": 165_000})

    assert reread(result).clock == "2:05"


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"point-1": "pass"}, "23 points are not marked yet."),
        (verdicts(unseen=range(1, 25)), "At least one point must be a pass or a fault."),
    ],
)
def test_a_sheet_that_gives_no_mark_is_not_finished_and_keeps_its_taps(teacher, result, fields, refusal):
    reply = tap(teacher, result, fields | {"finish": "yes"}).json()

    assert (reply["refusal"], reply["onward"]) == (refusal, None)
    assert reread(result).sheet.value("point-1") == fields["point-1"]


@pytest.mark.parametrize(
    "junk", [{"point-1": "maybe"}, {"note-1": "x" * 301}, {"note": "\x00"}, {"clock": ""}, {"step": "²"}]
)
def test_a_bad_tap_is_refused_without_costing_the_others(teacher, result, junk):
    assert tap(teacher, result, junk | {"point-2": "pass"}).json()["refusal"]
    assert reread(result).sheet.values == result.sheet.values | {"point-2": "pass"}


def test_finishing_again_after_a_lost_reply_is_harmless_but_a_new_tap_is_refused(teacher, result):
    last = verdicts() | {"finish": "yes"}
    tap(teacher, result, last)

    assert tap(teacher, result, last).json()["onward"] == result.address
    assert tap(teacher, result, {"point-1": "fault"}).status_code == 409
    assert (reread(result).right, result.user.mark_changes.count()) == (24, 0)


def test_the_sheet_works_as_a_plain_form(teacher, result):
    refused = teacher.post(url("practical-sheet", result), {"note": "Slow start", "finish": ""})
    finished = teacher.post(url("practical-sheet", result), verdicts() | {"finish": ""})

    assert "Slow start" in refused.text and "24 points are not marked yet." in refused.text
    assert finished.url == result.address


def test_only_an_unfinished_try_can_be_discarded(teacher, result):
    finished = examine(teacher, result.assignment, EnrolmentFactory(school_class=result.assignment.school_class).user)
    for one in (result, finished):
        teacher.post(url("discard-practical", one))

    assert list(PracticalResult.objects.all()) == [finished]


def test_the_trainee_sees_a_finished_result_and_a_classmate_does_not(teacher, result, pupil, client_for):
    address, classmate = (
        reverse("my-practical", args=[result.assignment_id]),
        EnrolmentFactory(school_class=result.assignment.school_class),
    )
    tap(teacher, result, verdicts(faults=[CHECKS_THE_DECK]) | {"note-1": "<b>No spread</b>"})
    assert "No spread" not in pupil.get(address).text
    tap(teacher, result, {"finish": "yes"})

    assert "&lt;b&gt;No spread" in pupil.get(address).text
    assert "First table 95% Passed Final mark 95%" in words(pupil.get(reverse("marks")))
    assert "No spread" not in client_for(classmate.user).get(address).text


@pytest.mark.parametrize(("mark", "passed"), [(79, False), (80, True)])
def test_a_plain_mark_is_judged_by_the_pass_mark(teacher, practical, trainee, mark, passed):
    teacher.post(url("enter-mark", practical, trainee.pk), {"mark": mark, "note": "On paper"})

    result = practical.practical_results.get()
    assert (result.score, result.passed, result.sheet.note) == (mark / 100, passed, "On paper")


@pytest.mark.parametrize("mark", ["", "101", "-1", "7,5", "good"])
def test_a_bad_mark_saves_nothing(teacher, practical, trainee, mark):
    response = teacher.post(url("enter-mark", practical, trainee.pk), {"mark": mark})

    assert response.context["form"].errors["mark"] and not practical.practical_results.exists()
