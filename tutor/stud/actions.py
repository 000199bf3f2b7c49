"""What can happen at the table. Amounts are chips, and seat 1 is on the dealer's left."""

from dataclasses import dataclass

from tutor.stud.cards import Card


@dataclass(frozen=True, slots=True)
class Deal:
    seat: int
    cards: tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class DealCommunity:
    card: Card | None


@dataclass(frozen=True, slots=True)
class BringIn:
    seat: int


@dataclass(frozen=True, slots=True)
class Call:
    """A check, when nothing is owed."""

    seat: int


@dataclass(frozen=True, slots=True)
class Raise:
    """A bet, completion or raise, to a total for the street."""

    seat: int
    to: int


@dataclass(frozen=True, slots=True)
class Fold:
    seat: int


@dataclass(frozen=True, slots=True)
class Show:
    """With no cards given, the player shows those that were dealt."""

    seat: int
    cards: tuple[Card | None, ...] = ()


@dataclass(frozen=True, slots=True)
class Muck:
    seat: int


Move = BringIn | Call | Raise | Fold
Action = Deal | DealCommunity | Move | Show | Muck
