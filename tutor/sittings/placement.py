"""What a placement check has shown."""

from enum import StrEnum
from itertools import groupby
from operator import attrgetter

from django.db.models import Exists, OuterRef, QuerySet

from tutor.sittings.models import Attempt, PlacementLesson, Sitting


class Placed(StrEnum):
    KNOWN = "known"  # each of its questions was answered right
    SKIPPED = "skipped"  # an introduction, for one who knew at least half of the lessons that were asked about


def placed_by(checks: QuerySet[Sitting]) -> dict[str, Placed]:
    """The lessons that these checks let their trainee leave out, by slug. A worse check never takes one back."""
    answers = Attempt.objects.filter(sitting=OuterRef("sitting"), number=OuterRef("number"), right=True).counted()
    rows = PlacementLesson.objects.filter(sitting__in=checks).annotate(is_right=Exists(answers)).order_by("sitting")
    placed: dict[str, Placed] = {}
    for _check, group in groupby(rows, attrgetter("sitting_id")):
        of_one_check = list(group)
        asked = {row.lesson for row in of_one_check if row.number}
        known = asked - {row.lesson for row in of_one_check if not row.is_right}
        placed |= dict.fromkeys(known, Placed.KNOWN)
        if 2 * len(known) >= len(asked):
            placed |= {row.lesson: Placed.SKIPPED for row in of_one_check if not row.number}
    return placed
