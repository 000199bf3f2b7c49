"""Betting at spread limit. An all-in for less than the least is left out, being unsettled."""

from random import Random

from tutor.drills.deals.bets import LATER_STREETS, deal_to_street, pass_some
from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.room import Room
from tutor.stud.actions import Raise
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand


def opening(rng: Random, room: Room) -> Hand:
    """The opener is to act, or has posted the bring-in or bet more."""
    builder = HandBuilder(rng, room)
    builder.deal()
    if builder.chance(0.49):
        _perhaps_short(builder, 0.25)
    else:
        builder.call() if builder.chance(0.6) else builder.wager()
        pass_some(builder)
    return builder.hand


def first_bet(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room), rng.choices(LATER_STREETS, [50, 34, 8, 8])[0]
    if street == Street.FOURTH and builder.chance(0.5):
        survivors = builder.some_seats(2, 4)
        builder.plan_board(survivors[0], builder.take_each([rng.choice(RANKS)] * 2))
        builder.play_to(street, survivors)
    else:
        deal_to_street(builder, street, 2)
    builder.call(rng.randrange(len(builder.in_order())))
    _perhaps_short(builder, 0.4)
    return builder.hand


def raising(rng: Random, room: Room) -> Hand:
    """A bet has been made, and about half the time raised."""
    builder = HandBuilder(rng, room)
    deal_to_street(builder, rng.choices(LATER_STREETS[:2], [7, 3])[0], 2)
    builder.call(builder.chance(0.25))
    by_the_least = builder.chance(0.42)
    if builder.chance(0.53):
        totals = builder.raises()
        builder.do(Raise(builder.turn, totals[0] if by_the_least else rng.choice(totals[:-1] or totals)))
    totals = builder.raises()
    require(totals)
    builder.do(Raise(builder.turn, totals[0] if by_the_least else rng.choice(totals[1:] or totals)))
    require(builder.raises())
    _perhaps_short(builder, 0.2)
    return builder.hand


def _perhaps_short(builder: HandBuilder, share: float) -> None:
    """So often, the player to act has enough for more than the least, but not for the most."""
    between = builder.raises()[1:-1]
    if between and builder.chance(share):
        builder.leave({builder.turn: builder.rng.choice(between) - builder.hand.player(builder.turn).bet})
