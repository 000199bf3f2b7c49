"""Moving the things on a plan, and taking them off it."""

from datetime import date

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.courses.changes.terms import change_terms, withdraw
from tutor.courses.errors import RefusedError
from tutor.courses.models import Assignment
from tutor.courses.plan.days import shifted
from tutor.courses.plan.items import Item, dates_on, day_of, is_withdrawn, items_of, name_of
from tutor.courses.plan.models import Goal, Quiz
from tutor.school.models import SchoolClass


def find_item(school_class: SchoolClass, name: str) -> Item:
    for item in items_of(school_class):
        if name_of(item) == name:
            return item
    raise RefusedError(_("That is no longer on the plan."))


def move(item: Item, to: date, by: User) -> None:
    if isinstance(item, Goal | Quiz) and _day_has_another(item, to):
        if isinstance(item, Goal):
            raise RefusedError(_("That day has a goal already, so nothing was moved. Move or remove that one first."))
        raise RefusedError(_("That day has a live quiz already, so nothing was moved. Move or remove that one first."))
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
        raise RefusedError(
            _("The school day before it has work, so nothing was moved. Move or remove that work first.")
        )
    for item, day in dated:
        if day in new_days:
            _put_on(item, new_days[day], by)


def _put_on(item: Item, day: date, by: User) -> None:
    dates = dates_on(item, day)
    if isinstance(item, Assignment):
        change_terms(item, by=by, **dates)
    else:
        type(item).objects.filter(pk=item.pk).update(**dates)


def take_off(item: Item, by: User | None = None) -> None:
    if isinstance(item, Assignment):
        withdraw(item, by)
    else:
        item.delete()


def put_back(item: Item, by: User | None = None) -> None:
    if isinstance(item, Assignment):
        change_terms(item, by=by, withdrawn=False)
