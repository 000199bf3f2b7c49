"""Marks by trainee, with a column for each assignment and each practical test."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.urls import reverse

from tutor.courses.marks import FinalMark, class_marks
from tutor.courses.models import Assignment
from tutor.courses.plan.items import day_of, kind_of
from tutor.courses.standings import Standing
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.names import name_words, tell_apart

_ROWS_A_PAGE = 40


class TraineeStandings(NamedTuple):
    enrolment: Enrolment
    name: str
    standings: list[Standing | None]  # None where it was not given to them


class ColumnHeading(NamedTuple):
    column: Assignment
    address: str
    is_practical: bool

    @property
    def kind(self) -> str:
        """A lesson and its drill often have one title."""
        return kind_of(self.column)


class Cell(NamedTuple):
    mark: Standing | None
    address: str = ""  # of the try that earned it
    is_overdue: bool = False


class GradebookRow(NamedTuple):
    name: str
    final: FinalMark
    cells: list[Cell]


def gradebook(school_class: SchoolClass, assignments: Sequence[Assignment]) -> list[TraineeStandings]:
    trainees = class_marks(school_class, only=assignments).trainees
    names = tell_apart(one.enrolment for one in trainees)
    return [TraineeStandings(enrolment, names[enrolment.user_id], marks) for enrolment, marks, _final in trainees]


def grid(school_class: SchoolClass, part: str, search: str, page: str) -> dict[str, Any]:
    """Marks are worked out only for the trainees on one page, unless `page` is "all".

    `part` is "theory" or "practice" to show only those columns. The final mark always rests on both.
    """
    members = sorted(school_class.enrolments.select_related("user"), key=lambda one: not one.user.is_active)
    names = tell_apart(members)
    found = [one.user_id for one in members if _is_found(one, search)]
    listed = Paginator(found, max(len(found), 1) if page == "all" else _ROWS_A_PAGE).get_page(page)
    marks = class_marks(school_class, list(listed), only=_by_date(school_class.assignments.all()))
    theory = len(marks.theory)
    parts = {"theory": slice(theory), "practice": slice(theory, None)} if theory and marks.practicals else {}
    shown = parts.get(part, slice(None))
    return {
        "has_trainees": bool(members),
        "is_searchable": bool(search) or len(members) > _ROWS_A_PAGE,
        "search": search,
        "page": listed,
        "has_parts": bool(parts),
        "part": part if part in parts else "",
        "practice_share": marks.practice_share,
        "theory_share": 100 - marks.practice_share,
        "headings": [ColumnHeading(one, one.address, one.is_practical) for one in marks.assignments[shown]],
        "rows": [
            GradebookRow(names[one.enrolment.user_id], one.final, [_cell(mark) for mark in one.marks[shown]])
            for one in sorted(marks.trainees, key=lambda one: not one.enrolment.user.is_active)
        ],
    }


def _is_found(member: Enrolment, search: str) -> bool:
    """By any parts of their name, id and address, whatever the order, case and accents."""
    if not search:
        return True
    theirs = " ".join(name_words(f"{member} {member.student_id} {member.user.email}"))
    return all(word in theirs for word in name_words(search))


def _by_date(columns: Iterable[Assignment]) -> list[Assignment]:
    """As on the plan, where what has no date comes last."""
    return sorted(columns, key=lambda column: day_of(column) or date.max)


def _cell(mark: Standing | None) -> Cell:
    if mark is None:
        return Cell(None)
    if mark.best is None:
        return Cell(mark, is_overdue=mark.assignment.is_past_due())
    route = "practical-result" if mark.assignment.is_practical else "sitting-report"
    return Cell(mark, reverse(route, args=[mark.assignment.school_class_id, mark.best.pk]))
