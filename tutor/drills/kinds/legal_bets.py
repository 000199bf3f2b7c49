"""What it costs to call, and every legal bet or raise."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import bets, short_stacks
from tutor.drills.drill import Drill, Explanation, Recipe, View, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.betting import Turn, explain_turn
from tutor.stud.games import Game, Street
from tutor.stud.hand import Hand
from tutor.stud.house import OpenPair
from tutor.stud.rules import Rule


class LegalBets(Drill):
    slug = "legal-bets"
    title = gettext_lazy("Legal bets")
    summary = gettext_lazy("Quote the call and every raise that is allowed.")
    ruling_fields = ("bring_in", "call", "raise_to")

    def recipes(self, room: Room) -> Mapping[Rule, Recipe]:
        pairs = {Rule.OPEN_PAIR_WHO: Recipe(12, bets.open_pair)}
        if room.game is not Game.STUD:
            pairs = {Rule.OPEN_PAIR_HIGH_ONLY: Recipe(10, bets.open_pair_elsewhere)}
        elif room.house.open_pair is not OpenPair.NOBODY:
            pairs = {Rule.OPEN_PAIR_RAISES: Recipe(8, bets.raise_on_open_pair), **pairs}
        return {
            Rule.ALL_IN_REOPENS: Recipe(6, short_stacks.reopening),
            Rule.ALL_IN_UNDER_HALF: Recipe(5, short_stacks.under_half),
            Rule.ALL_IN_HALF_OR_MORE: Recipe(5, short_stacks.half_or_more),
            Rule.ALL_IN_CALL_FOR_LESS: Recipe(3, short_stacks.call_for_less),
            Rule.BRING_IN_PARTIAL: Recipe(3, short_stacks.partial_bring_in),
            Rule.BET_CAP_LIFTED: Recipe(6, bets.cap_with_two),
            Rule.BET_CAP: Recipe(13, bets.cap),
            **pairs,
            Rule.BRING_IN_FULL_BET: Recipe(5, bets.opening),
            Rule.BET_COMPLETE: Recipe(14, bets.completion),
            Rule.BET_LIMITS: Recipe(14, bets.limits),
            Rule.ANTE_DEAD: Recipe(4, bets.call_after_ante),
            Rule.BET_ROUND_ENDS: Recipe(2, short_stacks.nobody_to_raise),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        if not hand.round or not hand.turn:
            return []
        boards = [card for player in hand.players for card in player.board]
        # An unseen upcard may hide who is first or, on fourth street, an open pair.
        in_doubt = not hand.round.begun or (hand.street == Street.FOURTH and hand.setup.game is Game.STUD)
        return when(not (in_doubt and None in boards))

    def rule(self, situation: Situation) -> Rule:
        rule = super().rule(situation)
        return Rule.BET_LIMITS if rule is Rule.OPEN_PAIR_WHO and not Turn.of(situation.hand).round.open_pairs else rule

    def keys(self, situation: Situation) -> Sequence[Answer]:
        ruling = Turn.of(situation.hand).ruling
        cost = {"bring_in": ruling.bring_in} if ruling.call is None else {"call": ruling.call}
        return [cost | {"raise_to": list(ruling.raise_to)}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        turn, stakes = Turn.of(situation.hand), situation.hand.setup.stakes
        answers = [*self.keys(situation), *wrong]
        name = "call" if "call" in answers[0] else "bring_in"
        to_match, bet = turn.round.to_match, turn.player.bet
        sizes = [stakes.small_bet, stakes.big_bet]
        # Slips of arithmetic and of attention, beside the misconceptions.
        costs = [0, to_match, stakes.bring_in, to_match - bet + stakes.ante, *sizes]
        totals = [base + size for base in (to_match, turn.round.level) for size in sizes]
        totals += [stakes.bring_in, *sizes] if not to_match else [2 * to_match, to_match + turn.size // 2]
        totals.append(to_match + 2 * turn.size)
        return [
            Field(name, Shape.AMOUNT, _offer([a[name] for a in answers if name in a], costs, 4, rng)),
            Field(
                "raise_to",
                Shape.AMOUNTS,
                _offer(
                    [to for a in answers for to in a.get("raise_to", ())],
                    (to for to in totals if to > to_match),
                    4,
                    rng,
                ),
            ),
        ]

    def prompt(self, situation: Situation) -> str:
        return _("It is seat {seat}'s turn. What may they put in?").format(seat=situation.hand.turn)

    def label(self, situation: Situation, field: str) -> str:
        if field == "raise_to":
            return _("Every total that they may bet or raise to")
        return _("Chips to add for a call") if field == "call" else _("Chips to post as the bring-in")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("No bet or raise") if field == "raise_to" else _("Nothing")

    def view(self, situation: Situation) -> View:
        return View(focus=situation.hand.turn, betting=True)

    def explain(self, situation: Situation) -> Explanation:
        return explain_turn(situation)


def _offer(needed: Iterable[int], spare: Iterable[int], count: int, rng: Random) -> tuple[int, ...]:
    offered = set(needed)
    rest = sorted(set(spare) - offered)
    return tuple(sorted(offered.union(rng.sample(rest, max(0, min(len(rest), count - len(offered)))))))
