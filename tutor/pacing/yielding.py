from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def giving_way(items: Iterable[T]) -> Iterator[T]:
    """The items, for a long loop. It may pause between them, so use it outside any transaction."""
    yield from items
