from django.contrib.auth.hashers import make_password
from django.db import transaction

from tutor.accounts.models import User
from tutor.accounts.once import forget_messages
from tutor.courses.models import Dispute
from tutor.courses.practicals.tries import forget_trainee
from tutor.privacy.locks import lock_people
from tutor.privacy.retention import name_to_keep
from tutor.privacy.wipe import wipe_after_commit
from tutor.sittings.finish import close


@transaction.atomic
def erase(user: User) -> None:
    """Work for a class stays in its reports, under a nameless row. `keeping` says which records keep the name."""
    lock_people([user.pk])
    private = user.sittings.filter(assignment=None).exclude(participant__is_guest=False)
    user.mark_changes.filter(sitting__in=private).delete()
    private.delete()
    forget_trainee(user)
    forget_messages()
    wipe_after_commit()
    if not _has_records(user):
        user.delete()
        return
    for sitting in user.sittings.filter(finished_at=None).exclude(assignment=None):
        close(sitting)
    Dispute.objects.filter(attempt__user=user).delete()
    user.removals.all().delete()
    if kept := name_to_keep(user):
        kept.save()
    idle = user.enrolments.exclude(school_class__in=user.sittings.values("school_class"))
    idle.exclude(school_class__in=user.practical_results.values("assignment__school_class")).delete()
    user.enrolments.update(listed_name="", sort_name="", student_id="", extra_time=0)
    User(pk=user.pk, role=user.role, is_active=False, is_sample=user.is_sample, password=make_password(None)).save()


def _has_records(user: User) -> bool:
    return any(rows.exists() for rows in (user.sittings, user.practical_results, user.certificates, user.mark_changes))
