"""Hands with side pots."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.stakes import Stakes


def side_pots(rng: Random, room: Room) -> Hand:
    """One to three players call all-in for less on fourth street."""
    shorts = rng.choices([1, 2, 3], [45, 45, 10])[0]
    folder = rng.random() < 0.55
    builder = HandBuilder(rng, room, fewest=shorts + 2 + folder, stakes=lambda stakes: _largest_bet(stakes) > 3)
    seats = rng.sample(builder.seats, len(builder.seats))
    staying = seats[: shorts + 2 + folder] if folder or len(seats) > 6 else seats
    for seat in staying:
        builder.plan_board(seat, builder.take_unpaired(2, RANKS))
    builder.play_to(Street.FOURTH, staying)
    wagers = rng.randint(1, 2)
    amounts = rng.sample(range(1, wagers * _largest_bet(builder.stakes)), shorts)
    builder.leave(dict(zip(staying, amounts, strict=False)))
    play_with_short_stacks(builder, wagers, staying[:shorts], folding=staying[-1:] if folder else [])
    return builder.hand


def one_all_in(rng: Random, room: Room) -> Hand:
    """One player calls a bet and a raise all-in. Another may have called the bet and folded to the raise."""
    folder = rng.random() < 0.55
    builder = HandBuilder(rng, room, fewest=3 + folder, stakes=lambda stakes: _largest_bet(stakes) > 3)
    staying = builder.some_seats(3 + folder, 4 + folder)
    for seat in staying:
        builder.plan_board(seat, builder.take_unpaired(2, RANKS))
    builder.play_to(Street.FOURTH, staying)
    *callers, _raiser = builder.in_order()[1:]
    short, *others = rng.sample(callers, len(callers))
    builder.leave({short: rng.randint(1, 2 * _largest_bet(builder.stakes) - 1)})
    builder.wager(big=builder.stakes.spread)
    builder.call(len(callers))
    builder.wager(big=builder.stakes.spread)
    builder.finish_round(folding=others[:folder])
    return builder.hand


def _largest_bet(stakes: Stakes) -> int:
    """On fourth street, with no open pair."""
    return stakes.big_bet if stakes.spread else stakes.small_bet


def short_ante(rng: Random, room: Room) -> Hand:
    """A player is all-in for part of the ante, before the deal; or for all of it, after third street."""
    builder = HandBuilder(rng, room, fewest=3, stakes=lambda stakes: stakes.ante > 1)
    short, *others = rng.sample(builder.seats, len(builder.seats))
    ante = builder.stakes.ante
    if builder.chance(0.55):
        builder.start_with({short: rng.randint(1, ante - 1)})
        return builder.hand
    builder.start_with({short: ante})
    builder.deal()
    builder.call()
    builder.finish_round(rng.randint(0, 1), others[rng.randint(2, 3) :])
    return builder.hand


def play_with_short_stacks(
    builder: HandBuilder, wagers: int, short: Sequence[int], folding: Sequence[int] = ()
) -> None:
    """Plays a round in which only the deep stacks bet, so that every all-in is a call."""
    while builder.hand.turn:
        if builder.turn in folding and builder.round.to_match:
            builder.fold()
        elif builder.turn not in (*short, *folding) and builder.round.wagers < wagers and builder.raises():
            builder.wager()
        else:
            builder.call()


def call_all_in(builder: HandBuilder, short: Sequence[int]) -> None:
    """Plays a big-bet street on which these seats call all-in, for different amounts."""
    require(builder.stakes.big_bet > len(short))
    builder.leave(dict(zip(short, builder.rng.sample(range(1, builder.stakes.big_bet), len(short)), strict=True)))
    play_with_short_stacks(builder, 1, short)


def to_last_card(builder: HandBuilder, survivors: Sequence[int], short: Sequence[int] = ()) -> None:
    """Plays until seventh street has been dealt. The seats in `short` go all-in on sixth."""
    builder.play_to(Street.SIXTH, survivors, betting=0.3)
    call_all_in(builder, short) if short else builder.finish_round(builder.rng.randint(0, 1))
    builder.deal()


def to_showdown(builder: HandBuilder, survivors: Sequence[int], short: Sequence[int] = ()) -> None:
    to_last_card(builder, survivors, short)
    builder.call(builder.rng.randint(0, 1) if builder.hand.turn else 0)
    builder.finish_round(builder.rng.randint(0, 1))
