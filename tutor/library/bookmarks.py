"""Finds an item again, though its set may have changed while a page was open."""

import hashlib
import json
from collections.abc import Sequence

from tutor.library.items import Item, Scenario, write_item


def bookmark(number: int, item: Scenario) -> str:
    """A word for an address. It goes on naming the item when it is moved or retitled, but not when its hand changes."""
    return f"{number}-{_hand_digest(item)}"


def find_bookmarked(items: Sequence[Item], word: str) -> tuple[int, Scenario] | None:
    """The item and its present number. The old number decides between two items with the same hand."""
    old_number, _dash, digest = word.partition("-")
    alike = {
        str(number): (number, item)
        for number, item in enumerate(items, 1)
        if isinstance(item, Scenario) and _hand_digest(item) == digest
    }
    return alike.get(old_number) or next(iter(alike.values()), None)


def fingerprint(*items: Item) -> str:
    """A page sends it back to say what it showed. It changes with any edit."""
    return _digest([write_item(item) for item in items])


def number_of(items: Sequence[Item], shown: str, old_number: int) -> int | None:
    """Where the item with that fingerprint now stands. None if it has been edited or removed."""
    alike = [number for number, item in enumerate(items, 1) if fingerprint(item) == shown]
    return old_number if old_number in alike else next(iter(alike), None)


def _hand_digest(item: Scenario) -> str:
    return _digest([item.drill, item.hand, item.detail])


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
