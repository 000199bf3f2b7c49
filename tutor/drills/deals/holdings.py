"""Seven cards that are hard to read, or that split a pot."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tutor.drills.deals.all_ins import to_showdown
from tutor.drills.deals.script import Script, require
from tutor.drills.question import Detail
from tutor.drills.room import Room
from tutor.stud.cards import ACE, JACK, KING, QUEEN, RANKS, Card, Suit
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.payout import award_pots
from tutor.stud.pots import contested_pots
from tutor.stud.rules import Rule

_LOW_RANKS = [ACE, 2, 3, 4, 5, 6, 7, 8]


def high_to_read(rng: Random, room: Room) -> tuple[Hand, Detail]:
    script = Script(rng, room)
    return _to_read(script, _high_hand(script), Side.HIGH)


def low_to_read(rng: Random, room: Room) -> tuple[Hand, Detail]:
    script = Script(rng, room)
    match rng.choices(["straight", "paired", "doubles"], [50, 17, 33])[0]:
        case "straight":
            top = rng.randint(5, 8)
            cards = _run(script, top) + script.take_unpaired(2, range(top + 2, ACE))
        case "paired":
            ranks = rng.sample([*_LOW_RANKS, 9, 10], 4)
            cards = script.take_each([*ranks, *rng.sample(ranks, 3)])
        case _:
            ranks = rng.sample([*_LOW_RANKS, 9, 10, JACK], 5)
            cards = script.take_each([*ranks, rng.choice(ranks), rng.choice([*ranks, QUEEN, KING])])
    return _to_read(script, cards, Side.LOW)


def qualifier_to_read(rng: Random, room: Room) -> tuple[Hand, Detail]:
    script = Script(rng, room)
    if script.chance(0.58):
        return _to_read(script, _near_low(script), Side.LOW)
    if script.chance(0.15):
        ranks = rng.sample(_LOW_RANKS, 4)
        return _to_read(script, script.take_each([*ranks, *rng.sample(ranks, 2), KING]), Side.LOW)
    cards = script.take_unpaired(5, _LOW_RANKS) + script.take_unpaired(2, [*_LOW_RANKS, 9, KING])
    return _to_read(script, cards, Side.LOW)


def close_hands(rng: Random, room: Room) -> Hand:
    """For high, unless the game has none."""
    return close_highs(rng, room) if Side.HIGH in room.game.sides else close_lows(rng, room)


def close_highs(rng: Random, room: Room) -> Hand:
    """The same pair or two pair, so that a kicker decides; or any two hands that are hard to read."""
    script = Script(rng, room)
    if script.chance(0.5):
        return _settle(script, [_high_hand(script), _high_hand(script)])
    pairs = rng.sample(range(6, ACE + 1), rng.randint(1, 2))
    spare = set(RANKS) - set(pairs)
    return _settle(
        script, [script.take_each(pairs * 2) + script.take_unpaired(7 - 2 * len(pairs), spare) for _ in "ab"]
    )


def close_lows(rng: Random, room: Room) -> Hand:
    """A rough hand against one with the smallest cards, whose highest card is one better or one worse."""
    script = Script(rng, room)
    top = rng.randint(7, 10)
    smooth = [ACE, 2, 3, rng.randint(4, 5), top + 1 if script.chance(0.55) else top - rng.randint(0, 1)]
    rough = [top, *rng.sample(range(2, top), 4)]
    return _settle(script, [_with_blanks(script, ranks) for ranks in (smooth, rough)])


def no_low(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    return _settle(script, [_near_low(script), _made_high(script)])


def high_and_low(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3)
    low = [*rng.sample(_LOW_RANKS[:6], 4), rng.randint(7, 8)]
    match rng.choices(["halves", "quarters", "scoop"], [26, 22, 52])[0]:
        case "halves":
            holdings = [_with_blanks(script, low), _made_high(script)]
        case "quarters":
            holdings = [_with_blanks(script, low), _with_blanks(script, low), _made_high(script)][: rng.randint(2, 3)]
        case _:
            straight = _run(script, rng.randint(5, 7)) + script.take_unpaired(2, range(9, ACE))
            holdings = [straight, _with_blanks(script, low) if script.chance(0.5) else _made_high(script, 2)]
    return _settle(script, holdings)


def odd_chip(rng: Random, room: Room) -> Hand:
    """Two hands of the same ranks. No ace plays low, since its place among the suits is unsettled."""
    script = Script(rng, room, fewest=3, stakes=lambda stakes: stakes.ante % 2 or stakes.bring_in % 2)
    if not script.stakes.bring_in % 2 and not len(script.seats) % 2:
        # Only the antes can make this pot odd, and that takes an odd number of them.
        count = len(script.seats) - 1
        script = Script(rng, replace(room, stakes=(script.stakes,)), fewest=count, most=count)
    hand = _tied(script)
    require(any(Rule.SPLIT_ODD_CHIP in award.rules for award in award_pots(hand, contested_pots(hand)) or ()))
    return hand


def tie(rng: Random, room: Room) -> Hand:
    return _tied(Script(rng, room, fewest=3))


def _tied(script: Script) -> Hand:
    if Side.HIGH not in script.room.game.sides:
        ranks = script.rng.sample(range(2, 10), 5)
        return _settle(script, [_with_blanks(script, ranks) for _ in "ab"])
    top = script.rng.randint(9, QUEEN)
    blanks = {2, 3, KING, ACE} - {top + 1}
    return _settle(script, [_run(script, top) + script.take_unpaired(2, blanks) for _ in "ab"])


def with_a_side_pot(rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=3)
    half = room.game.halves[0]
    holdings = [[script.take() for _ in range(7)] for _ in range(min(len(script.seats), rng.randint(3, 4)))]
    holdings.sort(key=lambda cards: half.value(cards) or (), reverse=half.side is Side.HIGH)
    if script.chance(0.5):
        holdings.reverse()
    return _settle(script, holdings, shorts=rng.randint(1, len(holdings) - 2))


def miscalled(rng: Random, room: Room) -> tuple[Hand, Detail]:
    """A player says that they have won, and about half the time has not."""
    hand = close_hands(rng, room)
    awards = award_pots(hand, contested_pots(hand)) or ()
    losers = [p.seat for p in hand.live if any(award.won_by(p.seat) < award.pot.amount for award in awards)]
    winners = [player.seat for player in hand.live if player.seat not in losers]
    # When a pot is split, every claim is wrong.
    honest = winners and rng.random() < (0.58 if room.game.splits else 0.48)
    return hand, {"claimant": rng.choice(winners if honest else losers)}


def _run(script: Script, top: int, suit: Suit | None = None) -> list[Card]:
    return script.take_each(
        [rank if rank > 1 else ACE for rank in range(top, top - 5, -1)], None if suit is None else [suit]
    )


def _with_blanks(script: Script, ranks: Sequence[int]) -> list[Card]:
    return script.take_each(ranks) + [script.take([*ranks, JACK, QUEEN, KING]) for _ in range(2)]


def _near_low(script: Script) -> list[Card]:
    ranks = script.rng.sample(_LOW_RANKS, 4)
    return script.take_each([*ranks, 9]) + script.take_unpaired(2, [*ranks, 10, JACK, QUEEN, KING])


def _made_high(script: Script, count: int = 3) -> list[Card]:
    rank = script.rng.randint(9, KING)
    return script.take_each([rank] * count) + script.take_unpaired(7 - count, set(range(5, ACE)) - {rank})


def _high_hand(script: Script) -> list[Card]:
    rng, suit = script.rng, script.rng.choice(list(Suit))
    a, b, c, d = rng.sample(RANKS, 4)
    kinds = ["straight", "flush", "straight flush", "three pair", "full house", "corner", "quads", "four-flush"]
    match rng.choices(kinds, [27, 19, 4, 14, 12, 10, 4, 10])[0]:
        case "straight":
            cards = _run(script, rng.choice([5, 5, ACE, rng.randint(6, KING), rng.randint(6, KING)]))
            cards.append(script.take([card.rank for card in cards]))
        case "flush":
            cards = script.take_each(rng.sample(RANKS, rng.randint(5, 6)), [suit])
            cards.append(script.take([card.rank for card in cards]))
        case "straight flush":
            cards = _run(script, rng.randint(5, KING), suit)
        case "three pair":
            cards = script.take_each([a, a, b, b, c, c, d])
        case "full house":
            cards = script.take_each([a, a, a, b, b, rng.choice([b, c]), c])
        case "corner":
            cards = script.take_each([QUEEN, KING, ACE, 2, 3])
        case "quads":
            cards = script.take_each([a, a, a, a, b, b, c])
        case _:
            cards = script.take_each([a, b, c, d], [suit]) + script.take_each([a] * rng.randint(1, 2))
    cards += [script.take() for _ in range(7 - len(cards))]
    return cards


def _to_read(script: Script, cards: Sequence[Card], side: Side) -> tuple[Hand, Detail]:
    seat, _ = survivors = script.some_seats(2, 2)
    script.plan(seat, script.shuffled(cards))
    script.play_to(Street.SEVENTH, survivors)
    script.finish_round(script.rng.randint(0, 1))
    return script.hand, {"seat": seat, "side": side.value}


def _settle(script: Script, holdings: Sequence[Sequence[Card]], shorts: int = 0) -> Hand:
    """The first `shorts` of the holdings are all-in."""
    survivors = script.some_seats(len(holdings), len(holdings))
    for seat, cards in zip(survivors, holdings, strict=True):
        script.plan(seat, script.shuffled(cards))
    to_showdown(script, survivors, survivors[:shorts])
    return script.hand
