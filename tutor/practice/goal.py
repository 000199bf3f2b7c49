"""The daily goal, the days on which it was met this week, and the run of days."""

from collections.abc import Mapping
from datetime import date, timedelta
from itertools import count
from types import MappingProxyType
from typing import NamedTuple

from tutor.accounts.models import USUAL_GOAL, User
from tutor.practice.minutes import minutes_by_day

GOALS = (5, 10, 15, 20, 30)


class GoalDay(NamedTuple):
    on: date
    minutes: int
    is_met: bool


class Week(NamedTuple):
    goal: int
    days: list[GoalDay]  # from Monday
    today: GoalDay


def week_of(user: User | None, today: date, set_by_class: Mapping[date, int] = MappingProxyType({})) -> Week:
    dates = [today + timedelta(offset - today.weekday()) for offset in range(7)]
    goal = user.daily_goal if user else USUAL_GOAL
    minutes = minutes_by_day([user], dates[0], dates[-1])[user.pk] if user else dict.fromkeys(dates, 0)
    days = [GoalDay(day, spent, spent >= set_by_class.get(day, goal)) for day, spent in minutes.items()]
    return Week(set_by_class.get(today, goal), days, days[today.weekday()])


def run_of_days(user: User | None, today: date) -> int:
    """The days in a row on which they answered or dealt anything. The run is not lost until today has ended."""
    if user is None:
        return 0
    practised = set(user.attempts.exclude(day=None).values_list("day", flat=True).distinct())
    last = today if today in practised else today - timedelta(1)
    return next(run for run in count() if last - timedelta(run) not in practised)
