"""A result, with accuracy and speed kept apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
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
# With fewer questions on a topic, one slip on a rare duty would fail the whole paper.
_FEWEST_FOR_A_MINIMUM = 3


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
    is_about_trouble: bool = False


class Outcome(NamedTuple):
    overall: Score
    topics: list[TopicScore]
    passed: bool | None
    box: "Outcome | None" = None  # of an exam that ends there. The scores above are then its paper's.


def outcome_of(
    attempts: Sequence[Attempt], pass_mark: int | None, topic_minimum: int, paper_length: int | None = None
) -> Outcome:
    """Where hands in the box follow a paper, each part must pass by itself."""
    if paper_length is None:
        return _one_part(attempts, pass_mark, topic_minimum)
    paper = _one_part([one for one in attempts if one.number <= paper_length], pass_mark, topic_minimum)
    box = _one_part([one for one in attempts if one.number > paper_length], pass_mark, 0)
    return paper._replace(passed=paper.passed and box.passed is not False, box=box)


def _one_part(attempts: Sequence[Attempt], pass_mark: int | None, topic_minimum: int) -> Outcome:
    """One that was left unanswered, or had to be prompted, counts as wrong. Any other exclusion counts for nothing."""
    by_topic = defaultdict(list)
    for attempt in attempts:
        question = attempt.question
        by_topic[TROUBLE if question.is_about_trouble else _TOPIC_OF.get(question.rule, "")].append(attempt)
    minimums = {slug: topic_minimum for slug, theirs in by_topic.items() if len(theirs) >= _FEWEST_FOR_A_MINIMUM}
    # Slips are few among a shift's acts, so without a minimum a dealer could pass who never stops one.
    minimums[TROUBLE] = min(TOPIC_MINIMUM, pass_mark or 0)
    topics = [
        TopicScore(str(title), score, score.reaches(minimums.get(slug, 0)), slug == TROUBLE)
        for slug, title in _TITLES.items()
        if (score := score_of(filter(_counts, by_topic[slug]))).total
    ]
    overall = score_of(filter(_counts, attempts))
    if pass_mark is None or not overall.total:
        return Outcome(overall, topics, passed=None)
    return Outcome(overall, topics, overall.reaches(pass_mark) and all(topic.reaches_minimum for topic in topics))


def _counts(attempt: Attempt) -> bool:
    return attempt.excluded in ("", Exclusion.PROMPTED)


def score_of(attempts: Iterable[Attempt]) -> Score:
    scored = list(attempts)
    times = [one.milliseconds for one in scored if one.milliseconds is not None]
    return Score(sum(one.is_right_unaided for one in scored), len(scored), median(times) if times else None)
