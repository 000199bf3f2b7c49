"""Moving the things on a plan, and taking them off it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.db import transaction
from django.utils import timezone

from tutor.accounts.models import User
from tutor.assessment.models import PracticalTest
from tutor.assessment.setting import logging_final_marks, withdraw_test
from tutor.certificates.awarding import logging_requirements
from tutor.courses.actions import save_assignment, withdraw_assignment
from tutor.courses.models import Assignment
from tutor.planning.days import end_of, moved, shifted
from tutor.planning.items import Item, day_of, is_withdrawn, items_of
from tutor.planning.models import Goal, Quiz
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Reason


class DayIsTakenError(Exception):
    pass


@contextmanager
def replanning(school_class: SchoolClass, by: User) -> Iterator[None]:
    """Wraps each change that an instructor makes to the plan, and logs what it does to marks and certificates."""
    with logging_final_marks(school_class, Cause(Reason.REPLANNED, by)), logging_requirements(school_class, by):
        yield


def move(item: Item, to: date, by: User) -> None:
    """Its hours stay as they were."""
    shift = to - (day_of(item) or to)
    if isinstance(item, Goal | Quiz):
        type(item).objects.filter(pk=item.pk).update(day=to)
    elif isinstance(item, PracticalTest):
        PracticalTest.objects.filter(pk=item.pk).update(due_at=moved(item.due_at, shift) if item.due_at else end_of(to))
    else:
        opens_at = item.opens_at and moved(item.opens_at, shift)
        due_at = (item.due_at and moved(item.due_at, shift)) if day_of(item) else end_of(to)
        if opens_at and opens_at > timezone.now() and item.sittings.exists():
            # Shutting it again would hide their marks from those who have done it.
            opens_at, due_at = item.opens_at, due_at or end_of(to)
        save_assignment(item, list(item.trainees.values_list("pk", flat=True)), by, opens_at=opens_at, due_at=due_at)


@transaction.atomic
def shift_days(school_class: SchoolClass, first: date, count: int, by: User) -> None:
    """Moves that day and every later one by so many school days. No two become one, which no step could undo."""
    items = items_of(lock_class(school_class.pk))
    dated = [(item, day) for item in items if (day := day_of(item)) and not is_withdrawn(item)]
    days = {day for _item, day in dated}
    new_days = shifted([day for day in days if day >= first], count)
    if any(day < first and day >= min(new_days.values(), default=first) for day in days):
        raise DayIsTakenError
    for item, day in dated:
        if day in new_days:
            move(item, new_days[day], by)


@transaction.atomic
def take_off(item: Item) -> None:
    """One that somebody has begun is withdrawn, and keeps its marks."""
    if isinstance(item, Goal | Quiz):
        item.delete()
    elif isinstance(item, Assignment):
        withdraw_assignment(item)
    else:
        withdraw_test(item)


def put_back(item: Item) -> None:
    if isinstance(item, Assignment | PracticalTest):
        type(item).objects.filter(pk=item.pk).update(withdrawn=False)
