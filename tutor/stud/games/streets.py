"""The streets, which every game shares."""

from enum import IntEnum


class Street(IntEnum):
    """A street is named for the number of cards that each player then holds."""

    THIRD = 3
    FOURTH = 4
    FIFTH = 5
    SIXTH = 6
    SEVENTH = 7


def street_of(place: int) -> Street:
    """The street on which the card at this place is dealt. A player's cards are counted from 0."""
    return Street(max(Street.THIRD, place + 1))
