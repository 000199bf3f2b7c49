"""Logs the final marks that a change to a course moves, without working them out under the write lock."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import TypeVar

from django.db import transaction
from django.db.models import Max

from tutor.assessment.marks import Column, Mark, MarkBook, final_mark
from tutor.assessment.models import practice_share_of
from tutor.courses.models import Assignment
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, log_changes, subject_of
from tutor.sittings.models import MarkChange

T = TypeVar("T")
# By column, and then by user id. None where the work was not asked of that trainee.
Marks = dict[Column, dict[int, Mark | None]]


def change_and_log(school_class: SchoolClass, cause: Cause, change: Callable[[], T]) -> T:
    """Makes the change under the class's lock, in one transaction with its lines in the log.

    Most changes can move no final mark, and then no mark is read. Any other is rolled back, and made again once
    the marks are worked out. So `change` must read what it needs afresh, and alter nothing but the database.
    """
    moves: dict[int, tuple[Marked, Marked]] = {}
    worked_out_from = None
    while True:
        with transaction.atomic():
            before = _Course(lock_class(school_class.pk))
            result = change()
            if before.basis == worked_out_from:
                log_changes(cause, school_class, school_class, moves)
                return result
            after = _Course(before.school_class)
            marked_again = after.marks_logged_since(before)
            if after.basis == before.basis and not marked_again:
                return result
            transaction.set_rollback(True)
        moves, worked_out_from = _moves(before, after, marked_again), before.basis


class _Course:
    """A class's graded work at one moment, without anyone's tries."""

    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class = school_class
        self.columns: list[Column] = [*school_class.assignments.all(), *school_class.practical_tests.all()]
        self.practice_share = practice_share_of(school_class)
        named = Assignment.trainees.through.objects.filter(assignment__school_class=school_class)
        self.named = set(named.values_list("assignment_id", "user_id"))
        self.last_line = MarkChange.objects.aggregate(last=Max("pk", default=0))["last"]
        # Work that is neither overdue nor withdrawn counts by its tries alone, whatever its terms.
        self.counting = {one: self._how_it_counts(one) for one in self.columns if one.is_past_due() or one.withdrawn}

    @property
    def basis(self) -> object:
        """All that a final mark rests on, besides the tries."""
        return self.counting, self.practice_share

    def _how_it_counts(self, column: Column) -> object:
        is_for_some = isinstance(column, Assignment) and not column.for_everyone
        asked_of = {user_id for pk, user_id in self.named if pk == column.pk} if is_for_some else None
        return column.is_past_due(), column.withdrawn, asked_of

    def marks_in(self, column: Column, user_ids: Collection[int]) -> dict[int, Mark | None]:
        book = MarkBook(self.school_class, {"user__in": user_ids}, [column])
        book.named = self.named
        return {user_id: book.marks_of(user_id)[0] for user_id in user_ids}

    def marks_logged_since(self, earlier: "_Course") -> Marks:
        """Of the tries that were marked again or reopened, which the rollback is about to undo."""
        lines = self.school_class.mark_changes.filter(pk__gt=earlier.last_line).exclude(user=None)
        whose = defaultdict(set)
        for subject, user_id in lines.values_list("subject", "user"):
            whose[subject].add(user_id)
        return {one: self.marks_in(one, whose[subject_of(one)]) for one in self.columns if subject_of(one) in whose}

    def final_score(self, marks: Marks, user_id: int) -> float | None:
        theirs = (marks[column][user_id] for column in self.columns)
        return final_mark([mark for mark in theirs if mark], self.practice_share).score


def _moves(before: _Course, after: _Course, marked_again: Marks) -> dict[int, tuple[Marked, Marked]]:
    """Those who were removed are among them, since they can be let back in with their marks."""
    user_ids = [place.user_id for place in before.school_class.places()]
    earlier = {column: before.marks_in(column, user_ids) for column in before.columns}
    later: Marks = {}
    for column in after.columns:
        is_as_it_was = column in earlier and before.counting.get(column) == after.counting.get(column)
        marks = earlier[column] if is_as_it_was else after.marks_in(column, user_ids)
        later[column] = marks | marked_again.get(column, {})
    moves = {}
    for user_id in user_ids:
        # A trainee's first mark changes none.
        if (score := before.final_score(earlier, user_id)) is not None:
            moves[user_id] = Marked(score), Marked(after.final_score(later, user_id))
    return moves
