"""Starts sittings, and puts their questions before the trainee."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.generate import ask
from tutor.drills.planned import Origin, Planned
from tutor.drills.syllabus import Syllabus
from tutor.sittings.models import Attempt, Exclusion, Sitting, StoredQuestion
from tutor.sittings.progress import lock_progress
from tutor.sittings.question_store import store_questions
from tutor.sittings.terms import Kind

_RESUMED_AMONG = 200


@dataclass(frozen=True)
class Wanted:
    """What a trainee has asked to start."""

    kind: Kind
    table: Syllabus
    options: Mapping[str, object] = field(default_factory=dict)  # whatever else tells it from another of its kind
    lesson: str = ""

    @property
    def key(self) -> str:
        """A digest of the options. It is stored only to be compared."""
        return hashlib.sha256(json.dumps(self.options, sort_keys=True).encode()).hexdigest()[:32]


@transaction.atomic
def start_sitting(user: User, kind: Kind, plan: Sequence[Planned] = (), **fields: Any) -> Sitting:
    sitting = Sitting.objects.create(user=user, kind=kind, **{"length": len(plan) or None} | fields)
    _put_in_place(sitting, plan, 1)
    return sitting


def append(sitting: Sitting, plan: Sequence[Planned]) -> None:
    """More questions for one that was issued whole. Under the trainee's lock."""
    length = sitting.length or 0
    _put_in_place(sitting, plan, length + 1)
    sitting.length = length + len(plan)
    sitting.save(update_fields=["length"])


def require_dealing(sitting: Sitting) -> None:
    """Its last part is unfinished until `finish.close_as_dealt`."""
    sitting.box_is_due = True
    sitting.save(update_fields=["box_is_due"])


def _put_in_place(sitting: Sitting, plan: Sequence[Planned], first: int) -> None:
    Attempt.objects.bulk_create(
        new_attempt(sitting, number, question, planned.origin)
        for number, (planned, question) in enumerate(zip(plan, store_questions(plan), strict=True), first)
    )


def unfinished_like(user: User, wanted: Wanted) -> Sitting | None:
    """Starting the same thing again returns to its open question, so that a hard one cannot be dealt away."""
    their_own = user.sittings.filter(kind=wanted.kind, finished_at=None, school_class=None)
    table = wanted.table.stored()
    for sitting in their_own.filter(lesson=wanted.lesson, start_key=wanted.key).order_by("-pk")[:_RESUMED_AMONG]:
        if sitting.stored_syllabus == table and not sitting.is_overdue(timezone.now()):
            return sitting
    return None


@transaction.atomic
def resume_or_start(
    user: User,
    wanted: Wanted,
    plan: Sequence[Planned] = (),
    set_up: Callable[[Sitting], object] | None = None,
    **fields: Any,
) -> Sitting:
    """Under the trainee's lock, so that a double tap starts one. `set_up` stores whatever else a new one needs."""
    lock_progress([user.pk])
    if unfinished := unfinished_like(user, wanted):
        return unfinished
    fields |= {"stored_syllabus": wanted.table.stored(), "start_key": wanted.key, "lesson": wanted.lesson}
    sitting = start_sitting(user, wanted.kind, plan, **fields)
    if set_up:
        set_up(sitting)
    return sitting


def new_attempt(sitting: Sitting, number: int, question: StoredQuestion, origin: Origin) -> Attempt:
    """Not yet saved."""
    return Attempt(
        sitting=sitting,
        user_id=sitting.user_id,
        number=number,
        question=question,
        item=origin.item,
        real_hand=origin.real_hand,
        point=origin.point,
        step=origin.step,
        excluded="" if question.is_graded else Exclusion.UNGRADED,
    )


@transaction.atomic
def issue(sitting: Sitting, number: int, planned: Planned) -> Attempt:
    """Two tabs may both deal a question for this place, but the database keeps the first, and both show it."""
    [question] = store_questions([planned])
    fresh = new_attempt(sitting, number, question, planned.origin)
    fresh.shown_at = timezone.now()
    Attempt.objects.bulk_create([fresh], ignore_conflicts=True)
    return sitting.attempts.select_related("question").get(number=number)


def note_shown(attempt: Attempt) -> None:
    """A sitting's clock starts as its first question is sent, however long the server took to get there."""
    if attempt.shown_at:
        return
    sitting, now = attempt.sitting, timezone.now()
    if Attempt.objects.filter(pk=attempt.pk, shown_at=None).update(shown_at=now) and _is_first_on_the_clock(attempt):
        sitting.started_at, sitting.clock_stood_still = now, timedelta()
        sitting.save(update_fields=["started_at", "clock_stood_still"])


def _is_first_on_the_clock(attempt: Attempt) -> bool:
    others = attempt.sitting.attempts.exclude(pk=attempt.pk)
    return bool(attempt.sitting.terms.minutes) and not others.exclude(shown_at=None, answered_at=None).exists()


def open_attempt(sitting: Sitting) -> Attempt | None:
    """The first question that is waiting for an answer. It is never one whose key is out of date."""
    waiting = sitting.attempts.waiting().select_related("question").order_by("number")
    while (attempt := waiting.first()) and not attempt.question.replay.is_current:
        _bring_up_to_date(attempt)
    return attempt


@transaction.atomic
def with_present_key(stored: StoredQuestion) -> StoredQuestion | None:
    """The same question, keyed by today's engine. None if that would not ask it."""
    old, is_current = stored.replay
    if is_current:
        return stored
    drill = DRILLS.get(stored.drill)
    if not (old and drill and drill.applies(old.situation) and drill.is_settled(old.situation)):
        return None
    [fresh] = store_questions([Planned(ask(old.situation, new_rng(), old.rule, old.notes))])
    return fresh if fresh.replay.is_current else None


def _bring_up_to_date(attempt: Attempt) -> None:
    unanswered = Attempt.objects.filter(pk=attempt.pk, answered_at=None)
    if question := with_present_key(attempt.question):
        unanswered.update(question=question, shown_at=None)
    else:
        unanswered.update(excluded=Exclusion.VOID)
