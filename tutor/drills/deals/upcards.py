"""Third-street upcards, for the bring-in."""

from random import Random

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.stud.cards import RANKS, Card, Suit
from tutor.stud.games import Game, Side
from tutor.stud.hand import Hand


def by_rank(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    return _deal(builder, _plan(builder, tied=1))


def by_suit(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    return _deal(builder, _plan(builder, tied=min(len(builder.seats), rng.choices([2, 3, 4], [40, 52, 8])[0])))


def opener_all_in(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3, stakes=lambda stakes: stakes.ante)
    seats = rng.sample(builder.seats, len(builder.seats))
    if builder.chance(0.3):
        # The next seat then holds the next card in line too, so the two ways of thinking agree.
        following = seats[0] % len(seats) + 1
        seats.remove(following)
        seats.insert(1, following)
    ranks = _in_opening_order(room.game)
    first = rng.randrange(5)
    for place, seat in enumerate(seats):
        builder.plan_board(seat, [builder.take(ranks[first + place] if place < 2 else ranks[first + 2 :])])
    builder.start_with({seats[0]: builder.stakes.ante})
    builder.deal()
    return builder.hand


def _in_opening_order(game: Game) -> list[int]:
    """The ranks, from the one that is surest to bring it in."""
    opener = game.opener
    return sorted(RANKS, key=lambda rank: opener.order(Card(rank, Suit.CLUBS)), reverse=opener.side is Side.HIGH)


def _plan(builder: HandBuilder, tied: int) -> list[int]:
    """Gives `tied` players the opening rank, and returns the other seats."""
    rng, ranks = builder.rng, _in_opening_order(builder.room.game)
    first = min(rng.randrange(9), rng.randrange(9))
    # Clubs are the suit that dealers misplace, so a tie has them only about half the time.
    suits = rng.sample(list(Suit)[1:], min(tied, 3))
    if tied == 4 or builder.chance(0.52 if tied > 1 else 0.25):
        suits = [Suit.CLUBS, *suits[: tied - 1]]
    upcards = [builder.take(ranks[first], [suit]) for suit in suits]
    later = ranks[first + 1 : -1]
    room_left = len(builder.seats) - tied
    if room_left and builder.chance(0.57):
        # Usually the ace, which a dealer may count at the wrong end.
        upcards.append(builder.take(ranks[-1]))
    if len(builder.seats) - len(upcards) >= 2 and builder.chance(0.95 if tied == 1 else 0.3):
        # A tie that decides nothing, just behind the card that opens.
        upcards += builder.take_each([rng.choice(later[:2])] * 2)
    upcards += [builder.take(later) for _ in builder.seats[len(upcards) :]]
    seats = rng.sample(builder.seats, len(builder.seats))
    for seat, card in zip(seats, upcards, strict=True):
        builder.plan_board(seat, [card])
    return seats[tied:]


def _deal(builder: HandBuilder, bystanders: list[int]) -> Hand:
    # So that an all-in at the table does not give the answer away.
    if bystanders and len(builder.seats) > 2 and builder.stakes.ante and builder.chance(0.2):
        builder.start_with({builder.rng.choice(bystanders): builder.stakes.ante})
    builder.deal()
    return builder.hand
