"""What the worker does in the background. Each piece is a short transaction, so it may be stopped at any time."""

import time
from collections.abc import Iterable
from datetime import datetime

from django.db import transaction

from tutor.jobs.cancellation import until_cancelled
from tutor.mastery.record import Record
from tutor.mastery.stored import write_record
from tutor.sittings.marks import mark_after_voids
from tutor.sittings.models import Attempt, Progress, Sitting

_REPLAYED_AT_ONCE = 100
_PATIENCE_SECONDS = 2


def catch_up_everyone() -> None:
    # At random, so that several servers seldom take the same.
    behind = Progress.objects.filter(is_behind=True).order_by("?").values_list("pk", flat=True)
    for user_id in until_cancelled(behind):
        catch_up(user_id)


def catch_up_briefly(user_ids: Iterable[int]) -> bool:
    """For the request that caused it: a small class is done when its page returns. Whether all were."""
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    return all(time.monotonic() < give_up_at and catch_up(user_id) for user_id in user_ids)


def catch_up(user_id: int) -> bool:
    """Brings a trainee's marks and record into line with their attempts. False if another void overtook it."""
    seen = Progress.objects.filter(pk=user_id, is_behind=True).values_list("revision", flat=True).first()
    if seen is None:
        return True
    # The slow part holds no lock. Whatever the trainee answers meanwhile is added under it.
    record = Record()
    replayed_to = _replay(record, user_id)
    with transaction.atomic():
        if not Progress.objects.filter(pk=user_id, revision=seen).update(is_behind=False, revision=seen + 1):
            return False
        _replay(record, user_id, after=replayed_to)
        Progress.objects.filter(pk=user_id).update(stored_record=write_record(record), uncredited_from=None)
        mark_after_voids(Sitting.objects.filter(user=user_id))
    return True


def replayed_record(user_id: int) -> Record:
    record = Record()
    _replay(record, user_id)
    return record


def _replay(record: Record, user_id: int, after: datetime | None = None) -> datetime | None:
    """Adds their answers in the order of release, and returns the time of the last."""
    attempts = Attempt.objects.filter(user=user_id).counted().select_related("question").defer("answer")
    if after:
        attempts = attempts.filter(released_at__gt=after)
    for attempt in attempts.order_by("released_at", "pk").iterator(_REPLAYED_AT_ONCE):
        record.add(attempt.result())
        after = attempt.released_at
    return after
