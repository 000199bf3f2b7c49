"""What is drawn over the legal hand to show an incident."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.stud.cards import Card
from tutor.stud.chips import Pile


class SeatChange(NamedTuple):
    """One thing that happens at a seat. Cards are named by their place in the order of the deal."""

    seat: int
    says: str = ""
    bet: int | None = None  # all that then lies in front of the player
    chips: Pile = ()  # what that bet is made of, where it matters
    dealt: tuple[int, Card | None] | None = None  # a card too many: its place, and its face if that shows
    askew: Collection[int] = ()  # the cards that it is about
    burns: int = 0  # how many cards are burned for it


class Overlay(NamedTuple):
    changes: Sequence[SeatChange] = ()
    missing: Collection[tuple[int, int]] = ()  # by seat and place: cards of the legal hand that are not there
    burns: int = 0  # how many more than there should be
    on_deck: Sequence[Card] = ()  # face up
    first_dealt: int = 1  # the seat at which the deal began
    dealt_out: bool = False  # one more player sits after the last, and got no cards
