"""What one to seven cards are worth, for high and for low."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from tutor.stud.cards import ACE, LOW_ACE, Card, Suit


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8


# By the most cards of one rank, and whether a pair goes with them.
_MATCHES = {
    (2, False): Category.PAIR,
    (2, True): Category.TWO_PAIR,
    (3, False): Category.TRIPS,
    (3, True): Category.FULL_HOUSE,
    (4, False): Category.QUADS,
}


class Value(NamedTuple):
    """A category and the ranks that play, in the order in which they are compared.

    The greater value wins for high, and the lesser for low.
    """

    category: Category
    ranks: tuple[int, ...]


def high_value(cards: Sequence[Card]) -> Value:
    ranks = sorted((card.rank for card in cards), reverse=True)
    if len(cards) < 5:
        return matched(ranks)
    # Seven cards that hold a flush or a straight cannot also hold a full house or quads.
    for suit in Suit:
        suited = sorted((card.rank for card in cards if card.suit == suit), reverse=True)
        if len(suited) >= 5:
            run = _straight(suited)
            return Value(Category.STRAIGHT_FLUSH, run) if run else Value(Category.FLUSH, tuple(suited[:5]))
    run = _straight(ranks)
    return Value(Category.STRAIGHT, run) if run else matched(ranks)


def low_value(cards: Sequence[Card]) -> Value:
    """The ace is low, and straights and flushes are ignored."""
    ranks = sorted([card.low_rank for card in cards], reverse=True)
    if len(ranks) <= 5:
        return matched(ranks)
    different = sorted(set(ranks), reverse=True)
    if len(different) >= 5:
        return Value(Category.HIGH_CARD, tuple(different[-5:]))
    return min(matched(five) for five in set(combinations(ranks, 5)))


def qualifying_low(cards: Sequence[Card], qualifier: int) -> Value | None:
    """Five different ranks, none of them above the qualifier."""
    ranks = sorted({card.low_rank for card in cards})[:5]
    if len(ranks) < 5 or ranks[-1] > qualifier:
        return None
    return Value(Category.HIGH_CARD, tuple(reversed(ranks)))


def fives_that_play(cards: Sequence[Card], judge: Callable[[Sequence[Card]], Value | None]) -> list[tuple[Card, ...]]:
    """Every choice of five cards that is worth as much as the whole hand."""
    best = judge(cards)
    if best is None:
        return []
    useful = [card for card in cards if card.rank in best.ranks or card.low_rank in best.ranks]
    return [five for five in combinations(useful, 5) if judge(five) == best]


def matched(ranks: Sequence[int]) -> Value:
    """The best five by matching ranks alone. The ranks come highest first."""
    if len(set(ranks)) == len(ranks):
        return Value(Category.HIGH_CARD, tuple(ranks[:5]))
    # The sort is stable, so the higher of two pairs stays ahead.
    grouped = sorted(ranks, key=ranks.count, reverse=True)
    most = ranks.count(grouped[0])
    and_a_pair = most < 4 and len(grouped) >= most + 2 and grouped[most] == grouped[most + 1]
    made = most + 2 if and_a_pair else most
    kickers = sorted(grouped[made:], reverse=True)
    return Value(_MATCHES[most, and_a_pair], tuple(grouped[:made] + kickers)[:5])


def _straight(ranks: Sequence[int]) -> tuple[int, ...]:
    """The highest five in a row, or none."""
    held = {*ranks, LOW_ACE} if ACE in ranks else set(ranks)
    for top in sorted(held, reverse=True):
        run = tuple(range(top, top - 5, -1))
        if held.issuperset(run):
            return run
    return ()
