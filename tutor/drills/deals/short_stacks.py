"""Betting that a short stack disturbs. Third street and open pairs are left out, being unsettled."""

from random import Random

from tutor.drills.deals.bets import deal_to_street
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.stud import options as may
from tutor.stud.games import Street
from tutor.stud.hand import Hand


def under_half(rng: Random, room: Room) -> Hand:
    builder, size = _short_street(rng, room, 3)
    return _short_wager(builder, size, _under_half(builder, size))


def half_or_more(rng: Random, room: Room) -> Hand:
    builder, size = _short_street(rng, room, 3)
    return _short_wager(builder, size, _half_or_more(builder, size))


def reopening(rng: Random, room: Room) -> Hand:
    """The turn comes back to a player who has acted, with only short all-ins since."""
    reopens = rng.random() < 0.45
    add_up = reopens and rng.random() < 0.4
    builder, size = _short_street(rng, room, 4 if add_up else 3)
    first, short, *others = builder.in_order()
    opening = size if builder.chance(0.7) else 0
    step = _half_or_more(builder, size) if reopens and not add_up else _under_half(builder, size)
    stacks = {short: opening + step}
    if add_up:
        stacks[others[0]] = opening + rng.randint((size + 1) // 2, step + (size - 1) // 2 + 1 - size % 2)
    builder.leave(stacks)
    builder.wager() if opening else builder.call()
    builder.wager(len(stacks))
    builder.call_until(first)
    return builder.hand


def call_for_less(rng: Random, room: Room) -> Hand:
    builder, size = _short_street(rng, room, 3)
    builder.leave({builder.in_order()[1]: rng.randint(1, size - 1)})
    builder.wager()
    builder.call(builder.chance(0.55))
    return builder.hand


def nobody_to_raise(rng: Random, room: Room) -> Hand:
    """A player bets all-in for exactly one bet, and one or two opponents are left to answer."""
    builder, size = _short_street(rng, room, 2, 3)
    builder.leave({builder.turn: size})
    builder.wager()
    if len(builder.in_order()) > 1 and builder.chance(0.3):
        builder.fold()
    return builder.hand


def partial_bring_in(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3, stakes=lambda stakes: stakes.bring_in > 1)
    builder.deal()
    builder.leave({builder.turn: rng.randint(1, builder.stakes.bring_in - 1)})
    builder.call(builder.chance(0.55))
    return builder.hand


def _short_street(rng: Random, room: Room, fewest: int, most: int = 4) -> tuple[HandBuilder, int]:
    """With the size of a bet there, which at spread limit is the most."""
    builder = HandBuilder(rng, room, fewest, stakes=lambda stakes: stakes.spread or stakes.small_bet > 3)
    deal_to_street(builder, rng.choices([Street.FOURTH, Street.FIFTH, Street.SIXTH], [4, 5, 1])[0], fewest, most)
    return builder, builder.stakes.big_bet if builder.stakes.spread else may.bet_size(builder.hand, builder.round)


def _under_half(builder: HandBuilder, size: int) -> int:
    most = (size - 1) // 2
    return builder.rng.choice([most, builder.rng.randint(1, most)])


def _half_or_more(builder: HandBuilder, size: int) -> int:
    least = (size + 1) // 2
    return builder.rng.choice([least, builder.rng.randint(least, size - 1)])


def _short_wager(builder: HandBuilder, size: int, step: int) -> Hand:
    """The turn is the short stack's, or the next player's after the all-in."""
    opening = size if builder.chance(0.6) else 0
    builder.leave({builder.in_order()[1]: opening + step})
    builder.wager() if opening else builder.call()
    builder.wager(builder.chance(0.55))
    return builder.hand
