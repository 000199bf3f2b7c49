"""Where a question is dealt."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from tutor.stud.chips import ChipSet
from tutor.stud.games import DEFAULT_GAME, MAX_PLAYERS, MIN_PLAYERS, Game
from tutor.stud.house import CLASSIC, HouseRules
from tutor.stud.stakes import SPREADS, STAKES, Stakes, default_rake

_SHIPPED = (*STAKES.values(), *SPREADS.values())
_SHIPPED_RAKED = tuple(stakes.raked() for stakes in _SHIPPED)


@dataclass(frozen=True)
class Room:
    """Stakes and table size are not binding: a rule that cannot arise with them is dealt with others."""

    game: Game = DEFAULT_GAME
    house: HouseRules = CLASSIC
    stakes: tuple[Stakes, ...] = tuple(STAKES.values())
    currency: str = ""
    fewest_players: int = MIN_PLAYERS
    most_players: int = MAX_PLAYERS
    chips: ChipSet | None = None  # the class's own
    routine: bool = True  # whether a drill may turn to the rules of the routine when no rule is named

    def offers(self, *, spread: bool) -> bool:
        return any(stakes.spread == spread for stakes in self.stakes)

    def limits(self, test: Callable[[Stakes], object]) -> tuple[Stakes, ...]:
        """Its own limits that pass the test, or else the shipped ones that do and are most like its own."""
        if own := tuple(filter(test, self.stakes)):
            return own
        raked = all(stakes.rake for stakes in self.stakes)
        likeness = {
            stakes: (self.offers(spread=stakes.spread), bool(stakes.rake) == raked)
            for stakes in filter(test, _SHIPPED_RAKED if raked else _SHIPPED)
        }
        best = max(likeness.values(), default=None)
        return tuple(stakes for stakes, like in likeness.items() if like == best)

    def only(self, *, spread: bool) -> Self:
        return replace(self, stakes=self.limits(lambda stakes: stakes.spread == spread))

    def raked(self) -> Self:
        """With the limits that have a rake. If none has, the default rakes are turned on."""
        own = tuple(stakes for stakes in self.stakes if stakes.rake)
        return replace(self, stakes=own or tuple(map(Stakes.raked, self.limits(default_rake))))
