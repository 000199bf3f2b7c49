"""The plan as its page shows it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from tutor.courses.plan.items import PlanItem, items_of
from tutor.courses.plan.tallies import ClassProgress, ClassTallies
from tutor.school.models import SchoolClass


class PlanEntry(NamedTuple):
    item: PlanItem
    tally: ClassProgress


class PlanDay(NamedTuple):
    on: date | None  # None for what has no date
    number: int
    lines: list[PlanEntry]


def plan_of(school_class: SchoolClass, today: date) -> list[PlanDay]:
    by_day: dict[date | None, list[PlanEntry]] = defaultdict(list)
    for line in lines_of(school_class, items_of(school_class), today):
        by_day[line.item.day].append(line)
    dates = sorted(day for day in by_day if day)
    days = [PlanDay(day, number, by_day[day]) for number, day in enumerate(dates, 1)]
    return [*days, PlanDay(None, 0, by_day[None])] if None in by_day else days


def lines_of(school_class: SchoolClass, items: Sequence[PlanItem], today: date) -> list[PlanEntry]:
    tallies = ClassTallies(school_class, {item.day for item in items if item.day and item.day <= today})
    return [PlanEntry(item, item.progress(tallies)) for item in items]
