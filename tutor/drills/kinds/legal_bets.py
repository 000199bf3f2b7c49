"""What it costs to call, and every legal bet or raise."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import bets, short_stacks, spreads
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.turn import Turn
from tutor.drills.words.bets import explain_turn
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import OpenPair
from tutor.stud.options import opponents_reach
from tutor.stud.rules import Rule

_OFFERED = 4


class LegalBets(Drill):
    slug = "legal-bets"
    title = gettext_lazy("Legal bets")
    summary = gettext_lazy("Say how much to call, and what a raise can be.")
    switches = ("raise_cap", "cap_lifted", "open_pair", "first_raise", "board_tie", "community_card_leads")
    ruling_fields = ("bring_in", "call", "raise_to")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        pairs = {Rule.OPEN_PAIR_WHO: WayToDeal(12, bets.open_pair, spread=False)}
        if not room.game.open_pair_matters:
            pairs = {Rule.OPEN_PAIR_HIGH_ONLY: WayToDeal(10, bets.open_pair_elsewhere, spread=False)}
        elif room.house.open_pair is not OpenPair.NOBODY:
            pairs = {Rule.OPEN_PAIR_RAISES: WayToDeal(8, bets.raise_on_open_pair, spread=False), **pairs}
        return {
            Rule.ALL_IN_REOPENS: WayToDeal(6, short_stacks.reopening, spread=False),
            Rule.ALL_IN_UNDER_HALF: WayToDeal(5, short_stacks.under_half, spread=False),
            Rule.ALL_IN_HALF_OR_MORE: WayToDeal(5, short_stacks.half_or_more, spread=False),
            Rule.ALL_IN_CALL_FOR_LESS: WayToDeal(3, short_stacks.call_for_less),
            Rule.BRING_IN_PARTIAL: WayToDeal(3, short_stacks.partial_bring_in),
            Rule.BET_CAP_LIFTED: WayToDeal(6, bets.cap_with_two),
            Rule.BET_CAP: WayToDeal(13, bets.cap),
            **pairs,
            Rule.SPREAD_BRING_IN: WayToDeal(14, spreads.opening, spread=True),
            Rule.SPREAD_RAISE: WayToDeal(32, spreads.raising, spread=True),
            Rule.SPREAD_BET: WayToDeal(14, spreads.first_bet, spread=True),
            Rule.BRING_IN_FULL_BET: WayToDeal(5, bets.opening, spread=False),
            Rule.BET_COMPLETE: WayToDeal(14, bets.completion, spread=False),
            Rule.BET_LIMITS: WayToDeal(14, bets.limits, spread=False),
            Rule.ANTE_DEAD: WayToDeal(4, bets.call_after_ante),
            Rule.BET_ROUND_ENDS: WayToDeal(2, short_stacks.nobody_to_raise),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        if not hand.round or not hand.turn:
            return []
        boards = [card for player in hand.players for card in player.board]
        # An unseen upcard may hide who is first or, on fourth street, an open pair.
        setup = hand.setup
        pairs_count = hand.street == Street.FOURTH and setup.game.open_pair_matters and not setup.stakes.spread
        in_doubt = not hand.round.begun or pairs_count
        return when(not (in_doubt and None in boards))

    def rule(self, situation: Situation) -> Rule:
        """The ruling cites the open pair on every fourth street and the cap after any raise, at stake or not."""
        hand, round = situation.hand, Turn.of(situation.hand).round
        cited = set(hand.ruling.rules)
        if not round.open_pairs:
            cited.discard(Rule.OPEN_PAIR_WHO)
        if round.wagers < hand.setup.house.raise_cap:
            cited.discard(Rule.BET_CAP)
        if round.wagers > 1:
            cited -= {Rule.BET_COMPLETE, Rule.BRING_IN_FULL_BET, Rule.SPREAD_BRING_IN}
        return next(rule for rule in self.ways_to_deal(Room(hand.setup.game, hand.setup.house)) if rule in cited)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        turn = Turn.of(situation.hand)
        ruling = turn.ruling
        cost = {"bring_in": ruling.bring_in} if ruling.call is None else {"call": ruling.call}
        return [cost | turn.quote(ruling.raise_to)]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        turn = Turn.of(situation.hand)
        key = self.keys(situation)[0]
        name = "call" if "call" in key else "bring_in"
        costs = [key[name], *(answer[name] for answer in wrong if name in answer)]
        cost = Field(name, Shape.AMOUNT, _offer(key[name], costs, _cost_distractors(turn), rng))
        if turn.hand.setup.stakes.spread:
            return [cost, *spread_fields(turn, wrong, rng)]
        totals = [to for answer in (key, *wrong) for to in answer.get("raise_to", ())]
        # The full raise is offered even where it is not allowed: overlooking that is the commonest error.
        full = turn.round.level + turn.size
        return [
            cost,
            Field(
                "raise_to",
                Shape.AMOUNTS,
                _offer(min(key["raise_to"], default=full), [full, *totals], _total_distractors(turn), rng),
            ),
        ]

    def prompt(self, situation: Situation) -> str:
        return _("Action on seat {seat}. How much?").format(seat=situation.hand.turn)

    def label(self, situation: Situation, field: str) -> str:
        if field == "least" and Turn.of(situation.hand).ruling.call is None:
            return _("Smallest bet above the bring-in?")
        if field == "least":
            return _("Bet or raise to at least?")
        if field == "most":
            return _("And to at most?")
        if field == "raise_to":
            return _("Bet or raise to how much? Pick all.")
        return _("How much to call?") if field == "call" else _("How much to bring it in?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("No bet or raise") if field in ("raise_to", "least", "most") else _("Nothing")

    def view(self, situation: Situation) -> View:
        return View(focus=situation.hand.turn, betting=True)

    def explain(self, situation: Situation) -> Explanation:
        return explain_turn(situation)


def spread_fields(turn: Turn, wrong: Sequence[Answer], rng: Random) -> list[Field]:
    """The least and the most. Both offer 0, for no bet or raise, and amounts even where none is allowed."""
    stakes, round, key = turn.hand.setup.stakes, turn.round, turn.quote(turn.ruling.raise_to)
    in_full = {"least": round.level + turn.size, "most": round.level + stakes.big_bet}
    if turn.ruling.bring_in is not None:
        in_full["least"] = stakes.bring_in + 1
    fields = []
    for name, full in in_full.items():
        right = key[name] or full
        needed = {right, full, *(answer[name] for answer in wrong if answer.get(name))}
        distractors = {
            *range(right - 2, right + 4),
            stakes.big_bet,
            2 * stakes.big_bet,
            round.to_match + stakes.small_bet,
        }
        distractors = {to for to in distractors if to > 0 and to != opponents_reach(turn.hand, turn.player)}
        distractors -= _bringing_in(turn)
        fields.append(Field(name, Shape.AMOUNT, (*_offer(right, needed, distractors, rng), 0)))
    return fields


def _bringing_in(turn: Turn) -> set[int]:
    """The opener can make it the bring-in, so that is never offered as a wrong total."""
    return set() if turn.ruling.bring_in is None else {turn.ruling.bring_in}


def _cost_distractors(turn: Turn) -> set[int]:
    """Errors of arithmetic and of attention, which are offered beside the misconceptions."""
    stakes, to_match, bet = turn.hand.setup.stakes, turn.round.to_match, turn.player.bet
    owed = to_match - bet
    distractors = {0, stakes.bring_in, stakes.small_bet, stakes.big_bet}
    if to_match:
        distractors |= {to_match, owed + stakes.ante, owed + turn.size, owed - turn.size, turn.round.level - bet}
        return {chips for chips in distractors | {to_match + stakes.bring_in, 2 * to_match} if chips >= 0}
    return distractors | {stakes.ante, stakes.ante + stakes.bring_in}


def _total_distractors(turn: Turn) -> set[int]:
    stakes, to_match, bet = turn.hand.setup.stakes, turn.round.to_match, turn.player.bet
    full = turn.round.level + turn.size
    distractors = {base + size for base in (to_match, turn.round.level) for size in (stakes.small_bet, stakes.big_bet)}
    # The size of the raise, the chips to add or the bet as it stands, each taken for the total.
    distractors |= {turn.size, full - bet, to_match, full - turn.size // 2, full + turn.size, 2 * full}
    distractors |= {2 * to_match} if to_match else {stakes.bring_in, stakes.small_bet, stakes.big_bet}
    if turn.hand.street == Street.THIRD:
        distractors |= {full - stakes.ante, full + stakes.bring_in}
    distractors -= _bringing_in(turn)
    # A raise to just what the opponents can call is how a full raise is often made, so it is not offered as wrong.
    return {to for to in distractors if to > 0 and not to_match < to == opponents_reach(turn.hand, turn.player)}


def _offer(right: int, needed: Iterable[int], distractors: set[int], rng: Random) -> tuple[int, ...]:
    """Adds distractors on either side of the right amount, so that its place in the row says nothing."""
    offered = set(needed)
    spare = rng.sample(sorted(distractors - offered), len(distractors - offered))
    below, above = [chips for chips in spare if chips < right], [chips for chips in spare if chips > right]
    more_below = max(0, rng.randrange(_OFFERED) - sum(chips < right for chips in offered))
    spare = below[:more_below] + above + below[more_below:]
    return tuple(sorted(offered.union(spare[: max(0, _OFFERED - len(offered))])))
