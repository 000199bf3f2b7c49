"""Writes and reads the log of changed marks. Call `log_change` in the transaction that makes the change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.db.models import Model
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.school.models import SchoolClass
from tutor.sittings.changed_terms import changes_between
from tutor.sittings.models import MarkChange, Sitting

Reason = MarkChange.Reason

# These lines only report what became of a mark. The others record an act, whatever it did to the mark.
_EFFECTS = {Reason.VOID, Reason.PASS_MARK, Reason.TRIED_AGAIN, Reason.WEIGHTS, Reason.REPLANNED, Reason.MERGED}


class Cause(NamedTuple):
    reason: Reason
    by: User | None
    note: str = ""


class Marked(NamedTuple):
    """A mark at one moment."""

    score: float | None = None  # from 0 to 1
    passed: bool | None = None
    pass_mark: int | None = None  # per cent

    @classmethod
    def of(cls, sitting: Sitting | None) -> "Marked":
        return cls(sitting.score, sitting.passed, sitting.pass_mark) if sitting else cls()


NO_MARK = Marked()


def verdict_of(passed: bool | None) -> str:
    return "" if passed is None else _("Passed") if passed else _("Not passed")


def subject_of(work: Model) -> str:
    """The log's name for something that is marked: an assignment, a practical test, or a class for its final mark."""
    return f"{work._meta.model_name}:{work.pk}"


def log_change(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: Model | None = None,
    before: Marked = NO_MARK,
    after: Marked = NO_MARK,
) -> None:
    """`work` is a sitting, or anything else that is marked. Its `str` is the title in the log."""
    log_changes(cause, school_class, work, {user_id: (before, after)})


def log_changes(
    cause: Cause,
    school_class: SchoolClass | None,
    work: Model | None,
    marks: Mapping[int, tuple[Marked, Marked]] | Mapping[int | None, tuple[Marked, Marked]],
) -> None:
    """`marks` has each trainee's mark before and after, by user id. A change that changes nothing gets no line."""
    lines = [_line(cause, user_id, school_class, work, before, after) for user_id, (before, after) in marks.items()]
    MarkChange.objects.bulk_create(line for line in lines if line.moves_mark or cause.reason not in _EFFECTS)


def log_terms(
    school_class: SchoolClass,
    work: Model,
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    by: User | None,
    why: str = "",
) -> None:
    """One line for the whole class, if any term differs. The keys are those of `changed_terms.LABELS`."""
    if changes := changes_between(before, after):
        line = _line(Cause(Reason.TERMS, by, why), None, school_class, work, NO_MARK, NO_MARK)
        line.terms = changes
        line.save()


def _line(
    cause: Cause,
    user_id: int | None,
    school_class: SchoolClass | None,
    work: Model | None,
    before: Marked,
    after: Marked,
) -> MarkChange:
    sitting = work if isinstance(work, Sitting) else None
    marked = sitting.assignment if sitting and sitting.assignment else work
    return MarkChange(
        reason=cause.reason,
        note=cause.note,
        changed_by=cause.by,
        changed_by_name=str(cause.by or ""),
        user_id=user_id,
        school_class=school_class,
        class_name=str(school_class or ""),
        title=str(marked or ""),
        subject=subject_of(marked) if marked else "",
        sitting=sitting,
        score_before=before.score,
        score_after=after.score,
        passed_before=before.passed,
        passed_after=after.passed,
        pass_mark_before=before.pass_mark,
        pass_mark_after=after.pass_mark,
    )


class Changes:
    """Many lines of the log, read at once, to be shown beside their marks."""

    def __init__(self, lines: Iterable[MarkChange]) -> None:
        self._lines: dict[tuple[str, int | None], list[MarkChange]] = defaultdict(list)
        for line in lines:
            self._lines[line.subject, line.user_id].append(line)

    def to(self, work: Model, user_id: int) -> list[MarkChange]:
        return self._lines.get((subject_of(work), user_id), [])
