"""A question, and the versioned form in which it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tutor.drills.words.money import write_money
from tutor.stud.chips import ChipSet, chip_set_for
from tutor.stud.hand import Hand
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.rules import Rule

FORMAT = 1
# The seat that stands for "nobody", where a question allows that answer.
NOBODY = 0
# The note on a question that is shown but counts for nothing.
UNGRADED = "ungraded"

# A value for each field's name. Only what JSON can hold, so that a stored answer equals a fresh one.
Answer = dict[str, Any]
Detail = Mapping[str, Any]


class Shape(StrEnum):
    """How a field is answered. Amounts are chips."""

    SEAT = "seat"  # one of the options
    SEATS = "seats"  # some of them, ascending
    ORDER = "order"  # all of them in order, or none for "all at once"
    AMOUNT = "amount"  # one of the options
    AMOUNTS = "amounts"  # some of them, ascending, or none
    MONEY = "money"  # typed
    CHANGE = "change"  # typed: what goes back to a player, negative if they owe
    COUNT = "count"  # typed
    CHOICE = "choice"  # one of the options
    CHOICES = "choices"  # some of them, sorted
    CARDS = "cards"  # five of them, sorted, or none
    POTS = "pots"  # a list of [amount, seats], the main pot first
    SHARES = "shares"  # an amount for each of the options, which are seats


class Field(NamedTuple):
    name: str
    shape: Shape
    options: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Situation:
    drill: str
    hand: Hand
    detail: Detail = field(default_factory=dict)  # what the drill needs besides the hand
    currency: str = ""
    chips: ChipSet | None = None  # the class's own, if it has any

    @property
    def chip_set(self) -> ChipSet | None:
        """The chips at this table. None where no set suits the amounts."""
        return chip_set_for(self.hand.setup.stakes, self.chips)

    def money(self, chips: int) -> str:
        return write_money(chips, self.hand.setup.stakes, self.currency)


@dataclass(frozen=True)
class Question:
    situation: Situation
    rule: Rule | None  # None when the key is an author's, not the engine's
    fields: tuple[Field, ...]
    keys: tuple[Answer, ...]  # every right answer; the first is the one that is shown
    traps: Mapping[str, Answer]  # by misconception: the fields that it gets wrong, as it would answer them
    notes: Mapping[str, str] = field(default_factory=dict)  # an author's title, hint and note, or a credit

    @property
    def key(self) -> Answer:
        return self.keys[0]

    @property
    def hand(self) -> Hand:
        return self.situation.hand

    def stored(self) -> dict[str, Any]:
        return {"format": FORMAT, "hand": write_hand(self.hand), **self.content()}

    def content(self) -> dict[str, Any]:
        """All that is stored of it besides its hand."""
        chips = self.situation.chips
        return {
            "drill": self.situation.drill,
            "detail": dict(self.situation.detail),
            "currency": self.situation.currency,
            "rule": self.rule,
            "fields": [[name, shape, list(options)] for name, shape, options in self.fields],
            "keys": list(self.keys),
            "traps": dict(self.traps),
            "notes": dict(self.notes),
            **({"chips": chips.written()} if chips else {}),
        }

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        """Replays its hand, so it raises StudError if the rules no longer allow that play."""
        if stored["format"] != FORMAT:
            raise ValueError(f"question format {stored['format']} is unknown")
        chips = ChipSet.read(stored["chips"]) if "chips" in stored else None
        return cls(
            Situation(stored["drill"], read_hand(stored["hand"]), stored["detail"], stored["currency"], chips),
            Rule(stored["rule"]) if stored["rule"] else None,
            tuple(Field(name, Shape(shape), tuple(options)) for name, shape, options in stored["fields"]),
            tuple(stored["keys"]),
            stored["traps"],
            stored["notes"],
        )
