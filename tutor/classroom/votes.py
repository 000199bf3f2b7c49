"""A phone's answer: an attempt like any other, which is released at the reveal."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.classroom.models import LiveClass, Participant, Round, extra_times
from tutor.drills.planned import Origin
from tutor.drills.question import Answer
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.marks import store_marks
from tutor.sittings.models import Attempt, Exclusion, Sitting, StoredQuestion
from tutor.sittings.progress import release
from tutor.sittings.start import new_attempt


@transaction.atomic
def vote(
    participant: Participant, user: User, round_id: int, question: StoredQuestion, answer: Answer, at: datetime
) -> Attempt | None:
    """Their first answer to the round, or None if there is none and this one is too late."""
    # The lock puts this wholly before a reveal or wholly after it, so it is released exactly once.
    round = Round.objects.select_for_update(no_key=True).get(pk=round_id)
    sitting = participant.sitting
    if not (round.accepts(at) or round.accepts(at, extra_times(participant.live).get(user.pk, 0))):
        return sitting.attempts.filter(number=round.number).exclude(answered_at=None).first()
    if round.revealed:
        # It arrived in time, and queued while the instructor revealed.
        sitting.attempts.filter(number=round.number, answered_at=None).delete()
    attempt = _attempt_in(round, sitting, question)
    if round.is_repeat:
        attempt.excluded = Exclusion.SECOND_VOTE
    attempt = give_answer(attempt, Given(user, answer, at, round.time_taken(at) // timedelta(milliseconds=1)))
    if round.revealed:
        release_votes(round.live, sitting.attempts.all())
        if round.live.ended_at:
            store_marks([sitting])
        attempt.refresh_from_db()
    return attempt


def note_unanswered(round: Round, now: datetime) -> None:
    """At its reveal, the question counts against those who were in the room and let its time go by.

    It does not where the instructor cut their time short, by ending the class or by not waiting for extra time.
    """
    extra, attempts = extra_times(round.live), []
    silent = round.live.participants.filter(removed=False).exclude(sitting__attempts__number=round.number)
    for participant in silent.select_related("sitting"):
        closed_at = round.closed_at(now, extra.get(participant.user_id, 0))
        if closed_at and participant.sitting.started_at <= closed_at:
            attempts.append(_attempt_in(round, participant.sitting, round.question))
    Attempt.objects.bulk_create(attempts)


def _attempt_in(round: Round, sitting: Sitting, question: StoredQuestion) -> Attempt:
    attempt = new_attempt(sitting, round.number, question, Origin(round.item))
    attempt.shown_at = round.opened_at
    return attempt


def release_votes(live: LiveClass, votes: QuerySet[Attempt]) -> None:
    """Those among them whose rounds have been revealed."""
    due = votes.filter(released_at=None, number__in=live.rounds.filter(revealed=True).values("number"))
    voided = live.school_class.voided_items.values("item")
    due.filter(item__in=voided, excluded="").update(excluded=Exclusion.VOID)
    release(due)
