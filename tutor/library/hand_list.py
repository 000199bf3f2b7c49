"""The real hands in the order that a person would put them in: hand 9 before hand 10, and day 2 before day 10."""

import re
from functools import lru_cache

from django.db.models import QuerySet

from tutor.accounts.alphabet import sort_key
from tutor.library.models import RealHand

_NUMBER = re.compile(r"([0-9]+)")


def ids_in_order(hands: QuerySet[RealHand]) -> list[int]:
    """By event, and then by number. Those with no event come last, as they were added."""
    rows = hands.values_list("event", "label", "pk")
    keyed = ((not event, _natural(event), event, _natural(label if event else ""), pk) for event, label, pk in rows)
    return [key[-1] for key in sorted(keyed)]


@lru_cache(maxsize=4096)
def _natural(text: str) -> tuple[str | int, ...]:
    """Words and numbers take turns, so like is always compared with like."""
    return tuple(int(part) if index % 2 else sort_key(part) for index, part in enumerate(_NUMBER.split(text)))
