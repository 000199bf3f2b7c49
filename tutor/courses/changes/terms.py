"""Setting graded work, changing its terms, withdrawing it, and weighing it in the final mark."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tutor.accounts.models import User
from tutor.courses.changes.final_marks import as_one_change
from tutor.courses.changes.marks import follow_new_terms, settle_tries
from tutor.courses.errors import RemovedError
from tutor.courses.locks import lock_assignment
from tutor.courses.log import log_terms
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.practicals.models import Weighting, practice_share_of
from tutor.library.items import digest_of
from tutor.school.models import SchoolClass
from tutor.sittings.log import Reason

_LOGGED = (
    "title",
    "opens_at",
    "due_at",
    "accepts_late",
    "minutes",
    "tries",
    "pass_mark",
    "hides_totals",
    "allows_unhurried",
    "is_supervised",
    "for_everyone",
    "withdrawn",
    "keys_released",
    "shift_level",
    "shift_minutes",
    "shift_rotates",
    "players",
)


def create_assignment(
    school_class: SchoolClass, kind: WorkKind, trainees: Sequence[int] = (), by: User | None = None, **fields: Any
) -> Assignment:
    def create() -> Assignment:
        assignment = Assignment.objects.create(school_class=school_class, kind=kind, **fields)
        assignment.trainees.add(*trainees)
        return assignment

    return as_one_change(school_class, create, by)


def change_terms(
    assignment: Assignment, trainees: Sequence[int] | None = None, by: User | None = None, why: str = "", **fields: Any
) -> Assignment:
    """Returns it as it is now. Work that is under way follows the new terms, and finished work is judged by them."""

    def change() -> Assignment:
        before = lock_assignment(assignment)
        logged_before = _as_logged(before)
        after = Assignment.objects.get(pk=before.pk)
        for name, value in fields.items():
            setattr(after, name, value)
        settle_tries(before, after)
        if after.title != before.title:
            after.title_key = ""
        after.save(update_fields=[*fields, "title_key"])
        follow_new_terms(before, after, by, why)
        if trainees is not None:
            after.trainees.set(trainees)
        if after.is_begun:
            log_terms(after.school_class, after, logged_before, _as_logged(after), by, why)
        return after

    return as_one_change(assignment.school_class, change, by, why)


def _as_logged(assignment: Assignment) -> dict[str, Any]:
    has_hand = assignment.players is not None
    return {name: getattr(assignment, name) for name in _LOGGED} | {
        "trainees": set(assignment.trainees.values_list("pk", flat=True)),
        "questions": set(map(digest_of, assignment.items)),
        "checklist": set(assignment.points),
        "game": assignment.game if has_hand else "",
        "limit": assignment.limit if has_hand else "",
        "same_hand": has_hand and assignment.hand_seed is not None,
    }


def withdraw(assignment: Assignment, by: User | None = None, why: str = "") -> None:
    """It is deleted, unless somebody has begun it or the certificate asks for it. A try under way may be finished."""

    def change() -> None:
        withdrawn = change_terms(assignment, by=by, why=why, withdrawn=True)
        withdrawn.another_try_for.clear()
        if not (withdrawn.is_required or withdrawn.is_begun):
            withdrawn.delete()

    with suppress(RemovedError):
        as_one_change(assignment.school_class, change, by, why)


def weigh(school_class: SchoolClass, practice_share: int, by: User | None = None, why: str = "") -> None:
    def change() -> None:
        before = {"practice_share": practice_share_of(school_class)}
        Weighting.objects.update_or_create(school_class=school_class, defaults={"practice_share": practice_share})
        if school_class.assignments.begun().exists():
            log_terms(school_class, None, before, {"practice_share": practice_share}, by, why)

    as_one_change(school_class, change, by, why, Reason.WEIGHTS)
