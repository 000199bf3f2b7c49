"""The points of a lesson that is being taken. Each is asked until it has been answered right."""

from typing import NamedTuple

from tutor.rulebook.lessons import LESSONS, LessonStep
from tutor.sittings.models import Attempt, Exclusion, Sitting

# After so many misses, a point's next question is easier and follows a worked example.
MISSES_BEFORE_HELP = 2


class Points(NamedTuple):
    right: int
    total: int
    missed: list[Attempt]  # the latest wrong answer on each point that is not right yet, the oldest first
    waiting: list[Attempt]
    attempts: list[Attempt]  # all but the void ones


def points_of(sitting: Sitting) -> Points:
    latest: dict[int | None, Attempt] = {}
    right = set()
    attempts = list(sitting.attempts.exclude(excluded=Exclusion.VOID).select_related("question").order_by("number"))
    for attempt in attempts:
        latest[attempt.point] = attempt
        if attempt.right:
            right.add(attempt.point)
    missed = [attempt for point, attempt in latest.items() if attempt.right is False and point not in right]
    waiting = [attempt for attempt in latest.values() if attempt.is_open]
    return Points(len(right), len(latest), sorted(missed, key=lambda attempt: attempt.number), waiting, attempts)


def misses_on(attempt: Attempt) -> list[Attempt]:
    """The wrong answers on its point so far, the oldest first."""
    if attempt.is_open and attempt.excluded != Exclusion.DEALT_AGAIN:
        return []
    on_its_point = attempt.sitting.attempts.filter(point=attempt.point).exclude(excluded=Exclusion.VOID)
    return list(on_its_point.filter(right=False).order_by("number"))


def step_of(attempt: Attempt) -> LessonStep | None:
    """None if its lesson has been rewritten since it was dealt, and has no such step any more."""
    lesson = LESSONS[attempt.sitting.lesson]
    steps = lesson.steps_in(lesson.game_at(attempt.sitting.syllabus))
    return next((step for step in steps if step.key == attempt.step), None)


def step_due(attempt: Attempt) -> LessonStep | None:
    """Its step, in the form that suits the misses so far."""
    step = step_of(attempt)
    return step.made_easier() if step and len(misses_on(attempt)) >= MISSES_BEFORE_HELP else step
