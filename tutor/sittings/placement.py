"""What a placement check has shown."""

from enum import StrEnum
from itertools import groupby
from operator import attrgetter

from django.db.models import Exists, OuterRef, QuerySet

from tutor.sittings.models import Attempt, PlacementLesson, Sitting

# One who stops early has shown enough with so many.
_KNOWN_TO_SKIP_AN_INTRODUCTION = 3


class Placed(StrEnum):
    KNOWN = "known"  # each of its questions was answered right
    SKIPPED = "skipped"  # an introduction, for one who knew at least half of the lessons that they answered on


def placed_by(checks: QuerySet[Sitting]) -> dict[str, Placed]:
    """The lessons that these checks let their trainee leave out, by slug. A worse check never takes one back."""
    answer = Attempt.objects.filter(sitting=OuterRef("sitting"), number=OuterRef("number")).counted()
    lessons = PlacementLesson.objects.filter(sitting__in=checks).order_by("sitting")
    rows = lessons.annotate(is_answered=Exists(answer), is_right=Exists(answer.filter(right=True)))
    placed: dict[str, Placed] = {}
    for _check, group in groupby(rows, attrgetter("sitting_id")):
        of_one_check = list(group)
        asked = {row.lesson for row in of_one_check if row.number}
        known = asked - {row.lesson for row in of_one_check if not row.is_right}
        placed |= dict.fromkeys(known, Placed.KNOWN)
        answered = {row.lesson for row in of_one_check if row.is_answered}
        if 2 * len(known) >= len(answered if len(known) >= _KNOWN_TO_SKIP_AN_INTRODUCTION else asked):
            placed |= {row.lesson: Placed.SKIPPED for row in of_one_check if not row.number}
    return placed
