"""Boards from fourth street on, for who acts first."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.script import Script, require
from tutor.drills.room import Room
from tutor.stud.cards import ACE, JACK, KING, QUEEN, RANKS, TEN, Card, Suit
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.table import clockwise

Boards = list[list[Card]]
_UPCARD_STREETS = [Street.FOURTH, Street.FIFTH, Street.SIXTH]


def high_board(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room), rng.choice(_UPCARD_STREETS)
    return _play(script, street, _high_rivals(script, room.game.board_size(street)))


def low_board(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room), rng.choice(_UPCARD_STREETS)
    return _play(script, street, _low_rivals(script, room.game.board_size(street)))


def seventh_street(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    return _play(script, Street.SEVENTH, _rivals(script, room.game.board_size(Street.SEVENTH)), most=5)


def against_a_draw(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room), rng.choices([Street.FIFTH, Street.SIXTH], [1, 3])[0]
    size = room.game.board_size(street)
    if script.chance(0.5):
        draw = script.take_each(rng.sample(range(5, ACE), size), [rng.choice(list(Suit))])
    else:
        top = rng.randint(9, KING)
        draw = script.take_each(range(top, top - size, -1))
    top = max(draw).rank
    if script.chance(0.45):
        # The draw leads after all, on its high card.
        return _play(script, street, [draw, script.take_unpaired(size, range(2, top))])
    leader = _paired(script, rng.randint(2, 7), size) if script.chance(0.5) else _topped(script, ACE, size)
    return _play(script, street, [leader, draw])


def tied_boards(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room), rng.choices(_UPCARD_STREETS, [6, 3, 1])[0]
    size = room.game.board_size(street)
    if room.game.leader.side is Side.LOW:
        # No ace: where it ranks by suit is unsettled.
        ranks = rng.sample(range(2, 9), size)
    elif script.chance(0.2):
        pair, *kickers = rng.sample(RANKS, size - 1)
        ranks = [pair, pair, *kickers]
    else:
        top = rng.choice([QUEEN, KING, ACE, ACE, ACE])
        ranks = [top, *rng.sample(range(2, min(top, KING)), size - 1)]
    return _play(script, street, [script.take_each(ranks), script.take_each(ranks)])


def leader_all_in(rng: Random, room: Room) -> Hand:
    script, street = Script(rng, room, fewest=3), rng.choice(_UPCARD_STREETS)
    survivors = script.some_seats(3, rng.choice([3, 4, 5]))
    _seat(script, street, _rivals(script, room.game.board_size(street)), survivors)
    script.play_to(street, survivors)
    script.leave({script.round.lead.seat: 0})
    return script.hand


def community_card(rng: Random, room: Room) -> Hand:
    """Eight players stay, and the last card of the deck pairs one of the boards."""
    script = Script(rng, room, fewest=8)
    shared = script.take()
    script.plan_community_card(shared)
    # Three players hold that rank, so that it has a fair chance of changing the lead.
    for seat in rng.sample(script.seats, 3):
        script.plan(seat, [script.take(shared.rank)], start=rng.choice(room.game.upcard_places))
    script.play_to(Street.SEVENTH, betting=0)
    return script.hand


def _rivals(script: Script, size: int) -> Boards:
    return _low_rivals(script, size) if script.room.game.leader.side is Side.LOW else _high_rivals(script, size)


def _paired(script: Script, rank: int, size: int, below: int = KING) -> list[Card]:
    return script.take_each([rank, rank]) + script.take_unpaired(size - 2, set(range(2, below)) - {rank})


def _topped(script: Script, top: int, size: int) -> list[Card]:
    return [script.take(top), *script.take_unpaired(size - 1, range(2, min(top, KING)))]


def _high_rivals(script: Script, size: int) -> Boards:
    """The best board, and one that is easily taken for it."""
    rng = script.rng
    match rng.choices(["pair", "more", "aces", "ace", "kicker"], [40, 13, 15, 24, 8])[0]:
        case "more" if size > 2:
            low, other = rng.sample(range(2, TEN), 2)
            ranks = [low, low, low, other][:size] if size == 3 or script.chance(0.4) else [low, low, other, other]
            return [script.take_each(ranks), _paired(script, rng.choice([KING, ACE]), size)]
        case "aces":
            return [_paired(script, ACE, size), _paired(script, rng.randint(9, KING), size)]
        case "ace":
            return [_topped(script, ACE, size), _topped(script, KING, size)]
        case "kicker":
            top = rng.choice([KING, ACE])
            *shared, better, worse = sorted(rng.sample(range(2, KING), size), reverse=True)
            return [script.take_each([top, *shared, last]) for last in (better, worse)]
    return [_paired(script, rng.randint(2, JACK), size), _topped(script, rng.choice([KING, ACE, ACE]), size)]


def _low_rivals(script: Script, size: int) -> Boards:
    rng = script.rng
    match rng.choices(["ace", "pair", "top"], [46, 51, 3])[0]:
        case "ace":
            top = rng.randint(5, 8)
            return [[script.take(ACE), *_topped(script, top, size - 1)], _topped(script, top + 1, size)]
        case "pair":
            low = rng.choice([ACE, 2, 3])
            rough = script.take_unpaired(size, range(6, QUEEN))
            return [rough, script.take_each([low, low]) + script.take_unpaired(size - 2, range(4, 7))]
    top = rng.randint(7, 9)
    return [script.take_each(range(top, top - size, -1)), script.take_each([top + 1, ACE, 2, 3][:size])]


def _bystander(script: Script, leader: Sequence[Card]) -> list[Card]:
    """A board that does not beat the leader's."""
    size = len(leader)
    if script.room.game.leader.side is Side.LOW:
        top = max(card.low_rank for card in leader)
        worse = script.take(range(top + 1, ACE))
        return [worse, *script.take_unpaired(size - 1, set(range(2, ACE)) - {worse.rank})]
    if len({card.rank for card in leader}) < size:
        return script.take_unpaired(size, range(2, ACE))
    return script.take_unpaired(size, range(2, max(leader).rank))


def _seat(script: Script, street: Street, rivals: Boards, survivors: Sequence[int]) -> None:
    require(len(survivors) >= len(rivals))
    boards = list(rivals)
    if len(survivors) > len(boards) and script.chance(0.3):
        # A tie that decides nothing, so that tied boards do not give the answer away.
        leader, rival = ({card.rank for card in board} for board in rivals)
        if leader != rival:
            boards.append(script.take_each(card.rank for card in rivals[1]))
    boards += [_bystander(script, rivals[0]) for _ in survivors[len(boards) :]]
    for seat, board in zip(survivors, boards, strict=True):
        script.plan_board(seat, script.shuffled(board))


def _play(script: Script, street: Street, rivals: Boards, most: int = 8) -> Hand:
    fewest = 2 if script.chance(0.15) else min(3, len(script.seats))
    survivors = min(script.some_seats(fewest, most), script.some_seats(fewest, most), key=len)
    _seat(script, street, rivals, survivors)
    script.play_to(street, survivors)
    # So that an all-in at the table does not give the answer away.
    if len(survivors) > 2 and script.chance(0.16):
        behind = [player.seat for player in clockwise(script.hand.live, script.round.lead.seat)][1:-1]
        script.leave({script.rng.choice(behind): 0})
    return script.hand
