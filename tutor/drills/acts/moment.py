"""The time between two actions of a hand, and its cues: what the dealer owes, and what the players do meanwhile."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from tutor.drills.acts.twists import IN_THE_FIRST_DEAL, QUESTIONS, Twist, TwistKind
from tutor.drills.question import Situation
from tutor.stud.actions import Move
from tutor.stud.duties import duties, in_reach, stub_is_short, was_turned_up
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.phh import read_action
from tutor.stud.routine import Duty, Step

SLUG = "box"
STOP, REMEDY, LET_BE = Step(Duty.STOP), Step(Duty.REMEDY), Step(Duty.LET_BE)


class Event(StrEnum):
    """Something that a player does, or that befalls the deck."""

    ASKS = "asks"
    PUTS_OUT = "puts-out"
    SLIPS = "slips"
    FOLLOWS = "follows"
    TURNS_THE_LAST_CARD = "turns-last-card"


Cue = Step | Event


@dataclass(frozen=True)
class Moment:
    situation: Situation
    twist: Twist | None = None

    @classmethod
    def of(cls, situation: Situation) -> Self:
        """From the situation of one of its acts."""
        twist = situation.detail.get("twist")
        return cls(replace(situation, detail={}), Twist.read(twist) if twist else None)

    @property
    def hand(self) -> Hand:
        return self.situation.hand

    def about(self, drill: str, **detail: object) -> Situation:
        """The same table, as a drill would ask about it."""
        return replace(self.situation, drill=drill, detail=detail)

    def is_twisted(self, *kinds: TwistKind) -> bool:
        return self.twist is not None and self.twist.kind in kinds

    def is_still_twisted(self, done: Collection[Cue]) -> bool:
        return any(cue not in done for cue in self._twists_cues())

    def move(self, written: str) -> Move:
        move = read_action(written, self.hand.setup.stakes)
        if not isinstance(move, Move):
            raise TypeError("only a player's move can be a slip")
        return move

    @cached_property
    def cues(self) -> tuple[Cue, ...]:
        """In their usual order. The deck comes shuffled and cut, and a stub that will last need not be counted."""
        hand = self.hand
        skipped = (Duty.SHUFFLE, Duty.CUT, *([] if stub_is_short(hand) else [Duty.COUNT_STUB]))
        cues: list[Cue] = [step for step in duties(hand) if step.duty not in skipped]
        if hand.street == Street.SEVENTH and was_turned_up(hand) and not hand.community:
            cues.insert(0, Event.TURNS_THE_LAST_CARD)
        if self.is_twisted(*IN_THE_FIRST_DEAL):
            place = 0
        else:
            place = cues.index(Step(Duty.DEAL)) if self.is_twisted(TwistKind.BOXED_CARD) else len(cues)
        return (*cues[:place], *self._twists_cues(), *cues[place:])

    def left(self, done: Collection[Cue]) -> list[Cue]:
        return [cue for cue in self.cues if cue not in done]

    def waiting(self, done: Collection[Cue]) -> list[Step]:
        """What the dealer must do before anything else happens."""
        steps = []
        for cue in self.left(done):
            if isinstance(cue, Event):
                break
            steps.append(cue)
        return steps

    def due(self, done: Collection[Cue]) -> list[Step]:
        """What the dealer may rightly do now, the usual one first."""
        return in_reach(self.hand, self.waiting(done))

    def before(self, step: Step) -> tuple[Cue, ...]:
        """What has happened by the time that it is due. A slip is shown without the move that followed it."""
        return tuple(cue for cue in self.cues[: self.cues.index(step)] if cue is not Event.FOLLOWS)

    def _twists_cues(self) -> list[Cue]:
        twist = self.twist
        if twist is None or twist.kind is TwistKind.CLAIM:
            return []
        if twist.kind in QUESTIONS:
            return [Event.ASKS, Step(Duty.ANSWER)]
        if twist.kind is TwistKind.SILENT_CHIPS:
            return [Event.PUTS_OUT, Step(Duty.NAME_THE_CHIPS), Step(Duty.GIVE_CHANGE)]
        first = [Event.PUTS_OUT] if twist.kind is TwistKind.STRING_RAISE else []
        return [*first, Event.SLIPS, *([Event.FOLLOWS] if twist.follows else []), STOP, REMEDY]


def cue_name(cue: Cue) -> str:
    """As it is stored."""
    if isinstance(cue, Event):
        return cue.value
    return " ".join(str(part) for part in cue if part is not None)
