"""The main pot and the side pots."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import all_ins
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import listed, pot_name
from tutor.stud.actions import Move
from tutor.stud.hand import Hand
from tutor.stud.pots import Pot, build_pots, pot_layers
from tutor.stud.rules import Rule
from tutor.stud.table import AnteRule


def as_answer(pots: Sequence[Pot]) -> Answer:
    return {"pots": [[pot.amount, list(pot.seats)] for pot in pots]}


class Pots(Drill):
    slug = "pots"
    title = gettext_lazy("Side pots")
    summary = gettext_lazy("Build each pot, and say who is in it.")
    switches = ()
    ruling_fields = ("pots",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ANTE_SHORT: WayToDeal(1, all_ins.short_ante), Rule.POT_SIDE: WayToDeal(4, all_ins.side_pots)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        round_is_over = isinstance(hand.last_action, Move) and not hand.turn and len(hand.live) > 1
        # A pot that only one player is left in is as good as won, and dealers do not all keep it apart.
        return when(round_is_over and len(pots := build_pots(hand)) > 1 and len(pots[-1].seats) > 1)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [as_answer(build_pots(situation.hand))]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("pots", Shape.POTS, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("The round is over. Build the pots: how much is in each, and who can win it?")

    def view(self, situation: Situation) -> View:
        return View(ledger=True)

    def explain(self, situation: Situation) -> Explanation:
        hand, pots, money = situation.hand, build_pots(situation.hand), situation.money
        reasons = list(_about_the_antes(situation))
        for index, (pot, layer) in enumerate(zip(pots, pot_layers(hand), strict=True)):
            parts = [chips for chips in layer.chips if chips]
            terms = [f"{parts.count(part)} × {money(part)}" for part in sorted(set(parts), reverse=True)]
            reasons.append(
                _("{pot}: {sum} = {amount}, for seats {seats}.").format(
                    pot=pot_name(index, len(pots)),
                    sum=" + ".join(terms),
                    amount=money(pot.amount),
                    seats=listed(pot.seats),
                )
            )
        if any(player.folded and player.put_in for player in hand.players):
            reasons.append(_("The chips of those who folded stay in the pots that they reached."))
        says = _("Main pot {amount}. The rest is on the side.").format(amount=money(pots[0].amount))
        return Explanation(reasons, says, seats=[player.seat for player in hand.players if player.all_in])


def _about_the_antes(situation: Situation) -> Iterator[str]:
    hand = situation.hand
    if hand.setup.ante_rule is AnteRule.MAIN_POT:
        yield _("The antes differ, so they all lie in the main pot, and only the bets make side pots.")
        return
    for player, ante in zip(hand.players, hand.setup.antes, strict=True):
        if player.all_in and player.put_in <= ante:
            sentence = (
                _("Seat {seat} had only {amount} of the ante, and can win only that much from each opponent.")
                if player.put_in < ante
                else _("Seat {seat} is all-in for a whole ante, and can win every ante but none of the bets.")
            )
            yield sentence.format(seat=player.seat, amount=situation.money(player.put_in))
