"""A lesson is a few steps. Each says one thing, and asks for it to be done at the table."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tutor.drills.generate import rules_in
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.stud.games import GAMES, Game, Street
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Condition = Callable[[Question], bool]


class LessonStep(NamedTuple):
    rule: Rule
    text: "StrOrPromise"  # where houses differ on the rule, the reader's own setting follows it
    drill: str = ""
    condition: Condition | None = None  # what its question must be like, to suit its words
    chart: str = ""  # a template in templates/rulebook/charts/
    mentions: tuple[Rule, ...] = ()  # other rules that its words teach


# The steps of a part of a lesson that depends on how the game is played.
StepsByGame = Callable[[Game], Iterable[LessonStep]]


class Lesson(NamedTuple):
    slug: str
    title: "StrOrPromise"
    parts: tuple[LessonStep | StepsByGame, ...]
    game: Game | None = None  # the one that it is about. Any other lesson is taken in the trainee's own game.
    is_aside: bool = False  # it is only for some, so nobody is led to it
    is_first_hand: bool = False  # it is played for small stakes, and ends with a hand in the box

    @property
    def rules(self) -> list[Rule]:
        return self.rules_at(Syllabus())

    def game_at(self, table: Syllabus) -> Game:
        return self.game or next(game for game in GAMES.values() if game in table.games)

    def steps_in(self, game: Game) -> list[LessonStep]:
        return [step for part in self.parts for step in (_steps_of(part, game) if callable(part) else [part])]

    def rules_at(self, table: Syllabus) -> list[Rule]:
        return list(dict.fromkeys(step.rule for step in self.steps_in(self.game_at(table))))

    def steps_at(self, table: Syllabus) -> list[LessonStep]:
        """Those of its game there on which the house is not silent."""
        game = self.game_at(table)
        return [step for step in self.steps_in(game) if step.rule in rules_in(table.room(game))]

    def counts_in(self, syllabus: Syllabus) -> bool:
        if self.is_aside or self.game not in (None, *syllabus.games):
            return False
        return any(rule in syllabus.rules for rule in self.rules_at(syllabus))


@cache
def _steps_of(part: StepsByGame, game: Game) -> tuple[LessonStep, ...]:
    """Made once, so that a step can be found again among its lesson's steps."""
    return tuple(part(game))


def on(*streets: Street) -> Condition:
    return lambda question: question.hand.street in streets


def about(topic: str) -> Condition:
    """One topic of the procedure drill."""
    return lambda question: question.situation.detail["topic"] == topic
