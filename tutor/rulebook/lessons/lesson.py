"""A lesson is a few steps. Each says one thing, and asks for it to be done at the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tutor.drills.generate import rules_in
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.stud.games import Game, Street
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Condition = Callable[[Question], bool]

# Where the low card brings it in and the high board leads.
FOR_HIGH = (Game.STUD, Game.STUD_8)
ONLY_STUD, ONLY_STUD_8, ONLY_RAZZ = (Game.STUD,), (Game.STUD_8,), (Game.RAZZ,)


class LessonStep(NamedTuple):
    rule: Rule
    text: "StrOrPromise"  # where houses differ on the rule, the reader's own setting follows it
    drill: str = ""
    games: tuple[Game, ...] = tuple(Game)  # those in which its words hold
    condition: Condition | None = None  # what its question must be like, to suit its words
    chart: str = ""  # a template in templates/rulebook/charts/
    mentions: tuple[Rule, ...] = ()  # other rules that its words teach


class Lesson(NamedTuple):
    slug: str
    title: "StrOrPromise"
    steps: tuple[LessonStep, ...]
    game: Game | None = None  # the one that it is about. Any other lesson is taken in the trainee's own game.
    is_aside: bool = False  # it is only for some, so nobody is led to it
    is_first_hand: bool = False  # it is played for small stakes, and ends with a hand in the box

    @property
    def rules(self) -> list[Rule]:
        return self.rules_at(Syllabus())

    def game_at(self, table: Syllabus) -> Game:
        return self.game or next(game for game in Game if game in table.games)

    def rules_at(self, table: Syllabus) -> list[Rule]:
        return list(dict.fromkeys(step.rule for step in self.steps if self.game_at(table) in step.games))

    def steps_at(self, table: Syllabus) -> list[LessonStep]:
        """Those that hold in its game there, and on which the house is not silent."""
        game = self.game_at(table)
        return [step for step in self.steps if game in step.games and step.rule in rules_in(table.room(game))]

    def counts_in(self, syllabus: Syllabus) -> bool:
        if self.is_aside or self.game not in (None, *syllabus.games):
            return False
        return any(rule in syllabus.rules for rule in self.rules_at(syllabus))


def on(*streets: Street) -> Condition:
    return lambda question: question.hand.street in streets


def about(topic: str) -> Condition:
    """One topic of the procedure drill."""
    return lambda question: question.situation.detail["topic"] == topic
