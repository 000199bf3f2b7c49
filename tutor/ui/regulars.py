"""The regulars of the card room, who take the seats in the box. Each has a portrait in static/players."""

from random import Random
from typing import NamedTuple


class Regular(NamedTuple):
    name: str  # the same in every language, and five letters at most, which is all that a plate has room for
    portrait: str
    pitch: float  # of their voice, where the dealer's is 1


REGULARS = (
    Regular("Anna", "players/anna.svg", 1.4),
    Regular("Bruno", "players/bruno.svg", 0.55),
    Regular("Dina", "players/dina.svg", 1.25),
    Regular("Hugo", "players/hugo.svg", 0.7),
    Regular("Ilze", "players/ilze.svg", 1.35),
    Regular("Jānis", "players/janis.svg", 0.65),
    Regular("Leo", "players/leo.svg", 0.85),
    Regular("Marta", "players/marta.svg", 1.15),
    Regular("Nora", "players/nora.svg", 1.2),
    Regular("Otto", "players/otto.svg", 0.6),
    Regular("Toms", "players/toms.svg", 0.8),
    Regular("Zane", "players/zane.svg", 1.5),
)


def regulars_by_seat(seed: int) -> dict[int, Regular]:
    return dict(enumerate(Random(seed).sample(REGULARS, len(REGULARS)), 1))
