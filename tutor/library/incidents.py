"""What an author can add to a hand that is no part of its play: an irregularity, or a move to be watched."""

import json
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.incidents.incident import Incident
from tutor.drills.incidents.possible_mishaps import mishaps_at
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Situation
from tutor.drills.typed import UnclearError, read_typed_chips
from tutor.drills.words.cards import card_signs
from tutor.drills.words.mishaps import STORIES
from tutor.drills.words.rules import rule_title
from tutor.drills.words.table import seat_name
from tutor.stud.actions import BringIn, Call, Fold, Move, Raise
from tutor.stud.irregularities import TABLE, Mishap
from tutor.stud.rulings import ToAct
from tutor.ui.forms import Form


class Variant(NamedTuple):
    label: str
    detail: str  # as JSON


class MishapOffer(NamedTuple):
    title: str
    story: str  # of the first variant
    variants: list[Variant]


def mishap_offers(table: Situation) -> list[MishapOffer]:
    offers = []
    for mishap, incidents in mishaps_at(table.hand, table.chip_set).items():
        variants = [Variant(_variant_name(mishap, one, table), json.dumps(one.detail)) for one in incidents]
        story = Irregularity().story(incidents[0].asked_at(table))
        offers.append(MishapOffer(rule_title(TABLE[mishap].rule), story, variants))
    return offers


def _variant_name(mishap: Mishap, incident: Incident, table: Situation) -> str:
    if incident.amount:
        return table.money(incident.amount)
    if "{upcard}" in STORIES[mishap].text:
        return f"{seat_name(incident.seat)} · {card_signs(table.hand.player(incident.seat).board[:1])}"
    return seat_name(incident.seat)


class WatchForm(Form):
    """Any move that a player might try now, whether or not it is in order."""

    seat = forms.TypedChoiceField(label=_("Player"), coerce=int)
    move = forms.ChoiceField(label=_("What they do"))
    total = forms.CharField(
        label=_("Amount of a bet or raise"), required=False, widget=forms.TextInput({"inputmode": "decimal"})
    )

    def __init__(self, table: Situation, ruling: ToAct, data: Any = None) -> None:
        super().__init__(data, initial={"seat": ruling.seat})
        self.table = table
        self.offer("seat", [(player.seat, seat_name(player.seat)) for player in table.hand.live if player.can_bet])
        if ruling.call is None:
            moves = [("bring-in", _("Posts the bring-in"))]
        else:
            moves = [("call", _("Checks or calls")), ("fold", _("Folds"))]
        self.offer("move", [*moves, ("raise", _("Bets or raises"))])

    def clean(self) -> None:
        if self.errors:
            return
        seat, name = self.cleaned_data["seat"], self.cleaned_data["move"]
        move: Move
        if name == "raise":
            move = Raise(seat, self._total(seat))
        elif self.cleaned_data["total"]:
            raise forms.ValidationError({"total": _("Only a bet or a raise has an amount.")})
        else:
            move = BringIn(seat) if name == "bring-in" else Call(seat) if name == "call" else Fold(seat)
        self.situation = Incident.trying(self.table.hand, move).asked_at(self.table)

    def _total(self, seat: int) -> int:
        hand = self.table.hand
        least, most = (hand.round.to_match if hand.round else 0), hand.player(seat).reach
        try:
            typed = self.cleaned_data["total"]
            total = read_typed_chips(typed, hand.setup.stakes, self.table.currency) if typed else 0
        except UnclearError as error:
            raise forms.ValidationError({"total": str(error)}) from None
        if total > most:
            raise forms.ValidationError({"total": _("They have only {amount}.").format(amount=self.table.money(most))})
        if total <= least:
            text = _("Give their whole wager on this street, which is above {amount}.")
            raise forms.ValidationError({"total": text.format(amount=self.table.money(least))})
        return total
