"""All that one stud game may do differently from another."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from tutor.stud.cards import Card, Suit, ace_high, ace_low
from tutor.stud.games.streets import Street
from tutor.stud.hand_values import Value, high_value, low_value, qualifying_low
from tutor.stud.rules import Rule

MIN_PLAYERS, MAX_PLAYERS = 2, 8

CardOrder = Callable[[Card], tuple[int, Suit]]
Rival = TypeVar("Rival")


class Side(StrEnum):
    HIGH = "high"
    LOW = "low"

    def best(self, rivals: Iterable[Rival], by: Callable[[Rival], Any]) -> Rival:
        """The highest for high and the lowest for low. Of equals, the first."""
        return max(rivals, key=by) if self is Side.HIGH else min(rivals, key=by)


class Opener(NamedTuple):
    """Who brings it in: the highest upcard or the lowest."""

    side: Side
    order: CardOrder  # `ace_high` or `ace_low`
    rule: Rule


class Leader(NamedTuple):
    """Who acts first from fourth street on: the best board for high, or for low."""

    side: Side
    rule: Rule

    @property
    def order(self) -> CardOrder:
        return ace_high if self.side is Side.HIGH else ace_low

    def value(self, board: Sequence[Card]) -> Value:
        return high_value(board) if self.side is Side.HIGH else low_value(board)


class Half(NamedTuple):
    """One way to win a pot. A game that has only one gives it the whole pot."""

    side: Side
    rule: Rule
    qualifier: int | None = None  # the highest rank that a low may hold

    def value(self, cards: Sequence[Card]) -> Value | None:
        """None if the cards do not qualify."""
        if self.side is Side.HIGH:
            return high_value(cards)
        return qualifying_low(cards, self.qualifier) if self.qualifier else low_value(cards)


# Compared by identity, which keeps it cheap as a key of a cache.
@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    code: str  # PHH's `variant`, and what is stored. It has at most eight characters.
    opener: Opener
    leader: Leader
    halves: tuple[Half, ...]  # high before low
    open_pair_matters: bool  # whether a pair on fourth street may allow the big bet
    calls_face_pairs: bool = True  # under Robert's Rules; every other book has all pairs called
    # Among a player's cards, counted from 0 in the order of the deal: two down, four up, and the last one down.
    upcard_places: range = range(2, 6)

    def __str__(self) -> str:
        return self.code

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return tuple(half.side for half in self.halves)

    @property
    def splits(self) -> bool:
        return len(self.halves) > 1

    def half(self, side: Side) -> Half:
        return self.halves[self.sides.index(side)]

    def leading_side(self, street: Street) -> Side:
        """Whether the cards that start this street are called high or low."""
        return self.opener.side if street == Street.THIRD else self.leader.side

    @property
    def door(self) -> int:
        """The place of the first upcard."""
        return self.upcard_places.start

    def ends_face_up(self, street: Street) -> bool:
        """Whether the street's last card is an upcard."""
        return street - 1 in self.upcard_places

    def board_size(self, street: Street) -> int:
        """How many upcards a player has once the street is dealt."""
        return sum(place < street for place in self.upcard_places)
