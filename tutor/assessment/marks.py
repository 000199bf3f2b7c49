"""A class's marks in one shape, whether they were earned on a phone or at a real table. Nothing here writes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from statistics import mean
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.assessment.models import PracticalResult, PracticalTest, best_result, practice_share_of
from tutor.courses.models import Assignment
from tutor.courses.standings import Standing, Standings
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.log import Changes, subject_of
from tutor.sittings.models import MarkChange, Sitting

Column = Assignment | PracticalTest


class Mark(NamedTuple):
    """One trainee's best try in one column."""

    column: Column
    best: Sitting | PracticalResult | None
    result: str  # in words, such as "Not done"
    changes: Sequence[MarkChange] = ()
    standing: Standing | None = None  # on an assignment
    tries: Sequence[PracticalResult] = ()  # at a practical test

    @property
    def is_practical(self) -> bool:
        return isinstance(self.column, PracticalTest)

    @property
    def share(self) -> Fraction | None:
        """None until a try is finished, and for one whose every question is void."""
        return self.best.mark if self.best else None

    @property
    def score(self) -> float | None:
        return self.best.score if self.best else None

    @property
    def is_done(self) -> bool:
        """A shift that closed before its end is not."""
        return self.best is not None and not (isinstance(self.best, Sitting) and self.best.is_cut_short)

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passed)

    @property
    def passed_at(self) -> list[datetime]:
        """When each try that passed was finished."""
        tries: Sequence[Sitting | PracticalResult] = self.standing.sittings if self.standing else self.tries
        return [one.finished_at for one in tries if one.passed and one.finished_at]

    @property
    def counts_in_final(self) -> bool:
        """A recertification is no part of the course, and nobody is held to withdrawn work that they did not do."""
        if isinstance(self.column, Assignment) and self.column.is_recertification:
            return False
        return self.is_done or not self.column.withdrawn

    @property
    def unfinished_try(self) -> PracticalResult | None:
        return next((one for one in self.tries if one.finished_at is None), None)

    @property
    def is_under_way(self) -> bool:
        return bool(self.standing.unfinished if self.standing else self.unfinished_try)

    @property
    def finished_at(self) -> datetime | None:
        return self.best.finished_at if self.best else None


class FinalMark(NamedTuple):
    """Each from 0 to 1, or None while it has nothing to rest on."""

    theory: Fraction | None
    practice: Fraction | None
    share: Fraction | None
    is_complete: bool  # until then it is the mark so far
    changes: Sequence[MarkChange] = ()

    @property
    def score(self) -> float | None:
        return None if self.share is None else float(self.share)


class TraineeMarks(NamedTuple):
    enrolment: Enrolment
    marks: list[Mark | None]  # one for each column; None where it was not asked of them
    final: FinalMark


class ClassMarks(NamedTuple):
    assignments: list[Assignment]
    tests: list[PracticalTest]
    practice_share: int
    trainees: list[TraineeMarks]

    @property
    def columns(self) -> list[Column]:
        return [*self.assignments, *self.tests]


class MarkBook:
    """Read in a number of queries that grows with neither trainees nor columns."""

    def __init__(self, school_class: SchoolClass, whose: Mapping[str, object], only: Sequence[Column] | None) -> None:
        columns: Sequence[Column] = (
            [*school_class.assignments.all(), *school_class.practical_tests.all()] if only is None else only
        )
        self.school_class, self.practice_share = school_class, practice_share_of(school_class)
        self.assignments = [one for one in columns if isinstance(one, Assignment)]
        self.tests = [one for one in columns if isinstance(one, PracticalTest)]
        self._standings = Standings(self.assignments, Sitting.objects.filter(**whose))
        named = Assignment.trainees.through.objects.filter(assignment__in=self.assignments, **whose)
        self.named = set(named.values_list("assignment_id", "user_id"))
        self._tries = defaultdict(list)
        results = PracticalResult.objects.filter(test__in=self.tests, **whose)
        for result in results.defer("checklist", "script", "entries"):
            self._tries[result.test_id, result.user_id].append(result)
        self._logged = school_class.mark_changes.filter(**whose)
        self._changes = Changes(self._logged.filter(subject__in=[subject_of(one) for one in self.tests]))

    @cached_property
    def _final_changes(self) -> Changes:
        return Changes(self._logged.filter(subject=subject_of(self.school_class)))

    def marks_of(self, who: int) -> list[Mark | None]:
        return [
            *(_theory_mark(self._standings.of(one, who), (one.pk, who) in self.named) for one in self.assignments),
            *(_practical_mark(one, self._tries[one.pk, who], self._changes.to(one, who)) for one in self.tests),
        ]

    def of(self, who: int) -> tuple[list[Mark | None], FinalMark]:
        marks = self.marks_of(who)
        final = final_mark([mark for mark in marks if mark], self.practice_share)
        return marks, final._replace(changes=self._final_changes.to(self.school_class, who))


def class_marks(
    school_class: SchoolClass, user_id: int | None = None, only: Sequence[Column] | None = None
) -> ClassMarks:
    """Of every member, or of that one."""
    whose = {} if user_id is None else {"user": user_id}
    book, members = MarkBook(school_class, whose, only), school_class.enrolments.filter(**whose).select_related("user")
    trainees = [TraineeMarks(enrolment, *book.of(enrolment.user_id)) for enrolment in members]
    return ClassMarks(book.assignments, book.tests, book.practice_share, trainees)


def anyone_has_begun(school_class: SchoolClass) -> bool:
    return (
        Sitting.objects.filter(assignment__school_class=school_class).exists()
        or PracticalResult.objects.filter(test__school_class=school_class).exists()
    )


def _theory_mark(standing: Standing, is_named: bool) -> Mark | None:
    is_asked = (standing.assignment.for_everyone or is_named) and not standing.assignment.withdrawn
    if not (is_asked or standing.sittings):
        return None
    return Mark(standing.assignment, standing.best, standing.result, standing.changes, standing)


def _practical_mark(
    test: PracticalTest, tries: Sequence[PracticalResult], changes: Sequence[MarkChange]
) -> Mark | None:
    if test.withdrawn and not tries:
        return None
    best = best_result(tries)
    return Mark(test, best, (best or tries[-1]).verdict if tries else _("Not done"), changes, tries=tries)


def final_mark(marks: Sequence[Mark], practice_share: int) -> FinalMark:
    """The mean of each kind, weighed. While only one kind has a mark, that is the mark so far."""
    marks = [mark for mark in marks if mark.counts_in_final]
    theory = _mean_of([mark for mark in marks if not mark.is_practical])
    practice = _mean_of([mark for mark in marks if mark.is_practical])
    if theory is None or practice is None:
        share = practice if theory is None else theory
    else:
        share = (theory * (100 - practice_share) + practice * practice_share) / 100
    return FinalMark(theory, practice, share, all(mark.is_done or mark.column.is_past_due() for mark in marks))


def _mean_of(marks: Sequence[Mark]) -> Fraction | None:
    """Work that was not done by its date counts as nought. Before its date, it is left out."""
    shares = [Fraction() if not mark.is_done and mark.column.is_past_due() else mark.share for mark in marks]
    counted = [share for share in shares if share is not None]
    return mean(counted) if counted else None
