"""The rows of the tables that lessons show. Each is drawn by the template of its name in rulebook/charts/."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.cards import CATEGORIES
from tutor.drills.words.chips import colour_name
from tutor.drills.words.money import write_money, write_number
from tutor.drills.words.table import STREETS
from tutor.stud.cards import RANKS, Card, Suit, ace_low, read_cards, seen
from tutor.stud.chips import USUAL, Chip, Stack, chip_set_for, cut
from tutor.stud.games import Side, Street
from tutor.stud.hand_values import high_value

Rows = list[Sequence[object]]
_CUT_DOWN = 33
_SHOWN_IN_EACH_SUIT = 7
_SUITS = {
    Suit.CLUBS: gettext_lazy("Clubs"),
    Suit.DIAMONDS: gettext_lazy("Diamonds"),
    Suit.HEARTS: gettext_lazy("Hearts"),
    Suit.SPADES: gettext_lazy("Spades"),
}

_LADDER = (
    "9h8h7h6h5h",
    "QsQhQdQc4s",
    "8s8h8dKcKs",
    "AdJd9d6d2d",
    "Ts9h8d7c6s",
    "7s7h7dAc2s",
    "JsJh4d4cAs",
    "TsThKd6c3s",
    "AsQh9d5c3s",
)


def _ranks(syllabus: Syllabus) -> Rows:
    ace_is_low = any(game.opener.order is ace_low for game in syllabus.games)
    cards = [Card(rank, Suit.SPADES) for rank in RANKS]
    return [sorted(cards, key=lambda card: card.low_rank if ace_is_low else card.rank)]


def _suits(syllabus: Syllabus) -> Rows:
    return [(Card(_SHOWN_IN_EACH_SUIT, suit), name) for suit, name in _SUITS.items()]


def _ranking(syllabus: Syllabus) -> Rows:
    """A game for low alone has no use for it."""
    if any(Side.HIGH not in game.sides for game in syllabus.games):
        return []
    return [(CATEGORIES[high_value(seen(five)).category], five) for five in map(read_cards, _LADDER)]


def _stakes(syllabus: Syllabus) -> Rows:
    [stakes] = syllabus.stakes
    amounts = {_("Bring-in"): stakes.bring_in, _("Small bet"): stakes.small_bet, _("Big bet"): stakes.big_bet}
    return [(name, write_money(chips, stakes, syllabus.currency)) for name, chips in amounts.items()]


def _streets(syllabus: Syllabus) -> Rows:
    cards = {Street.THIRD: _("Two down, one up"), Street.SEVENTH: _("One down")}
    return [
        (name, cards.get(street, _("One up")), _("Small bet") if street < Street.FIFTH else _("Big bet"))
        for street, name in STREETS.items()
    ]


def _chips(syllabus: Syllabus) -> Rows:
    return [((Stack(chip, 3),), colour_name(chip), write_number(chip.value)) for chip in _chips_in_use(syllabus)]


def _cuts(syllabus: Syllabus) -> Rows:
    """One value for each way of cutting, as it is laid out."""
    rows: Rows = []
    smallest_by_cut = {chip.cut_size: chip for chip in reversed(_chips_in_use(syllabus))}
    for chip in sorted(smallest_by_cut.values()):
        heights = cut(Stack(chip, _CUT_DOWN)).heights
        sums = " + ".join(write_number((height * chip.value).normalize()) for height in heights)
        counts = " + ".join(map(str, heights))
        label = f"{counts} × {colour_name(chip)}"
        rows.append(
            (
                [Stack(chip, height) for height in heights],
                label,
                f"{sums} = {write_number((_CUT_DOWN * chip.value).normalize())}",
            )
        )
    return rows


def _chips_in_use(syllabus: Syllabus) -> list[Chip]:
    """Where no set suits any of the limits, the usual ones."""
    sets = filter(None, (chip_set_for(stakes, syllabus.chips) for stakes in syllabus.stakes))
    return sorted({chip for one in sets for chip in one.chips}) or list(USUAL.chips)


CHARTS: dict[str, Callable[[Syllabus], Rows]] = {
    "ranks": _ranks,
    "suits": _suits,
    "ranking": _ranking,
    "stakes": _stakes,
    "streets": _streets,
    "chips": _chips,
    "cuts": _cuts,
}
