"""Whole courses to start from. Each follows the class's syllabus, and ends with what its certificate asks for."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.box.levels import Level
from tutor.courses.changes.final_marks import as_one_change
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.plan.days import first_school_day_from, school_days_after
from tutor.courses.plan.new_items import OnDay
from tutor.courses.requirements import must_be_passed
from tutor.rulebook.lessons import lessons_in
from tutor.school.models import SchoolClass

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# A drill comes with the lesson after which it asks nothing new.
_DRILL_AFTER = {
    "counting-chips": "count-chips",
    "third-street": "bring-in",
    "later-streets": "next-to-act",
    "change": "change",
    "showdown": "read-hand",
    "short-stacks": "legal-bets",
    "pots": "pots",
    "rake": "rake",
    "routine": "procedure",
    "short-stub": "first-to-act",
    "leaving-a-hand": "irregularity",
}
_TEACHING_DAYS, _A_DAYS_MINUTES = 7, 20
# By day, counted from 1.
_SHIFTS = {
    4: (Level.GUIDED, 3),
    6: (Level.GUIDED, 10),
    7: (Level.SOLO, 10),
    8: (Level.SOLO, 10),
    9: (Level.AUDITION, 10),
}
_QUIZZES = (3, 5, 8)


class Template(NamedTuple):
    title: "StrOrPromise"
    days: int
    fill: Callable[[Sequence[OnDay]], None]  # every day but the last, which has the tests
    is_for_holders: bool = False  # of a certificate


def _for_beginners(days: Sequence[OnDay]) -> None:
    lessons = lessons_in(days[0].school_class.syllabus)
    for place, lesson in enumerate(lessons):
        day = days[place * _TEACHING_DAYS // len(lessons)]
        day.lesson(lesson.slug)
        if lesson.slug in _DRILL_AFTER:
            day.drill(_DRILL_AFTER[lesson.slug])
    for number, day in enumerate(days, 1):
        day.goal(_A_DAYS_MINUTES)
        if number in _SHIFTS:
            day.shift(*_SHIFTS[number])
        if number in _QUIZZES:
            day.quiz()
    days[-2].drill("payout")
    days[-1].exam(is_supervised=False)


def _recertification(days: Sequence[OnDay]) -> None:
    rules, dealing = days
    for drill in ("legal-bets", "pots", "payout", "irregularity"):
        rules.drill(drill)
    dealing.shift(Level.SOLO, 10)
    dealing.exam(is_supervised=False)


TEMPLATES = {
    "beginners": Template(_("Ten days for beginners"), 10, _for_beginners),
    "recertification": Template(_("A yearly recertification, in three days"), 3, _recertification, is_for_holders=True),
}


def make_plan(
    school_class: SchoolClass,
    template: Template,
    first_day: date,
    by: User | None = None,
    *,
    replaces_required: bool = False,
) -> None:
    """What is on the plan already stays. The certificate asks for the last day's tests, too or instead."""
    first_day = first_school_day_from(first_day)
    *days, last = (OnDay(school_class, school_days_after(first_day, count)) for count in range(template.days))

    def make() -> None:
        template.fill(days)
        earlier = [] if replaces_required else must_be_passed(school_class)
        name_what_must_be_passed(school_class, [*earlier, last.exam(is_supervised=True), last.practical()], by)

    as_one_change(school_class, make, by)
