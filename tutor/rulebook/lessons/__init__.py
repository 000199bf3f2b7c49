"""The course, in its order."""

from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import basics, endings, games, rarities, streets
from tutor.rulebook.lessons.lesson import Lesson, LessonStep

__all__ = ["LESSONS", "Lesson", "LessonStep", "lesson_on", "lessons_in"]

_COURSE = (
    basics.FIRST_HAND,
    basics.ANTES,
    basics.COUNTING_CHIPS,
    basics.THE_DEAL,
    streets.THIRD_STREET,
    streets.FOURTH_STREET,
    streets.LATER_STREETS,
    streets.CHANGE,
    streets.SPREAD_LIMIT,
    endings.SHOWDOWN,
    endings.ALL_INS,
    endings.POTS,
    endings.RAKE,
    endings.ROUTINE,
    *games.GAME_LESSONS,
    rarities.SHORT_STUB,
    rarities.DEALING_ERRORS,
    rarities.BETTING_ERRORS,
    basics.FROM_HOLDEM,
)
LESSONS = {lesson.slug: lesson for lesson in _COURSE}


def lessons_in(syllabus: Syllabus) -> list[Lesson]:
    """Those that everyone with this syllabus is to take."""
    return [lesson for lesson in _COURSE if lesson.counts_in(syllabus)]


def lesson_on(rule: str, table: Syllabus) -> Lesson | None:
    """The one that teaches it in full at that table, since the first hand only touches on its rules."""
    return next((lesson for lesson in _COURSE if rule in lesson.rules_at(table) and not lesson.is_first_hand), None)
