"""What each player has put in on each street, from which the pots are built."""

from dataclasses import dataclass
from itertools import pairwise

from django.utils.translation import gettext as _

from tutor.drills.question import Situation
from tutor.drills.words.table import SHORT_STREETS
from tutor.stud.table import Player


@dataclass(frozen=True)
class LedgerRow:
    player: str
    amounts: list[str]  # the ante, each street, and the total


@dataclass(frozen=True)
class Ledger:
    headings: list[str]
    rows: list[LedgerRow]


def ledger_of(situation: Situation) -> Ledger:
    hand, money = situation.hand, situation.money
    street_ends = {after.street: after for *_step, after in hand.steps()}
    moments = [next(hand.steps())[0], *street_ends.values()]
    rows = []
    for player in hand.players:
        totals = [moment.player(player.seat).put_in for moment in moments]
        parts = [money(total - earlier) if total != earlier else "–" for earlier, total in pairwise([0, *totals])]
        rows.append(LedgerRow(f"{player.seat} {_standing(player)}", [*parts, money(player.put_in)]))
    streets = [str(SHORT_STREETS[street]) for street in street_ends]
    return Ledger([_("Seat"), _("Ante"), *streets, _("Total")], rows)


def _standing(player: Player) -> str:
    if player.folded:
        return _("Folded")
    return _("All-in") if player.all_in else ""
