"""Chips by colour and value."""

from django.utils.translation import pgettext_lazy

from tutor.drills.question import Situation
from tutor.stud.chips import Chip, Colour, Pile
from tutor.stud.stakes import to_chips

COLOURS = {
    Colour.BROWN: pgettext_lazy("chips", "brown"),
    Colour.BLUE: pgettext_lazy("chips", "blue"),
    Colour.WHITE: pgettext_lazy("chips", "white"),
    Colour.RED: pgettext_lazy("chips", "red"),
    Colour.YELLOW: pgettext_lazy("chips", "yellow"),
    Colour.GREEN: pgettext_lazy("chips", "green"),
    Colour.BLACK: pgettext_lazy("chips", "black"),
    Colour.PURPLE: pgettext_lazy("chips", "purple"),
    Colour.ORANGE: pgettext_lazy("chips", "orange"),
    Colour.GREY: pgettext_lazy("chips", "grey"),
    Colour.PINK: pgettext_lazy("chips", "pink"),
}


def colour_name(chip: Chip) -> str:
    return str(COLOURS[chip.colour])


def chip_value(chip: Chip, situation: Situation) -> str:
    return situation.money(to_chips(chip.value, situation.hand.setup.stakes.chip))


def chip_name(chip: Chip, situation: Situation) -> str:
    return f"{colour_name(chip)} ({chip_value(chip, situation)})"


def pile_text(pile: Pile, situation: Situation) -> str:
    """The chips and never their sum, as in "2 × green (25), 1 × red (5)"."""
    return ", ".join(f"{height} × {chip_name(chip, situation)}" for chip, height in pile)
