"""The checkpoint that ends a unit: its lessons' questions again, with other cards and without their words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import chain, cycle, islice, zip_longest
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.drills.planned import Planned
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import deal_each_once
from tutor.rulebook.lessons import UNITS, Lesson, LessonStep, Unit, units_in
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind

QUESTIONS = 6
_MISSES_ALLOWED = 1


class CheckpointTry(NamedTuple):
    right: int
    total: int

    @property
    def needed(self) -> int:
        """A miss is allowed, but never all of them."""
        return max(1, self.total - _MISSES_ALLOWED)

    @property
    def passed(self) -> bool:
        return self.right >= self.needed

    @property
    def in_words(self) -> str:
        text = (
            _("{right} of {total} right") if self.passed else _("{right} of {total} right. It takes {needed} to pass.")
        )
        return text.format(right=self.right, total=self.total, needed=self.needed)


def best_try(tries: Iterable[CheckpointTry]) -> CheckpointTry | None:
    return max(tries, key=lambda one: (one.passed, one.right), default=None)


def checkpoint_tries(user: User | None) -> dict[str, list[CheckpointTry]]:
    """Their finished ones, by the unit's slug."""
    tries: dict[str, list[CheckpointTry]] = defaultdict(list)
    if user:
        finished = user.sittings.filter(kind=Kind.CHECKPOINT).exclude(finished_at=None)
        for slug, right, total in finished.values_list("subject", "right", "total"):
            tries[slug].append(CheckpointTry(right, total))
    return tries


def unit_at(slug: str, table: Syllabus) -> Unit:
    """With the lessons that the table calls for. One that is off its path has them all."""
    return next((unit for unit in units_in(table) if unit.slug == slug), UNITS[slug])


def checkpoint_plan(unit: Unit, table: Syllabus, rng: Random) -> list[Planned]:
    """The lessons take turns, so that a long one cannot crowd out a short one."""
    turns = zip_longest(*(_steps_to_ask(lesson, table, rng) for lesson in unit.lessons))
    chosen = list(islice(cycle(filter(None, chain.from_iterable(turns))), QUESTIONS))
    rng.shuffle(chosen)
    questions = deal_each_once(partial(deal_step, lesson, step, table, rng) for lesson, step in chosen)
    return [Planned(question) for question in questions]


def lessons_to_go_over(unit: Unit, checkpoint: Sitting) -> list[Lesson]:
    """Those that teach a rule which was missed."""
    missed = {one.question.rule for one in checkpoint.attempts.marked().filter(right=False).select_related("question")}
    return [lesson for lesson in unit.lessons if missed.intersection(lesson.rules_at(checkpoint.syllabus))]


def _steps_to_ask(lesson: Lesson, table: Syllabus, rng: Random) -> list[tuple[Lesson, LessonStep]]:
    """In any order, but with one step on each rule before a second on any."""
    steps = lesson.steps_at(table)
    rng.shuffle(steps)
    one_a_rule = list({step.rule: step for step in steps}.values())
    return [(lesson, step) for step in (*one_a_rule, *(step for step in steps if step not in one_a_rule))]
