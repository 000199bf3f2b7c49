"""Who brings it in."""

from collections.abc import Mapping, Sequence
from random import Random

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import upcards
from tutor.drills.drill import Drill, Explanation, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.cards import card_name, card_sign, card_signs
from tutor.drills.words.games import GAME_WORDS
from tutor.stud.cards import ACE
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.lead import find_lead, judged_boards
from tutor.stud.rules import Rule


def awaits_first_action(hand: Hand) -> bool:
    """Whether a street has been dealt, with every board known, and nobody has acted on it."""
    known = None not in hand.community and all(None not in player.board for player in hand.live)
    return bool(hand.round and hand.round.turn and not hand.round.begun and known)


class BringInDrill(Drill):
    slug = "bring-in"
    title = gettext_lazy("The bring-in")
    summary = gettext_lazy("Find the card that brings it in.")
    switches = ()
    ruling_fields = ("player",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {
            Rule.BRING_IN_ALL_IN_ANTE: WayToDeal(8, upcards.opener_all_in),
            Rule.BRING_IN_SUIT: WayToDeal(59, upcards.by_suit),
            room.game.opener.rule: WayToDeal(33, upcards.by_rank),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.street == Street.THIRD and awaits_first_action(hand))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"player": situation.hand.turn}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("player", Shape.SEAT, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Who brings it in?")

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        lead, game = find_lead(hand), hand.setup.game
        is_high = game.opener.side is Side.HIGH
        upcard = {seat: board[0] for seat, board in judged_boards(hand).items()}
        tied = sorted(upcard[seat] for seat in lead.tied)
        values = {
            "seat": lead.seat,
            "card": card_sign(upcard[lead.seat]),
            "name": card_name(upcard[lead.seat]),
            "tied": card_signs(tied),
            "turn": hand.turn,
            "amount": situation.money(hand.setup.stakes.bring_in),
        }
        reasons = [
            _("Seat {seat} has the highest upcard, {card}.")
            if is_high
            else _("Seat {seat} has the lowest upcard, {card}.")
        ]
        if tied:
            reasons.append(_("The rank is tied, so the suit decides. From lowest to highest: {tied}."))
        if upcard[lead.seat].rank != ACE and any(card.rank == ACE for card in upcard.values()):
            reasons.append(str(GAME_WORDS[game].opening_ace))
        says = _("{name} is high, {amount} to go.") if is_high else _("{name} is low, {amount} to go.")
        if hand.turn != lead.seat:
            reasons.append(_("Seat {seat} is all-in, so the action moves clockwise to seat {turn}."))
            says = _("Seat {seat} is all-in. Seat {turn}, {amount} to go.")
        return Explanation(
            [reason.format(**values) for reason in reasons],
            capfirst(says.format(**values)),
            cards=tied or [upcard[lead.seat]],
            seats=[hand.turn or lead.seat],
        )
