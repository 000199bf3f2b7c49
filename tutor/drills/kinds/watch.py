"""Catching a player who acts out of turn or for a wrong amount."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import bets
from tutor.drills.drill import Drill, Explanation, Recipe, View
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.betting import Turn, explain_turn
from tutor.stud.actions import Action, Call, Fold, Move, Raise
from tutor.stud.errors import IllegalError
from tutor.stud.hand import Hand
from tutor.stud.phh import read_action, write_action
from tutor.stud.rules import Rule
from tutor.stud.table import clockwise

_VERDICTS = {
    "in-order": gettext_lazy("Yes, play on"),
    "out-of-turn": gettext_lazy("No: it is out of turn"),
    "wrong-amount": gettext_lazy("No: that amount is not allowed"),
}


def watching(hand: Hand, move: Action) -> Detail:
    return {"move": write_action(move, hand.setup.stakes)}


def slip(rng: Random, hand: Hand) -> Move | None:
    """Something that a careless player might do now, wrong in just one way."""
    turn, stakes = Turn.of(hand), hand.setup.stakes
    if turn.ruling.call is None:
        return None
    behind = [
        p for p in clockwise(hand.live, turn.player.seat)[1:] if p.can_bet and p.bet < max(1, turn.round.to_match)
    ]
    if behind and rng.random() < 0.5:
        return Fold(behind[0].seat) if turn.round.to_match and rng.random() < 0.4 else Call(behind[0].seat)
    totals = {
        base + size for base in (turn.round.level, turn.round.to_match) for size in (stakes.small_bet, stakes.big_bet)
    }
    wrong = sorted(
        to for to in totals if to not in turn.ruling.raise_to and turn.round.to_match < to < turn.player.reach
    )
    return Raise(turn.player.seat, rng.choice(wrong)) if wrong else None


class Watch(Drill):
    slug = "watch"
    title = gettext_lazy("Watch the action")
    summary = gettext_lazy("Catch a move out of turn or a wrong amount.")

    def recipes(self, room: Room) -> Mapping[Rule, Recipe]:
        return {
            Rule.BET_COMPLETE: Recipe(1, partial(_deal, bets.completion)),
            Rule.BET_LIMITS: Recipe(2, partial(_deal, bets.limits)),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        """The move is no part of the hand, so there is none to find."""
        return []

    def applies(self, situation: Situation) -> bool:
        return situation.hand.turn is not None

    def rule(self, situation: Situation) -> Rule:
        return Rule.BET_ROUND_ENDS if _verdict(situation) == "out-of-turn" else super().rule(situation)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"verdict": _verdict(situation)}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("verdict", Shape.CHOICE, tuple(_VERDICTS))]

    def prompt(self, situation: Situation) -> str:
        move, round = _move(situation), Turn.of(situation.hand).round
        if isinstance(move, Raise):
            text = (
                _("Seat {seat} makes it {amount}. Is that in order?")
                if round.to_match
                else _("Seat {seat} bets {amount}. Is that in order?")
            )
            return text.format(seat=move.seat, amount=situation.money(move.to))
        if isinstance(move, Fold):
            return _("Seat {seat} folds. Is that in order?").format(seat=move.seat)
        text = (
            _("Seat {seat} calls. Is that in order?") if round.to_match else _("Seat {seat} checks. Is that in order?")
        )
        return text.format(seat=move.seat)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(_VERDICTS[value])

    def view(self, situation: Situation) -> View:
        return View(focus=_move(situation).seat, betting=True)

    def explain(self, situation: Situation) -> Explanation:
        hand, verdict, amounts = situation.hand, _verdict(situation), explain_turn(situation)
        turn = _("It is seat {seat}'s turn.").format(seat=hand.turn)
        if verdict == "out-of-turn":
            says = _("Hold on, please. The action is on seat {seat}.").format(seat=hand.turn)
            reasons = [turn, _("Stop the action and take it back to that seat.")]
            return Explanation(reasons, says, seats=amounts.seats)
        return amounts._replace(reasons=[turn, *amounts.reasons])

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        return {"move": situation.detail["move"], **self.keys(situation)[0]}


def _move(situation: Situation) -> Move:
    move = read_action(situation.detail["move"], situation.hand.setup.stakes)
    if not isinstance(move, Move):
        raise TypeError("only a player's move can be watched")
    return move


def _verdict(situation: Situation) -> str:
    move = _move(situation)
    try:
        situation.hand.apply(move)
    except IllegalError:
        return "wrong-amount" if move.seat == situation.hand.turn else "out-of-turn"
    return "in-order"


def _deal(recipe: Any, rng: Random, room: Room) -> tuple[Hand, Detail]:
    hand: Hand = recipe(rng, room)
    ruling = Turn.of(hand).ruling
    fine = Raise(ruling.seat, ruling.raise_to[0]) if ruling.raise_to and rng.random() < 0.6 else Call(ruling.seat)
    return hand, watching(hand, (rng.random() < 0.6 and slip(rng, hand)) or fine)
