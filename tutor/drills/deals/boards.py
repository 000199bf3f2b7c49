"""Boards from fourth street on, for who acts first."""

from collections.abc import Sequence
from random import Random

from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.room import Room
from tutor.stud.cards import ACE, JACK, KING, QUEEN, RANKS, TEN, Card, Suit
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.table import clockwise

Boards = list[list[Card]]
_UPCARD_STREETS = [Street.FOURTH, Street.FIFTH, Street.SIXTH]


def high_board(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room), rng.choice(_UPCARD_STREETS)
    return _play(builder, street, _high_rivals(builder, room.game.board_size(street)))


def low_board(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room), rng.choice(_UPCARD_STREETS)
    return _play(builder, street, _low_rivals(builder, room.game.board_size(street)))


def seventh_street(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    return _play(builder, Street.SEVENTH, _rivals(builder, room.game.board_size(Street.SEVENTH)), most=5)


def against_a_draw(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room), rng.choices([Street.FIFTH, Street.SIXTH], [1, 3])[0]
    size = room.game.board_size(street)
    if builder.chance(0.5):
        draw = builder.take_each(rng.sample(range(5, ACE), size), [rng.choice(list(Suit))])
    else:
        top = rng.randint(9, KING)
        draw = builder.take_each(range(top, top - size, -1))
    top = max(draw).rank
    if builder.chance(0.45):
        # The draw leads after all, on its high card.
        return _play(builder, street, [draw, builder.take_unpaired(size, range(2, top))])
    leader = _paired(builder, rng.randint(2, 7), size) if builder.chance(0.5) else _topped(builder, ACE, size)
    return _play(builder, street, [leader, draw])


def tied_boards(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room), rng.choices(_UPCARD_STREETS, [6, 3, 1])[0]
    size = room.game.board_size(street)
    if room.game.leader.side is Side.LOW:
        # No ace: where it ranks by suit is unsettled.
        ranks = rng.sample(range(2, 9), size)
    elif builder.chance(0.2):
        pair, *kickers = rng.sample(RANKS, size - 1)
        ranks = [pair, pair, *kickers]
    else:
        top = rng.choice([QUEEN, KING, ACE, ACE, ACE])
        ranks = [top, *rng.sample(range(2, min(top, KING)), size - 1)]
    return _play(builder, street, [builder.take_each(ranks), builder.take_each(ranks)])


def leader_all_in(rng: Random, room: Room) -> Hand:
    builder, street = HandBuilder(rng, room, fewest=3), rng.choice(_UPCARD_STREETS)
    survivors = builder.some_seats(3, rng.choice([3, 4, 5]))
    _seat(builder, street, _rivals(builder, room.game.board_size(street)), survivors)
    builder.play_to(street, survivors)
    builder.leave({builder.round.lead.seat: 0})
    return builder.hand


def community_card(rng: Random, room: Room) -> Hand:
    """Eight players stay, and the last card of the deck pairs one of the boards."""
    builder = HandBuilder(rng, room, fewest=8)
    shared = builder.take()
    builder.plan_community_card(shared)
    # Three players hold that rank, so that it has a fair chance of changing the lead.
    for seat in rng.sample(builder.seats, 3):
        builder.plan(seat, [builder.take(shared.rank)], start=rng.choice(room.game.upcard_places))
    builder.play_to(Street.SEVENTH, betting=0)
    return builder.hand


def _rivals(builder: HandBuilder, size: int) -> Boards:
    return _low_rivals(builder, size) if builder.room.game.leader.side is Side.LOW else _high_rivals(builder, size)


def _paired(builder: HandBuilder, rank: int, size: int, below: int = KING) -> list[Card]:
    return builder.take_each([rank, rank]) + builder.take_unpaired(size - 2, set(range(2, below)) - {rank})


def _topped(builder: HandBuilder, top: int, size: int) -> list[Card]:
    return [builder.take(top), *builder.take_unpaired(size - 1, range(2, min(top, KING)))]


def _high_rivals(builder: HandBuilder, size: int) -> Boards:
    """The best board, and one that is easily taken for it."""
    rng = builder.rng
    match rng.choices(["pair", "more", "aces", "ace", "kicker"], [40, 13, 15, 24, 8])[0]:
        case "more" if size > 2:
            low, other = rng.sample(range(2, TEN), 2)
            ranks = [low, low, low, other][:size] if size == 3 or builder.chance(0.4) else [low, low, other, other]
            return [builder.take_each(ranks), _paired(builder, rng.choice([KING, ACE]), size)]
        case "aces":
            return [_paired(builder, ACE, size), _paired(builder, rng.randint(9, KING), size)]
        case "ace":
            return [_topped(builder, ACE, size), _topped(builder, KING, size)]
        case "kicker":
            top = rng.choice([KING, ACE])
            *shared, better, worse = sorted(rng.sample(range(2, KING), size), reverse=True)
            return [builder.take_each([top, *shared, last]) for last in (better, worse)]
    return [_paired(builder, rng.randint(2, JACK), size), _topped(builder, rng.choice([KING, ACE, ACE]), size)]


def _low_rivals(builder: HandBuilder, size: int) -> Boards:
    rng = builder.rng
    match rng.choices(["ace", "pair", "top"], [46, 51, 3])[0]:
        case "ace":
            top = rng.randint(5, 8)
            return [[builder.take(ACE), *_topped(builder, top, size - 1)], _topped(builder, top + 1, size)]
        case "pair":
            low = rng.choice([ACE, 2, 3])
            rough = builder.take_unpaired(size, range(6, QUEEN))
            return [rough, builder.take_each([low, low]) + builder.take_unpaired(size - 2, range(4, 7))]
    top = rng.randint(7, 9)
    return [builder.take_each(range(top, top - size, -1)), builder.take_each([top + 1, ACE, 2, 3][:size])]


def _bystander(builder: HandBuilder, leader: Sequence[Card]) -> list[Card]:
    """A board that does not beat the leader's."""
    size = len(leader)
    if builder.room.game.leader.side is Side.LOW:
        top = max(card.low_rank for card in leader)
        worse = builder.take(range(top + 1, ACE))
        return [worse, *builder.take_unpaired(size - 1, set(range(2, ACE)) - {worse.rank})]
    if len({card.rank for card in leader}) < size:
        return builder.take_unpaired(size, range(2, ACE))
    return builder.take_unpaired(size, range(2, max(leader).rank))


def _seat(builder: HandBuilder, street: Street, rivals: Boards, survivors: Sequence[int]) -> None:
    require(len(survivors) >= len(rivals))
    boards = list(rivals)
    if len(survivors) > len(boards) and builder.chance(0.3):
        # A tie that decides nothing, so that tied boards do not give the answer away.
        leader, rival = ({card.rank for card in board} for board in rivals)
        if leader != rival:
            boards.append(builder.take_each(card.rank for card in rivals[1]))
    boards += [_bystander(builder, rivals[0]) for _ in survivors[len(boards) :]]
    for seat, board in zip(survivors, boards, strict=True):
        builder.plan_board(seat, builder.shuffled(board))


def _play(builder: HandBuilder, street: Street, rivals: Boards, most: int = 8) -> Hand:
    fewest = 2 if builder.chance(0.15) else min(3, len(builder.seats))
    survivors = min(builder.some_seats(fewest, most), builder.some_seats(fewest, most), key=len)
    _seat(builder, street, rivals, survivors)
    builder.play_to(street, survivors)
    # So that an all-in at the table does not give the answer away.
    if len(survivors) > 2 and builder.chance(0.16):
        behind = [player.seat for player in clockwise(builder.hand.live, builder.round.lead.seat)][1:-1]
        builder.leave({builder.rng.choice(behind): 0})
    return builder.hand
