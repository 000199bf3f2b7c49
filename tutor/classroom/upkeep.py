"""What the server does for live classes in the background."""

from datetime import datetime, timedelta
from functools import cache

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tutor.classroom.controls import end_live, locked, publish
from tutor.classroom.models import LiveClass, Round, extra_times

# A server looks at each running clock every second or two. A longer gap means that none could be reached.
_OUTAGE = timedelta(seconds=5)
_ABANDONED = timedelta(hours=12)


def watch_clocks() -> None:
    started_at, now = _first_look(), timezone.now()
    running = Round.objects.filter(live__ended_at=None, number=F("live__round_number"), ended_at=None, paused_at=None)
    for round in running.exclude(deadline=None):
        last_seen = round.running_at or now
        if round.accepts(last_seen, max(extra_times(round.live).values(), default=0)):
            _watch_clock(round.live_id, was_away=last_seen < started_at or now - last_seen > _OUTAGE)


def end_abandoned_classes() -> None:
    abandoned = LiveClass.objects.running().filter(pressed_at__lt=timezone.now() - _ABANDONED)
    for live_id in abandoned.values_list("pk", flat=True):
        end_live(live_id)


@cache
def _first_look() -> datetime:
    """Whatever time passed before this process began to look was an outage, however short."""
    return timezone.now()


@transaction.atomic
def _watch_clock(live_id: int, *, was_away: bool) -> None:
    """Gives back the time for which no phone could answer."""
    live, round, now = locked(live_id)
    if round is None or round.ended_at or round.paused_at:
        return
    if was_away and round.running_at:
        round.stand_still(now - round.running_at)
        publish(live)
    round.running_at = now
    round.save()
