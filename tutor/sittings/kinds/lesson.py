"""A lesson asks each of its points until it has been answered right."""

from dataclasses import replace
from random import Random

from django.db import transaction

from tutor.drills.generate import deal_another
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.sittings.kinds.base import Next, SittingKind, Spend
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.points import MISSES_BEFORE_HELP, misses_on, points_of, step_due
from tutor.sittings.progress import lock_progress
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import new_attempt, open_attempt


class LessonSitting(SittingKind):
    updates_unseen = True

    def when_no_question_waits(self, spend: Spend, rng: Random) -> Attempt | Next:
        if missed := points_of(self.sitting).missed:
            spend()
            deal_again(missed[0], rng)
        # Another tab may have just dealt one, too.
        return open_attempt(self.sitting) or Next.END

    @property
    def has_an_end(self) -> bool:
        return True

    def is_completed_by(self, answered: Attempt) -> bool:
        return not (self.sitting.attempts.waiting().exists() or points_of(self.sitting).missed)

    def has_more(self) -> bool:
        """It closes by itself once it is learnt, so one that is still open has something left."""
        return True


def deal_again(missed: Attempt, rng: Random) -> None:
    """The same point with other cards: first with the same trap, and then easier. It is no part of the mark."""
    sitting, needs_help = missed.sitting, len(misses_on(missed)) >= MISSES_BEFORE_HELP
    question = deal_like(missed, rng, "" if needs_help else next(iter(missed.misconceptions), ""))
    with transaction.atomic():
        # Under the lock, a double tap or a second tab deals it once.
        lock_progress([sitting.user_id])
        if missed in points_of(sitting).missed:
            [stored] = store_questions([Planned(question)])
            attempt = new_attempt(sitting, sitting.attempts.latest("number").number + 1, stored, missed.origin)
            attempt.excluded = Exclusion.DEALT_AGAIN
            attempt.save()


def deal_like(attempt: Attempt, rng: Random, trap: str = "") -> Question:
    """Another question on its point. With `trap`, one that catches that misconception, if there is any."""
    lesson, table = LESSONS[attempt.sitting.lesson], attempt.sitting.syllabus
    if step := step_due(attempt):
        if step.key not in {one.key for one in lesson.steps_at(table)}:
            # The house rules have changed since, and are silent on it.
            table = replace(table, house=attempt.question.read().hand.setup.house)
        return deal_step(lesson, step, table, rng, trap)
    question = attempt.question.read()
    return deal_another(rng, table.room(question.hand.setup.game), question, trap)
