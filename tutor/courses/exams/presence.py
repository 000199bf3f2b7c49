"""Notes when an exam's page was out of view, as the page itself reports it. No mark depends on it."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import transaction

from tutor.courses.models import ExamDevice

# A reload, or the step from the paper to the box, hides the page for a moment.
LEAST_ABSENCE = timedelta(seconds=3)
_MOST_ABSENCES = 200


class PresenceReport(NamedTuple):
    is_away: bool
    was_idle: bool
    sent_at: int


class Absence(NamedTuple):
    at: datetime
    seconds: int
    was_idle: bool


@transaction.atomic
def hear(device_id: int, signal: PresenceReport, now: datetime) -> None:
    device = ExamDevice.objects.select_for_update().get(pk=device_id)
    # A closing page's signal can be overtaken by the next page's. Later than that, the device's clock was set back.
    if signal.sent_at < device.sent_at and now - device.heard_at < 2 * LEAST_ABSENCE:
        return
    if signal.is_away and not device.away_since:
        device.away_since, device.was_idle = now, signal.was_idle
    elif device.away_since and not signal.is_away:
        device.absences = _noted_until(device, now)[-_MOST_ABSENCES:]
        device.away_since = None
    device.heard_at, device.sent_at = now, signal.sent_at
    device.save()


def absences_until(device: ExamDevice, end: datetime) -> list[Absence]:
    noted = _noted_until(device, end)
    return [Absence(datetime.fromisoformat(one["at"]), one["seconds"], one["was_idle"]) for one in noted]


def _noted_until(device: ExamDevice, end: datetime) -> list[dict[str, Any]]:
    """With the one from which the trainee has not come back."""
    since = device.away_since
    if since is None or end - since < LEAST_ABSENCE:
        return list(device.absences)
    last = {"at": since.isoformat(), "seconds": round((end - since).total_seconds()), "was_idle": device.was_idle}
    return [*device.absences, last]
