"""Everyone of whom a class has any record, so that removing someone hides nothing from an auditor."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.certificates.models import Certificate
from tutor.courses.practicals.models import PracticalResult
from tutor.school.models import Enrolment, Membership, Removal, SchoolClass
from tutor.sittings.models import MarkChange, Sitting

# Each kind of record, with the way from it to its class.
_RECORDS = (
    (Enrolment, "school_class"),
    (Removal, "school_class"),
    (Certificate, "school_class"),
    (MarkChange, "school_class"),
    (Sitting, "assignment__school_class"),
    (PracticalResult, "assignment__school_class"),
)


class AuditedPerson(NamedTuple):
    number: int | None  # the same on every sheet, which tells namesakes apart
    name: str
    student_id: str


@dataclass
class Roll:
    """Its people and their memberships are by user id."""

    school_class: SchoolClass
    users: dict[int, User] = field(default_factory=dict)
    memberships: dict[int, Membership] = field(default_factory=dict)

    @property
    def in_listed_order(self) -> list[User]:
        return sorted(
            self.users.values(), key=lambda user: ((self.memberships.get(user.pk) or user).sort_name, user.pk)
        )

    def moment(self, at: datetime | None) -> str | None:
        """In the class's time zone, with its offset, since the auditor may be in another."""
        return timezone.localtime(at, self.school_class.zone).isoformat(" ", "minutes") if at else None

    def person(self, user_id: int | None) -> AuditedPerson:
        user = self.users.get(user_id) if user_id else None
        if user is None:
            return AuditedPerson(None, _("Deleted account"), "")
        if hasattr(user, "kept_name"):
            return AuditedPerson(user.pk, user.kept_name.name, user.kept_name.student_id)
        if membership := self.memberships.get(user.pk):
            return AuditedPerson(user.pk, membership.name_on_record, membership.student_id)
        return AuditedPerson(user.pk, str(user), "")


def rolls_of(classes: Sequence[SchoolClass]) -> dict[int | None, Roll]:
    """By class id, in a number of queries that does not grow with the classes."""
    rolls: dict[int | None, Roll] = {one.pk: Roll(one) for one in classes}
    anyone, on_record = Q(), set[tuple[int, int]]()
    for model, to_class in _RECORDS:
        records = model.objects.filter(**{f"{to_class}__in": classes}).order_by()
        anyone |= Q(pk__in=records.values("user"))
        on_record.update(records.values_list(to_class, "user").distinct())
    users = User.objects.filter(anyone).select_related("kept_name").in_bulk()
    for class_id, user_id in on_record:
        if user_id in users:
            rolls[class_id].users[user_id] = users[user_id]
    removed = Removal.objects.filter(school_class__in=classes).select_related("user")
    enrolled = Enrolment.objects.filter(school_class__in=classes).select_related("user")
    for membership in (*removed, *enrolled):
        rolls[membership.school_class_id].memberships[membership.user_id] = membership
    return rolls
