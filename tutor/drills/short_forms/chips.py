"""One thing to do with chips: name them, change them, find a pot, rake it or push it."""

from collections.abc import Sequence
from random import Random

from django.utils.translation import gettext as _

from tutor.drills.kinds.change import Change, ruling_on_chips
from tutor.drills.kinds.payout import Payout, awards_of, rake_is_still_in
from tutor.drills.kinds.pots import PotsDrill
from tutor.drills.question import Answer, Field, Shape, Situation
from tutor.drills.short_forms.short_form import ShortForm, amounts_to_offer
from tutor.stud.pots import build_pots


class CallOrRaise(ShortForm):
    slug, full, field = "call-or-raise", Change(), "action"

    def prompt(self, situation: Situation) -> str:
        faced, wager = ruling_on_chips(situation)
        prompt = _("It is {call} to call. Seat {seat} silently puts out {put}. Call or raise?")
        return prompt.format(call=situation.money(faced.call), seat=situation.hand.turn, put=situation.money(wager.put))


class GiveTheChange(ShortForm):
    slug, full, field = "give-change", Change(), "change"

    def suits(self, situation: Situation) -> bool:
        return ruling_on_chips(situation)[1].change != 0

    def prompt(self, situation: Situation) -> str:
        wager = ruling_on_chips(situation)[1]
        if wager.raises:
            prompt = _("Seat {seat} raises to {total}. Settle the difference.")
        else:
            prompt = _("Seat {seat} calls {total}. Give the change.")
        return prompt.format(total=situation.money(wager.total), seat=situation.hand.turn)


class TheMainPot(ShortForm):
    slug, full, field = "main-pot", PotsDrill(), "amount"

    def suits(self, situation: Situation) -> bool:
        return len(build_pots(situation.hand)) == 2

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        (amount, _seats), *_side_pots = answer["pots"]
        return {self.field: amount}

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        main, side = (pot.amount for pot in build_pots(situation.hand))
        share = min(player.put_in for player in situation.hand.live)
        others = [amount for amount in (main + side, side, share, main - share, main + share) if amount > 0]
        traps = [answer[self.field] for answer in wrong]
        return [Field(self.field, Shape.AMOUNT, amounts_to_offer(main, traps, others, rng))]

    def prompt(self, situation: Situation) -> str:
        return _("How much will the main pot hold?")


class InTheSidePot(TheMainPot):
    slug, field = "side-pot-players", "players"

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        _amount, seats = answer["pots"][-1]
        return {self.field: list(seats)}

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.SEATS, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Tap everyone who can win the side pot.")


class PushThePot(ShortForm):
    slug, full, field = "push", Payout(), "pot0"

    def suits(self, situation: Situation) -> bool:
        return len(awards_of(situation.hand)) == 1

    def prompt(self, situation: Situation) -> str:
        [award] = awards_of(situation.hand)
        if rake_is_still_in(situation):
            return _("Take the rake, then split the pot.")
        if claimant := situation.detail.get("claimant"):
            return _("“That's mine,” says seat {seat}. Push the pot.").format(seat=claimant)
        winners = {seat for share in award.shares for seat in share.seats}
        return _("Split the pot.") if len(winners) > 1 else _("Push the pot.")

    def label(self, situation: Situation, field: str) -> str:
        return self.full.label(situation, field)


FORMS = (CallOrRaise(), GiveTheChange(), TheMainPot(), InTheSidePot(), PushThePot())
