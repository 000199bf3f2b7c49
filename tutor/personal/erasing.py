from django.contrib.auth.hashers import make_password
from django.db import transaction

from tutor.accounts.models import User
from tutor.courses.models import Dispute
from tutor.sittings.closing import close
from tutor.sittings.crediting import fall_behind


@transaction.atomic
def erase(user: User) -> None:
    """Work for a class stays in its reports, under a row that says nothing of who did it."""
    fall_behind([user.pk])
    private = user.sittings.filter(assignment=None).exclude(participant__is_guest=False)
    user.mark_changes.filter(sitting__in=private).delete()
    private.delete()
    if not (user.sittings.exists() or user.mark_changes.exists()):
        user.delete()
        return
    for sitting in user.sittings.filter(finished_at=None).exclude(assignment=None):
        close(sitting)
    Dispute.objects.filter(attempt__user=user).delete()
    user.removals.all().delete()
    user.enrolments.exclude(school_class__in=user.sittings.values("school_class")).delete()
    user.enrolments.update(student_id="", extra_time=0)
    User(pk=user.pk, role=user.role, is_active=False, is_sample=user.is_sample, password=make_password(None)).save()
