"""Long loops stand aside while ordinary requests are being served.

A thread of its own is not enough. Python runs one thread at a time, and a page that gives up its turn for each query
must then wait 5 ms to get it back from a busy loop.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

_SHORTEST_TURN_SECONDS, _LONGEST_TURN_SECONDS = 0.001, 0.01
# On a server that is never quiet, long work still gets a tenth of the time.
_REST_FOR_WORK, _LONGEST_REST_SECONDS = 9, 1.0


class Abandoned(BaseException):
    """Whoever asked for the work has gone. It is no Exception, so that Django does not report it as a fault."""


class Traffic:
    """The ordinary requests under way in this process. Only the server's event loop counts them."""

    def __init__(self) -> None:
        self._requests = 0
        self.quiet = threading.Event()
        self.quiet.set()

    @contextmanager
    def serving(self) -> Iterator[None]:
        self._requests += 1
        self.quiet.clear()
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests:
                self.quiet.set()


traffic = Traffic()
# The server sets this for long work alone. The event is set when nobody wants the result any more.
unwanted: ContextVar[threading.Event | None] = ContextVar("unwanted", default=None)


def give_way() -> None:
    """Before long work takes the write lock. SQLite has no queue, so one writer after another would keep pages out."""
    if unwanted.get() is not None and not connection.in_atomic_block:
        traffic.quiet.wait(_LONGEST_REST_SECONDS)


def giving_way(items: Iterable[T], *, to_the_end: bool = False) -> Iterator[T]:
    """The items, for a long loop. Between them it may pause, or raise Abandoned unless it must go `to_the_end`.

    It does so only in a `long_work` view or a chore, and it never pauses in a transaction, which may hold a lock.
    """
    stop = unwanted.get()
    if stop is None:
        yield from items
        return
    began, turn = time.perf_counter(), _SHORTEST_TURN_SECONDS
    for item in items:
        if stop.is_set() and not to_the_end:
            raise Abandoned
        worked = time.perf_counter() - began
        if worked > turn and not connection.in_atomic_block:
            turn = _rest(worked)
            began = time.perf_counter()
        yield item


def _rest(worked: float) -> float:
    """Returns the length of the next turn, which makes up for a busy machine that woke this thread late."""
    began, planned = time.perf_counter(), min(_REST_FOR_WORK * worked, _LONGEST_REST_SECONDS)
    # The event loop needs a turn before it can count a request that has just come.
    time.sleep(0)
    traffic.quiet.wait(planned)
    overslept = max(time.perf_counter() - began - planned, 0)
    return min(_SHORTEST_TURN_SECONDS + overslept, _LONGEST_TURN_SECONDS)
