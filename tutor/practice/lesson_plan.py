"""The questions with which a lesson begins: one for each step."""

from random import Random

from tutor.drills.planned import Origin, Planned
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson
from tutor.rulebook.lessons.step_questions import deal_step


def lesson_plan(lesson: Lesson, table: Syllabus, rng: Random) -> list[Planned]:
    return [
        Planned(deal_step(lesson, step, table, rng), Origin(point=number))
        for number, step in enumerate(lesson.steps_at(table), 1)
    ]
