"""Who shows first, and who next."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals.all_ins import to_showdown
from tutor.drills.deals.script import Script
from tutor.drills.drill import Drill, Explanation, Recipe, View, when
from tutor.drills.kinds.first_to_act import deciding_cards, why_it_leads
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.house import setting_text
from tutor.drills.words.table import listed
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots
from tutor.stud.rules import Rule
from tutor.stud.ruling import ToShow
from tutor.stud.showdown import all_face_up


def showdown_begins(hand: Hand) -> bool:
    return isinstance(hand.ruling, ToShow) and len(hand.ruling.order) == len(hand.unfolded)


class ShowdownOrder(Drill):
    slug = "showdown-order"
    title = gettext_lazy("Order of showing")
    summary = gettext_lazy("Say who shows first, and who next.")
    ruling_fields = ("order", "all_face_up")

    def recipes(self, room: Room) -> Mapping[Rule, Recipe]:
        side_pots = {} if room.house.all_in_face_up else {Rule.SHOWDOWN_SIDE_POTS: Recipe(25, partial(_deal, 1, None))}
        return side_pots | {
            Rule.SHOWDOWN_ALL_IN: Recipe(25 if room.house.all_in_face_up else 10, _all_in_for_the_lot),
            Rule.SHOWDOWN_AFTER_BET: Recipe(40, partial(_deal, 0, (1, 2))),
            Rule.SHOWDOWN_CHECKED: Recipe(25, partial(_deal, 0, (0,))),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(showdown_begins(hand) and all(None not in player.board for player in hand.live))

    def is_settled(self, situation: Situation) -> bool:
        """Only the lead can be in doubt here; a doubtful odd chip does not change who shows."""
        round = situation.hand.round
        return bool(round and (round.aggressor or not round.lead.unsettled))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        ruling = situation.hand.ruling
        return [{"order": list(ruling.order) if isinstance(ruling, ToShow) and not ruling.all_face_up else []}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("order", Shape.ORDER, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("The betting is over. In what order do the players show?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("All at once")

    def view(self, situation: Situation) -> View:
        return View(betting=True, pots=True)

    def explain(self, situation: Situation) -> Explanation:
        hand, order = situation.hand, self.keys(situation)[0]["order"]
        if all_face_up(hand) or hand.round is None:
            return Explanation(
                [setting_text(hand.setup.house, "all_in_face_up")], _("All-in and called. Turn them all up, please.")
            )
        if hand.round.aggressor:
            reasons = [
                _("The last bet or raise on seventh street was seat {seat}'s.").format(seat=hand.round.aggressor),
                setting_text(hand.setup.house, "shows_first"),
            ]
        else:
            reasons = [
                _("Nobody bet on seventh street, so the order starts from the leading board."),
                *why_it_leads(hand),
            ]
        if Rule.SHOWDOWN_SIDE_POTS in hand.ruling.rules:
            last = [pot for pot in build_pots(hand) if len(pot.seats) > 1][-1]
            reasons.append(
                _("The last side pot is settled first, so seats {seats} show before the others.").format(
                    seats=listed(last.seats)
                )
            )
        reasons.append(_("Going clockwise, the order is: {seats}.").format(seats=listed(order)))
        says = _("Seat {seat}, show your hand, please.").format(seat=order[0])
        return Explanation(reasons, says, () if hand.round.aggressor else deciding_cards(hand), order[:1])


def _deal(shorts: int, wagers: Sequence[int] | None, rng: Random, room: Room) -> Hand:
    script = Script(rng, room, fewest=2 + shorts)
    survivors = script.some_seats(min(3, len(script.seats)), 4)
    to_showdown(script, survivors, survivors[:shorts], rng.choice(wagers or (0, 1)))
    return script.hand


def _all_in_for_the_lot(rng: Random, room: Room) -> Hand:
    script = Script(rng, room)
    survivors = script.some_seats(2, 3)
    to_showdown(script, survivors, survivors[1:])
    return script.hand
