"""A lesson asks each of its points until it has been answered right. The first lesson ends with a hand in the box."""

from random import Random

from django.db import transaction

from tutor.drills.generate import deal_another
from tutor.drills.planned import Planned
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.sittings.kinds.base import Next, SittingKind, Spend
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.points import points_of, step_of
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
        return open_attempt(self.sitting) or self.after_the_questions()

    def after_the_questions(self) -> Next:
        return Next.FIRST_HAND if LESSONS[self.sitting.lesson].is_first_hand else Next.END

    @property
    def has_an_end(self) -> bool:
        return True

    def is_completed_by(self, answered: Attempt) -> bool:
        if self.after_the_questions() is not Next.END or self.sitting.attempts.waiting().exists():
            return False
        return not points_of(self.sitting).missed

    def has_more(self) -> bool:
        """It closes by itself once it is learnt, so one that is still open has something left."""
        return True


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
