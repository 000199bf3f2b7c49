"""The plan as its page shows it, in a number of queries that grows with neither the trainees nor the items."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import TruncDate
from django.urls import reverse

from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.courses.plan.items import Item, day_of, is_withdrawn, items_of, kind_of, name_of, terms_of
from tutor.courses.plan.models import Goal, Quiz
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.standings import Try
from tutor.practice.minutes import minutes_by_day
from tutor.school.models import SchoolClass
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind


class ClassProgress(NamedTuple):
    finished: int = 0
    passed: int | None = None  # None where there is nothing to pass
    is_begun: bool = False  # by anyone, so that it has marks to lose


class PlanEntry(NamedTuple):
    item: Item
    tally: ClassProgress
    given_to: int

    @property
    def name(self) -> str:
        return name_of(self.item)

    @property
    def kind(self) -> str:
        return kind_of(self.item)

    @property
    def terms(self) -> str:
        return " · ".join(terms_of(self.item))

    @property
    def is_withdrawn(self) -> bool:
        return is_withdrawn(self.item)

    @property
    def has_other_rules(self) -> bool:
        return isinstance(self.item, Assignment) and bool(self.item.hands_under_other_rules())

    @property
    def address(self) -> str:
        if isinstance(self.item, Quiz):
            return reverse("live-classes", args=[self.item.school_class_id])
        return self.item.address if isinstance(self.item, Assignment) else ""

    @property
    def edit_address(self) -> str:
        return self.item.edit_address if isinstance(self.item, Assignment) else ""


class PlanDay(NamedTuple):
    on: date | None  # None for what has no date
    number: int
    lines: list[PlanEntry]


def plan_of(school_class: SchoolClass, today: date) -> list[PlanDay]:
    by_day: dict[date | None, list[PlanEntry]] = defaultdict(list)
    for line in lines_of(school_class, items_of(school_class), today):
        by_day[day_of(line.item)].append(line)
    dates = sorted(day for day in by_day if day)
    days = [PlanDay(day, number, by_day[day]) for number, day in enumerate(dates, 1)]
    return [*days, PlanDay(None, 0, by_day[None])] if None in by_day else days


def lines_of(school_class: SchoolClass, items: Sequence[Item], today: date) -> list[PlanEntry]:
    members = User.objects.filter(enrolments__school_class=school_class, is_active=True)
    people = list(members.only("time_zone"))
    named = Assignment.trainees.through.objects.filter(assignment__school_class=school_class, user__in=members)
    named_for = Counter(named.values_list("assignment", flat=True))
    tallies = {
        Assignment: _tries(Sitting, school_class, members) | _tries(PracticalResult, school_class, members),
        Goal: _goals_met([one for one in items if isinstance(one, Goal) and one.day <= today], people),
        Quiz: _quizzes_attended([one for one in items if isinstance(one, Quiz)], school_class, members),
    }
    return [
        PlanEntry(
            item,
            tallies[type(item)].get(item.pk, ClassProgress()),
            named_for[item.pk] if isinstance(item, Assignment) and not item.for_everyone else len(people),
        )
        for item in items
    ]


def _tries(model: type[Try], school_class: SchoolClass, members: QuerySet[User]) -> dict[int, ClassProgress]:
    finished = Q(finished_at__isnull=False, user__in=members)
    rows = (
        model.objects.filter(assignment__school_class=school_class)
        .order_by()
        .values_list("assignment")
        .annotate(
            finishers=Count("user", distinct=True, filter=finished),
            passers=Count("user", distinct=True, filter=finished & Q(passed=True)),
        )
    )
    return {pk: ClassProgress(finishers, passers, is_begun=True) for pk, finishers, passers in rows}


def _goals_met(goals: Sequence[Goal], people: Sequence[User]) -> dict[int, ClassProgress]:
    if not goals:
        return {}
    days = [goal.day for goal in goals]
    practised = minutes_by_day(people, min(days), max(days)).values()
    return {goal.pk: ClassProgress(sum(theirs[goal.day] >= goal.minutes for theirs in practised)) for goal in goals}


def _quizzes_attended(
    quizzes: Sequence[Quiz], school_class: SchoolClass, members: QuerySet[User]
) -> dict[int, ClassProgress]:
    present = Sitting.objects.filter(kind=Kind.LIVE, school_class=school_class, user__in=members).order_by()
    day = TruncDate("started_at", tzinfo=school_class.zone)
    by_day = dict(present.values_list(day).annotate(people=Count("user", distinct=True)))
    return {quiz.pk: ClassProgress(by_day.get(quiz.day, 0)) for quiz in quizzes}
