"""Marks the views whose requests the server takes one at a time, on threads that no ordinary page needs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeVar

View = TypeVar("View", bound=Callable[..., object])


class Lane(Enum):
    """Long work has several queues, so that neither a trainee's download nor a plan waits for someone's exports."""

    INSTRUCTORS = auto()
    TRAINEES = auto()
    PLANS = auto()
    # A class's acts are many and short, and each writes. On several threads they would take turns at Python's lock
    # while holding the database's, and so wait far longer than in one queue.
    ACTS = auto()


class _Mark(NamedTuple):
    lane: Lane
    only: str | None


def long_work(lane: Lane = Lane.INSTRUCTORS, *, only: str | None = None) -> Callable[[View], View]:
    """`only` names the one method that is slow, such as the POST of a form whose page is quick."""
    return in_lane(lane, only)


def in_lane(lane: Lane, only: str | None = None) -> Callable[[View], View]:
    def mark(view: View) -> View:
        # functools.wraps copies this to any decorator around the view.
        view.lane = _Mark(lane, only)  # type: ignore[attr-defined]
        return view

    return mark


def lane_of(view: Callable[..., object], method: str) -> Lane | None:
    mark: _Mark | None = getattr(view, "lane", None)
    return mark.lane if mark and mark.only in (None, method) else None
