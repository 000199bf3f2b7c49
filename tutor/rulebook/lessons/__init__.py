"""The course, in its order."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import basics, endings, games, rarities, streets
from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.routine import Duty

__all__ = ["LESSONS", "UNITS", "Lesson", "LessonStep", "Unit", "lesson_on", "lessons_in", "units_in"]

_COURSE = (
    Unit(
        "first-cards",
        _("The first cards"),
        (basics.FIRST_HAND, basics.THE_DEAL),
        _("Deal the cards"),
        frozenset({Duty.BURN, Duty.DEAL}),
    ),
    Unit(
        "betting",
        _("The betting"),
        (basics.ANTES, basics.COUNTING_CHIPS),
        _("Pull in the chips"),
        frozenset({Duty.PULL_ANTES, Duty.PULL_BETS}),
    ),
    Unit(
        "third-street",
        _("Third street"),
        (streets.THIRD_STREET,),
        _("Deal third street"),
        frozenset({Duty.CALL_THE_LEAD, Duty.CALL_THE_RAISE}),
    ),
    Unit(
        "later-streets",
        _("Fourth to seventh street"),
        (streets.FOURTH_STREET, streets.LATER_STREETS),
        _("Call every street"),
        frozenset({Duty.CALL_A_PAIR}),
    ),
    Unit(
        "showdown",
        _("The showdown"),
        (endings.SHOWDOWN,),
        _("Deal a whole hand"),
        frozenset({Duty.ASK_FOR_HANDS, Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH}),
    ),
    Unit(
        "change-and-limits",
        _("Change and other limits"),
        (streets.CHANGE, streets.SPREAD_LIMIT),
        _("Deal a busier table"),
        frozenset({Duty.NAME_THE_CHIPS, Duty.GIVE_CHANGE, Duty.ANSWER}),
    ),
    Unit(
        "all-ins",
        _("All-ins and side pots"),
        (endings.ALL_INS, endings.POTS),
        _("Deal an all-in"),
        frozenset(
            {Duty.CALL_THE_ALL_IN, Duty.PASS_THE_ACTION, Duty.RETURN_UNCALLED, Duty.MAKE_SIDE_POTS, Duty.TURN_UP}
        ),
    ),
    Unit("other-games", _("Your other games"), games.GAME_LESSONS),
    Unit(
        "dealing-errors",
        _("When the deal goes wrong"),
        (rarities.SHORT_STUB, rarities.DEALING_ERRORS),
        _("Deal a full table"),
        frozenset({Duty.COUNT_STUB, Duty.USE_SHORT_STUB}),
    ),
    Unit(
        "player-errors",
        _("When a player goes wrong"),
        (rarities.BETTING_ERRORS,),
        _("Catch a player's error"),
        frozenset({Duty.STOP, Duty.REMEDY, Duty.LET_BE}),
    ),
    Unit(
        "routine",
        _("The rake and the routine"),
        (endings.RAKE, endings.ROUTINE),
        _("Deal from shuffle to push"),
        frozenset({Duty.SHUFFLE, Duty.CUT, Duty.TAKE_RAKE, Duty.DROP_RAKE}),
    ),
)
UNITS = {unit.slug: unit for unit in _COURSE}
LESSONS = {lesson.slug: lesson for lesson in (*(one for unit in _COURSE for one in unit.lessons), basics.FROM_HOLDEM)}


def units_in(syllabus: Syllabus) -> list[Unit]:
    """Each with only the lessons that count there. A unit that has none is left out."""
    return [
        unit._replace(lessons=lessons)
        for unit in _COURSE
        if (lessons := tuple(lesson for lesson in unit.lessons if lesson.counts_in(syllabus)))
    ]


def lessons_in(syllabus: Syllabus) -> list[Lesson]:
    """Those that everyone with this syllabus is to take."""
    return [lesson for lesson in LESSONS.values() if lesson.counts_in(syllabus)]


def lesson_on(rule: str, table: Syllabus) -> Lesson | None:
    """The one that teaches it in full at that table, since the first hand only touches on its rules."""
    teaching = (lesson for lesson in LESSONS.values() if rule in lesson.rules_at(table))
    return next((lesson for lesson in teaching if not lesson.is_first_hand), None)
