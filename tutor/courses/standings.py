"""Where a trainee stands on an assignment. Nothing here writes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.school.models import SchoolClass
from tutor.sittings.log import Changes, subject_of
from tutor.sittings.marks import as_of_now, best_of
from tutor.sittings.models import MarkChange, Sitting
from tutor.sittings.models.sittings import SittingQuerySet, extra_time_of


@dataclass(frozen=True)
class Standing:
    assignment: Assignment
    sittings: list[Sitting] = field(default_factory=list)  # their tries, in order
    has_another_try: bool = False
    changes: Sequence[MarkChange] = ()

    @property
    def finished(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.finished_at]

    @cached_property
    def best(self) -> Sitting | None:
        return best_of(self.finished)

    @property
    def unfinished(self) -> Sitting | None:
        return next((sitting for sitting in self.sittings if not sitting.finished_at), None)

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passed)

    @property
    def is_late(self) -> bool:
        """Whether no try was passed in time. Extra time is allowed for."""
        return all(self._was_late(sitting) for sitting in self.finished if sitting.passed)

    @property
    def tries_used(self) -> int:
        return sum(not sitting.is_another_try for sitting in self.sittings)

    @property
    def has_ordinary_try(self) -> bool:
        tries = self.assignment.tries
        return not self.assignment.is_closed and (tries is None or self.tries_used < tries)

    @property
    def may_start(self) -> bool:
        return self.has_ordinary_try or (self.has_another_try and not self.assignment.school_class.archived)

    @property
    def could_use_another_try(self) -> bool:
        return not (self.may_start or self.unfinished or self.assignment.school_class.archived)

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left for them to do about it."""
        return self.passed or not (self.may_start or self.unfinished)

    @property
    def result(self) -> str:
        if self.best is None:
            return _("Under way") if self.unfinished else _("Not done")
        if self.best.is_cut_short:
            return _("Not finished")
        if not self.best.total:
            return _("Void")
        if not self.passed:
            return _("Not passed")
        return _("Passed late") if self.is_late else _("Passed")

    def time_allowed(self, user: User) -> timedelta | None:
        """What the clock would show if they started, or went on, now."""
        now, assignment = timezone.now(), self.assignment
        if self.unfinished:
            closes_at = self.unfinished.deadline
        else:
            terms = assignment.terms_of_another_try if self.has_another_try else assignment.terms
            closes_at = terms.closes_at(now, extra_time_of(user.pk, assignment.school_class_id))
        return closes_at - now if closes_at and assignment.minutes and (self.unfinished or self.may_start) else None

    def _was_late(self, sitting: Sitting) -> bool:
        grace = timedelta(minutes=self.assignment.minutes or 0) * (sitting.extra_time_in_class or 0) / 100
        grace += timedelta(minutes=sitting.minutes_added)
        return sitting.finished_at is not None and self.assignment.is_past_due(sitting.finished_at - grace)


class Standings:
    """Many trainees on many assignments, in a number of queries that does not grow with either."""

    def __init__(self, assignments: Sequence[Assignment], sittings: SittingQuerySet) -> None:
        self._sittings: dict[tuple[int | None, int], list[Sitting]] = defaultdict(list)
        for sitting in as_of_now(sittings.filter(assignment__in=assignments).defer("stored_syllabus").order_by("pk")):
            self._sittings[sitting.assignment_id, sitting.user_id].append(sitting)
        other_tries = Assignment.another_try_for.through.objects.filter(assignment__in=assignments)
        self._other_tries = set(other_tries.values_list("assignment_id", "user_id"))
        logged = MarkChange.objects.filter(school_class__in={one.school_class_id for one in assignments})
        self._changes = Changes(logged.filter(subject__in=[subject_of(one) for one in assignments]))

    def of(self, assignment: Assignment, user_id: int) -> Standing:
        key = (assignment.pk, user_id)
        return Standing(
            assignment, self._sittings[key], key in self._other_tries, self._changes.to(assignment, user_id)
        )


def standings_of(user: User, assignments: Sequence[Assignment]) -> list[Standing]:
    standings = Standings(assignments, Sitting.objects.filter(user=user))
    return [standings.of(assignment, user.pk) for assignment in assignments]


def tried_in(school_class: SchoolClass, user: User) -> list[Standing]:
    """On each of the class's assignments of which they have finished a try."""
    return [standing for standing in standings_of(user, list(school_class.assignments.all())) if standing.best]
