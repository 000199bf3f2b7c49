"""Catching a player who acts out of turn or for a wrong amount."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import bets, spreads
from tutor.drills.deals.hand_builder import DealAgainError, HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.incidents.incident import WATCH, IllegalMove, Incident, PlayerAction, read_move
from tutor.drills.incidents.pictures import overlay_of
from tutor.drills.incidents.wrong_moves import call_or_fold, out_of_turn, wrong_amount
from tutor.drills.kinds.legal_bets import LegalBets, spread_fields
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.turn import Turn
from tutor.drills.words.bets import explain_turn
from tutor.stud.actions import BringIn, Fold, Move, Raise
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

_VERDICTS = {
    "in-order": gettext_lazy("Yes, play on"),
    "out-of-turn": gettext_lazy("No: out of turn"),
    "wrong-amount": gettext_lazy("No: wrong amount"),
}


class Watch(Drill):
    slug = WATCH
    title = gettext_lazy("Watch the action")
    summary = gettext_lazy("Catch a move out of turn or a wrong amount.")
    switches = ("raise_cap", "cap_lifted", "open_pair", "first_raise", "board_tie", "community_card_leads")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {
            Rule.BET_COMPLETE: WayToDeal(3, partial(_deal_amount, _before_completion), spread=False),
            Rule.BET_LIMITS: WayToDeal(4, partial(_deal_amount, bets.limits), spread=False),
            Rule.SPREAD_BRING_IN: WayToDeal(2, partial(_deal_amount, spreads.opening), spread=True),
            Rule.SPREAD_RAISE: WayToDeal(5, partial(_deal_amount, spreads.raising), spread=True),
            Rule.SPREAD_BET: WayToDeal(2, partial(_deal_amount, spreads.first_bet), spread=True),
            Rule.BET_ROUND_ENDS: WayToDeal(5, _deal_turn),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        """The move is no part of the hand, so there is none to find."""
        return []

    def applies(self, situation: Situation) -> bool:
        return situation.hand.turn is not None

    def rule(self, situation: Situation) -> Rule:
        move = _move(situation)
        about_an_amount = move.seat == situation.hand.turn and isinstance(move, Raise | BringIn)
        if about_an_amount:
            return LegalBets().rule(situation)
        # A ruling cites first what gives that seat the turn: the order of play, or the cards that lead.
        return situation.hand.ruling.rules[0]

    def keys(self, situation: Situation) -> Sequence[Answer]:
        turn = Turn.of(situation.hand)
        ends = turn.quote(turn.ruling.raise_to) if asks_for_the_spread(situation) else {}
        return [{"verdict": _verdict(situation), **ends}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        ends = spread_fields(Turn.of(situation.hand), wrong, rng) if asks_for_the_spread(situation) else []
        return [Field("verdict", Shape.CHOICE, tuple(_VERDICTS)), *ends]

    def prompt(self, situation: Situation) -> str:
        move, round = _move(situation), Turn.of(situation.hand).round
        if isinstance(move, Raise):
            text = (
                _("Seat {seat} makes it {amount}. Do you allow it?")
                if round.to_match
                else _("Seat {seat} bets {amount}. Do you allow it?")
            )
            return text.format(seat=move.seat, amount=situation.money(move.to))
        if isinstance(move, BringIn):
            return _("Seat {seat} brings it in. Do you allow it?").format(seat=move.seat)
        if isinstance(move, Fold):
            return _("Seat {seat} folds. Do you allow it?").format(seat=move.seat)
        text = _("Seat {seat} calls. Do you allow it?") if round.to_match else _("Seat {seat} checks. Do you allow it?")
        return text.format(seat=move.seat)

    def label(self, situation: Situation, field: str) -> str:
        if field != "verdict":
            return LegalBets().label(situation, field)
        return _("Do you allow it?") if asks_for_the_spread(situation) else ""

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(_VERDICTS[value]) if field == "verdict" else LegalBets().option(situation, field, value)

    def view(self, situation: Situation) -> View:
        incident = Incident.asked_in(situation)
        return View(focus=incident.seat, betting=True, overlay=overlay_of(situation, incident))

    def explain(self, situation: Situation) -> Explanation:
        hand, verdict, amounts = situation.hand, _verdict(situation), explain_turn(situation)
        turn = _("It is seat {seat}'s turn.").format(seat=hand.turn)
        if verdict == "out-of-turn":
            says = _("Hold it. Action on seat {seat}.").format(seat=hand.turn)
            reasons = [turn, _("Stop the action and take it back to that seat.")]
            return Explanation(reasons, says, seats=amounts.seats)
        return amounts._replace(reasons=[turn, *amounts.reasons])

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        key, stakes = self.keys(situation)[0], situation.hand.setup.stakes
        ends = {name: stakes.money(chips) for name, chips in key.items() if name != "verdict"}
        return {"move": situation.detail["move"], **key, **ends}


def asks_for_the_spread(situation: Situation) -> bool:
    """A bet or raise at spread limit is judged by quoting the least and the most as well."""
    if not situation.hand.setup.stakes.spread:
        return False
    move = _move(situation)
    return isinstance(move, Raise) and move.seat == situation.hand.turn


def _move(situation: Situation) -> Move:
    return read_move(situation.detail["move"], situation.hand)


def _verdict(situation: Situation) -> str:
    kind = Incident.asked_in(situation).kind
    if kind is PlayerAction.LEGAL_MOVE:
        return "in-order"
    return "out-of-turn" if kind is IllegalMove.OUT_OF_TURN else "wrong-amount"


def _before_completion(rng: Random, room: Room) -> Hand:
    builder = HandBuilder(rng, room)
    builder.deal()
    builder.call(rng.randint(1, len(builder.seats) - 1))
    return builder.hand


def _deal_amount(deal: Callable[[Random, Room], Hand], rng: Random, room: Room) -> tuple[Hand, Detail]:
    turn = Turn.of(deal(rng, room))
    # The cap and the open pair are other rules.
    if not turn.ruling.raise_to or turn.round.open_pairs:
        raise DealAgainError
    move = (rng.random() < 0.55 and wrong_amount(rng, turn)) or _right_amount(rng, turn)
    return turn.hand, Incident.trying(turn.hand, move).detail


def _right_amount(rng: Random, turn: Turn) -> Move:
    totals = turn.ruling.raise_to
    # The ends of a spread are where a dealer goes wrong.
    to = rng.choice([totals[0], totals[-1], rng.choice(totals)]) if turn.hand.setup.stakes.spread else totals[0]
    return Raise(turn.player.seat, to)


def _deal_turn(rng: Random, room: Room) -> tuple[Hand, Detail]:
    # With two players, whoever is not to act has nothing left to answer.
    room = replace(room, fewest_players=max(3, room.fewest_players), most_players=max(3, room.most_players))
    turn = Turn.of(rng.choice([bets.completion, bets.limits])(rng, room))
    early = out_of_turn(rng, turn)
    if early is None or not turn.round.begun:
        raise DealAgainError
    move = early if rng.random() < 0.58 else call_or_fold(rng, turn, turn.player.seat)
    return turn.hand, Incident.trying(turn.hand, move).detail
