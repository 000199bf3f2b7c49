"""What a call made aloud does. One that is wrong or unclear does nothing, since the recogniser may be at fault."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from tutor.box.play import Position
from tutor.box.speech.calls import calls_in
from tutor.box.speech.meanings import Call
from tutor.box.speech.seen_table import SeenTable
from tutor.box.verdicts import GestureVerdict, JudgedAct, after_ungraded, judge, verdict_on
from tutor.drills.acts.gestures import Gesture, Verb

_HOLD = Gesture(Verb.HOLD)


class Transcript(NamedTuple):
    """What the browser's recogniser wrote. It is never stored."""

    text: str


class Reception(StrEnum):
    RIGHT = "right"  # it did a duty, or a part of one
    HARMLESS = "harmless"
    NOT_TAKEN = "not-taken"


@dataclass(frozen=True)
class SpokenCalls:
    position: Position
    acts: tuple[JudgedAct, ...] = ()
    reception: Reception = Reception.HARMLESS

    def making(self, call: Call, *, is_quick: bool) -> Self | None:
        """None if it would be an error."""
        verdicts = {gesture: verdict_on(self.position, gesture, is_quick=is_quick) for gesture in call}
        for wanted in (GestureVerdict.RIGHT, GestureVerdict.HARMLESS):
            if gesture := next((one for one, verdict in verdicts.items() if verdict is wanted), None):
                made = self._with(gesture, is_quick=is_quick)
                return replace(made, reception=Reception.RIGHT) if wanted is GestureVerdict.RIGHT else made
        return None if call else self

    def _with(self, gesture: Gesture, *, is_quick: bool) -> Self:
        if act := judge(self.position, gesture, is_quick=is_quick):
            return replace(self, position=act.position, acts=(*self.acts, act))
        return replace(self, position=after_ungraded(self.position, gesture))


def take_calls(here: Position, transcript: Transcript, names: Mapping[int, str], *, is_quick: bool) -> SpokenCalls:
    """In the order in which they were said, as far as the first that would be an error."""
    calls, taken = calls_in(transcript.text, SeenTable.at(here, names)), SpokenCalls(here)
    for call in calls:
        made = _stopping_first(taken, call, is_quick=is_quick) or taken.making(call, is_quick=is_quick)
        if made is None:
            return taken if taken.acts else SpokenCalls(here, reception=Reception.NOT_TAKEN)
        taken = made
    return taken if calls else replace(taken, reception=Reception.NOT_TAKEN)


def _stopping_first(taken: SpokenCalls, call: Call, *, is_quick: bool) -> SpokenCalls | None:
    """Whoever calls out "String raise" has stopped the action as well as ruled on it."""
    rulings = tuple(gesture for gesture in call if gesture.verb is Verb.REMEDY)
    held = taken.making((_HOLD,), is_quick=is_quick) if rulings and taken.position.shows_a_player_error else None
    return held and held.making(rulings, is_quick=is_quick)
