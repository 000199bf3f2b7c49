"""Puts one thing on a day, with the terms that it usually has. Each can be edited afterwards."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.courses.changes.terms import create_assignment
from tutor.courses.models import Assignment, WorkKind, a_round_of
from tutor.courses.plan.days import end_of, start_of
from tutor.courses.plan.models import Goal, Quiz
from tutor.courses.practicals.actions import create_test
from tutor.library.items import write_item
from tutor.library.models import DrillSet
from tutor.school.models import SchoolClass
from tutor.sittings.terms import EXAM_WITH_THE_BOX, PASS_MARK, TERMS, Kind
from tutor.sittings.titles import usual_title

# A lesson is marked on first answers to what is new, and a guided shift counts each prompt as a miss.
_FOR_A_LEARNER = 50


@dataclass(frozen=True)
class OnDay:
    school_class: SchoolClass
    day: date

    def lesson(self, slug: str) -> Assignment:
        return self._assign(WorkKind.LESSON, **usual_title(f"lesson:{slug}"), lesson=slug, pass_mark=_FOR_A_LEARNER)

    def drill(self, slug: str) -> Assignment:
        return self._assign(WorkKind.SET, **usual_title(f"drill:{slug}"), stored_items=[write_item(a_round_of(slug))])

    def drill_set(self, drill_set: DrillSet) -> Assignment:
        return self._assign(WorkKind.SET, title=drill_set.title, stored_items=drill_set.stored_items)

    def shift(self, level: Level, minutes: int) -> Assignment:
        return self._assign(
            WorkKind.SHIFT,
            **usual_title(f"shift:{level}"),
            shift_level=level,
            shift_minutes=minutes,
            shift_rotates=not LEVEL_SETTINGS[level].is_helped,
            pass_mark=_FOR_A_LEARNER if LEVEL_SETTINGS[level].is_helped else PASS_MARK,
        )

    def exam(self, *, is_supervised: bool) -> Assignment:
        terms = EXAM_WITH_THE_BOX if self.school_class.syllabus.has_the_core else TERMS[Kind.EXAM]
        if is_supervised:
            return self._assign(
                WorkKind.EXAM, **usual_title("final-exam"), minutes=terms.minutes, tries=1, is_supervised=True
            )
        return self._assign(WorkKind.EXAM, **usual_title("kind:exam"), minutes=terms.minutes)

    def practical(self) -> Assignment:
        due_at = end_of(self.day, self.school_class.zone)
        return create_test(self.school_class, **usual_title("at-the-table"), due_at=due_at)

    def quiz(self) -> Quiz:
        return self.school_class.quizzes.filter(day=self.day).first() or self.school_class.quizzes.create(day=self.day)

    def goal(self, minutes: int) -> Goal:
        """It takes the place of the day's earlier one."""
        self.school_class.goals.filter(day=self.day).delete()
        return self.school_class.goals.create(day=self.day, minutes=minutes)

    def _assign(self, kind: WorkKind, **fields: Any) -> Assignment:
        zone = self.school_class.zone
        dates: dict[str, Any] = {"opens_at": start_of(self.day, zone), "due_at": end_of(self.day, zone)}
        return create_assignment(self.school_class, kind, **dates, **fields)
