"""Gathering the antes, making a side pot, and the order in which pots are pushed."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.all_ins import one_all_in, to_showdown
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.pots import PotsDrill, how_it_is_made
from tutor.drills.kinds.showdown_order import showdown_begins
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import pot_name
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots
from tutor.stud.routine import gathering
from tutor.stud.rules import Rule


class Antes(Drill):
    slug = "antes"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ANTE_POST: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        return HandBuilder(rng, room, stakes=lambda stakes: stakes.ante).hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.last_action is None and any(hand.setup.antes))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": sum(pot.amount for pot in build_pots(situation.hand))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.MONEY)]

    def prompt(self, situation: Situation) -> str:
        return _("Pull in the antes. How much is in the pot?")

    def view(self, situation: Situation) -> View:
        return View(antes_out=True)

    def explain(self, situation: Situation) -> Explanation:
        antes = [player.put_in for player in situation.hand.players]
        terms = " + ".join(
            f"{antes.count(ante)} × {situation.money(ante)}" for ante in sorted(set(antes), reverse=True)
        )
        reason = _("Every ante goes into the pot before the first card: {sum} = {amount}.")
        return Explanation([reason.format(sum=terms, amount=situation.money(sum(antes)))], _("Antes, please."))

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        return _in_money(situation, self.keys(situation)[0])


class SidePot(Drill):
    """How much of the bets goes to the pot in play."""

    slug = "side-pot"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ROUTINE_SIDE_POT: WayToDeal(1, one_all_in)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        if not any(player.all_in and player.bet for player in hand.players) or not PotsDrill().details(hand):
            return []
        _middle, in_front, takings = gathering(hand)
        is_from_the_bets = all(hand.player(seat).bet == chips for seat, chips in in_front.items())
        return when(is_from_the_bets and len(takings) == 2 and all(takings))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": sum(gathering(situation.hand).takings[0].values())}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.MONEY)]

    def prompt(self, situation: Situation) -> str:
        return _("A player is all-in. How much of these bets goes in the main pot?")

    def view(self, situation: Situation) -> View:
        return PotsDrill().view(situation)

    def explain(self, situation: Situation) -> Explanation:
        main, side = gathering(situation.hand).takings
        reason = _(
            "The all-in is {each}, so take up to that from every bet: {main} goes in the main pot, and {side} on the side."
        ).format(
            each=situation.money(max(main.values())),
            main=situation.money(sum(main.values())),
            side=situation.money(sum(side.values())),
        )
        return PotsDrill().explain(situation)._replace(reasons=[reason, how_it_is_made(situation, 0)], ledger=False)

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        return _in_money(situation, self.keys(situation)[0])


class AwardOrder(Drill):
    slug = "award-order"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.POT_AWARD_ORDER: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        shorts = rng.randint(1, 2)
        builder = HandBuilder(rng, room, fewest=shorts + 2)
        survivors = builder.some_seats(shorts + 2, shorts + 2)
        to_showdown(builder, survivors, survivors[:shorts])
        return builder.hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(showdown_begins(hand) and len(build_pots(hand)) > 1)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": f"pot{len(build_pots(situation.hand)) - 1}"}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        options = [*(f"pot{index}" for index in range(len(build_pots(situation.hand)))), "together"]
        return [Field("answer", Shape.CHOICE, tuple(rng.sample(options, len(options))))]

    def prompt(self, situation: Situation) -> str:
        return _("Which pot do you settle first?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        if value == "together":
            return _("All of them together")
        return pot_name(int(value.removeprefix("pot")), len(build_pots(situation.hand)))

    def view(self, situation: Situation) -> View:
        return View(pots=True)

    def explain(self, situation: Situation) -> Explanation:
        reason = _("Start with the last side pot and finish with the main pot. Read and push each on its own.")
        return Explanation([reason], _("Side pot first."), seats=build_pots(situation.hand)[-1].seats)


def _in_money(situation: Situation, key: Answer) -> dict[str, Any]:
    return {"answer": situation.hand.setup.stakes.money(key["answer"])}
