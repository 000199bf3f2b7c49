"""Copies a course for the next intake."""

from collections.abc import Callable, Sequence
from copy import copy
from datetime import date
from typing import Any, TypeVar

from django.db import transaction

from tutor.assessment.actions import copy_test, copy_weighting
from tutor.assessment.marks import Column
from tutor.assessment.models import PracticalTest
from tutor.certificates.requirements import award_of, copy_award, must_be_passed
from tutor.courses.actions import copy_class
from tutor.courses.models import Assignment
from tutor.planning.days import is_weekend, school_days_after, school_days_between
from tutor.planning.items import Item, dates_on, day_of, is_withdrawn, items_of
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass

ItemT = TypeVar("ItemT", bound=Item)


@transaction.atomic
def copy_course(original: SchoolClass, name: str, first_day: date) -> SchoolClass:
    """Its rules and instructors, what is on its plan for the whole class, and what its certificate asks for."""
    original = lock_class(original.pk)
    school_class, required = copy_class(original, name), must_be_passed(award_of(original))
    items = [item for item in items_of(original) if _is_for_any_intake(item) or item in required]
    new_day = _calendar([day for item in items if (day := day_of(item))], first_day)
    copies: dict[Column, Column] = {}
    for item in sorted(items, key=lambda item: item.pk):
        dates = dates_on(item, new_day(day)) if (day := day_of(item)) else {}
        if isinstance(item, Assignment):
            copies[item] = _copy(item, school_class=school_class, keys_released=False, **dates)
        elif isinstance(item, PracticalTest):
            copies[item] = copy_test(item, school_class, withdrawn=item.withdrawn, **dates)
        else:
            _copy(item, school_class=school_class, **dates)
    copy_weighting(original, school_class)
    copy_award(original, school_class, copies)
    return school_class


def _copy(item: ItemT, **changes: Any) -> ItemT:
    twin = copy(item)
    twin.pk = None
    for name, value in changes.items():
        setattr(twin, name, value)
    twin.save()
    return twin


def _is_for_any_intake(item: Item) -> bool:
    return not is_withdrawn(item) and (item.for_everyone if isinstance(item, Assignment) else True)


def _calendar(days: Sequence[date], first_day: date) -> Callable[[date], date]:
    """A course that keeps clear of weekends still does. One that does not keeps the gaps between its days."""
    start = min(days, default=first_day)
    if any(map(is_weekend, (*days, first_day))):
        return lambda day: first_day + (day - start)
    return lambda day: school_days_after(first_day, school_days_between(start, day))
