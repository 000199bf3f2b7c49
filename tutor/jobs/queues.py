"""Marks the views whose requests wait in a queue and are served one at a time, apart from ordinary pages."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

View = TypeVar("View", bound=Callable[..., object])


class Queue(Enum):
    """Long work has several, so that neither a trainee's download nor a plan waits for someone's exports."""

    INSTRUCTORS = auto()
    TRAINEES = auto()
    PLANS = auto()
    # Acts are many and short, so the server takes them itself. Each writes, and on several threads they would take
    # turns at Python's lock while holding the database's, and so wait far longer than in one queue.
    ACTS = auto()


WORKER_QUEUES = (Queue.INSTRUCTORS, Queue.TRAINEES, Queue.PLANS)


class _QueueMark(NamedTuple):
    queue: Queue
    only: str | None


def long_work(queue: Queue = Queue.INSTRUCTORS, *, only: str | None = None) -> Callable[[View], View]:
    """The view runs in the worker. `only` names the one slow method, such as the POST of a form whose page is quick."""
    return in_queue(queue, only)


def in_queue(queue: Queue, only: str | None = None) -> Callable[[View], View]:
    def mark(view: View) -> View:
        # functools.wraps copies this to any decorator around the view.
        view.queue_mark = _QueueMark(queue, only)  # type: ignore[attr-defined]
        return view

    return mark


def queue_of(view: Callable[..., object], method: str) -> Queue | None:
    mark: _QueueMark | None = getattr(view, "queue_mark", None)
    return mark.queue if mark and mark.only in (None, method) else None
