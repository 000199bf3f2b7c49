"""Wrong ideas of the least and the most at spread limit. Most are habits from fixed limit."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.watch import asks_for_the_spread
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.drills.turn import Turn
from tutor.stud import options as may
from tutor.stud.games import Street
from tutor.stud.rules import Rule


def _least_on_early_streets(turn: Turn) -> Answer | None:
    first_bet = turn.hand.street == Street.FOURTH and not turn.round.to_match
    return turn.quote(turn.ruling.raise_to[:1]) if first_bet else None


def _most_on_later_streets(turn: Turn) -> Answer | None:
    first_bet = turn.hand.street >= Street.FIFTH and not turn.round.to_match
    return turn.quote(turn.ruling.raise_to[-1:]) if first_bet else None


def _raise_by_the_least(turn: Turn) -> Answer:
    return turn.quote(may.raise_totals(turn.hand, turn.round._replace(last_full=0), turn.player))


def _doubling_the_total(turn: Turn) -> Answer | None:
    return {"least": min(2 * turn.round.to_match, turn.player.reach)} if turn.round.to_match else None


def _most_is_a_total(turn: Turn) -> Answer:
    return turn.quote([to for to in turn.ruling.raise_to if to <= turn.hand.setup.stakes.big_bet])


def _bring_in_only(turn: Turn) -> Answer | None:
    return turn.quote([]) if turn.ruling.call is None else None


def _about_the_spread(
    slug: str, name: Any, correction: Any, rule: Rule, run: Callable[[Turn], Answer | None], **more: Any
) -> Misconception:
    def at_spread(situation: Situation) -> Answer | None:
        asked = asks_for_the_spread(situation) if situation.drill == "watch" else situation.hand.setup.stakes.spread
        return run(turn) if asked and (turn := Turn.of(situation.hand)).ruling.raise_to else None

    return Misconception(slug, name, correction, ("legal-bets", "watch"), rule, at_spread, **more)


MISCONCEPTIONS = (
    _about_the_spread(
        "spread-small-on-fourth",
        _("Holding fourth street to the minimum bet"),
        _("You seem to have read the spread as a small bet and a big one. The whole spread is open on every street."),
        Rule.SPREAD_BET,
        _least_on_early_streets,
    ),
    _about_the_spread(
        "spread-big-from-fifth",
        _("Demanding the maximum from fifth street on"),
        _("You seem to have raised the bets on fifth street. At spread limit the minimum is the same on every street."),
        Rule.SPREAD_BET,
        _most_on_later_streets,
    ),
    _about_the_spread(
        "spread-raise-by-the-least",
        _("Allowing a raise smaller than the bet"),
        _("You seem to have added only the minimum bet. A raise adds at least as much as the last bet or raise."),
        Rule.SPREAD_RAISE,
        _raise_by_the_least,
    ),
    _about_the_spread(
        "spread-raise-doubles",
        _("Making a second raise double the total"),
        _("You seem to have doubled the whole bet. A raise need only add what the last raise added."),
        Rule.SPREAD_RAISE,
        _doubling_the_total,
        is_wrong_in=lambda room: room.house.raise_cap > 1,
    ),
    _about_the_spread(
        "spread-most-is-a-total",
        _("Taking the maximum for a total"),
        _("You seem to have stopped the total at the maximum. That is what a raise may add to the bet or bring-in."),
        Rule.SPREAD_BRING_IN,
        _most_is_a_total,
    ),
    _about_the_spread(
        "spread-bring-in-only",
        _("Holding the opener to the minimum bet"),
        _("You seem to have allowed only the bring-in. At spread limit the opener may bet more, up to the maximum."),
        Rule.SPREAD_BRING_IN,
        _bring_in_only,
    ),
)
