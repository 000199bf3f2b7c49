"""Finds a saved hand again after a visit to the editor, though its set may have changed meanwhile."""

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


def fingerprint(item: Item) -> str:
    """Changes with any edit."""
    return _digest(write_item(item))


def _hand_digest(item: Scenario) -> str:
    return _digest([item.drill, item.hand, item.detail])


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]
