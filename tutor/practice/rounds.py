"""A drill runs in rounds: how long and how hard the next one is, and what it asks."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.drills.difficulty import DIFFICULTIES, ROUND, difficulty_after
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import deal_each_once, deal_fresh, wording_of
from tutor.library.items import Recipe
from tutor.mastery.scheduler import next_in_drill
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.terms import Kind

_SUBJECTS = ("drill", "rule", "misconception")


def subject_of(sitting: Sitting) -> dict[str, str]:
    """What the form that started it named."""
    return {name: sitting.source[name] for name in _SUBJECTS if name in sitting.source}


def rounds_on(user_id: int, subject: Mapping[str, str]) -> QuerySet[Sitting]:
    """Their finished ones, at any table, the latest first."""
    lookups = {f"source__{name}": value for name, value in subject.items()}
    return Sitting.objects.filter(user=user_id, kind=Kind.DRILL, finished_at__isnull=False, **lookups).order_by("-pk")


def new_round(user: User, subject: Mapping[str, str], table: Syllabus, rng: Random) -> dict[str, Any]:
    """Its sitting's fields. A rule or a trap with only a few wordings gets a shorter round."""
    last = rounds_on(user.pk, subject).first()
    difficulty = difficulty_after(last.difficulty, last.right, last.total) if last else 0

    def deal() -> Question:
        return _recipe(subject, 0).questions(rng, table)[0]

    may_run_out = "drill" not in subject and wording_of(deal()) is not None
    return {"difficulty": difficulty, "length": len(deal_each_once([deal] * ROUND)) if may_run_out else ROUND}


def next_in_round(sitting: Sitting, table: Syllabus, asked: Collection[str], rng: Random) -> Question | None:
    if drill := sitting.source.get("drill"):
        return next_in_drill(record_of(sitting.user), table, drill, DIFFICULTIES[sitting.difficulty], rng, asked)
    recipe = _recipe(subject_of(sitting), sitting.difficulty)
    return deal_fresh(lambda: recipe.questions(rng, table)[0], asked)


def _recipe(subject: Mapping[str, str], difficulty: int) -> Recipe:
    drill, rule, misconception = (subject.get(name, "") for name in _SUBJECTS)
    return Recipe(1, drill, rule, misconception, fewest_players=DIFFICULTIES[difficulty].fewest_players)
