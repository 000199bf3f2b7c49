"""What a dealer can do or say at any moment. A gesture is posted and stored as a few words, such as "raise 20"."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from tutor.drills.kinds.read_hand import HAND_NAMES
from tutor.stud.irregularities import Remedy


class Verb(StrEnum):
    RIFFLE = "riffle"
    BOX = "box"
    CUT = "cut"
    PULL = "pull"
    BURN = "burn"
    # These two deal a street, or with a seat one card.
    DEAL_UP = "deal-up"
    DEAL_DOWN = "deal-down"
    COUNT = "count"
    RESHUFFLE = "reshuffle"
    COMMUNITY = "community"
    ALL_UP = "all-up"
    NO_RAISE = "no-raise"
    HOLD = "hold"
    FLOOR = "floor"
    NOTHING = "nothing"
    # With a seat.
    LOW = "low"
    HIGH = "high"
    PAIR = "pair"
    ACTION = "action"
    ALL_IN = "all-in"
    RETURN = "return"
    SHOW = "show"
    KILL = "kill"
    # With an amount, which the first five may leave out.
    CALL = "call"
    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"
    CAPPED = "capped"
    RAKE = "rake"
    GIVE = "give"
    ASK = "ask"
    # With more.
    SIDE = "side"  # the seat whose bet is the measure, and then each seat that so much is taken from
    PUSH = "push"  # a pot, and then each seat with what it gets
    READ = "read"  # a seat, and its hand's name for high, for low, or for both
    REMEDY = "remedy"


AT_A_SEAT = (Verb.LOW, Verb.HIGH, Verb.PAIR, Verb.ACTION, Verb.ALL_IN, Verb.RETURN, Verb.SHOW, Verb.KILL)
OF_THE_SHUFFLE = (Verb.RIFFLE, Verb.BOX, Verb.CUT)
DEALS = (Verb.DEAL_UP, Verb.DEAL_DOWN)
WAGERS = (Verb.BET, Verb.COMPLETE, Verb.RAISE)
SPOKEN_AMOUNTS = (Verb.CALL, *WAGERS, Verb.CAPPED)
OF_AMOUNTS = (*SPOKEN_AMOUNTS, Verb.NO_RAISE)
OF_THE_BOARDS = (Verb.LOW, Verb.HIGH, Verb.PAIR, Verb.ACTION)
# These move no card or chip, so they can be said again.
SPOKEN = (*OF_AMOUNTS, *OF_THE_BOARDS, Verb.ALL_IN, Verb.READ, Verb.REMEDY, Verb.FLOOR)
FROM_THE_TRAY = (Verb.RAKE, Verb.GIVE, Verb.ASK)

_SEAT, _AMOUNT = " [1-8]", " [0-9]{1,20}"
# A low may be named by more of its cards, from the top down: "low-8-6". The ace is 1.
_HAND_NAME = f" ({'|'.join(HAND_NAMES)}|low(-([1-9]|1[0-3])){{2,5}})"
_ARGUMENTS = {
    **dict.fromkeys(AT_A_SEAT, _SEAT),
    **dict.fromkeys(DEALS, f"({_SEAT})?"),
    **dict.fromkeys(SPOKEN_AMOUNTS, f"({_AMOUNT})?"),
    **dict.fromkeys(FROM_THE_TRAY, _AMOUNT),
    Verb.SIDE: f"({_SEAT}){{2,9}}",
    Verb.PUSH: f" [0-7]({_SEAT}{_AMOUNT}){{1,8}}",
    Verb.READ: f"{_SEAT}({_HAND_NAME}){{1,2}}",
    Verb.REMEDY: f" ({'|'.join(Remedy)})",
}


class Gesture(NamedTuple):
    verb: Verb
    numbers: tuple[int, ...] = ()
    names: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.numbers), *self.names])

    @classmethod
    def of(cls, verb: Verb, *arguments: int | str) -> Self:
        numbers = tuple(one for one in arguments if isinstance(one, int))
        return cls(verb, numbers, tuple(str(one) for one in arguments if isinstance(one, str)))

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises ValueError for anything that no control sends."""
        word, *arguments = text.split(" ")
        verb = Verb(word)
        if not re.fullmatch(_ARGUMENTS.get(verb, ""), text.removeprefix(word)):
            raise ValueError(f"{verb} does not take those arguments")
        return cls.of(verb, *(int(one) if one.isdigit() else one for one in arguments))

    @classmethod
    def pushing(cls, pot: int, chips: Mapping[int, int]) -> Self:
        shares = (number for seat, amount in sorted(chips.items()) if amount for number in (seat, amount))
        return cls.of(Verb.PUSH, pot, *shares)

    @property
    def seat(self) -> int | None:
        return self.numbers[0] if self.numbers and self.verb in (*AT_A_SEAT, *DEALS, Verb.SIDE, Verb.READ) else None

    @property
    def is_a_movement(self) -> bool:
        """Whether it is one move of the shuffle, or one card."""
        return self.verb in OF_THE_SHUFFLE or (self.verb in DEALS and self.seat is not None)

    @property
    def amount(self) -> int:
        return self.numbers[0]

    @property
    def pushed(self) -> dict[int, int]:
        return dict(zip(self.numbers[1::2], self.numbers[2::2], strict=True))
