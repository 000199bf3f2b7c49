"""Betting with deep stacks: completions, limits, caps and open pairs."""

from random import Random

from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import CapLifted, OpenPair

LATER_STREETS = [Street.FOURTH, Street.FIFTH, Street.SIXTH, Street.SEVENTH]


def deal_to_street(builder: HandBuilder, street: Street, fewest: int, most: int = 4) -> None:
    """Deals up to the street, with so many players left and no open pair on fourth."""
    survivors = builder.some_seats(fewest, most)
    if street == Street.FOURTH:
        for seat in survivors:
            builder.plan_board(seat, builder.take_unpaired(2, RANKS))
    builder.play_to(street, survivors)


def opening(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    builder.deal()
    if builder.chance(0.45):
        builder.wager()
    return builder.hand


def completion(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    builder.deal()
    opener = builder.turn
    builder.call()
    pass_some(builder)
    if builder.chance(0.5):
        builder.wager()
        while builder.turn != opener:
            builder.fold() if builder.chance(0.6) else builder.call()
    return builder.hand


def call_after_ante(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, stakes=lambda stakes: stakes.ante)
    if builder.chance(0.55):
        builder.deal()
        builder.call()
        pass_some(builder)
        builder.wager(rng.randint(0, 1))
    else:
        deal_to_street(builder, Street.FOURTH, 2)
        builder.wager()
    return builder.hand


def limits(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    deal_to_street(builder, rng.choices(LATER_STREETS, [26, 54, 10, 10])[0], 2)
    if builder.chance(0.54):
        builder.call(len(builder.in_order()) - 1)
        builder.wager()
    else:
        builder.wager(rng.randint(0, min(2, room.house.raise_cap)))
    return builder.hand


def cap(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3)
    one_left = builder.chance(0.62)
    if builder.chance(0.85 if one_left else 0.4):
        builder.deal()
        builder.call()
        while len(builder.hand.live) > 4:
            builder.fold()
    else:
        deal_to_street(builder, rng.choice(LATER_STREETS[:2]), 3)
    builder.wager(room.house.raise_cap + (not one_left) - builder.round.wagers)
    return builder.hand


def cap_with_two(rng: Random, room: Room) -> Hand:
    """The last allowed raise has been made, and two players are left."""
    builder, wagers = HandBuilder(rng, room, fewest=3), room.house.raise_cap + 1
    street = rng.choice(LATER_STREETS[:2])
    lifted = room.house.cap_lifted
    if builder.chance(0.5):
        # Three were in as the street began. The third folds early or only after the cap.
        deal_to_street(builder, street, 3, 3)
        before_fold = wagers if lifted is CapLifted.TWO_PLAYERS_LEFT else rng.choice([1, wagers])
        builder.wager(before_fold)
        builder.fold()
        builder.wager(wagers - before_fold)
    elif lifted is CapLifted.TWO_PLAYERS_LEFT and builder.chance(0.6):
        deal_to_street(builder, street, 3, 3)
        builder.wager()
        builder.fold()
        builder.wager(wagers - 1)
    else:
        deal_to_street(builder, street, 2, 2)
        builder.wager(wagers - (lifted is CapLifted.NEVER and builder.chance(0.9)))
    return builder.hand


def open_pair(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    if room.house.open_pair is OpenPair.ANYONE and builder.chance(0.4):
        # A pair with one card in the hole gives no choice.
        survivors = builder.some_seats(2, 4)
        for seat in survivors:
            builder.plan_board(seat, board := builder.take_unpaired(2, RANKS))
        builder.plan(survivors[-1], [builder.take(board[1].rank)])
        builder.play_to(Street.FOURTH, survivors)
        return builder.hand
    return _to_pair_or_other(builder, _show_a_pair(builder))


def open_pair_elsewhere(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    return _to_pair_or_other(builder, _show_a_pair(builder))


def raise_on_open_pair(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    holder = _show_a_pair(builder)
    big = builder.chance(0.55)
    if big and builder.chance(0.6):
        builder.wager(big=True)
    else:
        builder.call()
        builder.wager()
        builder.call_until(holder)
        if big:
            builder.wager(big=True)
    require(builder.raises())
    return builder.hand


def _show_a_pair(builder: HandBuilder) -> int:
    holder, *others = survivors = builder.some_seats(2, 4)
    builder.plan_board(holder, builder.take_each([builder.rng.choice(RANKS)] * 2))
    for seat in others:
        builder.plan_board(seat, builder.take_unpaired(2, RANKS))
    builder.play_to(Street.FOURTH, survivors)
    return holder


def _to_pair_or_other(builder: HandBuilder, holder: int) -> Hand:
    if builder.chance(0.55):
        builder.call_until(holder)
    elif builder.turn == holder:
        builder.call()
    return builder.hand


def pass_some(builder: HandBuilder) -> None:
    """Some of the players behind the bring-in call or fold; at least one is still to act."""
    for _ in range(builder.rng.randint(0, len(builder.seats) - 2)):
        builder.fold() if builder.chance(0.6) else builder.call()
