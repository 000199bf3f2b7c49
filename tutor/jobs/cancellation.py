"""Ends a download that nobody waits for any more, and a task whose server is stopping."""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

T = TypeVar("T")

# Only the worker's threads have one.
cancellation: ContextVar[Event | None] = ContextVar("cancellation", default=None)


class Cancelled(BaseException):
    """It is no Exception, so that Django does not report it as a fault."""


def until_cancelled(items: Iterable[T]) -> Iterator[T]:
    event = cancellation.get()
    for item in items:
        if event and event.is_set():
            raise Cancelled
        yield item
