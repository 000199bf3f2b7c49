"""What is said and done at a real table besides the legal hand: questions, silent chips, slips and mishaps."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tutor.stud.house import HouseRules
from tutor.stud.irregularities import Mishap, Remedy, remedy_for


class TwistKind(StrEnum):
    ASKS_THE_CALL = "asks-call"
    ASKS_TO_RAISE = "asks-raise"
    ASKS_THE_LEAST = "asks-least"
    ASKS_THE_MOST = "asks-most"
    SILENT_CHIPS = "silent-chips"
    CLAIM = "claim"
    OUT_OF_TURN = "out-of-turn"
    WRONG_AMOUNT = "wrong-amount"
    PAST_THE_CAP = "past-the-cap"
    STRING_RAISE = "string-raise"
    EXPOSED_CARD = "exposed-card"
    BOXED_CARD = "boxed-card"
    TWO_BOXED_CARDS = "two-boxed-cards"


QUESTIONS = (TwistKind.ASKS_THE_CALL, TwistKind.ASKS_TO_RAISE, TwistKind.ASKS_THE_LEAST, TwistKind.ASKS_THE_MOST)
IN_THE_FIRST_DEAL = (TwistKind.EXPOSED_CARD, TwistKind.TWO_BOXED_CARDS)
MISHAPS = {
    TwistKind.STRING_RAISE: Mishap.STRING_RAISE,
    TwistKind.EXPOSED_CARD: Mishap.HOLE_CARD_EXPOSED,
    TwistKind.BOXED_CARD: Mishap.BOXED_CARD,
    TwistKind.TWO_BOXED_CARDS: Mishap.TWO_BOXED_CARDS,
}
# Those that leave the legal hand as it was played, or begin its first deal again. No other can be acted out.
_REMEDIES_ACTED_OUT = {
    TwistKind.STRING_RAISE: (Remedy.CALL,),
    TwistKind.EXPOSED_CARD: (Remedy.BECOMES_UPCARD, Remedy.MISDEAL),
    TwistKind.BOXED_CARD: (Remedy.SET_ASIDE_DEAL_NEXT, Remedy.SHOW_AND_MUCK),
    TwistKind.TWO_BOXED_CARDS: (Remedy.MISDEAL,),
}
# The dealer must stop the action for these.
SLIPS = (TwistKind.OUT_OF_TURN, TwistKind.WRONG_AMOUNT, TwistKind.PAST_THE_CAP, *MISHAPS)


def can_be_acted_out(kind: TwistKind, house: HouseRules) -> bool:
    return remedy_for(MISHAPS[kind], house) in _REMEDIES_ACTED_OUT[kind]


def is_a_misdeal(kind: TwistKind, house: HouseRules) -> bool:
    return kind in MISHAPS and remedy_for(MISHAPS[kind], house) is Remedy.MISDEAL


class Twist(NamedTuple):
    """It comes just before the hand's next action, and never changes that."""

    kind: TwistKind
    seat: int
    move: str = ""  # a slip, in PHH
    follows: str = ""  # the move of the next player, if they do not wait for the dealer
    put: str = ""  # silent chips, as `write_pile` gives them
    cards: str = ""  # those that show by mischance, and that nobody is dealt
    claims: str = ""  # the name that a player gives their hand, true or not

    def written(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value}

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> Self:
        return cls(**{**written, "kind": TwistKind(written["kind"])})


def write_twists(by_moment: Mapping[int, Twist]) -> dict[str, Any]:
    """A hand's twists, as they are stored."""
    return {str(at): twist.written() for at, twist in by_moment.items()}


def read_twists(stored: Mapping[str, Any]) -> dict[int, Twist]:
    return {int(at): Twist.read(twist) for at, twist in stored.items()}
