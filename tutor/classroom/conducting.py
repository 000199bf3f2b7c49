"""What the instructor can do. Each press runs under a lock on the live class."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from tutor.classroom.models import LiveClass, Round, extra_times
from tutor.classroom.voting import credit_votes
from tutor.drills.chance import new_rng
from tutor.drills.generate import NotAskedError, deal_trap, deal_variation
from tutor.drills.planned import Planned
from tutor.drills.room import Room
from tutor.school.models import SchoolClass

EXTENSION_SECONDS = 15


def start_live(school_class: SchoolClass, title: str, plan: Sequence[Planned], **settings: Any) -> LiveClass:
    stored = [{"question": one.question.stored(), "origin": one.origin} for one in plan]
    return LiveClass.objects.create(
        school_class=school_class, title=title[:150], stored_plan=stored, length=len(plan), **settings
    )


@transaction.atomic
def press(live_id: int, button: str, step: str) -> None:
    """Does nothing unless the console was showing the present step, and that button applies there."""
    live, round, now = _locked(live_id)
    if step == str(live.step) and button in buttons(live, round, now):
        if round is None:
            _next(live, None, now) if button == "next" else _end(live, None, now)
        else:
            _BUTTONS[button](live, round, now)
            round.save()
        live.step += 1
        _publish(live)


def change_room(live: LiveClass, **changes: Any) -> None:
    LiveClass.objects.filter(pk=live.pk).update(**changes, version=F("version") + 1)


@transaction.atomic
def set_removed(live: LiveClass, participant_id: int, *, removed: bool) -> None:
    change_room(live)
    live.participants.filter(pk=participant_id).update(removed=removed)


@transaction.atomic
def reveal_if_ready(live_id: int) -> None:
    live, round, now = _locked(live_id)
    if round and round.reveal_wanted and not round.ended_at and not still_thinking(live, round, now):
        _reveal_now(live, round, now)
        round.save()
        _publish(live)


def still_thinking(live: LiveClass, round: Round, now: datetime) -> int:
    """How many have not answered, and are within extra time of their own."""
    entitled = [user_id for user_id, extra in extra_times(live).items() if round.seconds and round.accepts(now, extra)]
    return (
        live.participants.filter(user__in=entitled, removed=False).exclude(votes__round=round).count()
        if entitled
        else 0
    )


def buttons(live: LiveClass, round: Round | None, now: datetime) -> list[str]:
    """Those that apply now, the likeliest first."""
    onward = ["next"] if live.asked < live.length else []
    if live.ended_at:
        return []
    if round is None or round.ended_at:
        return [*onward, *(["another"] if round and round.question.rule else []), "end"]
    found = ["reveal-now" if round.reveal_wanted else "reveal"]
    if round.paused_at:
        found.append("resume")
    elif round.deadline and round.accepts(now):
        found.append("pause")
    found += ["extend"] if round.deadline else []
    found += ["close"] if round.accepts(now) else []
    return [*found, *([] if round.is_repeat else ["again"]), "skip", "end"]


def first_round(round: Round) -> Round:
    """The vote that counts."""
    return (
        Round.objects.defer("stored_question").get(live=round.live_id, number=round.number - 1)
        if round.is_repeat
        else round
    )


def commonest_misconception(round: Round) -> tuple[str, int] | None:
    counts = Counter(
        round.votes.filter(participant__removed=False).exclude(misconception="").values_list("misconception", flat=True)
    )
    return min(counts.items(), key=lambda pair: (-pair[1], pair[0])) if counts else None


def _locked(live_id: int) -> tuple[LiveClass, Round | None, datetime]:
    live = LiveClass.objects.select_for_update(no_key=True).defer("stored_plan").get(pk=live_id)
    round = live.rounds.select_for_update(no_key=True).defer("stored_question").filter(number=live.round_number).first()
    return live, round, timezone.now()


def _publish(live: LiveClass) -> None:
    live.version += 1
    live.save(update_fields=["version", "step", "asked", "round_number", "ended_at", "code"])


def _open(live: LiveClass, now: datetime, question: Any, origin: str, *, is_repeat: bool = False) -> None:
    live.round_number += 1
    live.rounds.create(
        number=live.round_number,
        stored_question=question,
        origin=origin or f"live:{live.pk}:{live.round_number}",
        is_repeat=is_repeat,
        seconds=live.seconds,
        opened_at=now,
        deadline=now + timedelta(seconds=live.seconds) if live.seconds else None,
    )


def _next(live: LiveClass, round: Round | None, now: datetime) -> None:
    _open(live, now, **live.stored_plan[live.asked])
    live.asked += 1


def _end(live: LiveClass, round: Round | None, now: datetime) -> None:
    live.ended_at, live.code = now, None
    if round and not round.ended_at:
        _reveal_now(live, round, now)


def _skip(live: LiveClass, round: Round, now: datetime) -> None:
    round.ended_at = now
    if live.asked < live.length:
        _next(live, round, now)


def _again(live: LiveClass, round: Round, now: datetime) -> None:
    round.ended_at = now
    _open(live, now, round.stored_question, round.origin, is_repeat=True)


def _another(live: LiveClass, round: Round, now: datetime) -> None:
    question, rng = round.question, new_rng()
    setup = question.hand.setup
    room = Room(setup.game, setup.house, live.school_class.syllabus.stakes, question.situation.currency)
    commonest = commonest_misconception(first_round(round))
    try:
        fresh = deal_trap(rng, room, commonest[0] if commonest else next(iter(question.traps), ""))
    except NotAskedError:
        fresh = deal_variation(rng, room, question)
    _open(live, now, fresh.stored(), "")


def _pause(live: LiveClass, round: Round, now: datetime) -> None:
    round.paused_at = now


def _resume(live: LiveClass, round: Round, now: datetime) -> None:
    if round.paused_at and round.deadline:
        round.deadline += now - round.paused_at
    round.paused_at = None


def _extend(live: LiveClass, round: Round, now: datetime) -> None:
    round.deadline = max(round.deadline or now, round.paused_at or now) + timedelta(seconds=EXTENSION_SECONDS)
    round.reveal_wanted = False


def _close(live: LiveClass, round: Round, now: datetime) -> None:
    _resume(live, round, now)
    round.deadline = min(round.deadline or now, now)


def _reveal(live: LiveClass, round: Round, now: datetime) -> None:
    _close(live, round, now)
    round.reveal_wanted = True
    if not still_thinking(live, round, now):
        _reveal_now(live, round, now)


def _reveal_now(live: LiveClass, round: Round, now: datetime) -> None:
    round.ended_at, round.revealed = now, True
    counted = first_round(round)
    Round.objects.filter(pk=counted.pk).update(revealed=True)
    credit_votes(
        counted,
        list(
            counted.votes.filter(participant__removed=False).select_related("participant__user", "participant__sitting")
        ),
    )


_BUTTONS: dict[str, Callable[[LiveClass, Round, datetime], None]] = {
    "next": _next,
    "end": _end,
    "skip": _skip,
    "again": _again,
    "another": _another,
    "pause": _pause,
    "resume": _resume,
    "extend": _extend,
    "close": _close,
    "reveal": _reveal,
    "reveal-now": _reveal_now,
}
