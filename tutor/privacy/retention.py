"""The name that supervised exams and certificates keep for a time after their account is deleted."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tutor.accounts.models import User
from tutor.accounts.once import forget_messages
from tutor.certificates.dates import months_after
from tutor.certificates.models import KeptName
from tutor.courses.log import log_change
from tutor.courses.models import Candidate, Retention, years_kept
from tutor.privacy.wipe import wipe_after_commit
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Reason


def name_to_keep(user: User) -> KeptName | None:
    """Unsaved. The period runs from their latest record, whose name it takes."""
    sat = Candidate.objects.filter(sitting__user=user).exclude(name="")
    records: list[tuple[datetime, str, str]] = [
        *((one.sitting.started_at, one.name, one.student_id) for one in sat.select_related("sitting")),
        *user.certificates.named().filter(replacement=None).values_list("issued_at", "name", "student_id"),
    ]
    if not records:
        return None
    at, name, student_id = max(records)
    return KeptName(
        user=user, name=name, student_id=student_id, until=months_after(timezone.localdate(at), 12 * years_kept())
    )


def set_years_kept(years: int) -> None:
    """Whoever has deleted their account already was told a date, and that stands."""
    Retention.objects.update_or_create(pk=1, defaults={"years": years})


@transaction.atomic
def erase_name(user_id: int, cause: Cause) -> bool:
    """The marks stay, under no name. False if it was gone already."""
    if not KeptName.objects.filter(pk=user_id).delete()[0]:
        return False
    user = User.objects.get(pk=user_id)
    sat = Candidate.objects.filter(sitting__user=user)
    theirs = Q(pk__in=sat.values("sitting__school_class")) | Q(pk__in=user.certificates.values("school_class"))
    classes: list[SchoolClass | None] = list(SchoolClass.objects.filter(theirs))
    for school_class in classes or [None]:
        log_change(cause, user_id, school_class)
    sat.update(name="", student_id="")
    user.certificates.update(name="", student_id="", erased_at=timezone.now())
    forget_messages()
    wipe_after_commit()
    return True


def erase_expired_names() -> None:
    for user_id in KeptName.objects.filter(until__lt=timezone.localdate()).values_list("pk", flat=True):
        erase_name(user_id, Cause(Reason.PERIOD_ENDED, None))
