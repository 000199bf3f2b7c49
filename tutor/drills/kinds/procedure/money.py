"""Gathering the antes, and the order in which pots are pushed."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.all_ins import to_showdown
from tutor.drills.deals.script import Script
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.showdown_order import showdown_begins
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import pot_name
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots
from tutor.stud.rules import Rule


class Antes(Drill):
    slug = "antes"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ANTE_POST: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        return Script(rng, room, stakes=lambda stakes: stakes.ante).hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.last_action is None and any(hand.setup.antes))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": sum(pot.amount for pot in build_pots(situation.hand))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.MONEY)]

    def prompt(self, situation: Situation) -> str:
        return _("Gather the antes. How much is in the pot before you deal?")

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
        return {"answer": situation.hand.setup.stakes.money(self.keys(situation)[0]["answer"])}


class AwardOrder(Drill):
    slug = "award-order"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.POT_AWARD_ORDER: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        shorts = rng.randint(1, 2)
        script = Script(rng, room, fewest=shorts + 2)
        survivors = script.some_seats(shorts + 2, shorts + 2)
        to_showdown(script, survivors, survivors[:shorts])
        return script.hand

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
        reason = _(
            "The pot that was formed last is settled first, and the main pot last. Each is read and split by itself."
        )
        return Explanation([reason], _("Side pot first."), seats=build_pots(situation.hand)[-1].seats)
