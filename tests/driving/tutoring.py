"""A simulated trainee at adaptive practice."""

import copy
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from random import Random

from tutor.drills.generate import deal_question
from tutor.drills.grading import grade
from tutor.drills.planned import HandIdentity
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record, Result
from tutor.mastery.scheduler import next_question
from tutor.rulebook.lessons import LESSONS

SYLLABUS, A_DAY = Syllabus(), 25


def practise(
    rng: Random, holds: Collection[str], *stops: int, slips: float = 0.05, adaptive: bool = True
) -> dict[int, Record]:
    """The record after each of these numbers of questions."""
    record, found = Record(), {}
    for number in range(1, max(stops) + 1):
        now = datetime(2026, 1, 5, tzinfo=UTC) + timedelta(days=(number - 1) // A_DAY, seconds=20 * number)
        if adaptive:
            question = next_question(record, SYLLABUS, LESSONS, now, rng)
        else:
            question = deal_question(rng, SYLLABUS.room(), rule=rng.choice(list(SYLLABUS.rules)))
        right, fell_for = grade(question, simulated_answer(question, rng, holds, slips))
        record.add(
            Result(
                question.situation.drill,
                question.rule or "",
                HandIdentity(str(number)),
                right,
                5000,
                now,
                now.date(),
                question.traps,
                fell_for,
            )
        )
        if number in stops:
            found[number] = copy.deepcopy(record)
    return found
