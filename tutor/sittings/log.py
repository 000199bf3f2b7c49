"""Writes the log of changed marks. Write a line in the transaction that makes its change."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.school.models import SchoolClass
from tutor.sittings.models import MarkChange, Sitting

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


def log_sitting(cause: Cause, sitting: Sitting, before: Marked, after: Marked = NO_MARK) -> None:
    line = new_line(cause, sitting.user_id, sitting.school_class, before, after)
    line.sitting = sitting
    line.title = sitting.title or str(sitting)
    line.title_key = sitting.title_key if sitting.title else f"kind:{sitting.kind}"
    sitting.conditions.name_the_work(line)
    write_lines([line])


def new_line(
    cause: Cause, user_id: int | None, school_class: SchoolClass | None, before: Marked, after: Marked
) -> MarkChange:
    """Not yet saved. It is about the class as a whole, until it is given the title of some work."""
    return MarkChange(
        reason=cause.reason,
        note=cause.note,
        changed_by=cause.by,
        changed_by_name=str(cause.by or ""),
        user_id=user_id,
        school_class=school_class,
        class_name=str(school_class or ""),
        title="" if cause.reason in MarkChange.OF_ERASURES else str(school_class or ""),
        score_before=before.score,
        score_after=after.score,
        passed_before=before.passed,
        passed_after=after.passed,
        pass_mark_before=before.pass_mark,
        pass_mark_after=after.pass_mark,
    )


def write_lines(lines: Iterable[MarkChange]) -> None:
    """A change that changes nothing gets no line."""
    MarkChange.objects.bulk_create(line for line in lines if line.moves_mark or line.reason not in _EFFECTS)
