"""Showdowns in which a chosen player must show first."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.all_ins import call_all_in, to_last_card
from tutor.drills.deals.script import Script
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import ShowsFirst

# How often the player whom a careless dealer would ask is the right one after all.
_BY_LUCK = 0.45


def checked(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    survivors = _survivors(script)
    _give_best_board(script, survivors, _maybe(script, survivors[0], survivors))
    to_last_card(script, survivors)
    script.finish_round()
    return script.hand


def after_a_bet(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    to_last_card(script, _survivors(script))
    _bet_so_that_first_is(script, _maybe(script, script.turn, script.in_order()))
    return script.hand


def with_side_pot(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3)
    survivors = _survivors(script)
    place = rng.randrange(len(survivors))
    # Going straight round the table gives the right order only from the seat after the all-in.
    short, first = survivors[place - 1], _maybe(script, survivors[place], survivors)
    no_bet = first == short or script.chance(0.35)
    if no_bet:
        _give_best_board(script, survivors, first)
    to_last_card(script, survivors, [short])
    script.finish_round() if no_bet else _bet_so_that_first_is(script, first)
    return script.hand


def all_in(rng: Random, room: Room) -> Hand:
    """The betting lasts until seventh street, so no house has turned the hands up yet."""
    if room.house.all_in_face_up and rng.random() < 0.5:
        return with_side_pot(rng, room)
    script = Script(rng, room)
    survivors = script.some_seats(2, 3)
    script.play_to(Street.SEVENTH, survivors, betting=0.3)
    call_all_in(script, survivors[1:])
    return script.hand


def _survivors(script: Script) -> list[int]:
    return sorted(script.some_seats(min(3, len(script.seats)), 4))


def _maybe(script: Script, seat: int, seats: Sequence[int]) -> int:
    return seat if script.chance(_BY_LUCK) else script.rng.choice([other for other in seats if other != seat])


def _give_best_board(script: Script, survivors: Sequence[int], leader: int) -> None:
    game = script.room.game
    boards = [tuple(script.take() for _ in game.upcard_places) for _ in survivors]
    best = game.leader.side.best(boards, game.leader.value)
    boards.remove(best)
    for seat in survivors:
        script.plan_board(seat, best if seat == leader else boards.pop())


def _bet_so_that_first_is(script: Script, first: int) -> None:
    seats = script.in_order()
    place = seats.index(first) - (script.room.house.shows_first is ShowsFirst.CALLER)
    if script.chance(0.4):
        script.call_until(seats[place - 1])
        script.wager()
    script.call_until(seats[place])
    script.wager()
    script.finish_round()
