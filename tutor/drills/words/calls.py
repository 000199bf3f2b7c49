"""Hands and amounts as a dealer says them aloud, which is shorter than an explanation writes them."""

from collections.abc import Collection, Iterable
from decimal import Decimal

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from tutor.drills.words.cards import high_name, rank_in_a_low, rank_name, ranks_name
from tutor.stud.games import Side
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, Value
from tutor.stud.payout import hand_value

_LEAST_OF_A_LOW = 2
_UNITS = ("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_A_HUNDRED = (*_UNITS, *_TEENS, *(f"{tens}-{unit}".rstrip("-") for tens in _TENS for unit in _UNITS))


def amount_in_words(amount: Decimal) -> str:
    """Empty unless it takes two English words at most. Latvian declines its numerals, so a call keeps its figures."""
    if not (get_language() or "en").startswith("en"):
        return ""
    for size, word in ((1, ""), (1000, " thousand"), (100, " hundred")):
        if size <= amount < 100 * size and not amount % size:
            return _BELOW_A_HUNDRED[int(amount // size)] + word
    return ""


def hand_call(hand: Hand, seat: int, against: Collection[int]) -> str:
    """For each way that the game is played. `against` are the seats whose hands its low must be told from."""
    sides = hand.setup.game.sides
    high = hand_value(hand, seat, Side.HIGH) if Side.HIGH in sides else None
    low = low_of_seat(hand, seat, against) if Side.LOW in sides else ""
    if high is None:
        return low
    if Side.LOW not in sides:
        return high_call(high)
    if not low:
        return _("{high}, no low").format(high=high_call(high))
    both = _("{high}, {low} low") if high.category is Category.HIGH_CARD else _("{high} high, {low} low")
    return both.format(high=high_call(high), low=low)


def high_call(value: Value) -> str:
    top = value.ranks[0]
    match value.category:
        case Category.TWO_PAIR:
            return pgettext("two pair", "{high} and {low}").format(high=ranks_name(top), low=ranks_name(value.ranks[2]))
        case Category.STRAIGHT:
            return _("{rank}-high straight").format(rank=rank_name(top))
        case Category.FLUSH:
            return _("{rank}-high flush").format(rank=rank_name(top))
        case Category.FULL_HOUSE:
            return _("{three} full of {two}").format(three=ranks_name(top), two=ranks_name(value.ranks[3]))
        case Category.STRAIGHT_FLUSH:
            return _("{rank}-high straight flush").format(rank=rank_name(top))
    return high_name(value)


def low_of_seat(hand: Hand, seat: int, against: Collection[int]) -> str:
    """Empty if the seat has no low."""
    low = hand_value(hand, seat, Side.LOW)
    others = (hand_value(hand, other, Side.LOW) for other in against if other != seat)
    return low_call(low, filter(None, others)) if low else ""


def low_call(low: Value, others: Iterable[Value] = ()) -> str:
    """By its top two cards, "eight-six", and by as many more as tell it from the others. A tie takes all five."""
    if low.category is not Category.HIGH_CARD:
        return high_call(low)
    rivals = [other.ranks for other in others if other.category is Category.HIGH_CARD]
    count = _LEAST_OF_A_LOW
    while count < len(low.ranks) and any(ranks[:count] == low.ranks[:count] for ranks in rivals):
        count += 1
    return "-".join(map(rank_in_a_low, low.ranks[:count]))
