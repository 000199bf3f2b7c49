"""What a trainee has been taught, and questions that need nothing else.

A rule may take several steps, in several lessons. Until the last of them is behind the trainee, it is asked only as the
earlier ones asked it: someone who has read pairs is not shown a straight.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from tutor.drills.generate import deal_question, deal_trap, misconceptions_in
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.drills.syllabus import CORE_TOPICS, TOPIC_OF, Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep, lessons_in
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.rulebook.lessons.taught import rules_needed, with_traps_on
from tutor.stud.games import Game
from tutor.stud.rules import Rule

# How many are dealt in search of one that needs nothing untaught.
_DEALS_IN_FULL, _DEALS_OF_A_STEP, _DEALS_OF_A_DRILL = 12, 4, 40


@dataclass(frozen=True)
class Taught:
    table: Syllabus
    steps: Mapping[str, Collection[LessonStep]]  # those that are behind them, by their lesson's slug
    drilled: Collection[Rule] = ()  # explained outside the lessons, in drills that they or their instructor chose
    met_with: Callable[[Rule], Collection[Rule]] = lambda rule: ()  # what their own questions on a rule rested on

    @classmethod
    def of_lessons(cls, lessons: Iterable[Lesson], table: Syllabus) -> Self:
        return cls(table, {lesson.slug: lesson.steps_at(table) for lesson in lessons})

    @classmethod
    def everything(cls, table: Syllabus) -> Self:
        return cls.of_lessons(lessons_in(table), table)

    def __contains__(self, rule: object) -> bool:
        return any(rule in rules for rules in self._rules_by_game.values())

    @cached_property
    def rules(self) -> list[Rule]:
        """Those of the syllabus that may be asked about, in the order of the course."""
        asked = [*(step.rule for _lesson, step in self._steps), *self.drilled]
        return [rule for rule in dict.fromkeys(asked) if rule in self.table.rules and rule in self]

    @cached_property
    def misconceptions(self) -> Mapping[str, Rule]:
        """Those that may be looked for, each with its rule."""
        return {
            slug: rule
            for rule in self.rules
            for room in self._rooms_for(rule)
            for slug, its_rule in misconceptions_in(room).items()
            if its_rule is rule
        }

    def rules_in(self, game: Game) -> frozenset[Rule]:
        """Those that have been taught for that game, if only in part."""
        return self._rules_by_game.get(game, frozenset())

    def rules_in_full(self, game: Game) -> frozenset[Rule]:
        """Those on which no step is still to come."""
        return self.rules_in(game) - self._to_come

    def question_on(self, rule: Rule, rng: Random) -> Question | None:
        """None if every such question rests on something that they have skipped."""
        rooms = self._rooms_for(rule)
        dealt = (deal_question(rng, rng.choice(rooms), rule=rule) for _ in range(_DEALS_IN_FULL if rooms else 0))
        return next(self._fair(dealt), None) or self._like_a_step(rule, rng) or self._like_a_drill(rule, rng)

    def traps(self, misconception: str, deals: int, rng: Random) -> Iterator[Question]:
        """As many of so many traps as need nothing untaught."""
        rooms = self._rooms_for(self.misconceptions[misconception])
        room = next(room for room in rooms if misconception in misconceptions_in(room))
        return self._fair(deal_trap(rng, room, misconception) for _ in range(deals))

    def trap_for(self, misconception: str, rng: Random) -> Question | None:
        """None unless what they have been taught gives one."""
        if misconception in self.misconceptions:
            return next(self.traps(misconception, _DEALS_IN_FULL, rng), None)
        return self._like_a_step(MISCONCEPTIONS[misconception].rule, rng, misconception)

    def _fair(self, questions: Iterable[Question]) -> Iterator[Question]:
        for question in questions:
            game = question.hand.setup.game
            if rules_needed(question) <= self.rules_in_full(game):
                yield with_traps_on(self.rules_in(game), question)

    def _like_a_step(self, rule: Rule, rng: Random, trap: str = "") -> Question | None:
        steps = [(lesson, step) for lesson, step in self._steps if step.rule is rule]
        for _ in range(_DEALS_OF_A_STEP if steps else 0):
            question = deal_step(*rng.choice(steps), self.table, rng, trap)
            taught = self.rules_in(question.hand.setup.game)
            if rules_needed(question) <= taught and (not trap or trap in question.traps):
                return with_traps_on(taught, question)
        return None

    def _like_a_drill(self, rule: Rule, rng: Random) -> Question | None:
        """A drill teaches a rule without what comes before it, so this may rest on what their own questions did."""
        if rule not in self.drilled:
            return None
        met = set(self.met_with(rule))
        for _ in range(_DEALS_OF_A_DRILL):
            room = rng.choice(self.table.rules[rule])
            question, taught = deal_question(rng, room, rule=rule), self.rules_in(room.game)
            if rules_needed(question) <= taught | met:
                return with_traps_on(taught, question)
        return None

    def _rooms_for(self, rule: Rule) -> list[Room]:
        """Those in which it may be asked in every way. They have no rake until that has been taught."""
        rooms = [room for room in self.table.rules.get(rule, ()) if rule in self.rules_in_full(room.game)]
        if Rule.RAKE_AMOUNT in self:
            return rooms
        return [replace(room, stakes=tuple(stakes.with_rake(None) for stakes in room.stakes)) for room in rooms]

    @cached_property
    def _steps(self) -> list[tuple[Lesson, LessonStep]]:
        return [(lesson, step) for slug, lesson in LESSONS.items() for step in self.steps.get(slug, ())]

    @cached_property
    def _to_come(self) -> frozenset[Rule]:
        behind = {(lesson.slug, step.key) for lesson, step in self._steps}
        return frozenset(
            step.rule
            for lesson in lessons_in(self.table)
            for step in lesson.steps_at(self.table)
            if (lesson.slug, step.key) not in behind
        )

    @cached_property
    def _rules_by_game(self) -> dict[Game, frozenset[Rule]]:
        """A second game of the table opens with its own lesson."""
        # An instructor who leaves one of the core topics off the syllabus takes it as known.
        known = {rule for rule, topic in TOPIC_OF.items() if topic in CORE_TOPICS and topic not in self.table.topics}
        begun = {lesson.game_at(self.table) for lesson, _step in self._steps}
        return {
            game: frozenset({*known, *self.drilled, *(self._stepped_in(game) if game in begun else ())})
            for game in self.table.games
        }

    def _stepped_in(self, game: Game) -> Iterator[Rule]:
        """A step that was taken in another game counts if this one has the same."""
        here = replace(self.table, games=(game,))
        for lesson in LESSONS.values():
            if (steps := self.steps.get(lesson.slug)) and lesson.game_at(here) is game:
                new = {step.key for step in lesson.steps_new_at(here, [self.table])}
                alike = {step.key for step in lesson.steps_at(here)} - new
                yield from (rule for step in steps if step.key in alike for rule in (step.rule, *step.mentions))
