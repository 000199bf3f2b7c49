"""Keeps each trainee's record in step with their attempts. Call these inside a transaction."""

from collections.abc import Collection, Iterable
from itertools import groupby
from operator import attrgetter

from django.db.models import F, QuerySet
from django.utils import timezone

from tutor.mastery.stored import write_record
from tutor.sittings.models import Attempt, Progress
from tutor.sittings.models.progress import add_uncredited_acts

# A whole room's records are large, so only so many are in memory together.
_RECORDS_AT_ONCE = 50


def lock_progress(user_ids: Collection[int]) -> dict[int, Progress]:
    """Always in the same order, so that two transactions cannot wait for each other.

    Acts that a record lacks are credited now, so that whatever is released under the lock comes after them.
    """
    rows = _locking(user_ids)
    if len(rows) < len(user_ids):
        Progress.objects.bulk_create([Progress(user_id=one) for one in sorted(user_ids)], ignore_conflicts=True)
        rows = rows.all()
    for progress in add_uncredited_acts(rows):
        _store(progress)
    return {progress.pk: progress for progress in rows}


def lock_for_acts(user_id: int) -> Progress:
    """The same lock, without reading the record."""
    try:
        return Progress.objects.select_for_update(no_key=True).only("uncredited_from").get(pk=user_id)
    except Progress.DoesNotExist:
        return lock_progress([user_id])[user_id]


def credit_later(progress: Progress, act: Attempt) -> None:
    if progress.uncredited_from is None:
        progress.uncredited_from = act.pk
        progress.save(update_fields=["uncredited_from"])


def credit_acts(user_id: int) -> None:
    """At the end of a hand. One that is abandoned is credited by whatever next locks the record."""
    lock_progress([user_id])


def credit(progress: Progress, released: Iterable[Attempt]) -> None:
    for attempt in released:
        if attempt.answered_at and not attempt.excluded:
            progress.record.add(attempt.result())
    _store(progress)


def release(attempts: QuerySet[Attempt]) -> None:
    """Their verdicts show from now on, and they count. One that is released already is left alone."""
    withheld = attempts.filter(released_at=None)
    user_ids = sorted(set(withheld.values_list("user", flat=True)))
    for start in range(0, len(user_ids), _RECORDS_AT_ONCE):
        progress = lock_progress(user_ids[start : start + _RECORDS_AT_ONCE])
        now = timezone.now()
        batch = list(withheld.filter(user__in=progress).prefetch_related("question").order_by("user", "pk"))
        Attempt.objects.filter(pk__in=[attempt.pk for attempt in batch]).update(released_at=now)
        for attempt in batch:
            attempt.released_at = now
        for user_id, theirs in groupby(batch, attrgetter("user_id")):
            credit(progress[user_id], theirs)


def fall_behind(user_ids: Collection[int]) -> None:
    """Locks these records, and notes that they must be rebuilt. That is slow, so it is left to `upkeep`."""
    Progress.objects.bulk_create([Progress(user_id=one) for one in sorted(user_ids)], ignore_conflicts=True)
    locked = list(_locking(user_ids).values_list("pk", flat=True))
    Progress.objects.filter(pk__in=locked).update(is_behind=True, revision=F("revision") + 1)


def _store(progress: Progress) -> None:
    progress.stored_record, progress.uncredited_from = write_record(progress.record), None
    progress.save(update_fields=["stored_record", "uncredited_from"])


def _locking(user_ids: Collection[int]) -> QuerySet[Progress]:
    return Progress.objects.select_for_update(no_key=True).filter(pk__in=user_ids).order_by("pk")
