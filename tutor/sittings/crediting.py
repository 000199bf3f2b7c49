"""Keeps each trainee's record in step with their attempts. Call these inside a transaction."""

from collections.abc import Collection, Iterable

from django.db import connection
from django.utils import timezone

from tutor.mastery.record import Record
from tutor.sittings.models import Attempt, Progress


def lock_progress(user_ids: Collection[int]) -> dict[int, Progress]:
    """Always in the same order, so that two transactions cannot wait for each other."""
    return {user_id: _lock(user_id) for user_id in sorted(user_ids)}


def credit(progress: Progress, attempts: Iterable[Attempt]) -> None:
    """Stamps the attempts, which the caller then saves."""
    now = timezone.now()
    for attempt in attempts:
        attempt.credited_at = now
        if not attempt.voided:
            progress.record.add(attempt.result())
    _store(progress.pk, progress.record)


def replayed_record(user_id: int) -> Record:
    record = Record()
    attempts = Attempt.objects.filter(user_id=user_id).counted().defer("stored_question", "answer")
    for attempt in attempts.order_by("credited_at", "pk").iterator():
        record.add(attempt.result())
    return record


def rebuild(user_ids: Collection[int]) -> None:
    for user_id in lock_progress(user_ids):
        _store(user_id, replayed_record(user_id))


# These two run for every answer, under the lock. Building them in the ORM takes longer than running them.
def _lock(user_id: int) -> Progress:
    lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    rows = f"SELECT * FROM practice_progress WHERE user_id = %s{lock}"
    for progress in Progress.objects.raw(rows, [user_id]):
        return progress
    Progress.objects.bulk_create([Progress(user_id=user_id)], ignore_conflicts=True)
    return Progress.objects.raw(rows, [user_id])[0]


def _store(user_id: int, record: Record) -> None:
    stored = connection.ops.adapt_json_value(record.stored(), None)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE practice_progress SET stored_record = %s WHERE user_id = %s", [stored, user_id])
