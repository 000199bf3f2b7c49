"""Cards and hands by name.

Languages that decline nouns need three forms of a rank. A hand's name is always set after a colon or
stands alone, so that it never has to be declined itself.
"""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from tutor.stud.cards import ACE, LOW_ACE, TEN, Card, Suit, rank_letter
from tutor.stud.games import Game, Side
from tutor.stud.hand_values import Category, Value

SUIT_SIGNS = "♣♦♥♠"

CATEGORIES = {
    Category.HIGH_CARD: gettext_lazy("High card"),
    Category.PAIR: gettext_lazy("One pair"),
    Category.TWO_PAIR: gettext_lazy("Two pair"),
    Category.TRIPS: gettext_lazy("Three of a kind"),
    Category.STRAIGHT: gettext_lazy("Straight"),
    Category.FLUSH: gettext_lazy("Flush"),
    Category.FULL_HOUSE: gettext_lazy("Full house"),
    Category.QUADS: gettext_lazy("Four of a kind"),
    Category.STRAIGHT_FLUSH: gettext_lazy("Straight flush"),
}

_SUITS = {
    Suit.CLUBS: pgettext_lazy("ace of …", "clubs"),
    Suit.DIAMONDS: pgettext_lazy("ace of …", "diamonds"),
    Suit.HEARTS: pgettext_lazy("ace of …", "hearts"),
    Suit.SPADES: pgettext_lazy("ace of …", "spades"),
}

_RANKS = {
    2: (pgettext_lazy("rank", "two"), pgettext_lazy("ranks", "twos"), pgettext_lazy("pair of …", "twos")),
    3: (pgettext_lazy("rank", "three"), pgettext_lazy("ranks", "threes"), pgettext_lazy("pair of …", "threes")),
    4: (pgettext_lazy("rank", "four"), pgettext_lazy("ranks", "fours"), pgettext_lazy("pair of …", "fours")),
    5: (pgettext_lazy("rank", "five"), pgettext_lazy("ranks", "fives"), pgettext_lazy("pair of …", "fives")),
    6: (pgettext_lazy("rank", "six"), pgettext_lazy("ranks", "sixes"), pgettext_lazy("pair of …", "sixes")),
    7: (pgettext_lazy("rank", "seven"), pgettext_lazy("ranks", "sevens"), pgettext_lazy("pair of …", "sevens")),
    8: (pgettext_lazy("rank", "eight"), pgettext_lazy("ranks", "eights"), pgettext_lazy("pair of …", "eights")),
    9: (pgettext_lazy("rank", "nine"), pgettext_lazy("ranks", "nines"), pgettext_lazy("pair of …", "nines")),
    10: (pgettext_lazy("rank", "ten"), pgettext_lazy("ranks", "tens"), pgettext_lazy("pair of …", "tens")),
    11: (pgettext_lazy("rank", "jack"), pgettext_lazy("ranks", "jacks"), pgettext_lazy("pair of …", "jacks")),
    12: (pgettext_lazy("rank", "queen"), pgettext_lazy("ranks", "queens"), pgettext_lazy("pair of …", "queens")),
    13: (pgettext_lazy("rank", "king"), pgettext_lazy("ranks", "kings"), pgettext_lazy("pair of …", "kings")),
    14: (pgettext_lazy("rank", "ace"), pgettext_lazy("ranks", "aces"), pgettext_lazy("pair of …", "aces")),
}

_IN_A_LOW = {
    1: pgettext_lazy("in a low, as in eight-six", "ace"),
    2: pgettext_lazy("in a low, as in eight-six", "two"),
    3: pgettext_lazy("in a low, as in eight-six", "three"),
    4: pgettext_lazy("in a low, as in eight-six", "four"),
    5: pgettext_lazy("in a low, as in eight-six", "five"),
    6: pgettext_lazy("in a low, as in eight-six", "six"),
    7: pgettext_lazy("in a low, as in eight-six", "seven"),
    8: pgettext_lazy("in a low, as in eight-six", "eight"),
    9: pgettext_lazy("in a low, as in eight-six", "nine"),
    10: pgettext_lazy("in a low, as in eight-six", "ten"),
}


def rank_sign(rank: int) -> str:
    return "10" if rank == TEN else rank_letter(rank)


def card_sign(card: Card) -> str:
    return rank_sign(card.rank) + SUIT_SIGNS[card.suit]


def card_signs(cards: Iterable[Card | None]) -> str:
    return " ".join(card_sign(card) if card else "?" for card in cards)


def rank_name(rank: int) -> str:
    return _forms(rank)[0]


def ranks_name(rank: int) -> str:
    return _forms(rank)[1]


def rank_in_a_low(rank: int) -> str:
    return str(_IN_A_LOW.get(rank) or rank_name(rank))


def card_name(card: Card) -> str:
    return pgettext("card", "{rank} of {suit}").format(rank=rank_name(card.rank), suit=_SUITS[card.suit])


def high_name(value: Value) -> str:
    top = value.ranks[0]
    one, several, pair_of = _forms(top)
    match value.category:
        case Category.HIGH_CARD:
            return _("{rank} high").format(rank=one)
        case Category.PAIR:
            return _("pair of {ranks}").format(ranks=pair_of)
        case Category.TWO_PAIR:
            return _("two pair, {high} and {low}").format(high=several, low=_forms(value.ranks[2])[1])
        case Category.TRIPS:
            return _("three {ranks}").format(ranks=several)
        case Category.STRAIGHT:
            return _("straight, {rank} high").format(rank=one)
        case Category.FLUSH:
            return _("flush, {rank} high").format(rank=one)
        case Category.FULL_HOUSE:
            return _("full house, {three} over {two}").format(three=several, two=_forms(value.ranks[3])[1])
        case Category.QUADS:
            return _("four {ranks}").format(ranks=several)
        case Category.STRAIGHT_FLUSH:
            return _("straight flush, {rank} high").format(rank=one)


def low_name(value: Value) -> str:
    return "-".join(map(rank_sign, value.ranks)) if value.category is Category.HIGH_CARD else high_name(value)


def board_name(game: Game, value: Value) -> str:
    return low_name(value) if game.leader.side is Side.LOW else high_name(value)


def _forms(rank: int) -> list[str]:
    return [str(form) for form in _RANKS[ACE if rank == LOW_ACE else rank]]
