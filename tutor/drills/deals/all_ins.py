"""Hands with side pots."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.script import Script, require
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.stakes import Stakes


def side_pots(rng: Random, room: Room) -> Hand:
    """One to three players call all-in for less on fourth street."""
    shorts = rng.choices([1, 2, 3], [45, 45, 10])[0]
    folder = rng.random() < 0.55
    script = Script(rng, room, fewest=shorts + 2 + folder, stakes=lambda stakes: _largest_bet(stakes) > 3)
    seats = rng.sample(script.seats, len(script.seats))
    staying = seats[: shorts + 2 + folder] if folder or len(seats) > 6 else seats
    for seat in staying:
        script.plan_board(seat, script.take_unpaired(2, RANKS))
    script.play_to(Street.FOURTH, staying)
    wagers = rng.randint(1, 2)
    amounts = rng.sample(range(1, wagers * _largest_bet(script.stakes)), shorts)
    script.leave(dict(zip(staying, amounts, strict=False)))
    play_with_short_stacks(script, wagers, staying[:shorts], folding=staying[-1:] if folder else [])
    return script.hand


def one_all_in(rng: Random, room: Room) -> Hand:
    """One player calls a bet and a raise all-in. Another may have called the bet and folded to the raise."""
    folder = rng.random() < 0.55
    script = Script(rng, room, fewest=3 + folder, stakes=lambda stakes: _largest_bet(stakes) > 3)
    staying = script.some_seats(3 + folder, 4 + folder)
    for seat in staying:
        script.plan_board(seat, script.take_unpaired(2, RANKS))
    script.play_to(Street.FOURTH, staying)
    *callers, _raiser = script.in_order()[1:]
    short, *others = rng.sample(callers, len(callers))
    script.leave({short: rng.randint(1, 2 * _largest_bet(script.stakes) - 1)})
    script.wager(big=script.stakes.spread)
    script.call(len(callers))
    script.wager(big=script.stakes.spread)
    script.finish_round(folding=others[:folder])
    return script.hand


def _largest_bet(stakes: Stakes) -> int:
    """On fourth street, with no open pair."""
    return stakes.big_bet if stakes.spread else stakes.small_bet


def short_ante(rng: Random, room: Room) -> Hand:
    """A player is all-in for part of the ante, before the deal; or for all of it, after third street."""
    script = Script(rng, room, fewest=3, stakes=lambda stakes: stakes.ante > 1)
    short, *others = rng.sample(script.seats, len(script.seats))
    ante = script.stakes.ante
    if script.chance(0.55):
        script.start_with({short: rng.randint(1, ante - 1)})
        return script.hand
    script.start_with({short: ante})
    script.deal()
    script.call()
    script.finish_round(rng.randint(0, 1), others[rng.randint(2, 3) :])
    return script.hand


def play_with_short_stacks(script: Script, wagers: int, short: Sequence[int], folding: Sequence[int] = ()) -> None:
    """Plays a round in which only the deep stacks bet, so that every all-in is a call."""
    while script.hand.turn:
        if script.turn in folding and script.round.to_match:
            script.fold()
        elif script.turn not in (*short, *folding) and script.round.wagers < wagers and script.raises():
            script.wager()
        else:
            script.call()


def call_all_in(script: Script, short: Sequence[int]) -> None:
    """Plays a big-bet street on which these seats call all-in, for different amounts."""
    require(script.stakes.big_bet > len(short))
    script.leave(dict(zip(short, script.rng.sample(range(1, script.stakes.big_bet), len(short)), strict=True)))
    play_with_short_stacks(script, 1, short)


def to_last_card(script: Script, survivors: Sequence[int], short: Sequence[int] = ()) -> None:
    """Plays until seventh street has been dealt. The seats in `short` go all-in on sixth."""
    script.play_to(Street.SIXTH, survivors, betting=0.3)
    call_all_in(script, short) if short else script.finish_round(script.rng.randint(0, 1))
    script.deal()


def to_showdown(script: Script, survivors: Sequence[int], short: Sequence[int] = ()) -> None:
    to_last_card(script, survivors, short)
    script.call(script.rng.randint(0, 1) if script.hand.turn else 0)
    script.finish_round(script.rng.randint(0, 1))
