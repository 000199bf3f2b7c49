"""Small charts, as whole-number geometry for templates/components/bars.html."""

from collections.abc import Sequence
from typing import NamedTuple

_SLOT, _HEIGHT, _BASE = 40, 80, 100


class Bar(NamedTuple):
    x: int
    y: int
    height: int
    label: str
    figure: str


def bars(points: Sequence[tuple[str, float, str]], top: float | None = None) -> list[Bar]:
    """Each point is a label, a value, and that value in words."""
    top = top or max((value for _, value, _ in points), default=0) or 1
    heights = [max(1, round(_HEIGHT * value / top)) for _, value, _ in points]
    return [
        Bar(index * _SLOT + _SLOT // 2, _BASE - height, height, label, figure)
        for index, ((label, _, figure), height) in enumerate(zip(points, heights, strict=True))
    ]
