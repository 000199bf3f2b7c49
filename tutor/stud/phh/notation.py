"""One action as text: "d dh p1 AsAd2c", "p2 cbr 10"."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import TypeVar

from tutor.stud.actions import Action, BringIn, Call, Deal, DealCommunity, Fold, Muck, Raise, Show
from tutor.stud.cards import read_cards, write_cards
from tutor.stud.errors import MalformedError, quoted
from tutor.stud.stakes import Stakes, read_amount, to_chips

# Wider than the table, so that p0 or p9 is answered with the seats that the hand has.
_SEATS = {f"p{seat}": seat for seat in range(100)}
_AMOUNT = re.compile(r"[0-9]{1,40}(\.[0-9]{1,40})?([eE][+-]?[0-9]{1,3})?")

T = TypeVar("T")


def read_action(text: str, stakes: Stakes) -> Action | None:
    """None for a line that holds only a comment."""
    match text.partition("#")[0].split():
        case ["d", "dh", player, cards]:
            return Deal(_seat(player), read_cards(cards))
        case ["d", "db", card] if len(card) == 2:
            return DealCommunity(read_cards(card)[0])
        case [player, "cc"]:
            return Call(_seat(player))
        case [player, "f"]:
            return Fold(_seat(player))
        case [player, "cbr", amount]:
            return Raise(_seat(player), _chips(amount, stakes.chip))
        case [player, "pb"]:
            return BringIn(_seat(player))
        case [player, "sm"]:
            return Muck(_seat(player))
        case [player, "sm", cards]:
            return Show(_seat(player), () if cards == "-" else read_cards(cards))
        case []:
            return None
    raise MalformedError(
        "This is not a stud action. Expected 'd dh p1 CARDS', 'd db CARD', or a player and pb, cc, cbr AMOUNT, f or sm."
    )


def write_action(action: Action, stakes: Stakes) -> str:
    match action:
        case Deal(seat, cards):
            return f"d dh p{seat} {write_cards(cards)}"
        case DealCommunity(card):
            return f"d db {write_cards([card])}"
        case BringIn(seat):
            return f"p{seat} pb"
        case Call(seat):
            return f"p{seat} cc"
        case Raise(seat, to):
            return f"p{seat} cbr {stakes.written(to)}"
        case Fold(seat):
            return f"p{seat} f"
        case Show(seat, cards):
            return f"p{seat} sm {write_cards(cards) or '-'}"
        case Muck(seat):
            return f"p{seat} sm"


def swap_heads_up(antes: Sequence[T]) -> list[T]:
    """From the order of the seats to PHH's, or back: with two players it lists the second one's ante first."""
    return list(reversed(antes) if len(antes) == 2 else antes)


def _seat(word: str) -> int:
    if word not in _SEATS:
        raise MalformedError("Expected a player such as p1, but found {value}.", value=quoted(word))
    return _SEATS[word]


def _chips(word: str, chip: Decimal) -> int:
    if not _AMOUNT.fullmatch(word):
        raise MalformedError("Expected an amount such as 10 or 2.50, but found {value}.", value=quoted(word))
    return to_chips(read_amount(Decimal(word)), chip)
