"""Betting that a short stack disturbs. Third street and open pairs are left out, being unsettled."""

from random import Random

from tutor.drills.deals.bets import reach
from tutor.drills.deals.script import Script
from tutor.drills.room import Room
from tutor.stud import options as may
from tutor.stud.games import Street
from tutor.stud.hand import Hand


def under_half(rng: Random, room: Room) -> Hand:
    script, size = _short_street(rng, room, 3)
    return _short_wager(script, size, _under_half(script, size))


def half_or_more(rng: Random, room: Room) -> Hand:
    script, size = _short_street(rng, room, 3)
    return _short_wager(script, size, _half_or_more(script, size))


def reopening(rng: Random, room: Room) -> Hand:
    """The turn comes back to a player who has acted, with only short all-ins since."""
    reopens = rng.random() < 0.45
    add_up = reopens and rng.random() < 0.4
    script, size = _short_street(rng, room, 4 if add_up else 3)
    first, short, *others = script.in_order()
    opening = size if script.chance(0.7) else 0
    step = _half_or_more(script, size) if reopens and not add_up else _under_half(script, size)
    stacks = {short: opening + step}
    if add_up:
        stacks[others[0]] = opening + rng.randint((size + 1) // 2, step + (size - 1) // 2 + 1 - size % 2)
    script.leave(stacks)
    script.wager() if opening else script.call()
    script.wager(len(stacks))
    script.call_until(first)
    return script.hand


def call_for_less(rng: Random, room: Room) -> Hand:
    script, size = _short_street(rng, room, 3)
    script.leave({script.in_order()[1]: rng.randint(1, size - 1)})
    script.wager()
    script.call(script.chance(0.55))
    return script.hand


def nobody_to_raise(rng: Random, room: Room) -> Hand:
    """A player bets all-in for exactly one bet, and one or two opponents are left to answer."""
    script, size = _short_street(rng, room, 2, 3)
    script.leave({script.turn: size})
    script.wager()
    if len(script.in_order()) > 1 and script.chance(0.3):
        script.fold()
    return script.hand


def partial_bring_in(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3, stakes=lambda stakes: stakes.bring_in > 1)
    script.deal()
    script.leave({script.turn: rng.randint(1, script.stakes.bring_in - 1)})
    script.call(script.chance(0.55))
    return script.hand


def _short_street(rng: Random, room: Room, fewest: int, most: int = 4) -> tuple[Script, int]:
    """With the size of a bet there, which at spread limit is the most."""
    script = Script(rng, room, fewest, stakes=lambda stakes: stakes.spread or stakes.small_bet > 3)
    reach(script, rng.choices([Street.FOURTH, Street.FIFTH, Street.SIXTH], [4, 5, 1])[0], fewest, most)
    return script, script.stakes.big_bet if script.stakes.spread else may.bet_size(script.hand, script.round)


def _under_half(script: Script, size: int) -> int:
    most = (size - 1) // 2
    return script.rng.choice([most, script.rng.randint(1, most)])


def _half_or_more(script: Script, size: int) -> int:
    least = (size + 1) // 2
    return script.rng.choice([least, script.rng.randint(least, size - 1)])


def _short_wager(script: Script, size: int, step: int) -> Hand:
    """The turn is the short stack's, or the next player's after the all-in."""
    opening = size if script.chance(0.6) else 0
    script.leave({script.in_order()[1]: opening + step})
    script.wager() if opening else script.call()
    script.wager(script.chance(0.55))
    return script.hand
