"""Moving the things on a plan."""

from datetime import date

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.courses.errors import RefusedError
from tutor.courses.plan.days import shifted
from tutor.courses.plan.items import PlanItem, items_of
from tutor.school.models import SchoolClass


def find_item(school_class: SchoolClass, name: str) -> PlanItem:
    for item in items_of(school_class):
        if item.name == name:
            return item
    raise RefusedError(_("That is no longer on the plan."))


def move(item: PlanItem, to: date, by: User) -> None:
    if refusal := item.why_not_on(to):
        raise RefusedError(refusal)
    item.put_on(to, by)


def shift_days(school_class: SchoolClass, first: date, count: int, by: User) -> None:
    """Moves that day and every later one by so many school days. No two become one, which no step could undo."""
    dated = [(item, item.day) for item in items_of(school_class) if item.day]
    new_days = shifted({day for _item, day in dated if day >= first}, count)
    earliest = min(new_days.values(), default=first)
    # Withdrawn work is not in the way, since it can be neither moved by itself nor removed.
    if any(earliest <= day < first and not item.is_withdrawn for item, day in dated):
        raise RefusedError(
            _("The school day before it has work, so nothing was moved. Move or remove that work first.")
        )
    for item, day in dated:
        if day in new_days:
            item.put_on(new_days[day], by)
