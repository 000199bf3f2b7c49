"""The path from the first lesson to the floor: short units, then whole shifts and a mock audition."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from tutor.accounts.models import User
from tutor.box.advice import levels_dealt
from tutor.box.levels import Level
from tutor.drills.syllabus import Syllabus
from tutor.practice.checkpoint import CheckpointTry, best_try, checkpoint_tries
from tutor.practice.latest import lessons_begun
from tutor.practice.readiness import Readiness
from tutor.practice.unit_hand import units_dealt
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep, Unit, units_in
from tutor.sittings.history import lessons_done, lessons_placed, steps_left
from tutor.sittings.placement import Placed
from tutor.sittings.terms import Kind

FROM_HOLDEM = LESSONS["stud-and-holdem"]
# After so many tries the path goes on without a pass, so that nobody is stuck at a checkpoint.
_TRIES_AT_A_CHECKPOINT = 2


class StepKind(StrEnum):
    LESSON = auto()
    HAND = auto()
    CHECKPOINT = auto()
    PLACEMENT = auto()
    SHIFT = auto()
    AUDITION = auto()
    GOAL = auto()


class State(StrEnum):
    AHEAD = auto()
    BEGUN = auto()
    DONE = auto()
    KNOWN = auto()  # a placement check showed it
    SKIPPED = auto()  # they have gone past it, and may still take it
    MISSED = auto()  # it was tried, and not passed


class PathStep(NamedTuple):
    kind: StepKind
    subject: str  # which one of its kind: a lesson's or a unit's slug, or a level
    title: str
    detail: str
    address: str
    state: State

    @property
    def is_behind(self) -> bool:
        return self.state not in (State.BEGUN, State.AHEAD)


class PathUnit(NamedTuple):
    slug: str
    title: str
    steps: list[PathStep]

    @property
    def steps_behind(self) -> int:
        return sum(step.is_behind for step in self.steps)

    @property
    def is_behind(self) -> bool:
        return self.steps_behind == len(self.steps)


@dataclass(frozen=True)
class Path:
    user: User | None
    table: Syllabus
    readiness: Readiness

    @cached_property
    def units(self) -> list[PathUnit]:
        return [*self._short_path(), *map(self._unit, self._course), self._last_unit()]

    @property
    def steps(self) -> list[PathStep]:
        return [step for unit in self.units for step in unit.steps]

    @property
    def current(self) -> PathStep:
        """The first that is not behind them, or the goal once everything is."""
        return next((step for step in self.steps if not step.is_behind), self.steps[-1])

    @property
    def is_begun(self) -> bool:
        """Whether any step is behind them. Trying a drill is not a step."""
        return any(step.is_behind for step in self.steps)

    def find(self, kind: StepKind, subject: str) -> PathStep | None:
        return next((step for step in self.steps if (step.kind, step.subject) == (kind, subject)), None)

    def unit_of(self, step: PathStep) -> PathUnit:
        return next(unit for unit in self.units if step in unit.steps)

    def unit_after(self, unit: PathUnit) -> PathUnit | None:
        """The next that has anything left in it."""
        return next((one for one in self.units[self.units.index(unit) + 1 :] if not one.is_behind), None)

    def other_lessons(self) -> list[PathStep]:
        """Those that this table does not call for. Anyone may take them."""
        return [self._lesson(one) for slug, one in LESSONS.items() if not self.find(StepKind.LESSON, slug)]

    # The units.

    def _short_path(self) -> Iterator[PathUnit]:
        """For a hold'em dealer: what differs, and then the placement check. Turning to another lesson leaves it."""
        if self.user is None:
            return
        theirs = self.user.sittings
        if theirs.filter(kind=Kind.LESSON).order_by("-pk").values_list("lesson", flat=True).first() != FROM_HOLDEM.slug:
            return
        could_be_asked = (lesson for unit in self._course for lesson in unit.lessons if not lesson.is_first_hand)
        if all(self._lesson(lesson).is_behind for lesson in could_be_asked):
            return
        is_checked = theirs.filter(kind=Kind.PLACEMENT).exclude(finished_at=None).exists()
        state = State.DONE if is_checked else State.AHEAD
        check = _step(
            StepKind.PLACEMENT, "", _("Placement check"), reverse("placement"), state, _("Skip what you know")
        )
        yield PathUnit("short-path", _("From hold'em to stud"), [self._lesson(FROM_HOLDEM), check])

    def _unit(self, unit: Unit) -> PathUnit:
        steps = [self._lesson(lesson) for lesson in unit.lessons]
        undone = State.SKIPPED if self._has_gone_past(unit) else State.AHEAD
        checkpoint = self._checkpoint(unit, undone)
        if unit.deals:
            # The box needs JavaScript, so some can only go straight to the checkpoint.
            undealt = State.SKIPPED if checkpoint.is_behind else undone
            state = State.DONE if unit.slug in self._units_dealt else undealt
            address = reverse("unit-hand", args=[unit.slug])
            steps.append(_step(StepKind.HAND, unit.slug, str(unit.hand_title), address, state, _("At the table")))
        return PathUnit(unit.slug, str(unit.title), [*steps, checkpoint])

    def _has_gone_past(self, unit: Unit) -> bool:
        """A unit's ending is not pressed on one who was placed out of its lessons, or has taken the next unit's too."""
        own = {lesson.slug for lesson in unit.lessons}
        if not own <= {*self._done, *self._placed}:
            return False
        following = self._course[self._course.index(unit) + 1 :][:1]
        has_taken_the_next = any({lesson.slug for lesson in one.lessons} <= self._done for one in following)
        return has_taken_the_next or own.isdisjoint(self._done)

    def _last_unit(self) -> PathUnit:
        readiness = self.readiness
        latest = readiness.latest_audition
        detail = (latest and latest.why_not_passed) or _("A timed exam")
        sat = State.DONE if readiness.has_passed else State.AHEAD
        audition = _step(StepKind.AUDITION, "", _("Mock audition"), reverse("audition"), sat, detail)
        ready = State.DONE if readiness.is_ready else State.AHEAD
        goal = _step(StepKind.GOAL, "", _("Ready for the floor"), reverse("me"), ready, _("Your goal"))
        return PathUnit("the-floor", _("Whole shifts"), [*self._shifts(), audition, goal])

    # Their steps.

    def _lesson(self, lesson: Lesson) -> PathStep:
        slug, left = lesson.slug, len(self._steps_left[lesson.slug])
        if slug in self._done:
            state = State.DONE
        elif slug in self._placed:
            state = State.KNOWN if self._placed[slug] is Placed.KNOWN else State.SKIPPED
        else:
            state = State.BEGUN if slug in self._begun else State.AHEAD
        if left < len(lesson.steps_at(self.table)):
            detail = ngettext("{count} step differs at your table", "{count} steps differ at your table", left)
            detail = detail.format(count=left)
        else:
            detail = ngettext("{count} minute", "{count} minutes", lesson.minutes).format(count=lesson.minutes)
        return _step(StepKind.LESSON, slug, str(lesson.title), reverse("lesson", args=[slug]), state, detail)

    def _checkpoint(self, unit: Unit, undone: State) -> PathStep:
        address, tries = reverse("checkpoint", args=[unit.slug]), self._checkpoint_tries[unit.slug]
        step = _step(
            StepKind.CHECKPOINT, unit.slug, _("Checkpoint"), address, undone, _("A few questions on this unit")
        )
        if (best := best_try(tries)) is None:
            return step
        if best.passed:
            return step._replace(state=State.DONE, detail=best.in_words)
        is_left = undone is State.SKIPPED or len(tries) >= _TRIES_AT_A_CHECKPOINT
        return step._replace(state=State.MISSED if is_left else State.AHEAD, detail=best.in_words)

    def _shifts(self) -> Iterator[PathStep]:
        dealt = levels_dealt(self.user)
        steps = [
            (Level.GUIDED, _("A guided shift"), _("With help")),
            (Level.SOLO, _("A solo shift"), _("Without help")),
            (Level.AUDITION, _("A shift at full speed"), _("At a real table's pace")),
        ]
        for number, (level, title, detail) in enumerate(steps):
            has_dealt_higher = any(higher in dealt for higher, _title, _detail in steps[number + 1 :])
            state = State.DONE if level in dealt else State.SKIPPED if has_dealt_higher else State.AHEAD
            yield _step(StepKind.SHIFT, level.value, title, reverse("box"), state, detail)

    # What they have done, each read once.

    @cached_property
    def _course(self) -> list[Unit]:
        return units_in(self.table)

    @cached_property
    def _done(self) -> set[str]:
        return lessons_done(self.user, self.table)

    @cached_property
    def _placed(self) -> dict[str, Placed]:
        return lessons_placed(self.user, self.table)

    @cached_property
    def _begun(self) -> set[str]:
        """In the game that they play now."""
        return {
            slug
            for slug, sitting in lessons_begun(self.user).items()
            if slug in LESSONS and LESSONS[slug].game_at(sitting.syllabus) == LESSONS[slug].game_at(self.table)
        }

    @cached_property
    def _steps_left(self) -> dict[str, list[LessonStep]]:
        return steps_left(self.user, self.table)

    @cached_property
    def _units_dealt(self) -> set[str]:
        return units_dealt(self.user, self.table)

    @cached_property
    def _checkpoint_tries(self) -> dict[str, list[CheckpointTry]]:
        return checkpoint_tries(self.user)


def _step(kind: StepKind, subject: str, title: str, address: str, state: State, while_ahead: str) -> PathStep:
    """Once it is begun or behind them, its detail says so in words, since colour is never the only sign."""
    details = {
        State.BEGUN: _("Begun"),
        State.DONE: pgettext("a step of the path", "Done"),
        State.KNOWN: pgettext("lesson", "Known"),
        State.SKIPPED: pgettext("lesson", "Skipped"),
    }
    return PathStep(kind, subject, title, details.get(state, while_ahead), address, state)
