"""A school's days, which leave the weekends out."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, tzinfo

from django.utils import timezone

_SATURDAY = 5
_END_OF_THE_DAY = time(23, 59)


def is_weekend(day: date) -> bool:
    return day.weekday() >= _SATURDAY


def school_days_after(day: date, count: int) -> date:
    """Before it, if `count` is negative."""
    step = timedelta(1 if count > 0 else -1)
    for _ in range(abs(count)):
        day += step
        while is_weekend(day):
            day += step
    return day


def shifted(days: Iterable[date], count: int) -> dict[date, date]:
    """Where each goes. One that was on a weekend takes a school day of its own, and so pushes those after it."""
    new_days: dict[date, date] = {}
    earliest = date.min
    for day in sorted(days):
        new_days[day] = max(school_days_after(day, count), earliest)
        earliest = school_days_after(new_days[day], 1)
    return new_days


def first_school_day_from(day: date) -> date:
    return school_days_after(day, 1) if is_weekend(day) else day


def school_days_between(first: date, last: date) -> int:
    weeks, days = divmod((last - first).days, 7)
    return 5 * weeks + sum(not is_weekend(first + timedelta(offset)) for offset in range(1, days + 1))


def opening_day(opens: date, due: date, new_due: date) -> date:
    """Work that is moved stays open for as many school days, and by whole weeks it keeps its weekdays."""
    if opens == due or new_due.weekday() == due.weekday():
        return opens + (new_due - due)
    return school_days_after(new_due, -max(1, school_days_between(opens, due)))


def start_of(day: date, zone: tzinfo) -> datetime:
    return timezone.make_aware(datetime.combine(day, time()), zone)


def end_of(day: date, zone: tzinfo | None = None) -> datetime:
    return timezone.make_aware(datetime.combine(day, _END_OF_THE_DAY), zone)


def same_hour_on(day: date, moment: datetime, zone: tzinfo) -> datetime:
    """On the wall clock, so that a change to summer time leaves the hour alone."""
    return datetime.combine(day, timezone.localtime(moment, zone).time(), zone)
