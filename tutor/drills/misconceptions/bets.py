"""Wrong ideas of what a call costs and which raises are allowed.

Most are the engine itself, asked about a round in which one fact has been misremembered.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.drills.turn import Turn
from tutor.stud import options as may
from tutor.stud.actions import Raise
from tutor.stud.games import Street
from tutor.stud.house import CapLifted, FirstRaise, OpenPair
from tutor.stud.rules import Rule


def _raises_if(turn: Turn, **misremembered: Any) -> Answer:
    return {"raise_to": list(may.raise_totals(turn.hand, turn.round._replace(**misremembered), turn.player))}


def _bring_in_only(turn: Turn) -> Answer | None:
    return {"raise_to": []} if turn.ruling.call is None and not turn.hand.setup.stakes.spread else None


def _raise_on_top_of_bring_in(turn: Turn) -> Answer | None:
    only_brought_in = turn.hand.street == Street.THIRD and turn.round.to_match == turn.hand.setup.stakes.bring_in
    return _raises_if(turn, level=turn.round.to_match) if only_brought_in else None


def _whole_bet_again(turn: Turn) -> Answer | None:
    return {"call": min(turn.round.to_match, turn.player.stack)} if turn.player.bet else None


def _ante_counts(turn: Turn) -> Answer | None:
    if turn.hand.street != Street.THIRD or not turn.ruling.call:
        return None
    return {"call": max(0, turn.ruling.call - turn.hand.setup.antes[turn.player.seat - 1])}


def _small_on_fifth(turn: Turn) -> Answer | None:
    if turn.hand.street != Street.FIFTH:
        return None
    return _raises_if(turn._replace(hand=replace(turn.hand, street=Street.FOURTH)))


def _no_check_raise(turn: Turn) -> Answer | None:
    has_checked = turn.round.acted[turn.player.seat - 1] is not None and not turn.player.bet
    return {"raise_to": []} if has_checked else None


def _completion_is_a_raise(turn: Turn) -> Answer | None:
    hand, round = turn.hand, turn.round
    completed = Rule.BET_COMPLETE in turn.ruling.rules
    three_in = sum(player.can_bet for player in hand.players) > 2
    return {"raise_to": []} if completed and three_in and round.wagers == hand.setup.house.raise_cap else None


def _two_are_never_capped(turn: Turn) -> Answer | None:
    return _raises_if(turn, capped=False) if sum(player.can_bet for player in turn.hand.players) == 2 else None


def _cap_always_holds(turn: Turn) -> Answer | None:
    return {"raise_to": []} if turn.round.wagers > turn.hand.setup.house.raise_cap else None


def _open_pair_missed(turn: Turn) -> Answer | None:
    return _raises_if(turn, open_pairs=()) if turn.round.open_pairs else None


def _small_raise_after_big(turn: Turn) -> Answer | None:
    if not turn.round.big_only or not turn.ruling.raise_to:
        return None
    return {"raise_to": sorted({*_raises_if(turn, big_only=False)["raise_to"], *turn.ruling.raise_to})}


def _open_pair_in_every_game(turn: Turn) -> Answer | None:
    setup = turn.hand.setup
    if setup.game.open_pair_matters or not turn.round.open_pairs:
        return None
    game = replace(setup.game, open_pair_matters=True)
    as_if = setup._replace(game=game, house=replace(setup.house, open_pair=OpenPair.PAIR_HOLDER))
    return _raises_if(turn._replace(hand=replace(turn.hand, setup=as_if)))


def _every_all_in_counts(turn: Turn) -> Answer | None:
    return _raises_if(turn, level=turn.round.to_match) if Rule.ALL_IN_UNDER_HALF in turn.round.rules else None


def _only_full_bets_count(turn: Turn) -> Answer | None:
    if Rule.ALL_IN_HALF_OR_MORE not in turn.round.rules:
        return None
    before, wager = next((b, a) for b, a, _after in reversed(list(turn.hand.steps())) if isinstance(a, Raise))
    level = before.round.level if before.round else 0
    return _raises_if(turn, level=level) if wager.to - level < turn.size else None


def _short_all_in_reopens(turn: Turn) -> Answer | None:
    return _raises_if(turn, acted=(None,) * len(turn.round.acted)) if Rule.ALL_IN_REOPENS in turn.ruling.rules else None


def _matching_the_short_stack(rule: Rule) -> Callable[[Turn], Answer | None]:
    def run(turn: Turn) -> Answer | None:
        short = [p.bet for p in turn.hand.live if p.all_in and turn.player.bet < p.bet < turn.round.to_match]
        return (
            {"call": min(short[0] - turn.player.bet, turn.player.stack)} if short and rule in turn.round.rules else None
        )

    return run


def _about_bets(
    slug: str, name: Any, correction: Any, rule: Rule, run: Callable[[Turn], Answer | None], **more: Any
) -> Misconception:
    return Misconception(slug, name, correction, ("legal-bets",), rule, lambda s: _run(run, s), **more)


def _run(run: Callable[[Turn], Answer | None], situation: Situation) -> Answer | None:
    turn = Turn.of(situation.hand)
    answer = run(turn)
    return turn.quote(answer["raise_to"]) if answer and "raise_to" in answer else answer


MISCONCEPTIONS = (
    _about_bets(
        "bring-in-only",
        _("Holding the opener to the bring-in"),
        _("You seem to have allowed only the bring-in. The opener may make a whole small bet instead."),
        Rule.BRING_IN_FULL_BET,
        _bring_in_only,
    ),
    _about_bets(
        "raise-on-top-of-bring-in",
        _("Adding a bet on top of the bring-in"),
        _("You seem to have added a small bet to the bring-in. The first increase only brings it up to the small bet."),
        Rule.BET_COMPLETE,
        _raise_on_top_of_bring_in,
        is_wrong_in=lambda room: room.house.first_raise is FirstRaise.COMPLETE,
    ),
    _about_bets(
        "whole-bet-again",
        _("Forgetting the chips already in"),
        _(
            "You seem to have asked for the whole bet. What a player has put in on this street, the bring-in included, counts towards it."
        ),
        Rule.BET_COMPLETE,
        _whole_bet_again,
    ),
    _about_bets(
        "ante-counts",
        _("Counting the ante towards a call"),
        _("You seem to have taken the ante off the call. The ante is already in the pot and buys nothing."),
        Rule.ANTE_DEAD,
        _ante_counts,
    ),
    _about_bets(
        "small-bets-on-fifth",
        _("Keeping small bets on fifth street"),
        _("You seem to have stayed with the small bet. The bets double as soon as the players hold five cards."),
        Rule.BET_LIMITS,
        _small_on_fifth,
    ),
    _about_bets(
        "no-check-raise",
        _("Forbidding a check-raise"),
        _("You seem to have refused a raise because the player had checked. After a full bet they may raise."),
        Rule.BET_LIMITS,
        _no_check_raise,
    ),
    _about_bets(
        "completion-is-a-raise",
        _("Counting the completion as a raise"),
        _(
            "You seem to have capped it one raise early. The completion is the street's bet, and the raises are counted after it."
        ),
        Rule.BET_CAP,
        _completion_is_a_raise,
        is_wrong_in=lambda room: room.offers(spread=False),
    ),
    _about_bets(
        "cap-always-holds",
        _("Capping two players who may go on"),
        _("You seem to have capped the betting by the count alone. In this house two players may keep raising."),
        Rule.BET_CAP_LIFTED,
        _cap_always_holds,
        is_wrong_in=lambda room: room.house.cap_lifted is not CapLifted.NEVER,
    ),
    _about_bets(
        "two-are-never-capped",
        _("Lifting the cap whenever two are left"),
        _(
            "You seem to have lifted the cap because only two players are left. It depends on the house, and on when the third one left."
        ),
        Rule.BET_CAP_LIFTED,
        _two_are_never_capped,
    ),
    _about_bets(
        "open-pair-missed",
        _("Missing the big bet on an open pair"),
        _("You seem to have missed the open pair. On fourth street it allows the big size as well as the small."),
        Rule.OPEN_PAIR_WHO,
        _open_pair_missed,
        is_wrong_in=lambda room: room.house.open_pair is not OpenPair.NOBODY,
    ),
    _about_bets(
        "small-raise-after-big",
        _("Allowing a small raise after a big bet"),
        _("You seem to have allowed a small raise. Once a big wager is in, the rest of the street is big."),
        Rule.OPEN_PAIR_RAISES,
        _small_raise_after_big,
    ),
    _about_bets(
        "open-pair-in-every-game",
        _("Allowing the big bet in Stud/8 or Razz"),
        _("You seem to have allowed the big bet for the open pair. That choice exists only in Seven-Card Stud."),
        Rule.OPEN_PAIR_HIGH_ONLY,
        _open_pair_in_every_game,
    ),
    _about_bets(
        "every-all-in-counts",
        _("Raising on top of a small all-in"),
        _(
            "You seem to have measured the raise from the all-in. Less than half a bet does not count, so measure from the wager before it."
        ),
        Rule.ALL_IN_UNDER_HALF,
        _every_all_in_counts,
    ),
    _about_bets(
        "only-full-bets-count",
        _("Ignoring an all-in of half a bet"),
        _(
            "You seem to have only completed the all-in. In limit poker half a bet or more counts, and a raise goes on top of it."
        ),
        Rule.ALL_IN_HALF_OR_MORE,
        _only_full_bets_count,
    ),
    _about_bets(
        "short-all-in-reopens",
        _("Letting a small all-in reopen the betting"),
        _(
            "You seem to have let the all-in reopen the betting. A player who has acted and faces less than half a bet may only call or fold."
        ),
        Rule.ALL_IN_REOPENS,
        _short_all_in_reopens,
    ),
    _about_bets(
        "call-for-less-lowers-bet",
        _("Lowering the bet to a short call"),
        _("You seem to have quoted the short stack's chips. The others still owe the whole bet."),
        Rule.ALL_IN_CALL_FOR_LESS,
        _matching_the_short_stack(Rule.ALL_IN_CALL_FOR_LESS),
    ),
    _about_bets(
        "partial-bring-in-lowers-bet",
        _("Lowering the bring-in to what was posted"),
        _("You seem to have quoted what the opener could post. The others still owe the whole bring-in."),
        Rule.BRING_IN_PARTIAL,
        _matching_the_short_stack(Rule.BRING_IN_PARTIAL),
    ),
)
