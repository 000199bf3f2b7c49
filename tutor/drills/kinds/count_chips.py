"""Reading a bet, a stack or the tray."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals.chips import PileLocation, pile_to_count
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.chips import chip_value, colour_name
from tutor.stud.chips import FULL_STACK, Pile, Stack, count_pile, cut, read_pile
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule


def pile_in(situation: Situation) -> Pile:
    return read_pile(situation.detail["pile"], situation.chip_set)


def as_answer(situation: Situation, pile: Sequence[Stack]) -> Answer:
    return {"amount": count_pile(pile, situation.hand.setup.stakes)}


class CountChips(Drill):
    """Its hand is never dealt: it only says which table the chips belong to."""

    slug = "count-chips"
    title = gettext_lazy("Counting chips")
    summary = gettext_lazy("Read a bet, a stack or the whole tray.")
    switches = ()

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.CHIP_COUNT: WayToDeal(1, pile_to_count)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        """A record holds amounts, not the chips that made them."""
        return []

    def applies(self, situation: Situation) -> bool:
        return bool(pile_in(situation)) and situation.detail["place"] in list(PileLocation)

    def is_settled(self, situation: Situation) -> bool:
        return True

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [as_answer(situation, pile_in(situation))]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("amount", Shape.MONEY)]

    def prompt(self, situation: Situation) -> str:
        return {
            PileLocation.BET: _("How much is this bet?"),
            PileLocation.STACK: _("“Count, please.” How much is this stack?"),
            PileLocation.TRAY: _("Count the tray. How much is in it?"),
        }[PileLocation(situation.detail["place"])]

    def view(self, situation: Situation) -> View:
        return View(table=False, pile=pile_in(situation))

    def explain(self, situation: Situation) -> Explanation:
        pile, stakes = pile_in(situation), situation.hand.setup.stakes
        reasons = [_how_it_is_counted(situation, stack) for stack in pile]
        total = situation.money(count_pile(pile, stakes))
        if len(pile) > 1:
            terms = " + ".join(situation.money(count_pile([stack], stakes)) for stack in pile)
            reasons.append(_("Add them from the largest down: {sum} = {amount}.").format(sum=terms, amount=total))
        return Explanation(reasons, _("{amount} in all.").format(amount=total))

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        amount = situation.hand.setup.stakes.money(self.keys(situation)[0]["amount"])
        return {"chips": [[chip.value, height] for chip, height in pile_in(situation)], "amount": amount}


def _how_it_is_counted(situation: Situation, stack: Stack) -> str:
    chip, full_stacks, cuts, loose = cut(stack)
    groups = [(full_stacks, FULL_STACK), (cuts, chip.cut_size), (1, loose)]
    terms = [f"{times} × {size}" if times > 1 else str(size) for times, size in groups if times and size]
    counted = " + ".join(terms)
    return _("{colour}, {value} each: {count}, which makes {amount}.").format(
        colour=colour_name(chip).capitalize(),
        value=chip_value(chip, situation),
        count=counted if counted == str(stack.height) else f"{counted} = {stack.height}",
        amount=situation.money(count_pile([stack], situation.hand.setup.stakes)),
    )
