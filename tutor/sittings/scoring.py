"""A sitting's result, with accuracy and speed kept apart."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple, Protocol

from tutor.drills.kinds.written import Written
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.sittings.models import Attempt, Kind, Sitting
from tutor.stud.rules import Rule


class Answered(Protocol):
    @property
    def right(self) -> bool | None: ...

    @property
    def milliseconds(self) -> int | None: ...


class Score(NamedTuple):
    right: int
    total: int
    milliseconds: float | None

    @property
    def accuracy(self) -> float | None:
        return self.right / self.total if self.total else None

    def reaches(self, per_cent: int) -> bool:
        return 100 * self.right >= per_cent * self.total


class Outcome(NamedTuple):
    overall: Score
    topics: list[tuple[object, Score, bool]]  # with whether the topic's minimum was reached
    passed: bool | None


def outcome_of(sitting: Sitting, attempts: Iterable[Attempt]) -> Outcome:
    """A question that was set and left unanswered counts as wrong. A voided one counts for nothing."""
    counted = [one for one in attempts if not one.voided and (one.answered_at or sitting.kind != Kind.SPEED)]
    titles = {slug: topic.title for slug, topic in TOPICS.items()} | {"": Written.title}
    topics: list[tuple[object, Score, bool]] = []
    for slug, title in titles.items():
        score = score_of([one for one in counted if (TOPIC_OF[Rule(one.rule)] if one.rule else "") == slug])
        if score.total:
            topics.append((title, score, score.reaches(sitting.topic_minimum)))
    overall = score_of(counted)
    passed = (
        None
        if sitting.pass_mark is None or not counted
        else overall.reaches(sitting.pass_mark) and all(enough for *_, enough in topics)
    )
    return Outcome(overall, topics, passed)


def score_of(answers: Iterable[Answered]) -> Score:
    attempts = list(answers)
    times = [one.milliseconds for one in attempts if one.milliseconds is not None]
    return Score(sum(bool(one.right) for one in attempts), len(attempts), median(times) if times else None)
