"""The path from the first hand to the audition: the lessons, the levels of the box, and a mock audition."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tutor.accounts.models import User
from tutor.box.advice import highest_level_dealt, lessons_before
from tutor.box.levels import Level
from tutor.drills.syllabus import Syllabus
from tutor.practice.latest import lessons_begun
from tutor.practice.readiness import Readiness
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.sittings.history import lessons_done, lessons_placed
from tutor.sittings.placement import Placed

_SHOWN_AHEAD = 3


class State(StrEnum):
    DONE = "done"
    KNOWN = "known"
    SKIPPED = "skipped"
    BEGUN = "begun"
    AHEAD = "ahead"


class PathStep(NamedTuple):
    title: str
    address: str
    state: State
    lesson: Lesson | None = None
    level: Level | None = None

    @property
    def is_behind(self) -> bool:
        return self.state not in (State.BEGUN, State.AHEAD)

    @property
    def remark(self) -> str:
        return {
            State.KNOWN: pgettext("lesson", "Known"),
            State.SKIPPED: pgettext("lesson", "Skipped"),
            State.BEGUN: _("Begun"),
        }.get(self.state, "")


@dataclass(frozen=True)
class Path:
    """A page shows the few steps that are `near`, and folds away those `behind` and `later`."""

    steps: list[PathStep]
    end: PathStep

    @property
    def behind(self) -> list[PathStep]:
        return [step for step in self.steps if step.is_behind]

    @property
    def current(self) -> PathStep | None:
        return next(iter(self._ahead), None)

    @property
    def near(self) -> list[PathStep]:
        return self._ahead[:_SHOWN_AHEAD]

    @property
    def later(self) -> list[PathStep]:
        return self._ahead[_SHOWN_AHEAD:]

    @property
    def _ahead(self) -> list[PathStep]:
        return [step for step in self.steps if not step.is_behind]


def path_of(user: User | None, table: Syllabus, readiness: Readiness) -> Path:
    steps = list(_lesson_steps(user, table))
    guided, *unaided = _box_steps(user)
    steps.insert(len(lessons_before(Level.GUIDED, table)), guided)
    audition = PathStep(_("Mock audition"), reverse("audition"), _done_if(readiness.has_passed))
    end = PathStep(_("Ready for the audition"), reverse("readiness"), _done_if(readiness.is_ready))
    return Path([*steps, *unaided, audition], end)


def _lesson_steps(user: User | None, table: Syllabus) -> Iterator[PathStep]:
    states = dict.fromkeys(lessons_begun(user), State.BEGUN)
    states |= {
        slug: State.KNOWN if how is Placed.KNOWN else State.SKIPPED for slug, how in lessons_placed(user, table).items()
    }
    states |= dict.fromkeys(lessons_done(user, table), State.DONE)
    for lesson in lessons_in(table):
        address = reverse("lesson", args=[lesson.slug])
        yield PathStep(str(lesson.title), address, states.get(lesson.slug, State.AHEAD), lesson=lesson)


def _box_steps(user: User | None) -> Iterator[PathStep]:
    titles = {
        Level.GUIDED: _("A guided shift"),
        Level.SOLO: _("A solo shift"),
        Level.AUDITION: _("A shift at full speed"),
    }
    levels, highest = list(Level), highest_level_dealt(user)
    for level, title in titles.items():
        yield PathStep(title, reverse("box"), _done_if(levels.index(level) <= levels.index(highest)), level=level)


def _done_if(is_done: bool) -> State:
    return State.DONE if is_done else State.AHEAD
