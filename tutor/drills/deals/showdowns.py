"""Showdowns in which a chosen player must show first."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.all_ins import call_all_in, to_last_card
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import ShowsFirst

# How often the player whom a careless dealer would ask is the right one after all.
_BY_LUCK = 0.45


def checked(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    survivors = _survivors(builder)
    _give_best_board(builder, survivors, _maybe(builder, survivors[0], survivors))
    to_last_card(builder, survivors)
    builder.finish_round()
    return builder.hand


def after_a_bet(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    to_last_card(builder, _survivors(builder))
    _bet_so_that_first_is(builder, _maybe(builder, builder.turn, builder.in_order()))
    return builder.hand


def with_side_pot(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3)
    survivors = _survivors(builder)
    place = rng.randrange(len(survivors))
    # Going straight round the table gives the right order only from the seat after the all-in.
    short, first = survivors[place - 1], _maybe(builder, survivors[place], survivors)
    no_bet = first == short or builder.chance(0.35)
    if no_bet:
        _give_best_board(builder, survivors, first)
    to_last_card(builder, survivors, [short])
    builder.finish_round() if no_bet else _bet_so_that_first_is(builder, first)
    return builder.hand


def all_in(rng: Random, room: Room) -> Hand:
    """The betting lasts until seventh street, so no house has turned the hands up yet."""
    if room.house.all_in_face_up and rng.random() < 0.5:
        return with_side_pot(rng, room)
    builder = HandBuilder(rng, room)
    survivors = builder.some_seats(2, 3)
    builder.play_to(Street.SEVENTH, survivors, betting=0.3)
    call_all_in(builder, survivors[1:])
    return builder.hand


def _survivors(builder: HandBuilder) -> list[int]:
    return sorted(builder.some_seats(min(3, len(builder.seats)), 4))


def _maybe(builder: HandBuilder, seat: int, seats: Sequence[int]) -> int:
    return seat if builder.chance(_BY_LUCK) else builder.rng.choice([other for other in seats if other != seat])


def _give_best_board(builder: HandBuilder, survivors: Sequence[int], leader: int) -> None:
    game = builder.room.game
    boards = [tuple(builder.take() for _ in game.upcard_places) for _ in survivors]
    best = game.leader.side.best(boards, game.leader.value)
    boards.remove(best)
    for seat in survivors:
        builder.plan_board(seat, best if seat == leader else boards.pop())


def _bet_so_that_first_is(builder: HandBuilder, first: int) -> None:
    seats = builder.in_order()
    place = seats.index(first) - (builder.room.house.shows_first is ShowsFirst.CALLER)
    if builder.chance(0.4):
        builder.call_until(seats[place - 1])
        builder.wager()
    builder.call_until(seats[place])
    builder.wager()
    builder.finish_round()
