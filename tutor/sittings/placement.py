"""What a placement check has shown. Its source names the lesson of each question, and the introductions."""

from collections.abc import Sequence
from enum import StrEnum

from tutor.accounts.models import User
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.terms import Kind

ASKED, INTRODUCTIONS = "asked", "introductions"


class Placed(StrEnum):
    KNOWN = "known"  # each of its questions was answered right
    SKIPPED = "skipped"  # an introduction, for one who knew at least half of the lessons that were asked about


def placed_by(checks: Sequence[Sitting]) -> dict[str, Placed]:
    """The lessons that these checks let their trainee leave out, by slug. A worse check never takes one back."""
    right = set(Attempt.objects.filter(sitting__in=checks, right=True).counted().values_list("sitting", "number"))
    placed: dict[str, Placed] = {}
    for check in checks:
        asked = check.source[ASKED]
        known = set(asked) - {slug for number, slug in enumerate(asked, 1) if (check.pk, number) not in right}
        placed |= dict.fromkeys(known, Placed.KNOWN)
        if 2 * len(known) >= len(set(asked)):
            placed |= dict.fromkeys(check.source[INTRODUCTIONS], Placed.SKIPPED)
    return placed


def lessons_placed(user: User | None) -> dict[str, Placed]:
    return placed_by(list(user.sittings.filter(kind=Kind.PLACEMENT).exclude(finished_at=None))) if user else {}
