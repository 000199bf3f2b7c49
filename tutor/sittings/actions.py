import hashlib
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from tutor.accounts.models import User
from tutor.authoring.items import UNGRADED
from tutor.drills.chance import new_rng
from tutor.drills.grading import grade
from tutor.drills.planned import Planned
from tutor.drills.question import Answer
from tutor.school.models import extra_time_of
from tutor.sittings.crediting import credit, lock_progress, rebuild
from tutor.sittings.models import Attempt, Kind, Sitting
from tutor.sittings.scoring import outcome_of

# Longer than this is a break, not thought.
MAX_MILLISECONDS = 10 * 60 * 1000
_ANSWER_FIELDS = ("answered_at", "answer", "right", "milliseconds", "misconceptions", "day", "credited_at")


def deadline_in(minutes: float, user: User, start: datetime | None = None) -> datetime:
    return (start or timezone.now()) + timedelta(minutes=minutes * (1 + extra_time_of(user) / 100))


@transaction.atomic
def start_sitting(user: User, kind: Kind, plan: Sequence[Planned] = (), **fields: Any) -> Sitting:
    sitting = Sitting.objects.create(user=user, kind=kind, **{"length": len(plan) or None} | fields)
    Attempt.objects.bulk_create(new_attempt(sitting, number, one) for number, one in enumerate(plan, 1))
    return sitting


@transaction.atomic
def resume_or_start(user: User, kind: Kind, plan: Sequence[Planned] = (), **fields: Any) -> Sitting:
    """Starting the same thing again returns to its open question, so a hard one cannot be dealt away."""
    lock_progress([user.pk])
    unfinished = user.sittings.filter(kind=kind, finished_at=None, school_class=None, lesson=fields.get("lesson", ""))
    for sitting in unfinished.order_by("-pk")[:200]:
        if sitting.source == fields.get("source", {}) and not sitting.is_overdue(timezone.now()):
            return sitting
    return start_sitting(user, kind, plan, **fields)


def new_attempt(sitting: Sitting, number: int, planned: Planned) -> Attempt:
    """Not yet saved."""
    question, stored = planned.question, planned.question.stored()
    # The table's set-up and first cards, so that two points of one hand count as one hand.
    beginning = stored["hand"].partition('", "p')[0].partition('"]')[0]
    attempt = Attempt(
        sitting=sitting,
        user_id=sitting.user_id,
        number=number,
        stored_question=stored,
        drill=question.situation.drill,
        rule=question.rule or "",
        hand=hashlib.sha256(beginning.encode()).hexdigest()[:12],
        origin=planned.origin,
        traps=list(question.traps),
        voided=UNGRADED in question.notes,
    )
    attempt.question = question
    return attempt


def open_attempt(sitting: Sitting) -> Attempt | None:
    return sitting.attempts.filter(answered_at=None).order_by("number").first()


def issue_next(sitting: Sitting, deal_next: Callable[[Sitting, Attempt | None, Random], Planned]) -> Attempt:
    """Two tabs may both deal one, but the database keeps the first, and both show it."""
    last = sitting.attempts.order_by("number").last()
    if last and last.answered_at is None:
        return last
    fresh = new_attempt(sitting, last.number + 1 if last else 1, deal_next(sitting, last, new_rng()))
    fresh.shown_at = timezone.now()
    Attempt.objects.bulk_create([fresh], ignore_conflicts=True)
    return sitting.attempts.get(number=fresh.number)


def mark_answer(attempt: Attempt, answer: Answer, at: datetime, milliseconds: int, user: User) -> None:
    """Fills the answer in, without saving it."""
    attempt.right, matches = grade(attempt.question, answer)
    attempt.answer, attempt.misconceptions, attempt.answered_at = answer, list(matches), at
    attempt.milliseconds, attempt.day = max(0, min(milliseconds, MAX_MILLISECONDS)), at.astimezone(user.zone).date()


@transaction.atomic
def give_answer(attempt: Attempt, answer: Answer, at: datetime, milliseconds: int, user: User) -> Attempt:
    """The first answer is final: a second gets the attempt as the first one left it."""
    sitting = attempt.sitting
    mark_answer(attempt, answer, at, milliseconds, user)
    progress = lock_progress([user.pk])[user.pk]
    if sitting.kind != Kind.EXAM:
        credit(progress, [attempt])
    if not _store_if_open(attempt):
        stored = Attempt.objects.select_related("sitting").get(pk=attempt.pk)
        transaction.set_rollback(True)
        return stored
    if attempt.number == sitting.length:
        finish(sitting)
    return attempt


@transaction.atomic
def finish(sitting: Sitting) -> None:
    progress = lock_progress([sitting.user_id])[sitting.user_id]
    now = timezone.now()
    if Sitting.objects.filter(pk=sitting.pk, finished_at=None).update(finished_at=min(now, sitting.deadline or now)):
        withheld = list(sitting.attempts.filter(answered_at__isnull=False, credited_at=None).order_by("pk"))
        credit(progress, withheld)
        Attempt.objects.bulk_update(withheld, ["credited_at"])
        _rescore(sitting)
    sitting.refresh_from_db()


@transaction.atomic
def change_terms(sitting: Sitting, **terms: Any) -> None:
    """A finished sitting stays finished, and is marked again."""
    lock_progress([sitting.user_id])
    Sitting.objects.filter(pk=sitting.pk).update(**terms)
    sitting.refresh_from_db()
    if sitting.finished_at:
        _rescore(sitting)


def finish_overdue(sittings: QuerySet[Sitting]) -> None:
    """A minute late, so that an answer that arrived in time is not overtaken while it queues."""
    for sitting in sittings.filter(finished_at=None, deadline__lt=timezone.now() - timedelta(minutes=1)):
        finish(sitting)


@transaction.atomic
def void(attempts: QuerySet[Attempt]) -> None:
    """Scores and mastery become what they would be had these never been asked."""
    found = list(attempts.values_list("pk", "user_id", "sitting_id"))
    users = {user_id for _, user_id, _ in found}
    lock_progress(users)
    Attempt.objects.filter(pk__in=attempts.values("pk")).update(voided=True)
    for sitting in Sitting.objects.filter(pk__in={sitting_id for *_, sitting_id in found}, finished_at__isnull=False):
        _rescore(sitting)
    rebuild(users)


@transaction.atomic
def merge_visitor(visitor: User, user: User) -> None:
    lock_progress([visitor.pk, user.pk])
    visitor.sittings.update(user=user)
    visitor.attempts.update(user=user)
    visitor.delete()
    rebuild([user.pk])


def _store_if_open(attempt: Attempt) -> bool:
    """In SQL, since building this in the ORM takes longer than running it, and the lock is held meanwhile."""
    fields = [field for field in Attempt._meta.concrete_fields if field.name in _ANSWER_FIELDS]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    values = [field.get_db_prep_save(getattr(attempt, field.name), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE practice_attempt SET {columns} WHERE id = %s AND answered_at IS NULL AND voided = %s"
            " AND EXISTS (SELECT 1 FROM practice_sitting WHERE id = sitting_id AND finished_at IS NULL)",
            [*values, attempt.pk, attempt.voided],
        )
        return bool(cursor.rowcount)


def _rescore(sitting: Sitting) -> None:
    outcome = outcome_of(sitting, sitting.attempts.defer("stored_question"))
    Sitting.objects.filter(pk=sitting.pk).update(
        right=outcome.overall.right, total=outcome.overall.total, passed=outcome.passed
    )
