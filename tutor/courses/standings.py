"""Where a trainee stands on graded work of any kind. Nothing here writes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cached_property

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.courses.log import Changes
from tutor.courses.models import Assignment
from tutor.courses.practicals.models import PracticalResult
from tutor.school.models import SchoolClass
from tutor.sittings.marks import as_of_now, best_of
from tutor.sittings.models import MarkChange, Sitting
from tutor.sittings.models.sittings import extra_time_of

# Both have their times, their mark, their verdict and the reasons for it under the same names.
Try = Sitting | PracticalResult


@dataclass(frozen=True)
class Standing:
    """One trainee's result on one assignment. Their tries are in order: on a phone, or else at a real table."""

    assignment: Assignment
    sittings: Sequence[Sitting] = ()
    practical_results: Sequence[PracticalResult] = ()
    has_another_try: bool = False
    changes: Sequence[MarkChange] = ()

    @property
    def tries(self) -> list[Try]:
        return [*self.sittings, *self.practical_results]

    @property
    def finished(self) -> list[Try]:
        return [one for one in self.tries if one.finished_at]

    @property
    def unfinished(self) -> Try | None:
        return next((one for one in self.tries if not one.finished_at), None)

    @property
    def open_sitting(self) -> Sitting | None:
        return next((one for one in self.sittings if not one.finished_at), None)

    @cached_property
    def best(self) -> Try | None:
        return best_of(self.finished)

    @property
    def best_sitting(self) -> Sitting | None:
        return next((one for one in self.sittings if one is self.best), None)

    @property
    def examiner_name(self) -> str:
        """Of the best try, if that was at a real table."""
        return next((one.examiner_name for one in self.practical_results if one is self.best), "")

    @property
    def share(self) -> Fraction | None:
        """None until a try is finished, and for one whose every question is void."""
        return self.best.mark if self.best else None

    @property
    def score(self) -> float | None:
        return self.best.score if self.best else None

    @property
    def finished_at(self) -> datetime | None:
        return self.best.finished_at if self.best else None

    @property
    def is_done(self) -> bool:
        """A shift that closed before its end is not."""
        return self.best is not None and not self.best.is_cut_short

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passed)

    @property
    def passed_at(self) -> list[datetime]:
        """When each try that passed was finished."""
        return [one.finished_at for one in self.tries if one.passed and one.finished_at]

    @property
    def is_late(self) -> bool:
        """Whether it was passed, but never in time. An examiner chooses the day of a practical test, so that never is."""
        passes = [one for one in self.sittings if one.finished_at and one.passed]
        return bool(passes) and all(map(self._was_late, passes))

    @property
    def counts_in_final(self) -> bool:
        """A recertification is no part of the course, and nobody is held to withdrawn work that they did not do."""
        return not self.assignment.is_recertification and (self.is_done or not self.assignment.withdrawn)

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
        if self.open_sitting:
            closes_at = self.open_sitting.deadline
        else:
            terms = assignment.terms_of_another_try if self.has_another_try else assignment.terms
            closes_at = terms.closes_at(now, extra_time_of(user.pk, assignment.school_class_id))
        return closes_at - now if closes_at and assignment.minutes and (self.unfinished or self.may_start) else None

    def _was_late(self, sitting: Sitting) -> bool:
        """Extra time is allowed for."""
        grace = timedelta(minutes=self.assignment.minutes or 0) * (sitting.extra_time_in_class or 0) / 100
        grace += timedelta(minutes=sitting.minutes_added)
        return sitting.finished_at is not None and self.assignment.is_past_due(sitting.finished_at - grace)


def of_users(user_ids: Collection[int] | None) -> Q:
    """None is everyone."""
    return Q() if user_ids is None else Q(user__in=user_ids)


class Standings:
    """Everyone or those trainees on many assignments, in a number of queries that does not grow with either."""

    def __init__(self, assignments: Sequence[Assignment], user_ids: Collection[int] | None = None) -> None:
        whose = of_users(user_ids)
        theory = Q(assignment__in=[one for one in assignments if not one.is_practical])
        practical = Q(assignment__in=[one for one in assignments if one.is_practical])
        self._sittings = defaultdict(list)
        for sitting in as_of_now(Sitting.objects.filter(whose, theory).defer("stored_syllabus").order_by("pk")):
            self._sittings[sitting.assignment_id, sitting.user_id].append(sitting)
        self._results = defaultdict(list)
        for result in PracticalResult.objects.filter(whose, practical).defer("checklist", "script", "entries"):
            self._results[result.assignment_id, result.user_id].append(result)
        other_tries = Assignment.another_try_for.through.objects.filter(whose, theory)
        self._other_tries = set(other_tries.values_list("assignment_id", "user_id"))
        self._changes = Changes(MarkChange.objects.filter(whose, assignment__in=assignments))

    def of(self, assignment: Assignment, user_id: int) -> Standing:
        key = (assignment.pk, user_id)
        return Standing(
            assignment,
            sittings=self._sittings.get(key, ()),
            practical_results=self._results.get(key, ()),
            has_another_try=key in self._other_tries,
            changes=self._changes.to(assignment, user_id),
        )


def standings_of(user: User, assignments: Sequence[Assignment]) -> list[Standing]:
    standings = Standings(assignments, [user.pk])
    return [standings.of(assignment, user.pk) for assignment in assignments]


def tried_in(school_class: SchoolClass, user: User) -> list[Standing]:
    """On the theory of which they have finished a try."""
    return [standing for standing in standings_of(user, list(school_class.assignments.theory())) if standing.best]
