"""Where a question is dealt."""

from dataclasses import dataclass

from tutor.stud.chips import ChipSet
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS, Game
from tutor.stud.house import CLASSIC, HouseRules
from tutor.stud.stakes import STAKES, Stakes


@dataclass(frozen=True)
class Room:
    """Stakes and table size are wishes: a rule that cannot arise with them is dealt with others."""

    game: Game = Game.STUD
    house: HouseRules = CLASSIC
    stakes: tuple[Stakes, ...] = tuple(STAKES.values())
    currency: str = ""
    fewest_players: int = MIN_PLAYERS
    most_players: int = MAX_PLAYERS
    chips: ChipSet | None = None  # the class's own
