"""One thing about hands that are face up: a name, the five cards, the best, or their order."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tutor.drills.drill import Explanation, View
from tutor.drills.kinds.payout import shown_down
from tutor.drills.kinds.read_hand import NO_LOW, ReadHand, cards_to_read, half_to_read, names_on_offer
from tutor.drills.question import Answer, Field, Shape, Situation
from tutor.drills.short_forms.short_form import ShortForm
from tutor.drills.words.cards import card_signs, high_name, low_name
from tutor.stud.cards import seen
from tutor.stud.games import Side
from tutor.stud.hand_values import Value, fives_that_play

_NAMES_OFFERED = 4


def _is_for_high(situation: Situation) -> bool:
    return half_to_read(situation).side is Side.HIGH


class NameTheHand(ShortForm):
    slug, full, field = "name", ReadHand(), "name"
    best_met: ClassVar[str] = ""  # for a trainee who has not met every hand yet. No better one is offered.

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        half, right = half_to_read(situation), self.keys(situation)[0][self.field]
        names = names_on_offer(situation.hand.setup.game, half.side)
        if self.best_met:
            names = names[: names.index(self.best_met) + 1]
        # The last is the hand just taught, or no low, so it is offered whether or not it is right.
        tempting = [names[-1]] if self.best_met or NO_LOW in names else []
        traps = [answer[self.field] for answer in wrong if answer[self.field] in names]
        near = sorted(names, key=lambda name: abs(names.index(name) - names.index(right)) * rng.random())
        offered = list(dict.fromkeys([right, *traps, *tempting, *near]))[:_NAMES_OFFERED]
        return [Field(self.field, Shape.CHOICE, tuple(sorted(offered, key=names.index)))]

    def prompt(self, situation: Situation) -> str:
        prompt = _("What does seat {seat} have?") if _is_for_high(situation) else _("What is seat {seat}'s low?")
        return prompt.format(seat=situation.detail["seat"])


class NameThePairs(NameTheHand):
    slug, best_met = "name-pairs", "two-pair"


class NameTheStraight(NameTheHand):
    slug, best_met = "name-straight", "straight"


class PickTheFive(ShortForm):
    slug, full, field = "five", ReadHand(), "cards"

    def suits(self, situation: Situation) -> bool:
        return half_to_read(situation).value(cards_to_read(situation)) is not None

    def prompt(self, situation: Situation) -> str:
        return _("Tap the best five cards.") if _is_for_high(situation) else _("Tap the five cards of the low.")


def _values(situation: Situation) -> dict[int, Value]:
    """By seat, the best first. A hand that does not qualify has none."""
    hand, half = situation.hand, half_to_read(situation)
    values = {one.seat: value for one in hand.live if (value := half.value(seen(hand.cards_of(one.seat))))}
    return dict(sorted(values.items(), key=lambda entry: entry[1], reverse=half.side is Side.HIGH))


class _Comparison(ShortForm):
    full = ReadHand()

    def suits(self, situation: Situation) -> bool:
        return len(set(_values(situation).values())) == len(situation.hand.live)

    def view(self, situation: Situation) -> View:
        return shown_down(situation.hand)

    def explain(self, situation: Situation) -> Explanation:
        hand, half, values = situation.hand, half_to_read(situation), _values(situation)
        name = high_name if _is_for_high(situation) else low_name
        reasons = [_("Seat {seat}: {hand}.").format(seat=seat, hand=name(value)) for seat, value in values.items()]
        (best, ours), (_second, theirs), *_others = values.items()
        five = fives_that_play(seen(hand.cards_of(best)), half.value)[0]
        if name(ours) == name(theirs):
            ranks = [mine for mine, other in zip(ours.ranks, theirs.ranks, strict=True) if mine != other]
            kicker = [card for card in five if card.rank == ranks[0]]
            reasons.append(_("Seat {seat}'s {card} decides.").format(seat=best, card=card_signs(kicker)))
        says = self.full.explain(replace(situation, detail={**situation.detail, "seat": best})).says
        return Explanation(reasons, capfirst(says), five, [best])


class TheBestHand(_Comparison):
    slug, field = "best", "player"

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{self.field: next(iter(_values(situation)))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.SEAT, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        if not situation.hand.setup.game.splits:
            return _("Who wins the pot?")
        return _("Who has the best high hand?") if _is_for_high(situation) else _("Who has the best low?")


class HandsInOrder(_Comparison):
    slug, field = "in-order", "order"

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{self.field: list(_values(situation))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.ORDER, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return (
            _("Tap the hands in order, best first.")
            if _is_for_high(situation)
            else _("Tap the lows in order, best first.")
        )

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("They all tie")


FORMS = (NameTheHand(), NameThePairs(), NameTheStraight(), PickTheFive(), TheBestHand(), HandsInOrder())
