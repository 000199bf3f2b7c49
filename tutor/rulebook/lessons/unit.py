"""A unit is a few lessons on one part of a hand. It ends by dealing that part in the box."""

from typing import TYPE_CHECKING, NamedTuple

from tutor.rulebook.lessons.lesson import Lesson
from tutor.stud.routine import Duty

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Unit(NamedTuple):
    slug: str  # stored on checkpoints and hands, so it never changes
    title: "StrOrPromise"
    lessons: tuple[Lesson, ...]
    hand_title: "StrOrPromise" = ""
    deals: frozenset[Duty] = frozenset()  # what it adds to the duties of earlier units. With none, it has no hand.
