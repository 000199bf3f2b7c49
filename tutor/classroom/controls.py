"""The console's buttons. Each press runs under a lock on the live class."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from tutor.classroom.models import LiveClass, Round, extra_times
from tutor.classroom.planned import question_to_ask, under_house_rules
from tutor.classroom.votes import note_unanswered, release_votes
from tutor.drills.chance import new_rng
from tutor.drills.generate import deal_another
from tutor.drills.grades import CommonestMisconception, commonest_misconception
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.planned import Planned
from tutor.sittings.marks import store_marks
from tutor.sittings.models import Sitting, StoredQuestion
from tutor.sittings.question_store import store_questions

EXTENSION_SECONDS = 15


@transaction.atomic
def press(live_id: int, button: str, step: str) -> None:
    """Does nothing unless the console was showing the present step, and that button applies there."""
    live, round, now = locked(live_id)
    if step != str(live.step) or button not in buttons(live, round, now):
        return
    if round:
        _BUTTONS[button](live, round, now)
        round.save()
    elif button == "next":
        _next(live, None, now)
    else:
        _end(live, None, now)
    live.step += 1
    live.pressed_at = now
    publish(live)


@transaction.atomic
def end_live(live_id: int) -> None:
    press(live_id, "end", str(lock_live(live_id).step))


@transaction.atomic
def reveal_if_ready(live_id: int) -> None:
    live, round, now = locked(live_id)
    if round and round.reveal_wanted and not round.ended_at and not _in_extra_time(live, round, now):
        _reveal_now(live, round, now)
        publish(live)


def buttons(live: LiveClass, round: Round | None, now: datetime) -> list[str]:
    """Those that apply now, the likeliest first."""
    if live.ended_at:
        return []
    if round is None or round.ended_at:
        onward = ["next"] if live.asked < live.length else []
        can_vary = round and round.question.rule and round.question.replay.is_current
        return [*onward, *(["another"] if can_vary else []), "end"]
    found = ["reveal-now" if round.reveal_wanted else "reveal"]
    if round.paused_at:
        found.append("resume")
    elif round.deadline and (round.accepts(now) or _in_extra_time(live, round, now)):
        found.append("pause")
    if round.deadline:
        found.append("extend")
    if round.accepts(now):
        found.append("close")
    if not round.is_repeat and round.question.replay.is_current:
        found.append("again")
    return [*found, "skip", "end"]


def commonest_mistake(round: Round) -> CommonestMisconception | None:
    return commonest_misconception(round.votes(round.first_number).values_list("misconceptions", flat=True))


def lock_live(live_id: int) -> LiveClass:
    return LiveClass.objects.select_for_update(no_key=True).get(pk=live_id)


def locked(live_id: int) -> tuple[LiveClass, Round | None, datetime]:
    """The live class and its present round, with the time at which their locks were won."""
    live = lock_live(live_id)
    # A first vote may still be queueing while its repeat is revealed, so the round before is locked too.
    latest = list(
        live.rounds.select_for_update(no_key=True).filter(number__gte=live.round_number - 1).order_by("number")
    )
    return live, latest[-1] if latest else None, timezone.now()


def publish(live: LiveClass) -> None:
    live.version += 1
    live.save(update_fields=["version", "step", "asked", "round_number", "pressed_at", "ended_at", "code"])


def _in_extra_time(live: LiveClass, round: Round, now: datetime) -> bool:
    """Whether anyone has not answered, and is within extra time of their own."""
    entitled = [user_id for user_id, extra in extra_times(live).items() if round.seconds and round.accepts(now, extra)]
    waiting = live.participants.filter(user__in=entitled, removed=False)
    return waiting.exclude(sitting__attempts__number=round.number).exists()


def _open(live: LiveClass, now: datetime, question: StoredQuestion, item: str = "", *, is_repeat: bool = False) -> None:
    live.round_number += 1
    live.rounds.create(
        number=live.round_number,
        question=question,
        item=item,
        is_repeat=is_repeat,
        seconds=live.seconds,
        opened_at=now,
        running_at=now,
        deadline=now + timedelta(seconds=live.seconds) if live.seconds else None,
    )


def _next(live: LiveClass, round: Round | None, now: datetime) -> None:
    for planned in live.plan.filter(place__gt=live.asked).order_by("place"):
        live.asked = planned.place
        if question := question_to_ask(planned, live.school_class):
            _open(live, now, question, planned.item)
            return


def _end(live: LiveClass, round: Round | None, now: datetime) -> None:
    live.ended_at, live.code = now, None
    if round and not round.ended_at:
        _reveal_now(live, round, now)
    sittings = Sitting.objects.filter(participant__live=live)
    sittings.update(finished_at=now)
    store_marks(list(sittings))


def _skip(live: LiveClass, round: Round, now: datetime) -> None:
    round.ended_at = now
    _next(live, round, now)


def _again(live: LiveClass, round: Round, now: datetime) -> None:
    round.ended_at = now
    _open(live, now, round.question, round.item, is_repeat=True)


def _another(live: LiveClass, round: Round, now: datetime) -> None:
    """On the same rule, with a trap for the class's commonest mistake, or else for one that the question had."""
    question, commonest = round.question.read(), commonest_mistake(round)
    had = next((slug for slug in MISCONCEPTIONS if slug in question.traps), "")
    syllabus = live.school_class.syllabus
    alike = deal_another(new_rng(), syllabus.room(), question, commonest.misconception.slug if commonest else had)
    if fresh := under_house_rules(alike, syllabus):
        [stored] = store_questions([Planned(fresh)])
        _open(live, now, stored)


def _pause(live: LiveClass, round: Round, now: datetime) -> None:
    round.paused_at = now


def _resume(live: LiveClass, round: Round, now: datetime) -> None:
    if round.paused_at:
        round.stand_still(now - round.paused_at)
    round.paused_at, round.running_at = None, now


def _extend(live: LiveClass, round: Round, now: datetime) -> None:
    round.deadline = max(round.deadline or now, round.paused_at or now) + timedelta(seconds=EXTENSION_SECONDS)
    round.reveal_wanted, round.running_at = False, now


def _close(live: LiveClass, round: Round, now: datetime) -> None:
    _resume(live, round, now)
    round.deadline = min(round.deadline or now, now)


def _reveal(live: LiveClass, round: Round, now: datetime) -> None:
    _close(live, round, now)
    round.reveal_wanted = True
    if not _in_extra_time(live, round, now):
        _reveal_now(live, round, now)


def _reveal_now(live: LiveClass, round: Round, now: datetime) -> None:
    note_unanswered(live.rounds.get(number=round.first_number) if round.is_repeat else round, now)
    round.ended_at, round.revealed = now, True
    round.save()
    live.rounds.filter(number=round.first_number).update(revealed=True)
    of_the_question = live.attempts.filter(number__in=[round.first_number, round.number])
    release_votes(live, of_the_question.filter(sitting__participant__removed=False))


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
