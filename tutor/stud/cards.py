"""Cards, and their two-letter notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tutor.stud.errors import MalformedError, quoted

LOW_ACE, TEN, JACK, QUEEN, KING, ACE = 1, 10, 11, 12, 13, 14
RANKS = range(2, ACE + 1)
UNSEEN = "??"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    """Cards sort by rank and then by suit, with the ace high."""

    rank: int
    suit: Suit

    @property
    def low_rank(self) -> int:
        return LOW_ACE if self.rank == ACE else self.rank

    def __str__(self) -> str:
        return rank_letter(self.rank) + "cdhs"[self.suit]

    def __repr__(self) -> str:
        return str(self)


def rank_letter(rank: int) -> str:
    return "A23456789TJQKA"[rank - 1]


def ace_low(card: Card) -> tuple[int, Suit]:
    """The sort key for the places where the ace is the lowest card."""
    return card.low_rank, card.suit


def ace_high(card: Card) -> tuple[int, Suit]:
    return card.rank, card.suit


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in Suit)
_BY_NAME: dict[str, Card | None] = {str(card): card for card in DECK} | {UNSEEN: None}


def read_cards(text: str) -> tuple[Card | None, ...]:
    """Read "AsKd??". An unseen card is None."""
    text = text.replace(" ", "")
    try:
        return tuple(_BY_NAME[text[at : at + 2]] for at in range(0, len(text), 2))
    except KeyError as unknown:
        raise MalformedError(
            "{text} is not a card. Expected a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), or ??.",
            text=quoted(unknown.args[0]),
        ) from None


def write_cards(cards: Iterable[Card | None]) -> str:
    return "".join(str(card) if card else UNSEEN for card in cards)


def seen(cards: Iterable[Card | None]) -> tuple[Card, ...]:
    return tuple(filter(None, cards))
