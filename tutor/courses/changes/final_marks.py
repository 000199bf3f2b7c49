"""Logs the final marks that a change to a course moves, without working them out under the write lock."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from typing import TypeVar

from django.db import transaction
from django.db.models import Max

from tutor.accounts.models import User
from tutor.courses.marks import NamedTrainees, final_mark
from tutor.courses.models import Assignment
from tutor.courses.practicals.models import practice_share_of
from tutor.courses.standings import Standing, Standings
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason, log_final_marks
from tutor.sittings.models import MarkChange

T = TypeVar("T")
# By assignment and user id.
MarkedAgain = Mapping[tuple[Assignment, int], Standing]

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
            one: (one.is_past_due(), one.withdrawn, self.named.of(one))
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
        found: dict[tuple[Assignment, int], Standing] = {}
        for assignment in (one for one in self.assignments if one.pk in whose):
            standings = Standings([assignment], whose[assignment.pk])
            found |= {(assignment, user_id): standings.of(assignment, user_id) for user_id in whose[assignment.pk]}
        return found

    def final_score(self, standings: Iterable[Standing], user_id: int) -> float | None:
        return final_mark([one for one in standings if self.named.is_held_to(one, user_id)], self.practice_share).score


def _moves(before: _Course, after: _Course, marked_again: MarkedAgain) -> dict[int, tuple[Marked, Marked]]:
    """Those who were removed are among them, since they can be let back in with their marks."""
    user_ids = [place.user_id for place in before.school_class.places()]
    standings, moves = Standings(before.assignments), {}
    for user_id in user_ids:
        earlier = (standings.of(one, user_id) for one in before.assignments)
        later = (marked_again.get((one, user_id)) or standings.of(one, user_id) for one in after.assignments)
        # A trainee's first mark changes none.
        if (score := before.final_score(earlier, user_id)) is not None:
            moves[user_id] = Marked(score), Marked(after.final_score(later, user_id))
    return moves
