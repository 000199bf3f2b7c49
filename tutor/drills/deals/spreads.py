"""Betting at spread limit. An all-in for less than the least is left out, being unsettled."""

from random import Random

from tutor.drills.deals.bets import LATER_STREETS, pass_some, reach
from tutor.drills.deals.script import Script, require
from tutor.drills.room import Room
from tutor.stud.actions import Raise
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand


def opening(rng: Random, room: Room) -> Hand:
    """The opener is to act, or has posted the bring-in or bet more."""
    script = Script(rng, room)
    script.deal()
    if script.chance(0.49):
        _perhaps_short(script, 0.25)
    else:
        script.call() if script.chance(0.6) else script.wager()
        pass_some(script)
    return script.hand


def first_bet(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room), rng.choices(LATER_STREETS, [50, 34, 8, 8])[0]
    if street == Street.FOURTH and script.chance(0.5):
        survivors = script.some_seats(2, 4)
        script.plan_board(survivors[0], script.take_each([rng.choice(RANKS)] * 2))
        script.play_to(street, survivors)
    else:
        reach(script, street, 2)
    script.call(rng.randrange(len(script.in_order())))
    _perhaps_short(script, 0.4)
    return script.hand


def raising(rng: Random, room: Room) -> Hand:
    """A bet has been made, and about half the time raised."""
    script = Script(rng, room)
    reach(script, rng.choices(LATER_STREETS[:2], [7, 3])[0], 2)
    script.call(script.chance(0.25))
    by_the_least = script.chance(0.42)
    if script.chance(0.53):
        totals = script.raises()
        script.do(Raise(script.turn, totals[0] if by_the_least else rng.choice(totals[:-1] or totals)))
    totals = script.raises()
    require(totals)
    script.do(Raise(script.turn, totals[0] if by_the_least else rng.choice(totals[1:] or totals)))
    require(script.raises())
    _perhaps_short(script, 0.2)
    return script.hand


def _perhaps_short(script: Script, share: float) -> None:
    """So often, the player to act has enough for more than the least, but not for the most."""
    between = script.raises()[1:-1]
    if between and script.chance(share):
        script.leave({script.turn: script.rng.choice(between) - script.hand.player(script.turn).bet})
