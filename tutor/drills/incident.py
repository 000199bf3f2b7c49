"""What is seen on the felt but is no part of the legal hand: a move that is being watched, or a mishap."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.drills.question import Situation
from tutor.drills.words.table import action_name
from tutor.stud.actions import BringIn, Call, Fold, Move, Raise
from tutor.stud.cards import Card
from tutor.stud.chips import Pile


class Act(NamedTuple):
    """One thing that happens at a seat. Cards are named by their place in the order of the deal."""

    seat: int
    says: str = ""
    bet: int | None = None  # all that then lies in front of the player
    chips: Pile = ()  # what that bet is made of, where it matters
    dealt: tuple[int, Card | None] | None = None  # a card too many: its place, and its face if that shows
    askew: Collection[int] = ()  # the cards that it is about
    burns: int = 0  # how many cards are burned for it


class Incident(NamedTuple):
    acts: Sequence[Act] = ()
    missing: Collection[tuple[int, int]] = ()  # by seat and place: cards of the legal hand that are not there
    burns: int = 0  # how many more than there should be
    on_deck: Sequence[Card] = ()  # face up
    first_dealt: int = 1  # the seat at which the deal began
    dealt_out: bool = False  # one more player sits after the last, and got no cards


def acted(situation: Situation, move: Move) -> Act:
    """The move as it looks, legal or not. A hand that is folded stays in view until the dealer has ruled."""
    hand, player = situation.hand, situation.hand.player(move.seat)
    act = Act(move.seat, action_name(hand, move, situation.money))
    match move:
        case Fold():
            return act._replace(askew=player.upcard_places)
        case BringIn():
            total = hand.setup.stakes.bring_in
        case Call():
            total = hand.round.to_match if hand.round else 0
        case Raise():
            total = move.to
    return act._replace(bet=min(total, player.reach))
