"""The time between two actions of a hand, and its cues: what the dealer owes, and what the players do meanwhile."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from tutor.drills.incidents.incident import Incident, IncidentKind, PlayerAction, PlayerQuestion
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL, OWN_MISTAKES
from tutor.drills.question import Situation
from tutor.stud.card_by_card import in_single_movements, is_a_card, is_dealt_up
from tutor.stud.cards import Card, read_cards, seen
from tutor.stud.duties import duties, in_reach, may_come_first, stub_is_short, was_turned_up
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty, Step

SLUG = "box"
# Where an act's detail holds its incident. A personal download shows this name, so it cannot change.
INCIDENT = "twist"
# Where the detail of an act in a card-by-card shift holds the upcards that its street had been dealt by then.
UPCARDS = "upcards"
STOP, REMEDY, LET_BE = Step(Duty.STOP), Step(Duty.REMEDY), Step(Duty.LET_BE)


class Event(StrEnum):
    """Something that a player does, or that happens to the deck. The values are stored, and a download shows them."""

    ASKS = "asks"
    PUTS_OUT = "puts-out"
    PLAYER_ERROR = "slips"  # a card that turns up by accident counts as one
    FOLLOWS = "follows"
    TURNS_THE_LAST_CARD = "turns-last-card"


Cue = Step | Event


@dataclass(frozen=True)
class Moment:
    situation: Situation
    incident: Incident | None = None
    # Card by card, the upcards that are dealt in this moment, in order. None where one gesture deals a street.
    upcards: tuple[Card, ...] | None = None

    @classmethod
    def of(cls, situation: Situation) -> Self:
        """From the situation of one of its acts."""
        incident, upcards = situation.detail.get(INCIDENT), situation.detail.get(UPCARDS)
        return cls(
            replace(situation, detail={}),
            Incident.read(incident) if incident else None,
            None if upcards is None else tuple(seen(read_cards(upcards))),
        )

    @property
    def is_card_by_card(self) -> bool:
        return self.upcards is not None

    @property
    def hand(self) -> Hand:
        return self.situation.hand

    def about(self, drill: str, **detail: object) -> Situation:
        """The same table, as a drill would ask about it."""
        return replace(self.situation, drill=drill, detail=detail)

    def has_incident(self, *kinds: IncidentKind) -> bool:
        return self.incident is not None and self.incident.kind in kinds

    def is_incident_open(self, done: Collection[Cue]) -> bool:
        return any(cue not in done for cue in self._incident_cues())

    @cached_property
    def cues(self) -> tuple[Cue, ...]:
        """In their usual order."""
        hand, steps = self.hand, self._steps()
        cues: list[Cue] = list(steps)
        if hand.street == Street.SEVENTH and was_turned_up(hand) and not hand.community:
            cues.insert(0, Event.TURNS_THE_LAST_CARD)
        if self.has_incident(*IN_THE_FIRST_DEAL, *OWN_MISTAKES):
            place = 0
        elif self.has_incident(Mishap.BOXED_CARD):
            place = cues.index(next(step for step in steps if step.duty is Duty.DEAL))
        else:
            place = len(cues)
        return (*cues[:place], *self._incident_cues(), *cues[place:])

    def read_cues(self, names: Collection[str]) -> tuple[Cue, ...]:
        """Those that are stored as done. In a hand that began before all-ins were a duty, the app announced them."""
        done = [cue for cue in self.cues if cue_name(cue) in names]
        for step in self.waiting(done)[:1]:
            is_passed = any(isinstance(cue, Event) or not may_come_first(cue, step) for cue in done)
            if step.duty is Duty.CALL_THE_ALL_IN and is_passed:
                done.insert(0, step)
        return tuple(done)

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
        """What has happened by the time that it is due. A player error is shown without the move that followed it."""
        return tuple(cue for cue in self.cues[: self.cues.index(step)] if cue is not Event.FOLLOWS)

    def faces_after(self, done: Collection[Cue]) -> dict[Step, Card]:
        """Card by card, the upcards that have been dealt."""
        face_up = [cue for cue in done if isinstance(cue, Step) and is_a_card(cue) and is_dealt_up(self.hand, cue)]
        return dict(zip(face_up, self.upcards or (), strict=False))

    def _steps(self) -> list[Step]:
        """A stub that will last need not be counted, and the deck comes shuffled and cut unless it is card by card."""
        steps = [step for step in duties(self.hand) if step.duty is not Duty.COUNT_STUB or stub_is_short(self.hand)]
        if self.is_card_by_card:
            return list(in_single_movements(self.hand, steps))
        return [step for step in steps if step.duty not in (Duty.SHUFFLE, Duty.CUT)]

    def _incident_cues(self) -> list[Cue]:
        incident = self.incident
        if incident is None or incident.kind is PlayerAction.CLAIM:
            return []
        if isinstance(incident.kind, PlayerQuestion):
            return [Event.ASKS, Step(Duty.ANSWER)]
        if incident.kind is PlayerAction.SILENT_CHIPS:
            return [Event.PUTS_OUT, Step(Duty.NAME_THE_CHIPS), Step(Duty.GIVE_CHANGE)]
        first = [Event.PUTS_OUT] if incident.kind is Mishap.STRING_RAISE else []
        return [*first, Event.PLAYER_ERROR, *([Event.FOLLOWS] if incident.follows else []), STOP, REMEDY]


def cue_name(cue: Cue) -> str:
    """As it is stored."""
    if isinstance(cue, Event):
        return cue.value
    return " ".join(str(part) for part in cue if part is not None)
