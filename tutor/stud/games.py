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
