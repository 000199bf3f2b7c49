"""The placement check: a question or two on each lesson, for someone who already deals."""

from collections.abc import Sequence
from random import Random

from tutor.drills.generate import deal_question, deal_trap, misconceptions_in
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson
from tutor.sittings.models import PlacementLesson, Sitting
from tutor.sittings.start import Wanted
from tutor.sittings.terms import Kind
from tutor.stud.rules import Rule

_RULES_FOR_A_SECOND_QUESTION = 3


class PlacementCheck:
    def __init__(self, lessons: Sequence[Lesson], table: Syllabus) -> None:
        self._table = table
        self._introductions = [lesson.slug for lesson in lessons if lesson.is_first_hand]
        self._rules = {
            lesson.slug: rules
            for lesson in lessons
            if not lesson.is_first_hand and (rules := [rule for rule in lesson.rules_at(table) if rule in table.rules])
        }

    @property
    def asked(self) -> list[str]:
        """The lesson of each question."""
        return [slug for slug, rules in self._rules.items() for _ in range(_questions_on(rules))]

    @property
    def wanted(self) -> Wanted:
        return Wanted(Kind.PLACEMENT, self._table, {"asked": self.asked, "introductions": self._introductions})

    def store_lessons(self, sitting: Sitting) -> None:
        asked = [PlacementLesson(sitting=sitting, lesson=slug, number=n) for n, slug in enumerate(self.asked, 1)]
        introductions = [PlacementLesson(sitting=sitting, lesson=slug) for slug in self._introductions]
        PlacementLesson.objects.bulk_create([*asked, *introductions])

    def plan(self, rng: Random) -> list[Planned]:
        """With so few questions, each should be one that a dealer with a wrong rule gets wrong."""
        trapped = {rule for rule, _room in self._table.misconceptions.values()}
        plan = []
        for rules in self._rules.values():
            telling_first = sorted(rng.sample(rules, len(rules)), key=lambda rule: rule not in trapped)
            for rule in telling_first[: _questions_on(rules)]:
                plan.append(Planned(_question(rng, rng.choice(self._table.rules[rule]), rule)))
        return plan


def _questions_on(rules: Sequence[Rule]) -> int:
    return 2 if len(rules) >= _RULES_FOR_A_SECOND_QUESTION else 1


def _question(rng: Random, room: Room, rule: Rule) -> Question:
    traps = [slug for slug, trapped in misconceptions_in(room).items() if trapped is rule]
    return deal_trap(rng, room, rng.choice(traps)) if traps else deal_question(rng, room, rule=rule)
