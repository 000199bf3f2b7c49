"""The points of a lesson that is being taken. Each is asked until it has been answered right."""

from typing import NamedTuple

from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS, LessonStep
from tutor.sittings.models import Attempt, Exclusion, Sitting


class Points(NamedTuple):
    right: int
    total: int
    missed: list[Attempt]  # the latest wrong answer on each point that is not right yet, the oldest first
    waiting: list[Attempt]


def points_of(sitting: Sitting) -> Points:
    latest: dict[int | None, Attempt] = {}
    right = set()
    for attempt in sitting.attempts.exclude(excluded=Exclusion.VOID).select_related("question").order_by("number"):
        latest[attempt.point] = attempt
        if attempt.right:
            right.add(attempt.point)
    missed = [attempt for point, attempt in latest.items() if attempt.right is False and point not in right]
    waiting = [attempt for attempt in latest.values() if attempt.is_open]
    return Points(len(right), len(latest), sorted(missed, key=lambda attempt: attempt.number), waiting)


def step_of(attempt: Attempt, table: Syllabus | None = None) -> LessonStep | None:
    """The steps differ from table to table. None if the lesson has no step on its rule at this one."""
    sitting = attempt.sitting
    steps = LESSONS[sitting.lesson].steps_at(table or sitting.syllabus)
    on_its_rule = {number: step for number, step in enumerate(steps, 1) if step.rule == attempt.question.rule}
    return on_its_rule.get(attempt.point or 0) or next(iter(on_its_rule.values()), None)
