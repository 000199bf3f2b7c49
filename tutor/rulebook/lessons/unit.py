"""A unit is a few lessons on one part of a hand. It ends by dealing that part in the box."""

from typing import TYPE_CHECKING, NamedTuple, Self

from tutor.drills.incidents.playable import can_be_acted_out
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons.lesson import Lesson
from tutor.stud.irregularities import Mishap, why_the_floor
from tutor.stud.routine import Duty

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Unit(NamedTuple):
    slug: str  # stored on checkpoints and hands, so it never changes
    title: "StrOrPromise"
    lessons: tuple[Lesson, ...]
    hand_title: "StrOrPromise"
    deals: frozenset[Duty]  # what its hand is for, on top of the duties of earlier units. With none, it has no hand.
    mishaps: tuple[Mishap, ...] = ()  # what is made to go wrong in its hand

    def at(self, table: Syllabus) -> Self:
        """With the lessons that count there. It has no hand if the box can act out none of its mishaps there."""
        lessons = tuple(lesson for lesson in self.lessons if lesson.counts_in(table))
        playable = tuple(mishap for mishap in self.mishaps if can_be_acted_out(mishap, table.house))
        # The lessons teach the rulings, but not yet which of them are the floor's, so a hand never mixes the two.
        dealers_own = tuple(mishap for mishap in playable if not why_the_floor(mishap, table.house))
        deals = self.deals if playable or not self.mishaps else frozenset()
        return self._replace(lessons=lessons, deals=deals, mishaps=dealers_own or playable)
