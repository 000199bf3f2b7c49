"""Long histories, made quickly by repeating a thousand simulated answers."""

from datetime import timedelta
from functools import cache
from itertools import cycle
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.planned import Planned
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.mastery.scheduler import next_question
from tutor.mastery.stored import write_record
from tutor.mastery.taught import Taught
from tutor.sittings.answers import Given, fill_in
from tutor.sittings.models import Attempt, Progress, Sitting
from tutor.sittings.question_store import store_questions
from tutor.sittings.terms import Kind
from tutor.sittings.upkeep import replayed_record

_SIMULATED, _A_SITTING, _A_DAY = 1000, 20, 14
_COPIED = (
    "question_id",
    "shown_at",
    "answered_at",
    "answer",
    "right",
    "milliseconds",
    "misconceptions",
    "day",
    "released_at",
)


@transaction.atomic
def give_history(trainees: list[User], answers: int) -> None:
    """Each gets the same answers, and the record that they add up to."""
    simulated = _simulated(min(answers, _SIMULATED))
    for user in trainees:
        remaining = cycle(simulated)
        for done in range(0, answers, _A_SITTING):
            length = min(_A_SITTING, answers - done)
            sitting = Sitting.objects.create(user=user, kind=Kind.ADAPTIVE, length=length, finished_at=timezone.now())
            Attempt.objects.bulk_create(
                Attempt(sitting=sitting, user=user, number=number, **next(remaining)) for number in range(1, length + 1)
            )
    stored_record = write_record(replayed_record(trainees[0].pk))
    Progress.objects.bulk_create(Progress(user=user, stored_record=stored_record) for user in trainees)


@cache
def _simulated(count: int) -> list[dict[str, Any]]:
    rng, record, found = Random(0), Record(), []
    for left in range(count, 0, -1):
        at = timezone.now() - timedelta(days=left / _A_DAY)
        question = next_question(record, Taught.everything(Syllabus()), at, rng)
        if question is None:
            raise RuntimeError("the course gave no question")
        [stored] = store_questions([Planned(question)])
        attempt = Attempt(question=stored, shown_at=at, released_at=at)
        answer = simulated_answer(question, rng, ["ace-low"], 0.15)
        fill_in(attempt, Given(User(), answer, at, rng.randint(2000, 9000)))
        record.add(attempt.result())
        found.append({name: getattr(attempt, name) for name in _COPIED})
    return found
