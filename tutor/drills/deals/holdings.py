"""Seven cards that are hard to read, or that split a pot."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tutor.drills.deals.all_ins import to_showdown
from tutor.drills.deals.hand_builder import HandBuilder, require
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
    builder = HandBuilder(rng, room)
    return _to_read(builder, _high_hand(builder), Side.HIGH)


def low_to_read(rng: Random, room: Room) -> tuple[Hand, Detail]:
    builder = HandBuilder(rng, room)
    match rng.choices(["straight", "paired", "doubles"], [50, 17, 33])[0]:
        case "straight":
            top = rng.randint(5, 8)
            cards = _run(builder, top) + builder.take_unpaired(2, range(top + 2, ACE))
        case "paired":
            ranks = rng.sample([*_LOW_RANKS, 9, 10], 4)
            cards = builder.take_each([*ranks, *rng.sample(ranks, 3)])
        case _:
            ranks = rng.sample([*_LOW_RANKS, 9, 10, JACK], 5)
            cards = builder.take_each([*ranks, rng.choice(ranks), rng.choice([*ranks, QUEEN, KING])])
    return _to_read(builder, cards, Side.LOW)


def qualifier_to_read(rng: Random, room: Room) -> tuple[Hand, Detail]:
    builder = HandBuilder(rng, room)
    if builder.chance(0.58):
        return _to_read(builder, _near_low(builder), Side.LOW)
    if builder.chance(0.15):
        ranks = rng.sample(_LOW_RANKS, 4)
        return _to_read(builder, builder.take_each([*ranks, *rng.sample(ranks, 2), KING]), Side.LOW)
    cards = builder.take_unpaired(5, _LOW_RANKS) + builder.take_unpaired(2, [*_LOW_RANKS, 9, KING])
    return _to_read(builder, cards, Side.LOW)


def close_hands(rng: Random, room: Room) -> Hand:
    """For high, unless the game has none."""
    return close_highs(rng, room) if Side.HIGH in room.game.sides else close_lows(rng, room)


def close_highs(rng: Random, room: Room) -> Hand:
    """The same pair or two pair, so that a kicker decides; or any two hands that are hard to read."""
    builder = HandBuilder(rng, room)
    if builder.chance(0.5):
        return _settle(builder, [_high_hand(builder), _high_hand(builder)])
    pairs = rng.sample(range(6, ACE + 1), rng.randint(1, 2))
    spare = set(RANKS) - set(pairs)
    return _settle(
        builder, [builder.take_each(pairs * 2) + builder.take_unpaired(7 - 2 * len(pairs), spare) for _ in "ab"]
    )


def close_lows(rng: Random, room: Room) -> Hand:
    """A rough hand against one with the smallest cards, whose highest card is one better or one worse."""
    builder = HandBuilder(rng, room)
    top = rng.randint(7, 10)
    smooth = [ACE, 2, 3, rng.randint(4, 5), top + 1 if builder.chance(0.55) else top - rng.randint(0, 1)]
    rough = [top, *rng.sample(range(2, top), 4)]
    return _settle(builder, [_with_blanks(builder, ranks) for ranks in (smooth, rough)])


def no_low(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    return _settle(builder, [_near_low(builder), _made_high(builder)])


def high_and_low(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3)
    low = [*rng.sample(_LOW_RANKS[:6], 4), rng.randint(7, 8)]
    match rng.choices(["halves", "quarters", "scoop"], [26, 22, 52])[0]:
        case "halves":
            holdings = [_with_blanks(builder, low), _made_high(builder)]
        case "quarters":
            holdings = [_with_blanks(builder, low), _with_blanks(builder, low), _made_high(builder)][
                : rng.randint(2, 3)
            ]
        case _:
            straight = _run(builder, rng.randint(5, 7)) + builder.take_unpaired(2, range(9, ACE))
            holdings = [straight, _with_blanks(builder, low) if builder.chance(0.5) else _made_high(builder, 2)]
    return _settle(builder, holdings)


def odd_chip(rng: Random, room: Room) -> Hand:
    """Two hands of the same ranks. No ace plays low, since its place among the suits is unsettled."""
    builder = HandBuilder(rng, room, fewest=3, stakes=lambda stakes: stakes.ante % 2 or stakes.bring_in % 2)
    if not builder.stakes.bring_in % 2 and not len(builder.seats) % 2:
        # Only the antes can make this pot odd, and that takes an odd number of them.
        count = len(builder.seats) - 1
        builder = HandBuilder(rng, replace(room, stakes=(builder.stakes,)), fewest=count, most=count)
    hand = _tied(builder)
    require(any(Rule.SPLIT_ODD_CHIP in award.rules for award in award_pots(hand, contested_pots(hand)) or ()))
    return hand


def tie(rng: Random, room: Room) -> Hand:
    return _tied(HandBuilder(rng, room, fewest=3))


def _tied(builder: HandBuilder) -> Hand:
    if Side.HIGH not in builder.room.game.sides:
        ranks = builder.rng.sample(range(2, 10), 5)
        return _settle(builder, [_with_blanks(builder, ranks) for _ in "ab"])
    top = builder.rng.randint(9, QUEEN)
    blanks = {2, 3, KING, ACE} - {top + 1}
    return _settle(builder, [_run(builder, top) + builder.take_unpaired(2, blanks) for _ in "ab"])


def with_a_side_pot(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room, fewest=3)
    half = room.game.halves[0]
    holdings = [[builder.take() for _ in range(7)] for _ in range(min(len(builder.seats), rng.randint(3, 4)))]
    holdings.sort(key=lambda cards: half.value(cards) or (), reverse=half.side is Side.HIGH)
    if builder.chance(0.5):
        holdings.reverse()
    return _settle(builder, holdings, shorts=rng.randint(1, len(holdings) - 2))


def miscalled(rng: Random, room: Room) -> tuple[Hand, Detail]:
    """A player says that they have won, and about half the time has not."""
    hand = close_hands(rng, room)
    awards = award_pots(hand, contested_pots(hand)) or ()
    losers = [p.seat for p in hand.live if any(award.won_by(p.seat) < award.pot.amount for award in awards)]
    winners = [player.seat for player in hand.live if player.seat not in losers]
    # When a pot is split, every claim is wrong.
    honest = winners and rng.random() < (0.58 if room.game.splits else 0.48)
    return hand, {"claimant": rng.choice(winners if honest else losers)}


def _run(builder: HandBuilder, top: int, suit: Suit | None = None) -> list[Card]:
    return builder.take_each(
        [rank if rank > 1 else ACE for rank in range(top, top - 5, -1)], None if suit is None else [suit]
    )


def _with_blanks(builder: HandBuilder, ranks: Sequence[int]) -> list[Card]:
    return builder.take_each(ranks) + [builder.take([*ranks, JACK, QUEEN, KING]) for _ in range(2)]


def _near_low(builder: HandBuilder) -> list[Card]:
    ranks = builder.rng.sample(_LOW_RANKS, 4)
    return builder.take_each([*ranks, 9]) + builder.take_unpaired(2, [*ranks, 10, JACK, QUEEN, KING])


def _made_high(builder: HandBuilder, count: int = 3) -> list[Card]:
    rank = builder.rng.randint(9, KING)
    return builder.take_each([rank] * count) + builder.take_unpaired(7 - count, set(range(5, ACE)) - {rank})


def _high_hand(builder: HandBuilder) -> list[Card]:
    rng, suit = builder.rng, builder.rng.choice(list(Suit))
    a, b, c, d = rng.sample(RANKS, 4)
    kinds = ["straight", "flush", "straight flush", "three pair", "full house", "corner", "quads", "four-flush"]
    match rng.choices(kinds, [27, 19, 4, 14, 12, 10, 4, 10])[0]:
        case "straight":
            cards = _run(builder, rng.choice([5, 5, ACE, rng.randint(6, KING), rng.randint(6, KING)]))
            cards.append(builder.take([card.rank for card in cards]))
        case "flush":
            cards = builder.take_each(rng.sample(RANKS, rng.randint(5, 6)), [suit])
            cards.append(builder.take([card.rank for card in cards]))
        case "straight flush":
            cards = _run(builder, rng.randint(5, KING), suit)
        case "three pair":
            cards = builder.take_each([a, a, b, b, c, c, d])
        case "full house":
            cards = builder.take_each([a, a, a, b, b, rng.choice([b, c]), c])
        case "corner":
            cards = builder.take_each([QUEEN, KING, ACE, 2, 3])
        case "quads":
            cards = builder.take_each([a, a, a, a, b, b, c])
        case _:
            cards = builder.take_each([a, b, c, d], [suit]) + builder.take_each([a] * rng.randint(1, 2))
    cards += [builder.take() for _ in range(7 - len(cards))]
    return cards


def _to_read(builder: HandBuilder, cards: Sequence[Card], side: Side) -> tuple[Hand, Detail]:
    seat, _ = survivors = builder.some_seats(2, 2)
    builder.plan(seat, builder.shuffled(cards))
    builder.play_to(Street.SEVENTH, survivors)
    builder.finish_round(builder.rng.randint(0, 1))
    return builder.hand, {"seat": seat, "side": side.value}


def _settle(builder: HandBuilder, holdings: Sequence[Sequence[Card]], shorts: int = 0) -> Hand:
    """The first `shorts` of the holdings are all-in."""
    survivors = builder.some_seats(len(holdings), len(holdings))
    for seat, cards in zip(survivors, holdings, strict=True):
        builder.plan(seat, builder.shuffled(cards))
    to_showdown(builder, survivors, survivors[:shorts])
    return builder.hand
