"""The course, in its order. Each unit is written in a module of its own."""

from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import (
    all_ins,
    bets,
    chips,
    dealer_errors,
    first_cards,
    games,
    hands,
    holdem,
    last_card,
    player_errors,
    routine,
    showdown,
    streets,
    third_street,
)
from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit

__all__ = ["LESSONS", "UNITS", "Lesson", "LessonStep", "Unit", "lesson_on", "lessons_in", "units_in"]

_COURSE = (
    first_cards.UNIT,
    bets.UNIT,
    third_street.UNIT,
    hands.UNIT,
    streets.UNIT,
    showdown.UNIT,
    chips.UNIT,
    all_ins.UNIT,
    games.UNIT,
    dealer_errors.UNIT,
    last_card.UNIT,
    player_errors.UNIT,
    routine.UNIT,
)
UNITS = {unit.slug: unit for unit in _COURSE}
LESSONS = {lesson.slug: lesson for lesson in (*(one for unit in _COURSE for one in unit.lessons), holdem.FROM_HOLDEM)}


def units_in(syllabus: Syllabus) -> list[Unit]:
    """Each as it is at that table. A unit that has no lesson there is left out."""
    units = (unit.at(syllabus) for unit in _COURSE)
    return [unit for unit in units if unit.lessons]


def lessons_in(syllabus: Syllabus) -> list[Lesson]:
    """Those that everyone with this syllabus is to take."""
    return [lesson for lesson in LESSONS.values() if lesson.counts_in(syllabus)]


def lesson_on(rule: str, table: Syllabus) -> Lesson | None:
    """The one that teaches it in full at that table, since the first hand only touches on its rules."""
    teaching = (lesson for lesson in LESSONS.values() if rule in lesson.rules_at(table))
    return next((lesson for lesson in teaching if not lesson.is_first_hand), None)
