"""How many of a class have done each thing on its plan, in a number of queries that grows with neither."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.db.models import Count, Q
from django.db.models.functions import TruncDate

from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.courses.plan.models import Goal, Quiz
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.standings import Try
from tutor.practice.minutes import minutes_by_day
from tutor.school.models import SchoolClass
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind


class ClassProgress(NamedTuple):
    given_to: int
    finished: int = 0
    passed: int | None = None  # None where there is nothing to pass
    is_begun: bool = False  # by anyone, so that it has marks to lose


class ClassTallies:
    """Each kind is counted for the whole class when the first of it is asked for. Goals are met only on `days`."""

    def __init__(self, school_class: SchoolClass, days: Collection[date]) -> None:
        self._class, self._days = school_class, days
        self._members = User.objects.filter(enrolments__school_class=school_class, is_active=True)
        self._people = list(self._members.only("time_zone"))

    def of_work(self, work: Assignment) -> ClassProgress:
        given_to = len(self._people) if work.for_everyone else self._named[work.pk]
        if work.pk not in self._tries:
            return ClassProgress(given_to)
        return ClassProgress(given_to, *self._tries[work.pk], is_begun=True)

    def of_goal(self, goal: Goal) -> ClassProgress:
        practised = self._minutes.values() if goal.day in self._days else ()
        return ClassProgress(len(self._people), sum(theirs[goal.day] >= goal.minutes for theirs in practised))

    def of_quiz(self, quiz: Quiz) -> ClassProgress:
        return ClassProgress(len(self._people), self._at_live_classes.get(quiz.day, 0))

    @cached_property
    def _named(self) -> Counter[int]:
        rows = Assignment.trainees.through.objects.filter(assignment__school_class=self._class, user__in=self._members)
        return Counter(rows.values_list("assignment", flat=True))

    @cached_property
    def _tries(self) -> dict[int, tuple[int, int]]:
        """How many have finished, and how many passed, each assignment that was begun."""
        return self._counted(Sitting) | self._counted(PracticalResult)

    def _counted(self, model: type[Try]) -> dict[int, tuple[int, int]]:
        finished = Q(finished_at__isnull=False, user__in=self._members)
        rows = (
            model.objects.filter(assignment__school_class=self._class)
            .order_by()
            .values_list("assignment")
            .annotate(
                finishers=Count("user", distinct=True, filter=finished),
                passers=Count("user", distinct=True, filter=finished & Q(passed=True)),
            )
        )
        return {pk: (finishers, passers) for pk, finishers, passers in rows}

    @cached_property
    def _minutes(self) -> dict[int, dict[date, int]]:
        return minutes_by_day(self._people, min(self._days), max(self._days))

    @cached_property
    def _at_live_classes(self) -> dict[date, int]:
        present = Sitting.objects.filter(kind=Kind.LIVE, school_class=self._class, user__in=self._members).order_by()
        day = TruncDate("started_at", tzinfo=self._class.zone)
        return dict(present.values_list(day).annotate(people=Count("user", distinct=True)))
