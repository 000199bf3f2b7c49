"""The one way in for an answer, whatever the sitting. The first answer to a question is final."""

from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.grades import grade
from tutor.drills.question import Answer, Question
from tutor.sittings.finish import close
from tutor.sittings.kinds import kind_of
from tutor.sittings.models import Attempt, Progress
from tutor.sittings.progress import credit, credit_later, lock_progress
from tutor.sittings.terms import Release

# Longer than this is a break, not thought.
MAX_MILLISECONDS = 10 * 60 * 1000
_ANSWER_FIELDS = ("answered_at", "answer", "right", "milliseconds", "misconceptions", "day", "released_at")


class Given(NamedTuple):
    by: User
    answer: Answer
    at: datetime  # when it reached the server, however long it queued there
    milliseconds: int


def give_answer(attempt: Attempt, given: Given) -> Attempt:
    """The attempt as it now stands, which holds an earlier answer if there was one, or none if it had closed.

    In a live class the attempt is new, since a question is put to a phone only by being answered.
    """
    fill_in(attempt, given)
    if attempt.pk is None:
        Attempt.objects.bulk_create([attempt], ignore_conflicts=True)
    elif _store_if_open(attempt):
        return attempt
    return Attempt.objects.select_related("question").get(sitting=attempt.sitting_id, number=attempt.number)


def give_act(attempt: Attempt, given: Given, asked: Question, locked: Progress) -> None:
    """In the box, an attempt is made and answered at once, and never ends its sitting."""
    fill_in(attempt, given, asked)
    if attempt.sitting.terms.release is Release.AT_ONCE:
        attempt.released_at = timezone.now()
    attempt.save()
    if attempt.released_at:
        credit_later(locked, attempt)


def fill_in(attempt: Attempt, given: Given, asked: Question | None = None) -> None:
    """Grades the answer by the stored key, and saves nothing. `asked` spares replaying the question's hand."""
    attempt.right, misconceptions = grade(asked or attempt.question.read(), given.answer)
    attempt.answer = given.answer
    attempt.misconceptions = list(misconceptions)
    attempt.answered_at = given.at
    attempt.day = given.at.astimezone(given.by.zone).date()
    attempt.milliseconds = max(0, min(given.milliseconds, MAX_MILLISECONDS))


@transaction.atomic
def _store_if_open(attempt: Attempt) -> bool:
    sitting = attempt.sitting
    progress = lock_progress([attempt.user_id])[attempt.user_id]
    if sitting.terms.release is Release.AT_ONCE:
        attempt.released_at = timezone.now()
    still_open = Attempt.objects.filter(pk=attempt.pk, answered_at=None, released_at=None, excluded=attempt.excluded)
    if not still_open.update(**{name: getattr(attempt, name) for name in _ANSWER_FIELDS}):
        return False
    if attempt.released_at:
        credit(progress, [attempt])
    if kind_of(sitting).is_completed_by(attempt):
        close(sitting)
    return True
