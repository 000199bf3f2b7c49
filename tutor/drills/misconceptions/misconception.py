"""A misconception is a wrong rule that can be run."""

from collections.abc import Callable, Container
from typing import TYPE_CHECKING, NamedTuple

from tutor.drills.question import Answer, Situation
from tutor.drills.room import Room
from tutor.stud.games import Game
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Misconception(NamedTuple):
    slug: str  # stored on attempts, so it never changes
    name: "StrOrPromise"
    correction: "StrOrPromise"
    drills: tuple[str, ...]  # where it can be run; its traps are dealt by the first
    rule: Rule
    # The fields that it answers in its own way, or None where it has no bearing.
    run: Callable[[Situation], Answer | None]
    # Whether it is a mistake at all in a room that is asked about its rule.
    is_wrong_in: Callable[[Room], bool] = lambda room: True
    or_rule: Rule | None = None  # its rule in a house that has no use for the first
    games: tuple[Game, ...] = ()  # the only ones in which its words hold, if they do not in all

    def arises_in(self, game: Game) -> bool:
        return not self.games or game in self.games

    def rule_among(self, rules: Container[Rule]) -> Rule | None:
        return next((rule for rule in (self.rule, self.or_rule) if rule and rule in rules), None)
