"""Writes and reads the log of changed marks. Write a line in the transaction that makes its change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.school.models import SchoolClass
from tutor.sittings.changed_terms import changes_between
from tutor.sittings.models import MarkChange, Sitting

if TYPE_CHECKING:
    from tutor.courses.models import Assignment

Reason = MarkChange.Reason

# These lines only report what became of a mark. The others record an act, whatever it did to the mark.
_EFFECTS = {Reason.VOID, Reason.PASS_MARK, Reason.TRIED_AGAIN, Reason.WEIGHTS, Reason.REPLANNED, Reason.MERGED}


class Cause(NamedTuple):
    reason: Reason
    by: User | None
    note: str = ""


class Scored(Protocol):
    """A sitting, or a try at a real table."""

    @property
    def score(self) -> float | None: ...

    @property
    def passed(self) -> bool | None: ...

    @property
    def pass_mark(self) -> int | None: ...


class Marked(NamedTuple):
    """A mark at one moment."""

    score: float | None = None  # from 0 to 1
    passed: bool | None = None
    pass_mark: int | None = None  # per cent

    @classmethod
    def of(cls, one: Scored | None) -> "Marked":
        return cls(one.score, one.passed, one.pass_mark) if one else cls()


NO_MARK = Marked()


def verdict_of(passed: bool | None) -> str:
    return "" if passed is None else _("Passed") if passed else _("Not passed")


def log_change(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: "Assignment | None" = None,
    before: Marked = NO_MARK,
    after: Marked = NO_MARK,
) -> None:
    """Without `work`, it is about the class as a whole."""
    _write([_line(cause, user_id, school_class, work, before, after)])


def log_sitting(cause: Cause, sitting: Sitting, before: Marked, after: Marked = NO_MARK) -> None:
    line = _line(cause, sitting.user_id, sitting.school_class, sitting.assignment, before, after)
    line.sitting = sitting
    if not line.assignment_id:
        line.title = sitting.title or str(sitting)
        line.title_key = sitting.title_key if sitting.title else f"kind:{sitting.kind}"
    _write([line])


def log_final_marks(cause: Cause, school_class: SchoolClass, marks: Mapping[int, tuple[Marked, Marked]]) -> None:
    """`marks` has each trainee's mark before and after, by user id."""
    _write(_line(cause, user_id, school_class, None, before, after) for user_id, (before, after) in marks.items())


def log_terms(
    school_class: SchoolClass,
    work: "Assignment | None",
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    by: User | None,
    why: str = "",
) -> None:
    """One line for the whole class, if any term differs. The keys are those of `changed_terms.LABELS`."""
    if changes := changes_between(before, after):
        line = _line(Cause(Reason.TERMS, by, why), None, school_class, work, NO_MARK, NO_MARK)
        line.terms = changes
        _write([line])


def _line(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: "Assignment | None",
    before: Marked,
    after: Marked,
) -> MarkChange:
    title = work.title if work else str(school_class or "")
    return MarkChange(
        reason=cause.reason,
        note=cause.note,
        changed_by=cause.by,
        changed_by_name=str(cause.by or ""),
        user_id=user_id,
        school_class=school_class,
        class_name=str(school_class or ""),
        title="" if cause.reason in MarkChange.OF_ERASURES else title,
        title_key=work.title_key if work else "",
        assignment=work,
        score_before=before.score,
        score_after=after.score,
        passed_before=before.passed,
        passed_after=after.passed,
        pass_mark_before=before.pass_mark,
        pass_mark_after=after.pass_mark,
    )


def _write(lines: Iterable[MarkChange]) -> None:
    """A change that changes nothing gets no line."""
    MarkChange.objects.bulk_create(line for line in lines if line.moves_mark or line.reason not in _EFFECTS)


class Changes:
    """Many lines of the log, read at once, to be shown beside their marks."""

    def __init__(self, lines: Iterable[MarkChange]) -> None:
        self._lines: dict[tuple[int | None, int | None], list[MarkChange]] = defaultdict(list)
        for line in lines:
            self._lines[line.assignment_id, line.user_id].append(line)

    def to(self, work: "Assignment", user_id: int) -> list[MarkChange]:
        return self._lines.get((work.pk, user_id), [])
