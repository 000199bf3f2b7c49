"""The three kinds of thing on a plan, in one shape."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.box.forms import lengths
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.plan.days import end_of, opening_day, same_hour_on
from tutor.courses.plan.models import Goal, Quiz
from tutor.library.items import Recipe
from tutor.school.models import SchoolClass
from tutor.sittings.terms import Kind
from tutor.ui.templatetags.figures import when

Item = Assignment | Goal | Quiz


def items_of(school_class: SchoolClass) -> list[Item]:
    """Within a day, lessons come first and tests last. A recertification is no part of the plan."""
    work = sorted(school_class.assignments.of_the_course(), key=lambda one: not one.lesson)
    return [
        *(one for one in work if not (one.is_exam or one.is_practical)),
        *school_class.goals.all(),
        *school_class.quizzes.all(),
        *(one for one in work if one.is_exam),
        *(one for one in work if one.is_practical),
    ]


def name_of(item: Item) -> str:
    """As a form names it."""
    return f"{item._meta.model_name}-{item.pk}"


def day_of(item: Item) -> date | None:
    """The day on which it is due, or else that on which it opens, in its class's time zone."""
    if isinstance(item, Goal | Quiz):
        return item.day
    moment = item.due_at or item.opens_at
    return timezone.localdate(moment, item.school_class.zone) if moment else None


def dates_on(item: Item, day: date) -> dict[str, Any]:
    """The values of its date fields if it were on that day. Its hours stay as they are."""
    if isinstance(item, Goal | Quiz):
        return {"day": day}
    zone, opens_at = item.school_class.zone, item.opens_at
    if item.due_at is None:
        return {"opens_at": same_hour_on(day, opens_at, zone)} if opens_at else {"due_at": end_of(day, zone)}
    dates = {"due_at": same_hour_on(day, item.due_at, zone)}
    if opens_at:
        opens_on = opening_day(timezone.localdate(opens_at, zone), timezone.localdate(item.due_at, zone), day)
        dates["opens_at"] = same_hour_on(opens_on, opens_at, zone)
    return dates


def is_withdrawn(item: Item) -> bool:
    return isinstance(item, Assignment) and item.withdrawn


def kind_of(item: Item) -> str:
    if isinstance(item, Goal):
        return _("Goal")
    if isinstance(item, Quiz):
        return _("Live quiz")
    if item.is_exam:
        return _("Supervised exam") if item.is_supervised else _("Exam")
    if item.kind == WorkKind.SET:
        [first, *others] = item.items
        return str(Kind.DRILL.label if isinstance(first, Recipe) and first.drill and not others else Kind.SET.label)
    kinds = {WorkKind.LESSON: _("Lesson"), WorkKind.SHIFT: _("Shift"), WorkKind.PRACTICAL: _("Practical test")}
    return kinds[WorkKind(item.kind)]


def terms_of(item: Item) -> Iterator[str]:
    if isinstance(item, Goal | Quiz):
        return
    if item.opens_at:
        yield _("opens {time}").format(time=when(timezone.localtime(item.opens_at), "short moment"))
    if item.due_at:
        yield _("due {time}").format(time=when(timezone.localtime(item.due_at), "short moment"))
    yield _("pass at {mark}%").format(mark=item.pass_mark)
    yield from _terms_of_assignment(item)


def _terms_of_assignment(assignment: Assignment) -> Iterator[str]:
    if options := assignment.shift:
        yield f"{options.level.label}, {dict(lengths())[options.minutes].lower()}"
    if assignment.minutes:
        yield ngettext("{count} minute", "{count} minutes", assignment.minutes).format(count=assignment.minutes)
    if assignment.tries:
        yield ngettext("{count} try", "{count} tries", assignment.tries).format(count=assignment.tries)
    if assignment.due_at and not assignment.accepts_late:
        yield _("no late work")
    if not assignment.for_everyone:
        yield _("For some trainees")
