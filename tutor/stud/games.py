"""The three games, and the streets that they share."""

from enum import IntEnum, StrEnum


class Game(StrEnum):
    """The values are PHH's variant codes."""

    STUD = "F7S"
    STUD_8 = "F7S/8"
    RAZZ = "FR"


class Street(IntEnum):
    """A street is named for the number of cards that each player then holds."""

    THIRD = 3
    FOURTH = 4
    FIFTH = 5
    SIXTH = 6
    SEVENTH = 7


MIN_PLAYERS, MAX_PLAYERS = 2, 8

# A player's cards are counted from 0 in the order of the deal: two down, four up, and the last one down.
UPCARD_PLACES = range(2, 6)


def is_upcard(place: int) -> bool:
    """Whether the card at this place among a player's cards is dealt face up."""
    return place in UPCARD_PLACES


def street_of(place: int) -> Street:
    """The street on which the card at this place is dealt."""
    return Street(max(Street.THIRD, place + 1))
