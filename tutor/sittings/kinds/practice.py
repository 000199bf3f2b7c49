"""Practice with feedback after each answer. What is dealt one question at a time follows "my table" as it is now."""

from dataclasses import replace
from functools import partial
from random import Random

from django.db.models import Q
from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.difficulty import DIFFICULTIES
from tutor.drills.planned import Planned
from tutor.drills.variety import deal_fresh, wordings_in
from tutor.library.items import Recipe
from tutor.mastery.record import Record
from tutor.mastery.scheduler import next_in_drill, next_question
from tutor.mastery.taught import Taught
from tutor.school.table import my_table
from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.models import Attempt, Sitting, record_of
from tutor.sittings.taught import rules_taught, rules_taught_or_drilled

# The subject of the practice that the path leads to, which keeps to its lessons.
REVIEW = "review"
# More than any sitting that has an end is asked.
_WORDINGS_KEPT = 25


class QuestionSet(SittingKind):
    """An instructor's set, or another list of questions that is dealt at the start."""

    updates_unseen = True


class DrillRound(SittingKind):
    """On one drill, rule or trap."""

    def deal(self, last: Attempt | None, rng: Random) -> Planned | None:
        sitting = self.sitting
        table, asked, difficulty = my_table(sitting.user), _wordings_used(sitting), DIFFICULTIES[sitting.difficulty]
        recipe = replace(Recipe.about(sitting.subject), fewest_players=difficulty.fewest_players)
        if recipe.drill:
            question = next_in_drill(record_of(sitting.user), table, recipe.drill, difficulty, rng, asked)
        elif recipe.misconception and not sitting.difficulty:
            # The app suggested it, so it keeps to what was taught where it can.
            trap = partial(rules_taught(sitting.user, table).trap_for, recipe.misconception, rng)
            question = deal_fresh(lambda: trap() or recipe.questions(rng, table)[0], asked)
        else:
            question = deal_fresh(lambda: recipe.questions(rng, table)[0], asked)
        return Planned(question) if question else None


class AdaptivePractice(SittingKind):
    """On whatever the trainee's record says that they need, of what they have been taught."""

    def deal(self, last: Attempt | None, rng: Random) -> Planned | None:
        sitting, record = self.sitting, record_of(self.sitting.user)
        taught = open_to_practice(sitting.user, record, is_review=sitting.subject == REVIEW)
        question = next_question(record, taught, timezone.now(), rng, _wordings_used(sitting))
        return Planned(question) if question else None


def open_to_practice(user: User, record: Record, *, is_review: bool) -> Taught:
    table = my_table(user)
    return rules_taught(user, table) if is_review else rules_taught_or_drilled(user, table, record)


def _wordings_used(sitting: Sitting) -> list[str]:
    """Only a mishap or a question before the first card can have a wording, so no other is replayed."""
    worded = sitting.attempts.filter(Q(question__moment=0) | Q(question__content__detail__has_key="mishap"))
    latest = worded.select_related("question").order_by("-number")[:_WORDINGS_KEPT]
    return wordings_in(question for one in latest if (question := one.question.replay.question))
