"""An incident: something said or done at the table that is no part of the legal hand.

Every mistake of a player or a dealer has this one form, whether a drill asks about it, an instructor adds it to a
hand, a script prints it or the box deals it. So do a player's question, silent chips and a claim at the showdown.
"""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tutor.drills.question import Detail, Situation
from tutor.stud.actions import Move, Raise
from tutor.stud.errors import IllegalError
from tutor.stud.hand import Hand
from tutor.stud.mishaps import Mishap
from tutor.stud.phh import read_action, write_action

# The slugs of the drills that ask about a mishap, and about a move.
IRREGULARITY, WATCH = "irregularity", "watch"


class IllegalMove(StrEnum):
    """Why the engine refuses a move."""

    OUT_OF_TURN = "out-of-turn"
    WRONG_AMOUNT = "wrong-amount"
    PAST_THE_CAP = "past-the-cap"


class PlayerQuestion(StrEnum):
    ASKS_THE_CALL = "asks-call"
    ASKS_TO_RAISE = "asks-raise"
    ASKS_THE_LEAST = "asks-least"
    ASKS_THE_MOST = "asks-most"


class PlayerAction(StrEnum):
    """It needs the dealer's attention, but is no reason to stop the game."""

    LEGAL_MOVE = "legal-move"
    SILENT_CHIPS = "silent-chips"
    CLAIM = "claim"


IncidentKind = Mishap | IllegalMove | PlayerQuestion | PlayerAction

# The name under which each kind is stored. A personal download shows these, so they cannot change.
_STORED_NAMES: dict[IncidentKind, str] = {
    **{kind: kind.value for kind in (*Mishap, *IllegalMove, *PlayerQuestion, *PlayerAction)},
    Mishap.HOLE_CARD_EXPOSED: "exposed-card",
}
_KINDS = {name: kind for kind, name in _STORED_NAMES.items()}
_WITH_AN_AMOUNT = (Mishap.SHORT_RAISE_OF_HALF, Mishap.SHORT_RAISE_UNDER_HALF, Mishap.LARGE_CHIP)


class Incident(NamedTuple):
    """It comes just before the hand's next action, and never changes that."""

    kind: IncidentKind
    seat: int
    move: str = ""  # what the player tries, in PHH
    follows: str = ""  # the move of the next player, if they do not wait for the dealer
    other: int | None = None  # a second seat in its story, such as the one whose turn it was
    amount: int = 0  # what the player puts in, for a short raise or a large chip
    put: str = ""  # silent chips, as `write_pile` gives them
    cards: str = ""  # those that show by accident, and that nobody is dealt
    face_down: bool = False  # a card that is dealt early does not show
    claims: str = ""  # the name that a player gives their hand, true or not

    @classmethod
    def trying(cls, hand: Hand, move: Move) -> Self:
        """A player tries the move, and the engine says what kind of incident that is."""
        return cls(_kind_of(hand, move), move.seat, write_action(move, hand.setup.stakes))

    @classmethod
    def asked_in(cls, situation: Situation) -> Self:
        """The one that a question is about. This undoes `asked_at`."""
        hand, detail = situation.hand, situation.detail
        if situation.drill == WATCH:
            return cls.trying(hand, read_move(detail["move"], hand))
        mishap = mishap_in(situation)
        amount = detail["amount"] if mishap in _WITH_AN_AMOUNT else 0
        return cls(mishap, detail["seat"], other=detail.get("other"), amount=amount)

    def asked_at(self, table: Situation) -> Situation:
        """For a mishap or a move: the situation in which a drill asks about it."""
        return replace(table, drill=WATCH if self.move else IRREGULARITY, detail=self.detail)

    @property
    def detail(self) -> Detail:
        """As a question and a set file hold it. A move's kind is left out, since that is the answer."""
        if self.move:
            return {"move": self.move}
        return _filled({"mishap": self.kind.value, "seat": self.seat, "other": self.other, "amount": self.amount})

    def written(self) -> dict[str, Any]:
        """As it is stored with a hand that is to be dealt."""
        return _filled(self._asdict() | {"kind": _STORED_NAMES[self.kind]})

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> Self:
        return cls(**{**written, "kind": _KINDS[written["kind"]]})


def write_incidents(by_moment: Mapping[int, Incident]) -> dict[str, Any]:
    """A hand's incidents, each under the number of actions that come before it."""
    return {str(at): incident.written() for at, incident in by_moment.items()}


def read_incidents(stored: Mapping[str, Any]) -> dict[int, Incident]:
    return {int(at): Incident.read(incident) for at, incident in stored.items()}


def mishap_in(situation: Situation) -> Mishap:
    return Mishap(situation.detail["mishap"])


def read_move(written: str, hand: Hand) -> Move:
    move = read_action(written, hand.setup.stakes)
    if not isinstance(move, Move):
        raise TypeError(f"{written!r} is not a player's move")
    return move


def _kind_of(hand: Hand, move: Move) -> IncidentKind:
    try:
        hand.apply(move)
    except IllegalError:
        if move.seat != hand.turn:
            return IllegalMove.OUT_OF_TURN
        is_past_the_cap = isinstance(move, Raise) and hand.round and hand.round.capped
        return IllegalMove.PAST_THE_CAP if is_past_the_cap else IllegalMove.WRONG_AMOUNT
    return PlayerAction.LEGAL_MOVE


def _filled(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
