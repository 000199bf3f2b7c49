"""A result, with accuracy and speed kept apart."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import median
from typing import NamedTuple, TypeVar

from tutor.drills.acts.drill import WATCHFULNESS
from tutor.drills.syllabus import TOPIC_OF
from tutor.sittings.duty_groups import WEIGHTS, Group, duty_of, group_of
from tutor.sittings.models import Attempt, Exclusion

_TOPIC_OF = {rule.value: topic for rule, topic in TOPIC_OF.items()}
_Key = TypeVar("_Key")


class Score(NamedTuple):
    right: int
    total: int
    milliseconds: float | None = None

    @property
    def accuracy(self) -> float | None:
        return self.right / self.total if self.total else None

    def reaches(self, per_cent: int) -> bool:
        return 100 * self.right >= per_cent * self.total


class Work(NamedTuple):
    """A sitting's attempts that count. One that was left unanswered, or had to be prompted, counts as wrong."""

    asked: Sequence[Attempt]  # the first part, with those that do not count
    main: Sequence[Attempt]  # of the first part: all of them, or the paper of an exam that ends in the box
    box: Sequence[Attempt] = ()  # what follows that paper: acts, or one hand as questions
    dealing: Sequence[Attempt] = ()  # those that are weighed as a dealer's duties


def those_that_count(attempts: Iterable[Attempt]) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.excluded in ("", Exclusion.PROMPTED)]


def score_of(attempts: Iterable[Attempt]) -> Score:
    scored = list(attempts)
    times = [one.milliseconds for one in scored if one.milliseconds is not None]
    return Score(sum(one.is_right_unaided for one in scored), len(scored), median(times) if times else None)


def topic_of(attempt: Attempt) -> str:
    return WATCHFULNESS if attempt.question.tests_watchfulness else _TOPIC_OF.get(attempt.question.rule, "")


def by_topic(attempts: Iterable[Attempt]) -> dict[str, Score]:
    return _scores(attempts, topic_of)


def by_duty(attempts: Iterable[Attempt]) -> dict[str | None, Score]:
    return _scores(attempts, lambda attempt: duty_of(attempt.question.content))


def by_group(attempts: Iterable[Attempt]) -> dict[Group, Score]:
    """Those that came up, the heaviest first."""
    scores = _scores(attempts, lambda attempt: group_of(attempt.question.content, attempt.answer))
    return {group: scores[group] for group in Group if group in scores}


def weighted_score(attempts: Iterable[Attempt]) -> Score:
    groups = by_group(attempts)
    right = sum(WEIGHTS[group] * score.right for group, score in groups.items())
    return Score(right, sum(WEIGHTS[group] * score.total for group, score in groups.items()))


def _scores(attempts: Iterable[Attempt], key: Callable[[Attempt], _Key]) -> dict[_Key, Score]:
    sorted_out = defaultdict(list)
    for attempt in attempts:
        sorted_out[key(attempt)].append(attempt)
    return {name: score_of(theirs) for name, theirs in sorted_out.items()}
