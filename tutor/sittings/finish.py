"""Closes a sitting, and reopens one that the clock closed too soon."""

from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tutor.accounts.models import User
from tutor.sittings.kinds import kind_of
from tutor.sittings.log import Cause, Marked, Reason, log_sitting
from tutor.sittings.marks import store_marks
from tutor.sittings.models import MarkingTask, Sitting
from tutor.sittings.progress import lock_progress, release


@transaction.atomic
def close(sitting: Sitting) -> None:
    """Releases what it withheld, and marks it. Closing it again does nothing."""
    lock_progress([sitting.user_id])
    sitting.refresh_from_db()
    if sitting.finished_at:
        return
    now, deadline = timezone.now(), sitting.deadline
    sitting.finished_at = max(sitting.started_at, min(now, deadline or now))
    kind = kind_of(sitting)
    sitting.ran_out = sitting.finished_at < now and kind.has_more()
    sitting.save(update_fields=["finished_at", "ran_out"])
    kind.wind_up()
    release(sitting.attempts.all())
    store_marks([sitting])
    sitting.conditions.after_closing()


@transaction.atomic
def close_as_dealt(sitting: Sitting) -> None:
    """Its hands in the box have been dealt to the end."""
    lock_progress([sitting.user_id])
    Sitting.objects.filter(pk=sitting.pk, finished_at=None).update(box_is_due=False)
    close(sitting)


def close_if_overdue(sitting: Sitting, now: datetime) -> None:
    if not sitting.is_overdue(now):
        return
    with transaction.atomic():
        lock_progress([sitting.user_id])
        # Its date may have been put off, or extra time given, since it was read.
        present = Sitting.objects.get(pk=sitting.pk)
        if present.is_overdue(now):
            close(present)
    sitting.refresh_from_db()


def reopen_if_time_is_left(sitting: Sitting, by: User | None = None, note: str = "") -> None:
    """Under the trainee's lock. Its clock stands where it stopped, until the trainee comes back."""
    stopped_at = sitting.clock_stopped_at or sitting.finished_at
    if stopped_at is None or not sitting.may_be_reopened:
        return
    terms, now = sitting.terms, timezone.now()
    sitting.clock_stopped_at = stopped_at
    start = sitting.started_at + sitting.clock_stood_still + (now - stopped_at)
    deadline = terms.closes_at(start, sitting.extra_time_in_class or 0, sitting.minutes_added)
    if deadline is None or deadline > now:
        Sitting.objects.filter(pk=sitting.pk).update(
            clock_stopped_at=stopped_at, finished_at=None, ran_out=False, weighs_duties=True
        )
        MarkingTask.objects.filter(sitting=sitting).delete()
        sitting.attempts.filter(answered_at=None).update(released_at=None)
        log_sitting(Cause(Reason.REOPENED, by, note), sitting, Marked.of(sitting))


def restart_clock(sitting: Sitting) -> None:
    """For a trainee who has come back to reopened work."""
    if sitting.clock_stopped_at and not sitting.finished_at:
        Sitting.objects.filter(pk=sitting.pk, clock_stopped_at=sitting.clock_stopped_at).update(
            clock_stood_still=F("clock_stood_still") + (timezone.now() - sitting.clock_stopped_at),
            clock_stopped_at=None,
        )
        sitting.refresh_from_db()
