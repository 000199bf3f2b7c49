"""Closes the sittings whose time is up, for trainees who have not come back to them."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from tutor.sittings.finish import close_if_overdue
from tutor.sittings.models import Sitting

# An answer that arrived in time must not be overtaken while it queues.
_GRACE = timedelta(minutes=1)


def close_overdue() -> None:
    moment = timezone.now() - _GRACE
    past_due = Q(assignment__due_at__lt=moment, assignment__accepts_late=False)
    on_the_clock = Q(assignment=None) | Q(assignment__minutes__isnull=False) | past_due
    for sitting in Sitting.objects.may_run_out().filter(on_the_clock).with_terms():
        close_if_overdue(sitting, moment)
