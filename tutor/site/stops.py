"""Lays the path's steps and a class's assigned work out as one line of stops, around the Continue card."""

from typing import NamedTuple

from tutor.practice.path import PathStep, PathUnit, State, StepKind
from tutor.site.class_work import AssignedWork
from tutor.site.next_step import Adviser, NextStep

# With more above it, the card would be off a small phone's first screen.
_SHOWN_ABOVE_THE_CARD = 2
_PRIZES = (StepKind.CHECKPOINT, StepKind.GOAL)
_ICONS = {
    StepKind.LESSON: "book",
    StepKind.HAND: "deal",
    StepKind.CHECKPOINT: "star",
    StepKind.PLACEMENT: "target",
    StepKind.SHIFT: "deal",
    StepKind.AUDITION: "clock",
    StepKind.GOAL: "trophy",
}


class Stop(NamedTuple):
    """One chip on the path. An assigned lesson has `work` in place of its own detail."""

    title: str
    address: str
    state: State
    icon: str
    detail: str = ""
    work: AssignedWork | None = None
    is_prize: bool = False  # it ends a unit, or the path


class Stretch(NamedTuple):
    """What the Learn tab shows of the path: one unit, and all the work that is still to do."""

    unit: PathUnit
    number: int
    folded: list[Stop]
    above: list[Stop]
    below: list[Stop]
    next_unit: PathUnit | None


def stretch_around(next_step: NextStep, adviser: Adviser) -> Stretch:
    path = adviser.path
    here = next_step.step or path.current
    unit = path.unit_of(here)
    place = unit.steps.index(here)
    before = [stop_at(step, adviser) for step in unit.steps[:place]]
    onward = [stop_at(step, adviser) for step in unit.steps[place:] if step != next_step.step]

    placed = [next_step.work, *(stop.work for stop in (*before, *onward))]
    loose = [work for work in adviser.work if work not in placed]
    lessons_here = {step.subject for step in unit.steps if step.kind is StepKind.LESSON}
    before += [
        _stop_for(work) for work in loose if work.was_settled_lately and work.assignment.lesson not in lessons_here
    ]
    soon = [_stop_for(work) for work in loose if work.is_pending and work.is_soon]
    later = [_stop_for(work) for work in loose if work.is_pending and not work.is_soon]

    # Work that is still to do is never folded away.
    earlier, above = before[:-_SHOWN_ABOVE_THE_CARD], before[-_SHOWN_ABOVE_THE_CARD:]
    still_due = [stop for stop in earlier if stop.work and stop.work.is_pending]
    folded = [stop for stop in earlier if stop not in still_due]
    below = [*still_due, *soon, *onward, *later]
    return Stretch(unit, path.units.index(unit) + 1, folded, above, below, path.unit_after(unit))


def stop_at(step: PathStep, adviser: Adviser) -> Stop:
    if work := adviser.work_on(step):
        return _stop_for(work)
    icon = "check" if step.state in (State.DONE, State.KNOWN) and step.kind is StepKind.LESSON else _ICONS[step.kind]
    return Stop(step.title, step.address, step.state, icon, step.detail, is_prize=step.kind in _PRIZES)


def _stop_for(work: AssignedWork) -> Stop:
    standing = work.standing
    if work.is_pending:
        state = State.BEGUN if standing.unfinished else State.AHEAD
    else:
        state = State.DONE if standing.passed else State.MISSED
    return Stop(str(work.assignment), work.address, state, "check" if standing.passed else "calendar", work=work)
