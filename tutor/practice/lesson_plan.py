"""The questions of a lesson: one for each step, and another for each miss."""

from random import Random

from django.db import transaction

from tutor.drills.generate import deal_another
from tutor.drills.planned import Origin, Planned
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.points import points_of, step_of
from tutor.sittings.progress import lock_progress
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import new_attempt


def lesson_plan(lesson: Lesson, table: Syllabus, rng: Random) -> list[Planned]:
    return [
        Planned(deal_step(lesson, step, table, rng), Origin(point=number))
        for number, step in enumerate(lesson.steps_at(table), 1)
    ]


def deal_again(missed: Attempt, rng: Random) -> None:
    """The same point with other cards, and the same trap if there was one. It is no part of the mark."""
    sitting, step, trap = missed.sitting, step_of(missed), next(iter(missed.misconceptions), "")
    if step:
        question = deal_step(LESSONS[sitting.lesson], step, sitting.syllabus, rng, trap)
    else:
        question = deal_another(rng, sitting.syllabus.room(), missed.question.read(), trap)
    with transaction.atomic():
        # Under the lock, a double tap or a second tab deals it once.
        lock_progress([sitting.user_id])
        if missed in points_of(sitting).missed:
            [stored] = store_questions([Planned(question)])
            attempt = new_attempt(sitting, sitting.attempts.latest("number").number + 1, stored, missed.origin)
            attempt.excluded = Exclusion.DEALT_AGAIN
            attempt.save()
