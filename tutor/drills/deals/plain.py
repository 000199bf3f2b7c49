"""Hands for a first meeting with a rule: three players, deep stacks, and nothing else going on."""

from collections.abc import Callable, Sequence
from random import Random

from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.question import Detail
from tutor.drills.room import Room
from tutor.stud.cards import ACE, KING, QUEEN, RANKS, Card, Suit
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, high_value

Holding = Callable[[HandBuilder], list[Card]]

_PLAYERS = 3
_CARDS_HELD = 7
_BELOW_THE_ACE = range(2, ACE)
_MATCHES = {
    Category.HIGH_CARD: (),
    Category.PAIR: (2,),
    Category.TWO_PAIR: (2, 2),
    Category.TRIPS: (3,),
    Category.FULL_HOUSE: (3, 2),
    Category.QUADS: (4,),
}


def boards(*patterns: str) -> Callable[[Random, Room], Hand]:
    """Nobody has acted on them yet. A pattern has a letter for each upcard: see `_ranks_for`."""

    def deal(rng: Random, room: Room) -> Hand:
        builder = HandBuilder(rng, room, len(patterns), len(patterns))
        ranks = _ranks_for("".join(patterns), rng)
        for seat, pattern in zip(builder.some_seats(len(patterns), len(patterns)), patterns, strict=True):
            builder.plan_board(seat, builder.shuffled(builder.take_each(ranks[letter] for letter in pattern)))
        builder.play_to(next(street for street in Street if room.game.board_size(street) == len(patterns[0])))
        return builder.hand

    return deal


def first_seat_folded(rng: Random, room: Room) -> Hand:
    """Fifth street is due."""
    builder = HandBuilder(rng, room, _PLAYERS + 1, _PLAYERS + 1)
    builder.play_until(Street.FIFTH, rng.sample(builder.seats[1:], rng.randint(2, _PLAYERS)))
    return builder.hand


def four_of_a_suit(rng: Random, room: Room) -> Hand:
    """On one of two boards, neither of them paired."""
    builder, size = HandBuilder(rng, room, 2, 2), room.game.board_size(Street.SIXTH)
    suited, other = builder.some_seats(2, 2)
    builder.plan_board(suited, builder.take_each(rng.sample(RANKS, size), [rng.choice(list(Suit))]))
    builder.plan_board(other, builder.take_unpaired(size, RANKS))
    builder.play_to(Street.SIXTH)
    return builder.hand


def on_topic(topic: str, deal: Callable[[Random, Room], Hand]) -> Callable[[Random, Room], tuple[Hand, Detail]]:
    """For that topic of the procedure drill."""
    return lambda rng, room: (deal(rng, room), {"topic": topic})


def round_so_far(street: Street, *scripts: str) -> Callable[[Random, Room], Hand]:
    """One of the scripts, with a letter for each move: c checks, calls or brings in, b bets or raises, f folds."""

    def deal(rng: Random, room: Room) -> Hand:
        builder = HandBuilder(rng, room.only(spread=False), _PLAYERS, _PLAYERS)
        for seat in builder.seats:
            builder.plan_board(seat, builder.take_unpaired(2, RANKS))
        builder.play_to(street)
        for move in rng.choice(scripts):
            {"c": builder.call, "b": builder.wager, "f": builder.fold}[move]()
        return builder.hand

    return deal


def showdown(side: Side, *holdings: Holding) -> Callable[[Random, Room], tuple[Hand, Detail]]:
    """The first holding is the one to be read."""

    def deal(rng: Random, room: Room) -> tuple[Hand, Detail]:
        builder = HandBuilder(rng, room, max(2, len(holdings)), max(2, len(holdings)))
        seats = builder.some_seats(len(holdings), len(holdings))
        for seat, holding in zip(seats, holdings, strict=True):
            builder.plan(seat, builder.shuffled(holding(builder)))
        builder.play_to(Street.SEVENTH)
        builder.finish_round()
        return builder.hand, {"seat": seats[0], "side": side.value}

    return deal


def high(*categories: Category) -> Holding:
    """One of those, with no ace to wonder about and no pair to spare."""

    def holding(builder: HandBuilder) -> list[Card]:
        category = builder.rng.choice(categories)
        return _filled(builder, _made(builder, category), category)

    return holding


def holding_of(category: Category, *ranks: int) -> Holding:
    """Those ranks, and unmatched cards that leave the hand in that category."""
    return lambda builder: _filled(builder, builder.take_each(ranks), category)


def one_of(*holdings: Holding) -> Holding:
    return lambda builder: builder.rng.choice(holdings)(builder)


def three_pairs(builder: HandBuilder) -> list[Card]:
    return _filled(builder, builder.take_each(builder.rng.sample(_BELOW_THE_ACE, 3) * 2), Category.TWO_PAIR)


def low(tops: Sequence[int], *, ace: bool = False, spare_pair: bool = False, in_a_row: bool = False) -> Holding:
    """Five different ranks up to one of `tops`, and two cards that do not play."""

    def holding(builder: HandBuilder) -> list[Card]:
        top = builder.rng.choice(tops)
        below = range(top - 4 if in_a_row else 2, top)
        ranks = [top, *([ACE] if ace else []), *builder.rng.sample(below, 3 if ace else 4)]
        spare = builder.rng.sample(range(max(top + 1, 10), KING + 1), 2)
        return builder.take_each([*ranks, ranks[-1] if spare_pair else spare[0], spare[1]])

    return holding


def four_ranks(builder: HandBuilder) -> list[Card]:
    """So a pair has to play, even for low."""
    ranks = builder.rng.sample(range(2, QUEEN), 4)
    return builder.take_each([*ranks, *ranks[:3]])


def _ranks_for(letters: str, rng: Random) -> dict[str, int]:
    """A is the ace. The other letters are random ranks that rise with the alphabet."""
    small = sorted(set(letters) - {"A"})
    return {"A": ACE, **dict(zip(small, sorted(rng.sample(_BELOW_THE_ACE, len(small))), strict=True))}


def _made(builder: HandBuilder, category: Category) -> list[Card]:
    rng = builder.rng
    if category in _MATCHES:
        ranks = rng.sample(_BELOW_THE_ACE, len(_MATCHES[category]))
        return builder.take_each(
            rank for rank, count in zip(ranks, _MATCHES[category], strict=True) for _ in range(count)
        )
    top = rng.randint(6, KING)
    ranks = rng.sample(_BELOW_THE_ACE, 5) if category is Category.FLUSH else list(range(top - 4, top + 1))
    return builder.take_each(ranks, None if category is Category.STRAIGHT else [rng.choice(list(Suit))])


def _filled(builder: HandBuilder, cards: list[Card], category: Category) -> list[Card]:
    unused = set(_BELOW_THE_ACE) - {card.rank for card in cards}
    seven = cards + builder.take_unpaired(_CARDS_HELD - len(cards), unused)
    require(high_value(seven).category is category)
    return seven
