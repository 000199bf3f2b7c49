"""Logs the final marks that a change to a course moves, without working them out under the write lock."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from fractions import Fraction
from typing import TypeVar

from django.db import transaction
from django.db.models import Max

from tutor.accounts.models import User
from tutor.courses.changes.alike_tries import AlikeTries, StandIns
from tutor.courses.log import log_final_marks
from tutor.courses.marks import NamedTrainees, counted_share, mean_of, weighed
from tutor.courses.practicals.models import practice_share_of
from tutor.courses.standings import Standing, Standings
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason
from tutor.sittings.models import MarkChange

T = TypeVar("T")
# By the ids of the assignment and the user.
MarkedAgain = Mapping[tuple[int, int], Standing]

_class_being_changed: ContextVar[int | None] = ContextVar("class_being_changed", default=None)


def as_one_change(
    school_class: SchoolClass,
    change: Callable[[], T],
    by: User | None = None,
    why: str = "",
    reason: Reason = Reason.REPLANNED,
) -> T:
    """Makes the change under the class's lock, in one transaction with a line for each final mark that it moves.

    A change that is made inside another becomes part of it, so that many steps give a trainee one line.
    `change` may run twice, so it must read what it needs afresh, and alter nothing but the database.
    """
    if _class_being_changed.get() == school_class.pk:
        return change()
    token = _class_being_changed.set(school_class.pk)
    try:
        return _change_and_log(school_class, change, Cause(reason, by, why))
    finally:
        _class_being_changed.reset(token)


def _change_and_log(school_class: SchoolClass, change: Callable[[], T], cause: Cause) -> T:
    """Most changes can move no final mark. Any other is rolled back, and made again once the marks are worked out."""
    moves: dict[int, tuple[Marked, Marked]] = {}
    worked_out_from = None
    while True:
        with transaction.atomic():
            before = _Course(lock_class(school_class.pk))
            result = change()
            if before.basis == worked_out_from:
                log_final_marks(cause, school_class, moves)
                return result
            after = _Course(before.school_class)
            marked_again = after.marks_logged_since(before)
            if after.basis == before.basis and not marked_again:
                return result
            transaction.set_rollback(True)
        moves, worked_out_from = _moves(before, after, marked_again), before.basis


class _Course:
    """The work that makes up a class's final mark at one moment, without anyone's tries."""

    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class = school_class
        self.assignments = list(school_class.assignments.of_the_course())
        self.practice_share = practice_share_of(school_class)
        self.named = NamedTrainees(self.assignments)
        self.last_line = MarkChange.objects.aggregate(last=Max("pk", default=0))["last"]
        # Work that is neither overdue nor withdrawn counts by its tries alone, whatever its terms.
        self.counting = {
            one.pk: (one.is_past_due(), one.withdrawn, self.named.of(one))
            for one in self.assignments
            if one.is_past_due() or one.withdrawn
        }

    @property
    def basis(self) -> object:
        """All that a final mark rests on, besides the tries."""
        return self.counting, self.practice_share

    def marks_logged_since(self, earlier: "_Course") -> MarkedAgain:
        """Of the tries that were marked again or reopened, which the rollback is about to undo."""
        lines = self.school_class.mark_changes.filter(pk__gt=earlier.last_line).exclude(user=None)
        whose = defaultdict(set)
        for assignment_id, user_id in lines.values_list("assignment", "user"):
            whose[assignment_id].add(user_id)
        found: dict[tuple[int, int], Standing] = {}
        for assignment in (one for one in self.assignments if one.pk in whose):
            standings = Standings([assignment], whose[assignment.pk])
            found |= {(assignment.pk, user_id): standings.of(assignment, user_id) for user_id in whose[assignment.pk]}
        return found


class _Shares:
    """What each assignment adds to a final mark in one `_Course`. It is worked out once for tries that are alike."""

    def __init__(self, course: _Course, tries: AlikeTries, marked_again: MarkedAgain) -> None:
        self._course, self._tries, self._marked_again = course, tries, marked_again
        self._assignments = {one.pk: one for one in course.assignments}
        self._theory = [one.pk for one in course.assignments if not one.is_practical]
        self._practicals = [one.pk for one in course.assignments if one.is_practical]
        self._known: dict[tuple[int, StandIns], Fraction | None] = {}

    def of(self, assignment_id: int, user_id: int) -> Fraction | None:
        if standing := self._marked_again.get((assignment_id, user_id)):
            return counted_share(standing)
        if (assignment := self._assignments.get(assignment_id)) is None:
            return None
        stand_ins = self._tries.of(assignment_id, user_id)
        if not (stand_ins or self._course.named.is_asked_of(assignment, user_id)):
            return None
        if (assignment_id, stand_ins) not in self._known:
            self._known[assignment_id, stand_ins] = counted_share(self._tries.standing(assignment, stand_ins))
        return self._known[assignment_id, stand_ins]

    def final_score(self, user_id: int) -> float | None:
        theory = mean_of(self.of(pk, user_id) for pk in self._theory)
        practice = mean_of(self.of(pk, user_id) for pk in self._practicals)
        share = weighed(theory, practice, self._course.practice_share)
        return None if share is None else float(share)


def _moves(before: _Course, after: _Course, marked_again: MarkedAgain) -> dict[int, tuple[Marked, Marked]]:
    user_ids = _touched(before, after, marked_again)
    tries = AlikeTries(before.assignments, user_ids)
    earlier, later = _Shares(before, tries, {}), _Shares(after, tries, marked_again)
    return {
        user_id: (Marked(score), Marked(later.final_score(user_id)))
        for user_id in user_ids
        # A trainee's first mark changes none.
        if (score := earlier.final_score(user_id)) is not None
    }


def _touched(before: _Course, after: _Course, marked_again: MarkedAgain) -> list[int]:
    """Whose final mark may move. Those who were removed are among them, since they can be let back in with it."""
    school_class = before.school_class
    everyone = [
        user_id
        for places in (school_class.enrolments, school_class.removals)
        for user_id in places.filter(user__is_active=True).values_list("user", flat=True)
    ]
    if before.practice_share != after.practice_share:
        return everyone
    changed = {pk for pk in before.counting | after.counting if before.counting.get(pk) != after.counting.get(pk)}
    changed |= {assignment_id for assignment_id, _user_id in marked_again}
    tries = AlikeTries([one for one in before.assignments if one.pk in changed])
    earlier, later = _Shares(before, tries, {}), _Shares(after, tries, marked_again)
    return [user_id for user_id in everyone if any(earlier.of(pk, user_id) != later.of(pk, user_id) for pk in changed)]
