"""Copies a course for the next intake."""

from collections.abc import Callable, Sequence
from datetime import date

from django.db import transaction

from tutor.courses.plan.days import is_weekend, school_days_after, school_days_between
from tutor.courses.plan.items import items_of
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
    items = [item for item in items_of(original) if item.is_for_any_intake]
    new_day = _calendar([item.day for item in items if item.day], first_day)
    for item in sorted(items, key=lambda item: item.row.pk):
        item.copy_to(school_class, new_day(item.day) if item.day else None)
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


def _calendar(days: Sequence[date], first_day: date) -> Callable[[date], date]:
    """A course that keeps clear of weekends still does. One that does not keeps the gaps between its days."""
    start = min(days, default=first_day)
    if any(map(is_weekend, (*days, first_day))):
        return lambda day: first_day + (day - start)
    return lambda day: school_days_after(first_day, school_days_between(start, day))
