"""The minutes that a trainee has practised, and their daily goal."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import EnrolmentFactory
from tests.steps import answer_next, reread, start
from tutor.box.models import DealtHand
from tutor.practice.goal import run_of_days, week_of
from tutor.practice.minutes import minutes_by_day
from tutor.sittings.models import Attempt

FRIDAY = date(2026, 3, 6)


def practised(client, questions, *, thinking, reading, day=FRIDAY, drill="bring-in"):
    """A drill, as if each question and each feedback had taken so many seconds."""
    sitting, shown_at = start(client, drill=drill), datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
    for _ in range(questions):
        answered_at = shown_at + timedelta(seconds=thinking)
        Attempt.objects.filter(pk=answer_next(client, sitting).pk).update(
            shown_at=shown_at, answered_at=answered_at, milliseconds=1000 * thinking, day=day
        )
        shown_at = answered_at + timedelta(seconds=reading)


def minutes(user, day=FRIDAY):
    return minutes_by_day([user], day, day)[user.pk][day]


@pytest.mark.parametrize(
    ("thinking", "reading", "expected"),
    [(30, 0, 2), (30, 40, 4), (29, 0, 1), (600, 0, 4), (30, 600, 2)],
    ids=["questions", "and feedback", "rounded down", "left open at a question", "left open at the feedback"],
)
def test_questions_and_their_feedback_count_but_a_break_does_not(pupil, trainee, thinking, reading, expected):
    practised(pupil, 4, thinking=thinking, reading=reading)

    assert minutes(trainee) == expected


def test_a_hand_in_the_box_counts_once_and_on_the_trainee_s_own_day(pupil, trainee):
    Seat.taken(pupil, players=4).finish_the_hand()
    trainee.time_zone = "Europe/Riga"
    DealtHand.objects.update(milliseconds=120_000, heard_at=datetime(2026, 3, 5, 23, tzinfo=UTC))
    Attempt.objects.update(milliseconds=30_000, day=FRIDAY)

    assert minutes_by_day([trainee], date(2026, 3, 5), FRIDAY)[trainee.pk] == {date(2026, 3, 5): 0, FRIDAY: 2}


def test_a_hand_that_goes_on_without_its_dealer_counts_for_nothing(pupil, trainee):
    seat = Seat.taken(pupil, players=2)
    for _ in range(8):
        seat.send("late")
    DealtHand.objects.update(milliseconds=600_000)

    assert Attempt.objects.count() >= 4
    assert minutes(trainee, timezone.localdate()) == 0


def test_a_whole_class_takes_two_queries(pupil, trainee, school_class, django_assert_num_queries):
    classmates = [EnrolmentFactory(school_class=school_class).user for _ in range(3)]
    practised(pupil, 2, thinking=30, reading=0)

    with django_assert_num_queries(2):
        found = minutes_by_day([trainee, *classmates], FRIDAY, FRIDAY)

    assert [theirs[FRIDAY] for theirs in found.values()] == [1, 0, 0, 0]


def test_the_week_runs_from_monday_and_marks_the_days_that_met_the_goal(pupil, trainee):
    trainee.daily_goal = 2
    practised(pupil, 2, thinking=60, reading=0, day=date(2026, 3, 1), drill="first-to-act")
    practised(pupil, 2, thinking=60, reading=0, day=date(2026, 3, 2), drill="next-to-act")
    practised(pupil, 1, thinking=60, reading=0)

    week = week_of(trainee, FRIDAY)

    assert [day.minutes for day in week.days] == [2, 0, 0, 0, 1, 0, 0]
    assert (sum(day.is_met for day in week.days), week.today) == (1, (FRIDAY, 1, False))


def test_a_trainee_in_a_class_sets_their_own_goal(pupil, trainee):
    pupil.post(reverse("my-goal"), {"daily_goal": 20})
    refused = pupil.post(reverse("my-goal"), {"daily_goal": 0})

    assert "daily_goal" in refused.context["form"].errors
    assert week_of(reread(trainee), FRIDAY).goal == 20


@pytest.mark.parametrize(
    ("days_ago", "run"),
    [((), 0), ((0,), 1), ((0, 0, 1, 2), 3), ((1, 2), 2), ((2, 3), 0), ((0, 2, 3), 1)],
    ids=["never", "the first day", "three days", "today is not over", "a day was missed", "begun again"],
)
def test_the_run_counts_the_days_in_a_row_with_an_answer(pupil, trainee, days_ago, run):
    for days in days_ago:
        practised(pupil, 1, thinking=5, reading=0, day=FRIDAY - timedelta(days))

    assert run_of_days(trainee, FRIDAY) == run
