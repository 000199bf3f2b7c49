"""Copies a course for the next intake."""

from collections.abc import Callable, Sequence
from copy import copy
from datetime import date, timedelta

from django.db import transaction

from tutor.assessment.marks import Column
from tutor.assessment.models import PracticalTest
from tutor.assessment.setting import copy_test, copy_weighting
from tutor.certificates.awarding import copy_award
from tutor.courses.actions import copy_assignment, copy_class
from tutor.courses.models import Assignment
from tutor.planning.days import is_weekend, school_days_after, school_days_between
from tutor.planning.items import Item, day_of, is_withdrawn, items_of
from tutor.school.models import SchoolClass


@transaction.atomic
def copy_course(original: SchoolClass, name: str, first_day: date) -> SchoolClass:
    """Its rules and instructors, what is on its plan for the whole class, and what its certificate asks for."""
    school_class = copy_class(original, name)
    items = sorted(filter(_is_for_any_intake, items_of(original)), key=lambda item: item.pk)
    new_day = _calendar([day for item in items if (day := day_of(item))], first_day)
    copies: dict[Column, Column] = {}
    for item in items:
        shift = new_day(day) - day if (day := day_of(item)) else timedelta()
        if isinstance(item, Assignment):
            copies[item] = copy_assignment(item, school_class, shift)
        elif isinstance(item, PracticalTest):
            copies[item] = copy_test(item, school_class, shift)
        else:
            twin = copy(item)
            twin.pk, twin.school_class, twin.day = None, school_class, item.day + shift
            twin.save()
    copy_weighting(original, school_class)
    copy_award(original, school_class, copies)
    return school_class


def _is_for_any_intake(item: Item) -> bool:
    return not is_withdrawn(item) and (item.for_everyone if isinstance(item, Assignment) else True)


def _calendar(days: Sequence[date], first_day: date) -> Callable[[date], date]:
    """A course that keeps clear of weekends still does. One that does not keeps the gaps between its days."""
    start = min(days, default=first_day)
    if any(map(is_weekend, (*days, first_day))):
        return lambda day: first_day + (day - start)
    return lambda day: school_days_after(first_day, school_days_between(start, day))
