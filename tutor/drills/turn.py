"""The parts of a hand that every question about a bet needs."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from tutor.drills.question import Answer
from tutor.stud import options as may
from tutor.stud.hand import Hand
from tutor.stud.rulings import ToAct
from tutor.stud.table import BettingRound, Player


class Turn(NamedTuple):
    """A hand in which somebody is to act, taken apart."""

    hand: Hand
    round: BettingRound
    player: Player
    ruling: ToAct
    size: int

    @classmethod
    def of(cls, hand: Hand) -> Self:
        ruling = hand.ruling
        if not isinstance(ruling, ToAct) or hand.round is None:
            raise ValueError("nobody is to act")
        return cls(hand, hand.round, hand.player(ruling.seat), ruling, may.bet_size(hand, hand.round))

    def quote(self, totals: Sequence[int]) -> Answer:
        """Totals to bet or raise to, as they are answered: each of them, or at spread limit the two ends, 0 for none."""
        if self.hand.setup.stakes.spread:
            return {"least": min(totals, default=0), "most": max(totals, default=0)}
        return {"raise_to": list(totals)}
