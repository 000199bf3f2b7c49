"""Practice with feedback after each answer. What is dealt one question at a time follows "my table" as it is now."""

from dataclasses import replace
from random import Random

from django.utils import timezone

from tutor.drills.difficulty import DIFFICULTIES
from tutor.drills.planned import Planned
from tutor.drills.variety import deal_fresh, wordings_in
from tutor.library.items import Recipe
from tutor.mastery.scheduler import next_in_drill, next_question
from tutor.school.table import my_table
from tutor.sittings.history import lessons_behind
from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.models import Attempt, Sitting, record_of

# More than any sitting that has an end is asked.
_WORDINGS_KEPT = 25


class QuestionSet(SittingKind):
    """An instructor's set, or a trainee's own mistakes."""

    updates_unseen = True


class DrillRound(SittingKind):
    """On one drill, rule or trap."""

    def deal(self, last: Attempt | None, rng: Random) -> Planned | None:
        sitting = self.sitting
        table, asked, difficulty = my_table(sitting.user), _wordings_used(sitting), DIFFICULTIES[sitting.difficulty]
        recipe = replace(Recipe.about(sitting.subject), fewest_players=difficulty.fewest_players)
        if recipe.drill:
            question = next_in_drill(record_of(sitting.user), table, recipe.drill, difficulty, rng, asked)
        else:
            question = deal_fresh(lambda: recipe.questions(rng, table)[0], asked)
        return Planned(question) if question else None


class AdaptivePractice(SittingKind):
    """On whatever the trainee's record says that they need."""

    def deal(self, last: Attempt | None, rng: Random) -> Planned:
        user = self.sitting.user
        table, record = my_table(user), record_of(user)
        done = lessons_behind(user, table)
        return Planned(next_question(record, table, done, timezone.now(), rng, _wordings_used(self.sitting)))


def _wordings_used(sitting: Sitting) -> set[str]:
    """Only a question before the first card can be without a table, so no other is replayed."""
    attempts = sitting.attempts.filter(question__moment=0).select_related("question").order_by("-number")
    return wordings_in(question for one in attempts[:_WORDINGS_KEPT] if (question := one.question.replay.question))
