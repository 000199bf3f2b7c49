"""What the synthetic dealer says: seeded calls, each with its table and the gestures that it means.

The meanings come from the engine and from the wording's own row here, never from the code that reads the words.
"""

from decimal import Decimal
from random import Random

from tutor.stud.cards import DECK, write_cards
from tutor.stud.games import GAMES, Side, Street
from tutor.stud.hand_values import Category, high_value
from tutor.stud.stakes import SPREADS, STAKES

STUD, STUD_8, RAZZ = GAMES.values()
LIMITS = STAKES | SPREADS
SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "zero ten twenty thirty forty fifty sixty seventy eighty ninety"
COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}
SUITS = ("clubs", "diamonds", "hearts", "spades")

WAGERS = {
    "bet": ["Bet {}.", "Bet, {}.", "The bet is {}.", "Seat {seat} bets {}."],
    "raise": ["Raise, {}.", "Raise to {}.", "Raise, make it {}.", "Re-raise, {}.", "Seat {seat} raises to {}.", "Raise, {} to go."],
    "complete": ["Complete, {}.", "Complete to {}.", "Completed to {}.", "Seat {seat} completes, {}."],
    "capped": ["Capped at {}.", "Capped, {}.", "That's the cap, {}."],
    "call": ["{} to call.", "Call, {}.", "It's {} to you.", "{} to call, sir."],
    "give": ["{} back.", "{} change."],
    "ask": ["{} more, please."],
}  # fmt: skip
PHRASES = {
    "hold": ["Hold it.", "Hold it!", "Hold on.", "Hold up, please.", "Stop the action.", "Wait, please.", "Time!"],
    "floor": ["Floor!", "Floor, please.", "Call the floor.", "I need the floor."],
    "no-raise": ["No raise.", "You can't raise.", "No more raises.", "Call or fold."],
    "all-up": ["All face up, please.", "Turn them up.", "Cards on their backs."],
    "remedy call": ["String raise.", "String bet, that's a call.", "That's a call."],
    "remedy becomes-upcard": ["That's your upcard. Next one down."],
    "remedy set-aside-deal-next": ["Boxed card. The next one plays."],
    "remedy show-and-muck": ["Boxed card, into the muck."],
    "remedy dead-hand": ["That hand is dead."],
}
AT_A_SEAT = {
    "action": ["Action on seat {}.", "Seat {}, your action.", "It's on you, seat {}.", "Seat {} to act."],
    "show": ["Seat {}, please show.", "Show your hand, seat {}."],
    "all-in": ["Seat {} is all in.", "All in, seat {}.", "All in.", "Player all in."],
    "return": ["Uncalled bet back, seat {}."],
}
HANDS = {
    Category.HIGH_CARD: ["{top} high"],
    Category.PAIR: ["pair of {tops}", "a pair of {tops}", "two {tops}"],
    Category.TWO_PAIR: ["{tops} and {thirds}", "two pair, {tops} and {thirds}", "{tops} up", "two pair"],
    Category.TRIPS: ["three {tops}", "trip {tops}", "a set of {tops}", "three of a kind"],
    Category.STRAIGHT: ["straight", "straight to the {top}", "{top} high straight"],
    Category.FLUSH: ["flush", "{top} high flush", "flush, {top} high"],
    Category.FULL_HOUSE: ["{tops} full", "{tops} full of {fourths}", "full house", "full house, {tops} over {fourths}"],
    Category.QUADS: ["four {tops}", "quad {tops}", "four of a kind"],
    Category.STRAIGHT_FLUSH: ["straight flush"],
}


def number(value):
    if value < 20:
        return SMALL.split()[value]
    if value < 100:
        return TENS.split()[value // 10] + (f"-{number(value % 10)}" if value % 10 else "")
    return f"{number(value // 100)} hundred" + (f" and {number(value % 100)}" if value % 100 else "")


def money(rng, amount):
    whole, cents = int(amount), int(amount % 1 * 100)
    if not cents:
        ways = [number(whole)] * 4 + [f"{number(whole)} {rng.choice(['dollar', 'euro'])}{'s' * (whole > 1)}"]
        ways += [f"{number(whole // 100)} {number(whole % 100)}"] * 3 if 100 < whole < 1000 and whole % 100 else []
    elif whole:
        ways = [f"{number(whole)} {number(cents)}"] * 2
        ways += [f"{number(whole)} and a half", f"{number(whole)} point five"] if cents == 50 else []
    else:
        ways = [f"{number(cents)} cents"]
    return rng.choice(ways)


def rank(rng, value):
    return rng.choice(["two", "deuce"]) if value == 2 else COURT.get(value) or number(value)


def ranks(rng, value):
    return "sixes" if value == 6 else f"{rank(rng, value)}s"


def table_of(rng, game, size, limit="10/20"):
    """Each seat's cards, with `size` of them showing."""
    seats, deck = sorted(rng.sample(range(1, 9), rng.randint(3, 6))), rng.sample(DECK, len(DECK))
    cards = {seat: [deck.pop() for _ in range(size)] for seat in seats}
    return cards, {"game": game.code, "limit": limit, "boards": {seat: write_cards(cards[seat]) for seat in seats}}


def bring_in(rng):
    game = rng.choice([STUD, STUD_8, RAZZ])
    boards, table = table_of(rng, game, 1)
    seat = game.opener.side.best(boards, lambda seat: game.opener.order(boards[seat][0]))
    [card], side = boards[seat], game.leading_side(Street.THIRD)
    named, by_seat = f"{rank(rng, card.rank)} of {SUITS[card.suit]}", f"seat {number(seat)}"
    ways = [f"{named} is {side}", f"{named} is {side}", f"{named} brings it in", f"{side} card, {named}"]
    ways += [f"{by_seat} is {side}", f"{by_seat}, your bring-in", f"{by_seat} is {side} with the {named}"]
    return rng.choice(ways), [f"{side} {seat}"], table


def leading_board(rng):
    game = rng.choice([STUD, STUD_8, RAZZ])
    boards, table = table_of(rng, game, rng.randint(2, 4))
    values, side = {seat: game.leader.value(board) for seat, board in boards.items()}, game.leader.side
    seat = side.best(values, values.get)
    category, (first, second, *_rest) = values[seat]
    ways = [f"seat {number(seat)} is {side}", f"{side} hand, seat {number(seat)}"]
    if category is Category.PAIR:
        ways += [f"pair of {ranks(rng, first)} is {side}", f"{ranks(rng, first)} are {side}"]
    elif category is Category.HIGH_CARD:
        ways += [f"{rank(rng, first)}-{rank(rng, second)} is {side}", f"{rank(rng, first)}-{rank(rng, second)} {side}"]
    is_alone = sum(value.ranks[:2] == (first, second) for value in values.values()) == 1
    return rng.choice(ways if is_alone else ways[:2]), [f"{side} {seat}"], table


def pair(rng):
    while True:
        boards, table = table_of(rng, STUD, rng.randint(2, 4))
        pairs = {seat: high_value(board) for seat, board in boards.items() if high_value(board).category}
        if [value.category for value in pairs.values()] == [Category.PAIR]:
            [(seat, value)] = pairs.items()
            named, by_seat = ranks(rng, value.ranks[0]), f"seat {number(seat)}"
            ways = [f"pair of {named}", f"{by_seat}, pair of {named}", f"open pair, {by_seat}", f"{by_seat} pairs"]
            return rng.choice(ways), [f"pair {seat}"], table


def wager(rng):
    limit, verb = rng.choice(list(LIMITS)), rng.choice([*WAGERS, "raise", "raise", "call", "complete"])
    stakes, (boards, table) = LIMITS[limit], table_of(rng, STUD, 2, limit)
    size = rng.choice([stakes.small_bet, stakes.big_bet])
    odd = [stakes.bring_in, stakes.small_bet - stakes.bring_in or 1]
    amounts = {"bet": [size], "complete": [stakes.small_bet], "raise": [2 * size, 3 * size], "capped": [4 * size]}
    chips = rng.choice(amounts.get(verb, [*odd, size]))
    seat = rng.choice(list(boards))
    said = rng.choice(WAGERS[verb]).format(money(rng, stakes.money(chips)), seat=number(seat))
    return said, [f"{verb} {chips}"], table | {"bets": {seat: chips}}


def two_wagers(rng):
    limit = rng.choice(list(STAKES))
    stakes, (_boards, table) = STAKES[limit], table_of(rng, STUD, 1, limit)
    low, small, cap = stakes.bring_in, stakes.small_bet, 4 * stakes.small_bet
    words = {chips: money(rng, stakes.money(chips)) for chips in (low, small, 2 * small, cap)}
    ways = [
        (f"{words[low]} to call, or complete to {words[small]}", [f"call {low}", f"complete {small}"]),
        (f"{words[small]} to call, or make it {words[2 * small]}", [f"call {small}", f"raise {2 * small}"]),
        (f"raise, {words[cap]}. Capped", [f"raise {cap}", f"capped {cap}"]),
    ]
    said, means = rng.choice(ways)
    return said, means, table | {"bets": {min(table["boards"]): int(means[0].split()[1])}}


def small_call(rng):
    """Amounts with cents, which are rare among the others."""
    limit = rng.choice(["1/2", "3/6", "5/10"])
    chips, verb = rng.randrange(1, 2 * STAKES[limit].big_bet, 2), rng.choice(["call", "call", "give", "ask"])
    said = rng.choice(WAGERS[verb]).format(money(rng, Decimal(STAKES[limit].money(chips))))
    return said, [f"{verb} {chips}"], table_of(rng, STUD, 2, limit)[1]


def phrase(rng):
    gesture = rng.choice([*PHRASES, "hold", "hold", "hold", "floor", "no-raise", "remedy call"])
    return rng.choice(PHRASES[gesture]), [gesture], table_of(rng, STUD, 1)[1]


def at_a_seat(rng):
    verb, (boards, table) = rng.choice([*AT_A_SEAT, "all-in", "action"]), table_of(rng, STUD, 4)
    seat = rng.choice(list(boards))
    more = {"all_in": [seat]} if verb == "all-in" else {}
    return rng.choice(AT_A_SEAT[verb]).format(number(seat)), [f"{verb} {seat}"], table | more


def high_hand(rng, value):
    top, _second, third, fourth, _fifth = value.ranks
    plurals = {"tops": ranks(rng, top), "thirds": ranks(rng, third), "fourths": ranks(rng, fourth)}
    name = value.category.name.lower().replace("_", "-")
    return rng.choice(HANDS[value.category]).format(top=rank(rng, top), **plurals), name


def low_hand(rng, value):
    if value is None:
        return "no low", "no-low"
    named = [rank(rng, one) for one in value.ranks]
    ways = ["-".join(named[:2]), "-".join(named[:2]) + " low", "-".join(named[:3]), f"{named[0]} low", ", ".join(named)]
    return rng.choice(ways), f"low-{value.ranks[0]}"


def showdown(rng):
    game = rng.choice([STUD, STUD, STUD_8, RAZZ])
    wanted = rng.choice([*list(Category)[:-1], Category.PAIR, Category.TWO_PAIR, Category.FULL_HOUSE])
    while True:
        hands, table = table_of(rng, game, 7)
        seat, other = rng.sample(list(hands), 2)
        values = [half.value(hands[seat]) for half in game.halves]
        is_wanted = values[0].category is (Category.HIGH_CARD if game is RAZZ else wanted)
        if is_wanted and (game is not STUD_8 or values[1] or rng.random() < 0.2):
            break
    halves = [
        (high_hand if side is Side.HIGH else low_hand)(rng, one) for side, one in zip(game.sides, values, strict=True)
    ]
    said = ", ".join(words for words, _name in halves)
    said = rng.choice([said, said, f"seat {number(seat)}, {said}", f"seat {number(seat)} has {said}"])
    table["boards"] = {one: write_cards(cards[2:6]) for one, cards in hands.items()}
    table["shown"] = {one: write_cards(hands[one]) for one in (seat, other)}
    return said, [" ".join(["read", str(seat), *(name for _words, name in halves)])], table


KINDS = {
    bring_in: 5,
    leading_board: 4,
    pair: 2,
    wager: 9,
    two_wagers: 1,
    small_call: 2,
    phrase: 5,
    at_a_seat: 3,
    showdown: 9,
}


def calls(count):
    rng = Random(21)
    for kind in rng.choices(list(KINDS), list(KINDS.values()), k=count):
        said, means, table = kind(rng)
        yield {"said": said[0].upper() + said[1:] + "." * said[-1].isalpha(), "means": means, "table": table}
