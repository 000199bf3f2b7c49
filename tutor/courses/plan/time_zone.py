"""Work that is due on Friday at 23:59 stays so when its class moves to another time zone."""

from datetime import datetime, tzinfo
from typing import Any

from django.utils import timezone

from tutor.accounts.models import User
from tutor.courses.changes.terms import change_terms
from tutor.school.models import SchoolClass


def keep_the_hours(school_class: SchoolClass, before: tzinfo, by: User) -> None:
    def new_dates(**dates: datetime | None) -> dict[str, Any]:
        """Nothing opens, closes or reopens by this, so only what is to come in both zones moves."""
        now = timezone.now()
        to_come = {name: at for name, at in dates.items() if at and at > now}
        moved = {name: at.astimezone(before).replace(tzinfo=school_class.zone) for name, at in to_come.items()}
        return moved if all(at > now for at in moved.values()) else {}

    with timezone.override(school_class.zone):
        for assignment in school_class.assignments.order_by("pk"):
            if dates := new_dates(opens_at=assignment.opens_at, due_at=assignment.due_at):
                change_terms(assignment, by=by, **dates)
