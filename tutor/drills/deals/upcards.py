"""Third-street upcards, for the bring-in."""

from random import Random

from tutor.drills.deals.script import Script
from tutor.drills.room import Room
from tutor.stud.cards import RANKS, Card, Suit
from tutor.stud.games import Game, Side
from tutor.stud.hand import Hand


def by_rank(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    return _deal(script, _plan(script, tied=1))


def by_suit(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    return _deal(script, _plan(script, tied=min(len(script.seats), rng.choices([2, 3, 4], [40, 52, 8])[0])))


def opener_all_in(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3, stakes=lambda stakes: stakes.ante)
    seats = rng.sample(script.seats, len(script.seats))
    if script.chance(0.3):
        # The next seat then holds the next card in line too, so the two ways of thinking agree.
        following = seats[0] % len(seats) + 1
        seats.remove(following)
        seats.insert(1, following)
    ranks = _in_opening_order(room.game)
    first = rng.randrange(5)
    for place, seat in enumerate(seats):
        script.plan_board(seat, [script.take(ranks[first + place] if place < 2 else ranks[first + 2 :])])
    script.start_with({seats[0]: script.stakes.ante})
    script.deal()
    return script.hand


def _in_opening_order(game: Game) -> list[int]:
    """The ranks, from the one that is surest to bring it in."""
    opener = game.opener
    return sorted(RANKS, key=lambda rank: opener.order(Card(rank, Suit.CLUBS)), reverse=opener.side is Side.HIGH)


def _plan(script: Script, tied: int) -> list[int]:
    """Gives `tied` players the opening rank, and returns the other seats."""
    rng, ranks = script.rng, _in_opening_order(script.room.game)
    first = min(rng.randrange(9), rng.randrange(9))
    # Clubs are the suit that dealers misplace, so a tie has them only about half the time.
    suits = rng.sample(list(Suit)[1:], min(tied, 3))
    if tied == 4 or script.chance(0.52 if tied > 1 else 0.25):
        suits = [Suit.CLUBS, *suits[: tied - 1]]
    upcards = [script.take(ranks[first], [suit]) for suit in suits]
    later = ranks[first + 1 : -1]
    room_left = len(script.seats) - tied
    if room_left and script.chance(0.57):
        # Usually the ace, which a dealer may count at the wrong end.
        upcards.append(script.take(ranks[-1]))
    if len(script.seats) - len(upcards) >= 2 and script.chance(0.95 if tied == 1 else 0.3):
        # A tie that decides nothing, just behind the card that opens.
        upcards += script.take_each([rng.choice(later[:2])] * 2)
    upcards += [script.take(later) for _ in script.seats[len(upcards) :]]
    seats = rng.sample(script.seats, len(script.seats))
    for seat, card in zip(seats, upcards, strict=True):
        script.plan_board(seat, [card])
    return seats[tied:]


def _deal(script: Script, bystanders: list[int]) -> Hand:
    # So that an all-in at the table does not give the answer away.
    if bystanders and len(script.seats) > 2 and script.stakes.ante and script.chance(0.2):
        script.start_with({script.rng.choice(bystanders): script.stakes.ante})
    script.deal()
    return script.hand
