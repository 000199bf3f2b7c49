"""A result, with accuracy and speed kept apart."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from tutor.drills.kinds.written import Written
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.sittings.models import Attempt

_TOPIC_OF = {rule.value: topic for rule, topic in TOPIC_OF.items()}


class Score(NamedTuple):
    right: int
    total: int
    milliseconds: float | None

    @property
    def accuracy(self) -> float | None:
        return self.right / self.total if self.total else None

    def reaches(self, per_cent: int) -> bool:
        return 100 * self.right >= per_cent * self.total


class TopicScore(NamedTuple):
    title: str
    score: Score
    reaches_minimum: bool


class Outcome(NamedTuple):
    overall: Score
    topics: list[TopicScore]
    passed: bool | None


def outcome_of(attempts: Iterable[Attempt], pass_mark: int | None, topic_minimum: int) -> Outcome:
    """A question that was set and left unanswered counts as wrong. An excluded one counts for nothing."""
    counted = [attempt for attempt in attempts if not attempt.excluded]
    by_topic: dict[str, list[Attempt]] = {slug: [] for slug in (*TOPICS, "")}
    for attempt in counted:
        by_topic[_TOPIC_OF.get(attempt.question.rule, "")].append(attempt)
    scores = {slug: score_of(theirs) for slug, theirs in by_topic.items() if theirs}
    topics = [
        TopicScore(str(TOPICS[slug].title if slug else Written.title), score, score.reaches(topic_minimum))
        for slug, score in scores.items()
    ]
    overall = score_of(counted)
    if pass_mark is None or not counted:
        return Outcome(overall, topics, passed=None)
    return Outcome(overall, topics, overall.reaches(pass_mark) and all(topic.reaches_minimum for topic in topics))


def score_of(attempts: Iterable[Attempt]) -> Score:
    scored = list(attempts)
    times = [one.milliseconds for one in scored if one.milliseconds is not None]
    return Score(sum(bool(one.right) for one in scored), len(scored), median(times) if times else None)
