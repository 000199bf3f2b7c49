"""The questions with which a lesson begins: one for each step."""

from collections.abc import Sequence
from random import Random

from tutor.drills.planned import Origin, Planned
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson, LessonStep
from tutor.rulebook.lessons.step_questions import deal_step


def lesson_plan(lesson: Lesson, table: Syllabus, rng: Random, steps_left: Sequence[LessonStep] = ()) -> list[Planned]:
    """With no steps left, it is taken whole: as assigned work, or once more."""
    return [
        Planned(deal_step(lesson, step, table, rng), Origin(point=number, step=step.key))
        for number, step in enumerate(steps_left or lesson.steps_at(table), 1)
    ]
