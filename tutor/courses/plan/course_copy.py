"""Copies a course for the next intake."""

from collections.abc import Callable, Sequence
from copy import copy
from datetime import date
from typing import Any

from django.db import transaction

from tutor.courses.models import Assignment
from tutor.courses.plan.days import is_weekend, school_days_after, school_days_between
from tutor.courses.plan.items import Item, dates_on, day_of, items_of
from tutor.courses.practicals.actions import new_hand_seed
from tutor.courses.practicals.models import Weighting, practice_share_of
from tutor.courses.requirements import copy_requirements
from tutor.library.models import VoidedItem
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass


@transaction.atomic
def copy_course(original: SchoolClass, name: str, first_day: date) -> SchoolClass:
    """Its rules and instructors, what is on its plan for the whole class, and what its certificate asks for."""
    original = lock_class(original.pk)
    school_class = copy_class(original, name)
    items = [item for item in items_of(original) if _is_for_any_intake(item)]
    new_day = _calendar([day for item in items if (day := day_of(item))], first_day)
    for item in sorted(items, key=lambda item: item.pk):
        dates = dates_on(item, new_day(day)) if (day := day_of(item)) else {}
        _copy(item, school_class=school_class, **dates, **_afresh(item))
    Weighting.objects.create(school_class=school_class, practice_share=practice_share_of(original))
    copy_requirements(original, school_class)
    return school_class


@transaction.atomic
def copy_class(original: SchoolClass, name: str) -> SchoolClass:
    """Its rules and instructors, without trainees or work."""
    twin = SchoolClass.objects.create(
        name=name,
        time_zone=original.time_zone,
        stored_syllabus=original.stored_syllabus,
        stored_notes=original.stored_notes,
    )
    twin.instructors.set(original.instructors.all())
    VoidedItem.objects.bulk_create(VoidedItem(school_class=twin, item=one.item) for one in original.voided_items.all())
    return twin


def _copy(item: Item, **changes: Any) -> None:
    twin = copy(item)
    twin.pk = None
    for name, value in changes.items():
        setattr(twin, name, value)
    twin.save()


def _afresh(item: Item) -> dict[str, Any]:
    if not isinstance(item, Assignment):
        return {}
    return {"keys_released": False, "hand_seed": None if item.hand_seed is None else new_hand_seed()}


def _is_for_any_intake(item: Item) -> bool:
    return not isinstance(item, Assignment) or item.is_required or (item.for_everyone and not item.withdrawn)


def _calendar(days: Sequence[date], first_day: date) -> Callable[[date], date]:
    """A course that keeps clear of weekends still does. One that does not keeps the gaps between its days."""
    start = min(days, default=first_day)
    if any(map(is_weekend, (*days, first_day))):
        return lambda day: first_day + (day - start)
    return lambda day: school_days_after(first_day, school_days_between(start, day))
