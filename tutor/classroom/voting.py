"""What a phone can do: join, and answer."""

from collections.abc import Sequence
from datetime import datetime

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.authoring.items import Planned
from tutor.classroom.models import MAX_PARTICIPANTS, LiveClass, Participant, Round, Vote, extra_times
from tutor.drills.grading import grade
from tutor.drills.question import Answer
from tutor.practice.actions import MAX_MILLISECONDS, mark_answer, new_attempt, start_sitting
from tutor.practice.crediting import credit, lock_progress
from tutor.practice.models import Attempt, Kind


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


@transaction.atomic
def vote(participant: Participant, round_id: int, answer: Answer, at: datetime) -> Vote | None:
    """Their first answer to the round, or None if there is none and this one is too late."""
    # The lock puts this wholly before a reveal or wholly after it, so it is credited exactly once.
    round = Round.objects.select_for_update(no_key=True).defer("stored_question").get(pk=round_id)
    earlier = round.votes.filter(participant=participant)
    if not (round.accepts(at) or round.accepts(at, extra_times(participant.live).get(participant.user_id, 0))):
        return earlier.first()
    right, matches = grade(round.question, answer)
    milliseconds = max(0, min(int((at - round.opened_at).total_seconds() * 1000), MAX_MILLISECONDS))
    cast = Vote(
        round=round,
        participant=participant,
        answer=answer,
        right=right,
        misconception="".join(matches[:1]),
        arrived_at=at,
        milliseconds=milliseconds,
    )
    try:
        with transaction.atomic():
            cast.save()
    except IntegrityError:
        return earlier.first()
    if round.revealed and not round.is_repeat:
        # It arrived in time, and queued while the instructor revealed.
        credit_votes(round, [cast])
    return cast


def credit_votes(round: Round, votes: Sequence[Vote]) -> None:
    progress = lock_progress([one.participant.user_id for one in votes])
    voided = round.live.school_class.voided_questions.filter(origin=round.origin).exists()
    attempts = []
    for one in votes:
        attempt = new_attempt(one.participant.sitting, round.number, Planned(round.question, round.origin))
        attempt.shown_at, attempt.voided = round.opened_at, attempt.voided or voided
        mark_answer(attempt, one.answer, one.arrived_at, one.milliseconds, one.participant.user)
        credit(progress[attempt.user_id], [attempt])
        attempts.append(attempt)
    Attempt.objects.bulk_create(attempts)


def _is_member(live: LiveClass, user: User | None) -> bool:
    return user is not None and user.enrolments.filter(school_class=live.school_class_id).exists()
