"""What a phone can do: join, and answer."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from itertools import islice

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.classroom.models import MAX_PARTICIPANTS, LiveClass, Participant, Round, Vote, extra_times
from tutor.drills.grading import grade
from tutor.drills.planned import Planned
from tutor.drills.question import Answer
from tutor.sittings.actions import MAX_MILLISECONDS, mark_answer, new_attempt, start_sitting
from tutor.sittings.crediting import credit, lock_progress
from tutor.sittings.models import Attempt, Kind

_RECORDS_AT_ONCE = 50


def why_not_let_in(live: LiveClass, user: User | None) -> str:
    if live.ended_at:
        return _("This live class is over.")
    if live.locked or live.participants.count() >= MAX_PARTICIPANTS:
        return _("The room is locked. Ask your instructor to let you in.")
    if not live.allows_guests and not _is_member(live, user):
        return _("This live class is for its own trainees. Sign in with your personal code, then come back.")
    return ""


def join(live: LiveClass, user: User) -> None:
    try:
        with transaction.atomic():
            # It is finished from the start: its questions are answered here, not on the practice pages.
            sitting = start_sitting(
                user, Kind.LIVE, title=live.title, school_class=live.school_class, finished_at=live.started_at
            )
            Participant.objects.create(live=live, user=user, sitting=sitting, is_guest=not _is_member(live, user))
    except IntegrityError:
        # A double tap: the first one joined.
        return


def vote(participant: Participant, round_id: int, answer: Answer, at: datetime) -> Vote | None:
    """Their first answer to the round, or None if there is none and this one is too late."""
    with suppress(IntegrityError), transaction.atomic():
        # The lock puts this wholly before a reveal or wholly after it, so it is credited exactly once.
        round = _locked_round(round_id)
        if round.accepts(at) or round.accepts(at, extra_times(participant.live).get(participant.user_id, 0)):
            return _cast(participant, round, answer, at)
    return Vote.objects.filter(round=round_id, participant=participant).first()


def credit_votes(round: Round, votes: Sequence[Vote]) -> None:
    voided = round.live.school_class.voided_questions.filter(origin=round.origin).exists()
    # In the order in which locks are always taken, and a few at a time, since a whole room's records are large.
    left = iter(sorted(votes, key=lambda one: one.participant.user_id))
    while batch := list(islice(left, _RECORDS_AT_ONCE)):
        progress = lock_progress([one.participant.user_id for one in batch])
        attempts = []
        for one in batch:
            attempt = new_attempt(one.participant.sitting, round.number, Planned(round.question, round.origin))
            attempt.shown_at, attempt.voided = round.opened_at, attempt.voided or voided
            mark_answer(attempt, one.answer, one.arrived_at, one.milliseconds, one.participant.user)
            credit(progress[attempt.user_id], [attempt])
            attempts.append(attempt)
        Attempt.objects.bulk_create(attempts)


def _locked_round(round_id: int) -> Round:
    (round,) = Round.objects.raw(_lock_a_round(), [round_id])
    return round


@cache
def _lock_a_round() -> str:
    """Compiling it for every vote would take longer than running it, with the whole room queued behind."""
    return Round.objects.select_for_update(no_key=True).defer("stored_question").filter(pk=1).query.sql_with_params()[0]


def _cast(participant: Participant, round: Round, answer: Answer, at: datetime) -> Vote:
    right, matches = grade(round.question, answer)
    cast = Vote.objects.create(
        round=round,
        participant=participant,
        answer=answer,
        right=right,
        misconception="".join(matches[:1]),
        arrived_at=at,
        milliseconds=max(0, min(int((at - round.opened_at).total_seconds() * 1000), MAX_MILLISECONDS)),
    )
    if round.revealed and not round.is_repeat:
        # It arrived in time, and queued while the instructor revealed.
        credit_votes(round, [cast])
    return cast


def _is_member(live: LiveClass, user: User | None) -> bool:
    return user is not None and user.enrolments.filter(school_class=live.school_class_id).exists()
