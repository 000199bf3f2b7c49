"""A drill runs in rounds: how long and how hard the next one is."""

from dataclasses import replace
from random import Random
from typing import Any

from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.drills.difficulty import DIFFICULTIES, ROUND, difficulty_after
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import deal_each_once, wording_of
from tutor.library.items import Recipe
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind


def rounds_on(user_id: int, subject: str) -> QuerySet[Sitting]:
    """Their finished ones, at any table, the latest first."""
    rounds = Sitting.objects.filter(user=user_id, kind=Kind.DRILL, subject=subject, finished_at__isnull=False)
    return rounds.order_by("-pk")


def new_round(user: User, subject: str, table: Syllabus, rng: Random) -> dict[str, Any]:
    """Its sitting's fields. A rule or a trap with only a few wordings gets a shorter round."""
    last = rounds_on(user.pk, subject).first()
    difficulty = difficulty_after(last.difficulty, last.right, last.total) if last else 0
    recipe = replace(Recipe.about(subject), fewest_players=DIFFICULTIES[0].fewest_players)

    def deal() -> Question:
        return recipe.questions(rng, table)[0]

    may_run_out = not recipe.drill and wording_of(deal()) is not None
    length = len(deal_each_once([deal] * ROUND)) if may_run_out else ROUND
    return {"subject": subject, "difficulty": difficulty, "length": length}
