"""Whose turn it is, or that the round is over."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals.bets import deal_to_street
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import NOBODY, Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.actions import Move
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule


class NextToAct(Drill):
    slug = "next-to-act"
    title = gettext_lazy("Next to act")
    summary = gettext_lazy("Follow the action, and know when the round is over.")
    switches = ()
    ruling_fields = ("next", "player")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {
            Rule.BRING_IN_NO_OPTION: WayToDeal(4, _around_the_bring_in),
            Rule.BET_ROUND_ENDS: WayToDeal(6, _raised_round),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(isinstance(hand.last_action, Move) and len(hand.live) > 1)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"player": situation.hand.turn or NOBODY}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("player", Shape.SEAT, (*(player.seat for player in situation.hand.live), NOBODY))]

    def prompt(self, situation: Situation) -> str:
        return _("Who is the action on?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("Nobody: the round is over")

    def view(self, situation: Situation) -> View:
        return View(betting=True)

    def explain(self, situation: Situation) -> Explanation:
        hand, round = situation.hand, situation.hand.round
        if round is None or round.turn is None:
            reasons = [_("Everyone who has cards and chips has acted and matched the bet.")]
            if Rule.BRING_IN_NO_OPTION in hand.ruling.rules:
                reasons.append(_("The bring-in was only called, so that player gets no second turn."))
            last = hand.street == Street.SEVENTH
            return Explanation(reasons, _("Pot's right. Showdown.") if last else _("Pot's right. Next card."))
        player = hand.player(round.turn)
        values = {"seat": player.seat, "bet": situation.money(player.bet), "to_match": situation.money(round.to_match)}
        if round.acted[player.seat - 1] is None:
            reasons = [_("Seat {seat} is next clockwise with cards and chips, and has not acted yet.")]
        elif not player.bet:
            reasons = [_("Seat {seat} checked, but the bet is now {to_match}.")]
        else:
            reasons = [_("Seat {seat} has acted, but the bet is now {to_match} and they have {bet} in.")]
        if hand.street == Street.THIRD and player.bet == hand.setup.stakes.bring_in and player.seat == round.lead.seat:
            reasons.append(_("The bring-in gets a second turn only because the bet has gone up."))
        if any(other.all_in for other in hand.players):
            reasons.append(_("A player who is all-in is passed over."))
        says = _("Seat {seat}, your action.").format(**values)
        return Explanation([reason.format(**values) for reason in reasons], says, seats=[player.seat])


def _around_the_bring_in(rng: Random, room: Room) -> Hand:
    """Everyone behind the bring-in has called or folded, but the last may have completed."""
    builder = HandBuilder(rng, room, fewest=3)
    builder.deal()
    builder.call()
    for _seat in builder.seats[2:]:
        builder.fold() if builder.chance(0.5) else builder.call()
    builder.call() if builder.chance(0.58) else builder.wager()
    return builder.hand


def _raised_round(rng: Random, room: Room) -> Hand:
    """A round with a late bet or raise, stopped before everyone has acted, after that, or at its end."""
    builder = HandBuilder(rng, room, fewest=3)
    deal_to_street(builder, rng.choice([Street.FOURTH, Street.FOURTH, Street.FIFTH, Street.SIXTH]), 3, 6)
    if len(builder.hand.live) > 3 and builder.chance(0.4):
        builder.leave({rng.choice(builder.in_order()): 0})
    count = len(builder.in_order())
    late, start = rng.randrange(1, count), builder.hand
    for place in range(count):
        if place == late or (place == 0 and builder.chance(0.5)):
            builder.wager()
        else:
            builder.fold() if builder.round.to_match and place > 1 and builder.chance(0.3) else builder.call()
    stop = rng.choices(["early", "again", "over"], [7, 50, 43])[0]
    if stop == "early":
        played = [
            after for before, _action, after in builder.hand.steps() if before.street == start.street and before.turn
        ]
        return rng.choice(played[:-1])
    if stop == "over":
        builder.finish_round()
    else:
        builder.call(rng.randrange(late))
    return builder.hand
