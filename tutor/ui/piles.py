"""Chips as templates/components/pile.html draws them."""

from collections.abc import Iterable
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tutor.stud.chips import FULL_STACK, Pile, Stack


def stacked(pile: Iterable[Stack], tallest: int = FULL_STACK) -> Pile:
    """The same chips, in stacks of at most that height."""
    return tuple(
        Stack(chip, min(tallest, height - below)) for chip, height in pile for below in range(0, height, tallest)
    )


def draw_pile(pile: Iterable[Stack], label: str = "") -> SafeString:
    """A screen reader is told the label. Without one, it passes over the pile."""
    return _draw(stacked(pile), label)


@lru_cache(maxsize=4096)
def _draw(stacks: Pile, label: str) -> SafeString:
    return render_to_string("components/pile.html", {"stacks": stacks, "label": label})
