"""A misconception is a wrong rule that can be run."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tutor.drills.question import Answer, Situation
from tutor.drills.room import Room
from tutor.stud.games import Game
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Misconception(NamedTuple):
    slug: str  # stored on attempts, so it never changes
    name: "StrOrPromise"
    correction: "StrOrPromise"
    drills: tuple[str, ...]  # where it can be run; its traps are dealt by the first
    rule: Rule
    # The fields that it answers in its own way, or None where it has no bearing.
    run: Callable[[Situation], Answer | None]
    # Whether it is a mistake at all in a room that is asked about its rule.
    is_wrong_in: Callable[[Room], bool] = lambda room: True


def outside_razz(room: Room) -> bool:
    return room.game is not Game.RAZZ
