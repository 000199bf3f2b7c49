"""A class's marks on all its work, and the final marks that they add up to. Nothing here writes."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from tutor.courses.models import Assignment
from tutor.courses.practicals.models import practice_share_of
from tutor.courses.standings import Standing, Standings, of_users
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.models import MarkChange


class FinalMark(NamedTuple):
    """Each from 0 to 1, or None while it has nothing to rest on."""

    theory: Fraction | None
    practice: Fraction | None
    share: Fraction | None
    is_complete: bool  # until then it is the mark so far
    changes: Sequence[MarkChange] = ()

    @property
    def score(self) -> float | None:
        return None if self.share is None else float(self.share)


class TraineeMarks(NamedTuple):
    enrolment: Enrolment
    marks: list[Standing | None]  # one for each assignment; None where it was not asked of them
    final: FinalMark


class ClassMarks(NamedTuple):
    assignments: list[Assignment]  # the theory, and then the practical tests
    practice_share: int
    trainees: list[TraineeMarks]

    @property
    def theory(self) -> list[Assignment]:
        return [one for one in self.assignments if not one.is_practical]

    @property
    def practicals(self) -> list[Assignment]:
        return [one for one in self.assignments if one.is_practical]


class NamedTrainees:
    """To whom the work is given that is not for the whole class."""

    def __init__(self, assignments: Sequence[Assignment]) -> None:
        self._named: dict[int, set[int]] = {one.pk: set() for one in assignments if not one.for_everyone}
        rows = Assignment.trainees.through.objects.filter(assignment__in=list(self._named))
        for assignment_id, user_id in rows.values_list("assignment", "user"):
            self._named[assignment_id].add(user_id)

    def of(self, assignment: Assignment) -> set[int] | None:
        """None if it is for everyone."""
        return self._named.get(assignment.pk)

    def is_asked_of(self, assignment: Assignment, user_id: int) -> bool:
        named = self.of(assignment)
        return not assignment.withdrawn and (named is None or user_id in named)

    def is_held_to(self, standing: Standing, user_id: int) -> bool:
        """Whether the work is asked of them, or they have begun it."""
        return bool(standing.tries) or self.is_asked_of(standing.assignment, user_id)


def class_marks(
    school_class: SchoolClass, user_ids: Collection[int] | None = None, only: Sequence[Assignment] | None = None
) -> ClassMarks:
    """Of every member or of those, in a number of queries that grows with neither trainees nor assignments."""
    assignments = sorted(school_class.assignments.all() if only is None else only, key=lambda one: one.is_practical)
    standings, named = Standings(assignments, user_ids), NamedTrainees(assignments)
    practice_share = practice_share_of(school_class)
    final_changes = defaultdict(list)
    for line in school_class.mark_changes.filter(of_users(user_ids), reason__in=MarkChange.OF_FINAL_MARKS):
        final_changes[line.user_id].append(line)

    def marks_of(enrolment: Enrolment) -> TraineeMarks:
        theirs = (standings.of(one, enrolment.user_id) for one in assignments)
        marks = [one if named.is_held_to(one, enrolment.user_id) else None for one in theirs]
        final = final_mark([mark for mark in marks if mark], practice_share)
        return TraineeMarks(enrolment, marks, final._replace(changes=final_changes[enrolment.user_id]))

    members = school_class.enrolments.filter(of_users(user_ids)).select_related("user")
    return ClassMarks(assignments, practice_share, [marks_of(one) for one in members])


def final_mark(marks: Sequence[Standing], practice_share: int) -> FinalMark:
    theory = mean_of(counted_share(mark) for mark in marks if not mark.assignment.is_practical)
    practice = mean_of(counted_share(mark) for mark in marks if mark.assignment.is_practical)
    is_complete = all(mark.is_done or mark.assignment.is_past_due() for mark in marks if mark.counts_in_final)
    return FinalMark(theory, practice, weighed(theory, practice, practice_share), is_complete)


def counted_share(mark: Standing) -> Fraction | None:
    """Work that was not done by its date counts as nought. Before its date, it is left out."""
    if not mark.counts_in_final:
        return None
    return Fraction() if not mark.is_done and mark.assignment.is_past_due() else mark.share


def mean_of(shares: Iterable[Fraction | None]) -> Fraction | None:
    counted = [share for share in shares if share is not None]
    return mean(counted) if counted else None


def weighed(theory: Fraction | None, practice: Fraction | None, practice_share: int) -> Fraction | None:
    """While only one of the two has a mark, that is the mark so far."""
    if theory is None or practice is None:
        return practice if theory is None else theory
    return (theory * (100 - practice_share) + practice * practice_share) / 100
