"""Who shows first, and who next."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import showdowns
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.first_to_act import deciding_cards, why_it_leads
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.house import setting_text
from tutor.drills.words.table import listed
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToShow
from tutor.stud.showdown import all_face_up, showdown_lead


def showdown_begins(hand: Hand) -> bool:
    return isinstance(hand.ruling, ToShow) and len(hand.ruling.order) == len(hand.unfolded)


class ShowdownOrder(Drill):
    slug = "showdown-order"
    title = gettext_lazy("Order of showing")
    summary = gettext_lazy("Say who shows first, and who next.")
    switches = ("board_tie", "community_card_leads", "shows_first", "all_in_face_up")
    ruling_fields = ("order", "all_face_up")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        side_pots = (
            {} if room.house.all_in_face_up else {Rule.SHOWDOWN_SIDE_POTS: WayToDeal(25, showdowns.with_side_pot)}
        )
        return side_pots | {
            Rule.SHOWDOWN_ALL_IN: WayToDeal(58 if room.house.all_in_face_up else 10, showdowns.all_in),
            Rule.SHOWDOWN_AFTER_BET: WayToDeal(40, showdowns.after_a_bet),
            Rule.SHOWDOWN_CHECKED: WayToDeal(25, showdowns.checked),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(showdown_begins(hand) and all(None not in player.board for player in hand.live))

    def is_settled(self, situation: Situation) -> bool:
        """Only the lead can be in doubt here; a doubtful odd chip does not change who shows."""
        hand, round = situation.hand, situation.hand.round
        return bool(round and (round.aggressor or not showdown_lead(hand, round).unsettled))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        ruling = situation.hand.ruling
        return [{"order": list(ruling.order) if isinstance(ruling, ToShow) and not ruling.all_face_up else []}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("order", Shape.ORDER, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Showdown. In what order do they show?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("All at once")

    def view(self, situation: Situation) -> View:
        return View(betting=True, pots=True)

    def explain(self, situation: Situation) -> Explanation:
        hand, order = situation.hand, self.keys(situation)[0]["order"]
        if all_face_up(hand) or hand.round is None:
            all_in = [player.seat for player in hand.live if player.all_in]
            says = _("All-in. All face up, please.")
            return Explanation([setting_text(hand.setup.house, "all_in_face_up")], says, seats=all_in)
        if hand.round.aggressor:
            reasons = [
                _("Seat {seat} made the last bet or raise.").format(seat=hand.round.aggressor),
                setting_text(hand.setup.house, "shows_first"),
            ]
        else:
            reasons = [
                _("Nobody bet on seventh street, so the order starts from the leading board."),
                *why_it_leads(hand),
            ]
        asides = [setting_text(hand.setup.house, "all_in_face_up")] if Rule.SHOWDOWN_ALL_IN in hand.ruling.rules else []
        if Rule.SHOWDOWN_SIDE_POTS in hand.ruling.rules:
            last = [pot for pot in build_pots(hand) if len(pot.seats) > 1][-1]
            reasons.append(
                _("The last side pot is settled first, so seats {seats} show before the others.").format(
                    seats=listed(last.seats)
                )
            )
        says = _("Seat {seat}, please show.").format(seat=order[0])
        reasons.append(_("So the order is: {seats}.").format(seats=listed(order)))
        cards = () if hand.round.aggressor else deciding_cards(hand)
        return Explanation([*reasons, *asides], says, cards, order[:1], asides=asides)
