"""The placement check, for someone who already deals. It asks each lesson's main rule with every trap that it has."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil
from random import Random
from typing import NamedTuple

from tutor.drills.generate import deal_question, deal_trap, misconceptions_in
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson, LessonStep
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.sittings.models import PlacementLesson, Sitting
from tutor.sittings.start import Wanted
from tutor.sittings.terms import Kind
from tutor.stud.games import Game
from tutor.stud.rules import Rule

_RULES_FOR_A_SECOND_QUESTION = 3
# At a smaller table, a guess too often passes for knowing.
_FEWEST_PLAYERS = 5
_SECONDS_A_QUESTION = 20


class _TrapAsked(NamedTuple):
    misconception: str
    game: Game

    def deal(self, table: Syllabus, rng: Random) -> Question:
        return deal_trap(rng, replace(table.room(self.game), fewest_players=_FEWEST_PLAYERS), self.misconception)


class _RuleAsked(NamedTuple):
    rule: Rule
    game: Game

    def deal(self, table: Syllabus, rng: Random) -> Question:
        return deal_question(rng, replace(table.room(self.game), fewest_players=_FEWEST_PLAYERS), rule=self.rule)


class _StepAsked(NamedTuple):
    lesson: Lesson
    step: LessonStep

    def deal(self, table: Syllabus, rng: Random) -> Question:
        return deal_step(self.lesson, self.step, table, rng)


_Asked = _TrapAsked | _RuleAsked | _StepAsked


class PlacementCheck:
    def __init__(self, lessons: Sequence[Lesson], table: Syllabus) -> None:
        self._table = table
        self._introductions = [lesson.slug for lesson in lessons if lesson.is_first_hand]
        self._lessons = [lesson for lesson in lessons if not lesson.is_first_hand and lesson.steps_at(table)]

    @property
    def asked(self) -> list[list[str]]:
        """For each question, the lessons that a wrong answer keeps on the path."""
        return list(self._questions.values())

    @property
    def minutes(self) -> int:
        """About how long it takes if every question is asked."""
        return ceil(len(self.asked) * _SECONDS_A_QUESTION / 60)

    @property
    def wanted(self) -> Wanted:
        return Wanted(Kind.PLACEMENT, self._table, {"asked": self.asked, "introductions": self._introductions})

    def store_lessons(self, sitting: Sitting) -> None:
        asked = [
            PlacementLesson(sitting=sitting, lesson=slug, number=number)
            for number, slugs in enumerate(self.asked, 1)
            for slug in slugs
        ]
        introductions = [PlacementLesson(sitting=sitting, lesson=slug) for slug in self._introductions]
        PlacementLesson.objects.bulk_create([*asked, *introductions])

    def plan(self, rng: Random) -> list[Planned]:
        return [Planned(question.deal(self._table, rng)) for question in self._questions]

    @cached_property
    def _questions(self) -> dict[_Asked, list[str]]:
        """One that bears on several lessons is asked once, and counts for each."""
        questions: dict[_Asked, list[str]] = defaultdict(list)
        for lesson in self._lessons:
            asked = self._telling(main_rule(lesson, self._table), lesson)
            rules = {step.rule for step in lesson.steps_at(self._table)}
            has_none_of_its_own = all(one in questions for one in asked)
            if has_none_of_its_own or (len(asked) == 1 and len(rules) >= _RULES_FOR_A_SECOND_QUESTION):
                asked.append(next(one for one in self._others(lesson) if one not in questions and one not in asked))
            for one in asked:
                questions[one].append(lesson.slug)
        return questions

    def _telling(self, rule: Rule, lesson: Lesson) -> list[_Asked]:
        """Each of its traps, or an ordinary question if it has none."""
        game = lesson.game_at(self._table)
        traps = misconceptions_in(self._table.room(game))
        return [_TrapAsked(slug, game) for slug in traps if traps[slug] is rule] or [_RuleAsked(rule, game)]

    def _others(self, lesson: Lesson) -> list[_Asked]:
        """What else could be asked about it: traps first, and last its own steps, the hardest of which come late."""
        steps = lesson.steps_at(self._table)
        on_its_rules = [one for step in steps for one in self._telling(step.rule, lesson)]
        on_its_rules.sort(key=lambda one: not isinstance(one, _TrapAsked))
        return [*on_its_rules, *(_StepAsked(lesson, step) for step in reversed(steps))]


def main_rule(lesson: Lesson, table: Syllabus) -> Rule:
    """A lesson opens with it."""
    return lesson.steps_at(table)[0].rule
