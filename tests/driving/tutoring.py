"""A simulated trainee, at adaptive practice or in the rounds of one drill."""

import copy
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import DIFFICULTIES, ROUND, difficulty_after
from tutor.drills.generate import deal_question
from tutor.drills.grades import grade
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.planned import HandIdentity
from tutor.drills.question import Question
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.variety import wordings_in
from tutor.mastery.record import Record, Result
from tutor.mastery.scheduler import next_in_drill, next_question
from tutor.mastery.taught import Taught
from tutor.stud.games import GAMES

SYLLABUS = Syllabus(topics=tuple(TOPICS))
TAUGHT = Taught.everything(SYLLABUS)
A_DAY = 25  # questions, in one sitting


@dataclass
class Trainee:
    rng: Random
    holds: Collection[str] = ()
    error_rate: float = 0.05
    record: Record = field(default_factory=Record)

    @property
    def now(self) -> datetime:
        answered = self.record.overall.attempts
        return datetime(2026, 1, 5, tzinfo=UTC) + timedelta(days=answered // A_DAY, seconds=20 * (answered + 1))

    def answer(self, question: Question) -> bool:
        right, fell_for = grade(question, simulated_answer(question, self.rng, self.holds, self.error_rate))
        drill, hand, now = question.situation.drill, HandIdentity(str(self.record.overall.attempts)), self.now
        self.record.add(
            Result(drill, question.rule or "", hand, right, 5000, now, now.date(), question.traps, fell_for)
        )
        return right


def practise(trainee: Trainee, *stops: int, adaptive: bool = True) -> dict[int, Record]:
    """The record after each of these numbers of questions."""
    rng, found = trainee.rng, {}
    asked: list[str] = []
    for number in range(1, max(stops) + 1):
        if adaptive:
            question = next_question(trainee.record, TAUGHT, trainee.now, rng, asked)
        else:
            question = deal_question(rng, SYLLABUS.room(), rule=rng.choice(list(SYLLABUS.rules)))
        trainee.answer(question)
        asked = asked + wordings_in([question]) if number % A_DAY else []
        if number in stops:
            found[number] = copy.deepcopy(trainee.record)
    return found


def drill(trainee: Trainee, misconception: str, questions: int, *, adaptive: bool = True) -> Record:
    """The record after so many questions of the misconception's own drill, from a first visit."""
    table, slug, rng = table_for(misconception), MISCONCEPTIONS[misconception].drills[0], trainee.rng
    difficulty = 0
    for done in range(0, questions, ROUND):
        asked: list[Question] = []
        right = 0
        for _ in range(min(ROUND, questions - done)):
            if adaptive:
                question = next_in_drill(trainee.record, table, slug, DIFFICULTIES[difficulty], rng, wordings_in(asked))
            else:
                question = deal_question(rng, table.room(), slug)
            assert question
            asked.append(question)
            right += trainee.answer(question)
        difficulty = difficulty_after(difficulty, right, ROUND)
    return trainee.record


def table_for(misconception: str) -> Syllabus:
    """The usual table, with the game, the spread limit or the rake that the misconception needs."""
    tables = (replace(SYLLABUS, games=(game,)) for game in GAMES.values())
    table = next(table for table in tables if misconception in table.misconceptions)
    rule, room = table.misconceptions[misconception]
    way = DRILLS[MISCONCEPTIONS[misconception].drills[0]].ways_to_deal(room)[rule]
    if not way.suits(room):
        room = room.only(spread=True)
    return replace(table, stakes=(room if way.weight else room.raked()).stakes)
