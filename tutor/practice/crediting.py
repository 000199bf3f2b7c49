"""Keeps each trainee's record in step with their attempts. Call these inside a transaction."""

from collections.abc import Collection, Iterable

from django.utils import timezone

from tutor.practice.models import Attempt, Progress
from tutor.practice.record import Record


def lock_progress(user_ids: Collection[int]) -> dict[int, Progress]:
    """Always in the same order, so that two transactions cannot wait for each other."""
    rows = Progress.objects.select_for_update(no_key=True).filter(user_id__in=user_ids).order_by("pk")
    locked = {progress.pk: progress for progress in rows}
    if missing := sorted(set(user_ids) - set(locked)):
        Progress.objects.bulk_create([Progress(user_id=user_id) for user_id in missing], ignore_conflicts=True)
        locked = {progress.pk: progress for progress in rows.all()}
    return locked


def credit(progress: Progress, attempts: Iterable[Attempt]) -> None:
    """Stamps the attempts, which the caller then saves."""
    now = timezone.now()
    for attempt in attempts:
        attempt.credited_at = now
        if not attempt.voided:
            progress.record.add(attempt.result())
    Progress.objects.filter(pk=progress.pk).update(stored_record=progress.record.stored())


def replayed_record(user_id: int) -> Record:
    record = Record()
    attempts = Attempt.objects.filter(user_id=user_id).counted().defer("stored_question", "answer")
    for attempt in attempts.order_by("credited_at", "pk").iterator():
        record.add(attempt.result())
    return record


def rebuild(user_ids: Collection[int]) -> None:
    for user_id in lock_progress(user_ids):
        Progress.objects.filter(pk=user_id).update(stored_record=replayed_record(user_id).stored())
