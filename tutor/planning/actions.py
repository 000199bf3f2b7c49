"""Moving the things on a plan, and taking them off it. Views call these through `replan`, which locks the class."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.assessment.actions import change_test, restore_test, withdraw_test
from tutor.assessment.final_mark_log import change_and_log
from tutor.assessment.models import PracticalTest
from tutor.certificates.requirements import is_required
from tutor.courses.actions import save_assignment, withdraw_assignment
from tutor.courses.models import Assignment
from tutor.planning.days import shifted
from tutor.planning.items import Item, dates_on, day_of, is_withdrawn, items_of, name_of
from tutor.planning.models import Goal, Quiz
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Reason

T = TypeVar("T")


class PlanError(Exception):
    """Nothing was changed. Its text tells the instructor why."""


def replan(school_class: SchoolClass, by: User, change: Callable[[], T], why: str = "") -> T:
    """Makes an instructor's change to the plan, and logs what it does to final marks. `change` may run twice."""
    return change_and_log(school_class, Cause(Reason.REPLANNED, by, why), change)


def find_item(school_class: SchoolClass, name: str) -> Item:
    for item in items_of(school_class):
        if name_of(item) == name:
            return item
    raise PlanError(_("That is no longer on the plan."))


def move(item: Item, to: date, by: User) -> None:
    if isinstance(item, Goal | Quiz) and _day_has_another(item, to):
        if isinstance(item, Goal):
            raise PlanError(_("That day has a goal already, so nothing was moved. Move or remove that one first."))
        raise PlanError(_("That day has a live quiz already, so nothing was moved. Move or remove that one first."))
    _put_on(item, to, by)


def _day_has_another(item: Goal | Quiz, day: date) -> bool:
    return type(item).objects.filter(school_class=item.school_class_id, day=day).exclude(pk=item.pk).exists()


def shift_days(school_class: SchoolClass, first: date, count: int, by: User) -> None:
    """Moves that day and every later one by so many school days. No two become one, which no step could undo."""
    dated = [(item, day) for item in items_of(school_class) if (day := day_of(item))]
    new_days = shifted({day for _item, day in dated if day >= first}, count)
    earliest = min(new_days.values(), default=first)
    # Withdrawn work is not in the way, since it can be neither moved by itself nor removed.
    if any(earliest <= day < first and not is_withdrawn(item) for item, day in dated):
        raise PlanError(_("The school day before it has work, so nothing was moved. Move or remove that work first."))
    for item, day in dated:
        if day in new_days:
            _put_on(item, new_days[day], by)


def _put_on(item: Item, day: date, by: User) -> None:
    dates = dates_on(item, day)
    if isinstance(item, Assignment):
        save_assignment(item, by=by, **dates)
    elif isinstance(item, PracticalTest):
        change_test(item, by, **dates)
    else:
        type(item).objects.filter(pk=item.pk).update(**dates)


def take_off(item: Item, by: User | None = None) -> None:
    """One that somebody has begun, or that the certificate asks for, is withdrawn, and keeps its marks."""
    if isinstance(item, Assignment):
        withdraw_assignment(item, by, keep=is_required(item))
    elif isinstance(item, PracticalTest):
        withdraw_test(item, by, keep=is_required(item))
    else:
        item.delete()


def put_back(item: Item, by: User | None = None) -> None:
    if isinstance(item, Assignment):
        save_assignment(item, by=by, withdrawn=False)
    elif isinstance(item, PracticalTest):
        restore_test(item, by)
