"""A small picture of each drill's question, made of the table's own cards and chips.

None shows an answer, so each holds in every game and under any house's rules.
"""

from typing import NamedTuple

from tutor.stud.cards import Card, read_cards
from tutor.stud.chips import Colour


class Part(NamedTuple):
    """One thing in a picture, with a few figures under it or in its place."""

    cards: tuple[Card | None, ...] = ()  # None lies face down
    stacks: tuple[tuple[Colour, int], ...] = ()
    icon: str = ""
    seat: str = ""
    figures: str = ""
    layout: str = ""  # of the cards: "overlapped", "fanned", "squared" or "tilted"


def _cards(written: str, layout: str = "", figures: str = "") -> Part:
    return Part(cards=read_cards(written), layout=layout, figures=figures)


def _chips(figures: str = "", **heights: int) -> Part:
    return Part(stacks=tuple((Colour(colour), height) for colour, height in heights.items()), figures=figures)


_THEN = Part(icon="next")

PICTURES: dict[str, tuple[Part, ...]] = {
    "procedure": (_cards("??????", "squared"), _THEN, _cards("????Kh", "overlapped")),
    "bring-in": (_cards("3d3c9s"),),
    "first-to-act": (_cards("8s8h", "overlapped"), _cards("AcKd", "overlapped")),
    "next-to-act": (Part(seat="3"), _THEN, Part(seat="4"), _THEN, Part(seat="?")),
    "legal-bets": (_chips("10", red=2), _THEN, _chips("?", red=5)),
    "watch": (_chips(red=4), Part(icon="eye"), _chips(red=3, white=2)),
    "count-chips": (_chips("?", black=4, green=6, red=8),),
    "change": (_chips("100", black=1), Part(icon="swap"), _chips("?", green=3, red=3)),
    "pots": (_chips("60", green=2, red=4), _chips("?", red=3)),
    "rake": (_chips("40", green=1, red=5), _THEN, _chips("?", white=2)),
    "short-stub": (_cards("??????", "squared"), Part(figures="52 − ?")),
    "showdown-order": (_cards("????Jc", "overlapped"), _cards("????9h", "overlapped")),
    "read-hand": (_cards("5h6c7d8s9h", "fanned"),),
    "payout": (_chips(green=7), _THEN, _cards("AsAh", "overlapped")),
    "irregularity": (_cards("??Qh", "tilted"), Part(icon="warning")),
}
