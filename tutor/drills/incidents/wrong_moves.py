"""Moves that a careless player might try."""

from random import Random

from tutor.drills.turn import Turn
from tutor.stud.actions import Call, Fold, Move, Raise
from tutor.stud.hand import Hand
from tutor.stud.options import opponents_reach
from tutor.stud.table import clockwise


def wrong_move(rng: Random, hand: Hand) -> Move | None:
    """Something that a careless player might do now, wrong in just one way."""
    turn = Turn.of(hand)
    if turn.ruling.call is None:
        return None
    return (rng.random() < 0.5 and out_of_turn(rng, turn)) or wrong_amount(rng, turn)


def out_of_turn(rng: Random, turn: Turn) -> Move | None:
    behind = [
        p for p in clockwise(turn.hand.live, turn.player.seat)[1:] if p.can_bet and p.bet < max(1, turn.round.to_match)
    ]
    return call_or_fold(rng, turn, behind[0].seat) if behind else None


def call_or_fold(rng: Random, turn: Turn, seat: int) -> Move:
    return Fold(seat) if turn.round.to_match and rng.random() < 0.4 else Call(seat)


def wrong_amount(rng: Random, turn: Turn) -> Move | None:
    stakes = turn.hand.setup.stakes
    totals = {
        base + size for base in (turn.round.level, turn.round.to_match) for size in (stakes.small_bet, stakes.big_bet)
    }
    if stakes.spread:
        least, most = turn.round.level + turn.size, turn.round.level + stakes.big_bet
        totals |= {least - 1, most + 1, most + stakes.small_bet + 1}
        if turn.ruling.call is None:
            # That much would be the bring-in, which is in order.
            totals.discard(stakes.bring_in)
    # A raise to just what the opponents can call is how a full raise is often made.
    accepted = (*turn.ruling.raise_to, opponents_reach(turn.hand, turn.player))
    wrong = sorted(to for to in totals if to not in accepted and turn.round.to_match < to < turn.player.reach)
    return Raise(turn.player.seat, rng.choice(wrong)) if wrong else None
