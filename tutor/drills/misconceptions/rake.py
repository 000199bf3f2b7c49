"""Wrong ideas of what the house takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.rake import RakedHand, as_answer, as_halves
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.pots import uncalled_bet
from tutor.stud.rake import rake_from_each, rake_in_force
from tutor.stud.rules import Rule
from tutor.stud.stakes import Rake


def _rake_on(raked_hand: RakedHand, amounts: Sequence[int], rake: Rake | None = None) -> Answer | None:
    return as_answer(rake_from_each(rake or raked_hand.rake, amounts)) if rake_in_force(raked_hand.hand) else None


def _rounded_up(raked_hand: RakedHand) -> Answer | None:
    main, *sides = raked_hand.amounts
    return _rake_on(raked_hand, [main + raked_hand.rake.each - 1, *sides])


def _on_the_uncalled_bet(raked_hand: RakedHand) -> Answer | None:
    *others, last = raked_hand.amounts
    return _rake_on(raked_hand, [*others, last + sum(uncalled_bet(raked_hand.hand).values())])


def _past_the_cap(raked_hand: RakedHand) -> Answer | None:
    return _rake_on(raked_hand, raked_hand.amounts, replace(raked_hand.rake, cap=sum(raked_hand.amounts)))


def _each_pot_apart(raked_hand: RakedHand) -> Answer | None:
    return (
        as_answer([raked_hand.rake.on(amount) for amount in raked_hand.amounts])
        if rake_in_force(raked_hand.hand)
        else None
    )


def _on_every_hand(raked_hand: RakedHand) -> Answer:
    return as_answer(rake_from_each(raked_hand.rake, raked_hand.amounts))


def _only_at_a_showdown(raked_hand: RakedHand) -> Answer | None:
    return as_answer([0] * len(raked_hand.pots)) if len(raked_hand.hand.live) == 1 else None


def _split_first(raked_hand: RakedHand) -> Answer | None:
    return as_halves(sum(raked_hand.amounts)) if raked_hand.halved_by else None


def _spares_third_street(room: Room) -> bool:
    return any(stakes.rake and stakes.rake.from_street > Street.THIRD for stakes in room.raked().stakes)


def _about_the_rake(
    slug: str, name: Any, correction: Any, rule: Rule, run: Callable[[RakedHand], Answer | None], **more: Any
) -> Misconception:
    return Misconception(slug, name, correction, ("rake",), rule, lambda s: run(RakedHand.of(s.hand)), **more)


MISCONCEPTIONS = (
    _about_the_rake(
        "rake-on-uncalled",
        _("Raking a bet that was not called"),
        _("You seem to have counted the uncalled bet. It goes back first, and only matched chips are raked."),
        Rule.RAKE_AMOUNT,
        _on_the_uncalled_bet,
    ),
    _about_the_rake(
        "rake-rounded-up",
        _("Rounding the rake up"),
        _("You seem to have rounded up. The house takes nothing for a step until the pot holds all of it."),
        Rule.RAKE_AMOUNT,
        _rounded_up,
    ),
    _about_the_rake(
        "rake-on-every-hand",
        _("Raking a hand that ended early"),
        _("You seem to have raked the pot as it stands. A hand that ends before the rake's first street pays none."),
        Rule.RAKE_EARLY_END,
        _on_every_hand,
        is_wrong_in=_spares_third_street,
    ),
    _about_the_rake(
        "rake-only-at-showdown",
        _("Taking no rake without a showdown"),
        _("You seem to have let the pot go because everyone folded. Once the rake's first street is dealt, it is due."),
        Rule.RAKE_EARLY_END,
        _only_at_a_showdown,
    ),
    _about_the_rake(
        "rake-each-pot-apart",
        _("Raking each pot by itself"),
        _("You seem to have started again with each pot. The rake is worked out on their running total."),
        Rule.RAKE_SIDE_POTS,
        _each_pot_apart,
    ),
    _about_the_rake(
        "rake-past-the-cap",
        _("Raking past the cap"),
        _("You seem to have gone on past the cap. It holds for the whole hand, however many pots there are."),
        Rule.RAKE_SIDE_POTS,
        _past_the_cap,
    ),
    _about_the_rake(
        "halving-before-the-rake",
        _("Looking for the odd chip before the rake"),
        _("You seem to have halved the whole pot. The rake comes out first, and can make or remove an odd chip."),
        Rule.RAKE_BEFORE_SPLIT,
        _split_first,
    ),
)
