"""A result, with accuracy and speed kept apart."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.drills.acts.drill import TROUBLE
from tutor.drills.kinds.written import Written
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.terms import TOPIC_MINIMUM

_TOPIC_OF = {rule.value: topic for rule, topic in TOPIC_OF.items()}
_TITLES = {slug: topic.title for slug, topic in TOPICS.items()} | {TROUBLE: _("Spotting trouble"), "": Written.title}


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
    """One that was left unanswered, or had to be prompted, counts as wrong. Any other exclusion counts for nothing."""
    counted = [attempt for attempt in attempts if attempt.excluded in ("", Exclusion.PROMPTED)]
    by_topic: dict[str, list[Attempt]] = {slug: [] for slug in _TITLES}
    for attempt in counted:
        question = attempt.question
        by_topic[TROUBLE if question.is_about_trouble else _TOPIC_OF.get(question.rule, "")].append(attempt)
    # Slips are few among a shift's acts, so without a minimum a dealer could pass who never stops one.
    minimums = {TROUBLE: min(TOPIC_MINIMUM, pass_mark or 0)}
    topics = [
        TopicScore(str(_TITLES[slug]), score, score.reaches(minimums.get(slug, topic_minimum)))
        for slug, theirs in by_topic.items()
        if (score := score_of(theirs)).total
    ]
    overall = score_of(counted)
    if pass_mark is None or not counted:
        return Outcome(overall, topics, passed=None)
    return Outcome(overall, topics, overall.reaches(pass_mark) and all(topic.reaches_minimum for topic in topics))


def score_of(attempts: Iterable[Attempt]) -> Score:
    scored = list(attempts)
    times = [one.milliseconds for one in scored if one.milliseconds is not None]
    return Score(sum(one.is_right_unaided for one in scored), len(scored), median(times) if times else None)
