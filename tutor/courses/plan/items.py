"""The three kinds of thing on a plan, in one shape: graded work, a day's goal, and a live quiz."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from datetime import date
from typing import Any

from django.db.models import Model
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.box.forms import lengths
from tutor.courses.changes.terms import change_terms, withdraw
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.plan.days import end_of, opening_day, same_hour_on
from tutor.courses.plan.models import Goal, Quiz
from tutor.courses.plan.tallies import ClassProgress, ClassTallies
from tutor.courses.practicals.actions import new_hand_seed
from tutor.library.items import Recipe
from tutor.school.models import SchoolClass
from tutor.sittings.terms import Kind
from tutor.ui.templatetags.figures import when


class PlanItem(ABC):
    """A row of the database, as the plan shows, moves and copies it."""

    row: Model

    def __str__(self) -> str:
        return str(self.row)

    @property
    def name(self) -> str:
        return name_of(self.row)

    @property
    @abstractmethod
    def kind(self) -> str: ...

    @property
    @abstractmethod
    def day(self) -> date | None: ...

    @property
    def terms(self) -> list[str]:
        return []

    @property
    def address(self) -> str:
        return ""

    @property
    def edit_address(self) -> str:
        return ""

    @property
    def is_withdrawn(self) -> bool:
        return False

    @property
    def has_other_rules(self) -> bool:
        return False

    @property
    def is_for_any_intake(self) -> bool:
        return True

    @abstractmethod
    def progress(self, tallies: ClassTallies) -> ClassProgress: ...

    def why_not_on(self, day: date) -> str:
        """Empty if it may be moved there by itself."""
        return ""

    @abstractmethod
    def put_on(self, day: date, by: User) -> None: ...

    @abstractmethod
    def take_off(self, by: User) -> None: ...

    @abstractmethod
    def put_back(self, by: User) -> None: ...

    @abstractmethod
    def copy_to(self, school_class: SchoolClass, day: date | None) -> None: ...

    def _copy(self, **changes: Any) -> None:
        twin = copy(self.row)
        twin.pk = None
        for name, value in changes.items():
            setattr(twin, name, value)
        twin.save()


class WorkItem(PlanItem):
    row: Assignment

    def __init__(self, row: Assignment) -> None:
        self.row = row

    @property
    def kind(self) -> str:
        return kind_of(self.row)

    @property
    def day(self) -> date | None:
        return day_of(self.row)

    @property
    def terms(self) -> list[str]:
        return list(_terms_of(self.row))

    @property
    def address(self) -> str:
        return self.row.address

    @property
    def edit_address(self) -> str:
        return self.row.edit_address

    @property
    def is_withdrawn(self) -> bool:
        return self.row.withdrawn

    @property
    def has_other_rules(self) -> bool:
        return bool(self.row.hands_under_other_rules())

    @property
    def is_for_any_intake(self) -> bool:
        return self.row.is_required or (self.row.for_everyone and not self.row.withdrawn)

    def progress(self, tallies: ClassTallies) -> ClassProgress:
        return tallies.of_work(self.row)

    def put_on(self, day: date, by: User) -> None:
        change_terms(self.row, by=by, **_dates_on(self.row, day))

    def take_off(self, by: User) -> None:
        withdraw(self.row, by)

    def put_back(self, by: User) -> None:
        change_terms(self.row, by=by, withdrawn=False)

    def copy_to(self, school_class: SchoolClass, day: date | None) -> None:
        dates = _dates_on(self.row, day) if day else {}
        hand_seed = None if self.row.hand_seed is None else new_hand_seed()
        self._copy(school_class=school_class, keys_released=False, hand_seed=hand_seed, **dates)


class UngradedItem(PlanItem):
    """It has a day and no marks, and a day has one of its kind at most."""

    row: Goal | Quiz

    @property
    def day(self) -> date:
        return self.row.day

    def put_on(self, day: date, by: User) -> None:
        self.row.day = day
        self.row.save(update_fields=["day"])

    def take_off(self, by: User) -> None:
        self.row.delete()

    def put_back(self, by: User) -> None:
        """It is never withdrawn, so it is on the plan already."""

    def copy_to(self, school_class: SchoolClass, day: date | None) -> None:
        self._copy(school_class=school_class, day=day)


class GoalItem(UngradedItem):
    row: Goal

    def __init__(self, row: Goal) -> None:
        self.row = row

    @property
    def kind(self) -> str:
        return _("Goal")

    def progress(self, tallies: ClassTallies) -> ClassProgress:
        return tallies.of_goal(self.row)

    def why_not_on(self, day: date) -> str:
        if self.row.school_class.goals.filter(day=day).exclude(pk=self.row.pk).exists():
            return _("That day has a goal already, so nothing was moved. Move or remove that one first.")
        return ""


class QuizItem(UngradedItem):
    row: Quiz

    def __init__(self, row: Quiz) -> None:
        self.row = row

    @property
    def kind(self) -> str:
        return _("Live quiz")

    @property
    def address(self) -> str:
        return reverse("live-classes", args=[self.row.school_class_id])

    def progress(self, tallies: ClassTallies) -> ClassProgress:
        return tallies.of_quiz(self.row)

    def why_not_on(self, day: date) -> str:
        if self.row.school_class.quizzes.filter(day=day).exclude(pk=self.row.pk).exists():
            return _("That day has a live quiz already, so nothing was moved. Move or remove that one first.")
        return ""


def items_of(school_class: SchoolClass) -> list[PlanItem]:
    """Within a day, lessons come first and tests last. A recertification is no part of the plan."""
    work = sorted(school_class.assignments.of_the_course(), key=lambda one: not one.is_lesson)
    return [
        *(WorkItem(one) for one in work if not (one.is_exam or one.is_practical)),
        *map(GoalItem, school_class.goals.all()),
        *map(QuizItem, school_class.quizzes.all()),
        *(WorkItem(one) for one in work if one.is_exam),
        *(WorkItem(one) for one in work if one.is_practical),
    ]


def name_of(row: Model) -> str:
    """As a form names it."""
    return f"{row._meta.model_name}-{row.pk}"


def day_of(work: Assignment) -> date | None:
    """The day on which it is due, or else that on which it opens, in its class's time zone."""
    moment = work.due_at or work.opens_at
    return timezone.localdate(moment, work.school_class.zone) if moment else None


def kind_of(work: Assignment) -> str:
    if work.is_exam:
        return _("Supervised exam") if work.is_supervised else _("Exam")
    if work.kind == WorkKind.SET:
        [first, *others] = work.items
        return str(Kind.DRILL.label if isinstance(first, Recipe) and first.drill and not others else Kind.SET.label)
    kinds = {WorkKind.LESSON: _("Lesson"), WorkKind.SHIFT: _("Shift"), WorkKind.PRACTICAL: _("Practical test")}
    return kinds[WorkKind(work.kind)]


def _dates_on(work: Assignment, day: date) -> dict[str, Any]:
    """The values of its date fields if it were on that day. Its hours stay as they are."""
    zone, opens_at = work.school_class.zone, work.opens_at
    if work.due_at is None:
        return {"opens_at": same_hour_on(day, opens_at, zone)} if opens_at else {"due_at": end_of(day, zone)}
    dates = {"due_at": same_hour_on(day, work.due_at, zone)}
    if opens_at:
        opens_on = opening_day(timezone.localdate(opens_at, zone), timezone.localdate(work.due_at, zone), day)
        dates["opens_at"] = same_hour_on(opens_on, opens_at, zone)
    return dates


def _terms_of(work: Assignment) -> Iterator[str]:
    if work.opens_at:
        yield _("opens {time}").format(time=when(timezone.localtime(work.opens_at), "short moment"))
    if work.due_at:
        yield _("due {time}").format(time=when(timezone.localtime(work.due_at), "short moment"))
    yield _("pass at {mark}%").format(mark=work.pass_mark)
    if options := work.shift:
        yield f"{options.level.label}, {dict(lengths())[options.minutes].lower()}"
    if work.minutes:
        yield ngettext("{count} minute", "{count} minutes", work.minutes).format(count=work.minutes)
    if work.tries:
        yield ngettext("{count} try", "{count} tries", work.tries).format(count=work.tries)
    if work.due_at and not work.accepts_late:
        yield _("no late work")
    if not work.for_everyone:
        yield _("For some trainees")
