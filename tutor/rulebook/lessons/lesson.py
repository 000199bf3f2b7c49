"""A lesson is a few steps. Each says one thing, and asks for it to be done at the table."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from math import ceil
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from django.utils.translation import override

from tutor.drills.generate import rules_in
from tutor.drills.question import Detail, Question
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons.house_points import is_the_same
from tutor.stud.games import GAMES, Game, Street
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Condition = Callable[[Question], bool]
Dealer = Callable[[Random, Room], Hand | tuple[Hand, Detail]]
# Words that depend on the house or the limit are made from the question as it was dealt.
Words: TypeAlias = "StrOrPromise | Callable[[Question], str]"

_SECONDS_A_SLIDE = 8
_SECONDS_A_STEP = 35


class Stop(Enum):
    """The points at which the hand that a lesson shows can stand still. See `shown_hand`."""

    SEATED = auto()
    ANTES = auto()
    THIRD_DEALT = auto()
    BROUGHT_IN = auto()
    THIRD_CALLED = auto()
    FOURTH_DEALT = auto()
    FOURTH_BET = auto()
    FOURTH_CALLED = auto()  # seat 2 has folded
    FIFTH_DEALT = auto()
    SIXTH_DEALT = auto()
    SEVENTH_DEALT = auto()
    SEVENTH_CALLED = auto()
    SHOWDOWN = auto()
    PUSHED = auto()


class Slide(NamedTuple):
    """A step that only shows. It comes before the next step that asks, so a lesson never ends with one."""

    text: "StrOrPromise"
    stop: Stop | None = None
    chart: str = ""


class Easier(NamedTuple):
    """Takes a step's place after two misses and a worked example. It is on the same rule."""

    text: Words
    condition: Condition | None = None  # in place of the step's own
    drill: str = ""  # the step's own, if none is named
    form: str = ""  # likewise
    deal: Dealer | None = None  # in place of the step's own


class LessonStep(NamedTuple):
    rule: Rule
    text: Words
    drill: str = ""
    condition: Condition | None = None  # what its question must be like, to suit its words
    chart: str = ""  # a template in templates/rulebook/charts/
    mentions: tuple[Rule, ...] = ()  # other rules that its words teach
    name: str = ""  # tells it from the lesson's other steps on its rule. Answers are stored under it.
    easier: Easier | None = None
    form: str = ""  # a short form of its drill, which asks for one thing
    deal: Dealer | None = None  # for a plainer hand than its drill deals
    holds_in: Callable[[HouseRules], bool] = lambda house: True  # for a case on which some houses are silent

    @property
    def key(self) -> str:
        return f"{self.rule}/{self.name}" if self.name else str(self.rule)

    def words_for(self, question: Question) -> str:
        return self.text(question) if callable(self.text) else str(self.text)

    def made_easier(self) -> "LessonStep":
        if (easier := self.easier) is None:
            return self
        drill, form = easier.drill or self.drill, easier.form or self.form
        return self._replace(text=easier.text, condition=easier.condition, drill=drill, form=form, deal=easier.deal)


# The steps of a part of a lesson that depends on how the game is played.
StepsByGame = Callable[[Game], Iterable[LessonStep | Slide]]


class Lesson(NamedTuple):
    slug: str
    title: "StrOrPromise"
    parts: tuple[LessonStep | Slide | StepsByGame, ...]
    game: Game | None = None  # the one that it is about. Any other lesson is taken in the trainee's own game.
    is_aside: bool = False  # it is only for some, so nobody is led to it
    is_for_every_shift: bool = False  # a full shift needs it, so it counts wherever the core does
    is_first_hand: bool = False  # it is played for small stakes
    can_now: "StrOrPromise" = ""  # a sentence for its last page: what the trainee can now do

    @property
    def rules(self) -> list[Rule]:
        return self.rules_at(Syllabus())

    @property
    def minutes(self) -> int:
        """About how long a beginner takes."""
        parts = self.parts_in(self.game_at(Syllabus()))
        return ceil(sum(_SECONDS_A_SLIDE if isinstance(part, Slide) else _SECONDS_A_STEP for part in parts) / 60)

    def game_at(self, table: Syllabus) -> Game:
        """The table's first game, unless the lesson is about another or has nothing to say in that one."""
        return self.game or next(game for game in (_first_game(table), *GAMES.values()) if self.steps_in(game))

    def parts_in(self, game: Game) -> list[LessonStep | Slide]:
        return [one for part in self.parts for one in (_steps_of(part, game) if callable(part) else [part])]

    def steps_in(self, game: Game) -> list[LessonStep]:
        """Those that ask."""
        return [part for part in self.parts_in(game) if isinstance(part, LessonStep)]

    def slides_before(self, key: str, game: Game) -> list[Slide]:
        """Those that lead up to the step with this key."""
        slides: list[Slide] = []
        for part in self.parts_in(game):
            if isinstance(part, Slide):
                slides.append(part)
            elif part.key == key:
                return slides
            else:
                slides = []
        return []

    def rules_at(self, table: Syllabus) -> list[Rule]:
        return list(dict.fromkeys(step.rule for step in self.steps_in(self.game_at(table))))

    def steps_at(self, table: Syllabus) -> list[LessonStep]:
        """Those of its game there on which the house is not silent."""
        game = self.game_at(table)
        asked = rules_in(table.room(game))
        return [step for step in self.steps_in(game) if step.rule in asked and step.holds_in(table.house)]

    def steps_new_at(self, table: Syllabus, taken_at: Collection[Syllabus]) -> list[LessonStep]:
        """Those that are left there for someone who has finished it with the games and house rules of these tables."""
        if not taken_at:
            return self.steps_at(table)
        game = self.game_at(table)
        if any((self.game_at(there), there.house) == (game, table.house) for there in taken_at):
            return []
        here = self._taught_by_steps(table)
        left = self.steps_at(table)
        for there in taken_at:
            known = self._taught_by_steps(replace(table, games=there.games, house=there.house))
            left = [
                step
                for step in left
                if known.get(step.key) != here[step.key] or not is_the_same(step.rule, game, there.house, table.house)
            ]
        return left

    def _taught_by_steps(self, table: Syllabus) -> dict[str, list[str]]:
        """By key, the English of each step and its slides. What another game words differently is new there."""
        game = self.game_at(table)
        with override(None):
            return {
                step.key: [
                    str(words)
                    for words in (*(slide.text for slide in self.slides_before(step.key, game)), step.text)
                    if not callable(words)
                ]
                for step in self.steps_at(table)
            }

    def counts_in(self, syllabus: Syllabus) -> bool:
        """A game's own lesson is for those who learn the rest in another game."""
        first, *others = (game for game in GAMES.values() if game in syllabus.games)
        if self.is_aside or self.game_at(syllabus) not in (others if self.game else [first]):
            return False
        if self.is_for_every_shift and syllabus.has_the_core:
            return True
        return any(rule in syllabus.rules for rule in self.rules_at(syllabus))


def _first_game(table: Syllabus) -> Game:
    return next(game for game in GAMES.values() if game in table.games)


@cache
def _steps_of(part: StepsByGame, game: Game) -> tuple[LessonStep | Slide, ...]:
    """Made once, so that a step can be found again among its lesson's steps."""
    return tuple(part(game))


def on(*streets: Street) -> Condition:
    return lambda question: question.hand.street in streets


def about(topic: str) -> Condition:
    """One topic of the procedure drill."""
    return lambda question: question.situation.detail["topic"] == topic
