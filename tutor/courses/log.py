"""The log's lines about a course and its assignments. Write a line in the transaction that makes its change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.school.models import SchoolClass
from tutor.sittings.changed_terms import changes_between
from tutor.sittings.log import NO_MARK, Cause, Marked, Reason, new_line, write_lines
from tutor.sittings.models import MarkChange


def log_change(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: Assignment | None = None,
    before: Marked = NO_MARK,
    after: Marked = NO_MARK,
) -> None:
    """Without `work`, it is about the class as a whole."""
    write_lines([_line(cause, user_id, school_class, work, before, after)])


def log_final_marks(cause: Cause, school_class: SchoolClass, marks: Mapping[int, tuple[Marked, Marked]]) -> None:
    """`marks` has each trainee's mark before and after, by user id."""
    write_lines(_line(cause, user_id, school_class, None, before, after) for user_id, (before, after) in marks.items())


def log_terms(
    school_class: SchoolClass,
    work: Assignment | None,
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    by: User | None,
    why: str = "",
) -> None:
    """One line for the whole class, if any term differs. The keys are those of `changed_terms.LABELS`."""
    if changes := changes_between(before, after):
        line = _line(Cause(Reason.TERMS, by, why), None, school_class, work, NO_MARK, NO_MARK)
        line.terms = changes
        write_lines([line])


def _line(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: Assignment | None,
    before: Marked,
    after: Marked,
) -> MarkChange:
    line = new_line(cause, user_id, school_class, before, after)
    if work:
        work.name_in(line)
    return line


class Changes:
    """Many lines of the log, read at once, to be shown beside their marks."""

    def __init__(self, lines: Iterable[MarkChange]) -> None:
        self._lines: dict[tuple[int | None, int | None], list[MarkChange]] = defaultdict(list)
        for line in lines:
            self._lines[line.assignment_id, line.user_id].append(line)

    def to(self, work: Assignment, user_id: int) -> list[MarkChange]:
        return self._lines.get((work.pk, user_id), [])
