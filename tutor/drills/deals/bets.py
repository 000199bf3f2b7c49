"""Betting with deep stacks: completions, limits, caps and open pairs."""

from random import Random

from tutor.drills.deals.script import Script, require
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import CapLifted, OpenPair

LATER_STREETS = [Street.FOURTH, Street.FIFTH, Street.SIXTH, Street.SEVENTH]


def reach(script: Script, street: Street, fewest: int, most: int = 4) -> None:
    """Deals up to the street, with so many players left and no open pair on fourth."""
    survivors = script.some_seats(fewest, most)
    if street == Street.FOURTH:
        for seat in survivors:
            script.plan_board(seat, script.take_unpaired(2, RANKS))
    script.play_to(street, survivors)


def opening(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    script.deal()
    if script.chance(0.45):
        script.wager()
    return script.hand


def completion(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    script.deal()
    opener = script.turn
    script.call()
    pass_some(script)
    if script.chance(0.5):
        script.wager()
        while script.turn != opener:
            script.fold() if script.chance(0.6) else script.call()
    return script.hand


def call_after_ante(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, stakes=lambda stakes: stakes.ante)
    if script.chance(0.55):
        script.deal()
        script.call()
        pass_some(script)
        script.wager(rng.randint(0, 1))
    else:
        reach(script, Street.FOURTH, 2)
        script.wager()
    return script.hand


def limits(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    reach(script, rng.choices(LATER_STREETS, [26, 54, 10, 10])[0], 2)
    if script.chance(0.54):
        script.call(len(script.in_order()) - 1)
        script.wager()
    else:
        script.wager(rng.randint(0, min(2, room.house.raise_cap)))
    return script.hand


def cap(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3)
    one_left = script.chance(0.62)
    if script.chance(0.85 if one_left else 0.4):
        script.deal()
        script.call()
        while len(script.hand.live) > 4:
            script.fold()
    else:
        reach(script, rng.choice(LATER_STREETS[:2]), 3)
    script.wager(room.house.raise_cap + (not one_left) - script.round.wagers)
    return script.hand


def cap_with_two(rng: Random, room: Room) -> Hand:
    """The last allowed raise has been made, and two players are left."""
    script, wagers = Script(rng, room, fewest=3), room.house.raise_cap + 1
    street = rng.choice(LATER_STREETS[:2])
    lifted = room.house.cap_lifted
    if script.chance(0.5):
        # Three were in as the street began. The third folds early or only after the cap.
        reach(script, street, 3, 3)
        before_fold = wagers if lifted is CapLifted.TWO_PLAYERS_LEFT else rng.choice([1, wagers])
        script.wager(before_fold)
        script.fold()
        script.wager(wagers - before_fold)
    elif lifted is CapLifted.TWO_PLAYERS_LEFT and script.chance(0.6):
        reach(script, street, 3, 3)
        script.wager()
        script.fold()
        script.wager(wagers - 1)
    else:
        reach(script, street, 2, 2)
        script.wager(wagers - (lifted is CapLifted.NEVER and script.chance(0.9)))
    return script.hand


def open_pair(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    if room.house.open_pair is OpenPair.ANYONE and script.chance(0.4):
        # A pair with one card in the hole gives no choice.
        survivors = script.some_seats(2, 4)
        for seat in survivors:
            script.plan_board(seat, board := script.take_unpaired(2, RANKS))
        script.plan(survivors[-1], [script.take(board[1].rank)])
        script.play_to(Street.FOURTH, survivors)
        return script.hand
    return _to_pair_or_other(script, _show_a_pair(script))


def open_pair_elsewhere(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    return _to_pair_or_other(script, _show_a_pair(script))


def raise_on_open_pair(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    holder = _show_a_pair(script)
    big = script.chance(0.55)
    if big and script.chance(0.6):
        script.wager(big=True)
    else:
        script.call()
        script.wager()
        script.call_until(holder)
        if big:
            script.wager(big=True)
    require(script.raises())
    return script.hand


def _show_a_pair(script: Script) -> int:
    holder, *others = survivors = script.some_seats(2, 4)
    script.plan_board(holder, script.take_each([script.rng.choice(RANKS)] * 2))
    for seat in others:
        script.plan_board(seat, script.take_unpaired(2, RANKS))
    script.play_to(Street.FOURTH, survivors)
    return holder


def _to_pair_or_other(script: Script, holder: int) -> Hand:
    if script.chance(0.55):
        script.call_until(holder)
    elif script.turn == holder:
        script.call()
    return script.hand


def pass_some(script: Script) -> None:
    """Some of the players behind the bring-in call or fold; at least one is still to act."""
    for _ in range(script.rng.randint(0, len(script.seats) - 2)):
        script.fold() if script.chance(0.6) else script.call()
