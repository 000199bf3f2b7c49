"""Marks by trainee and assignment."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.courses.models import Assignment
from tutor.courses.standing import Standing, Standings
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.names import distinct_names
from tutor.sittings.models import Sitting


class Line(NamedTuple):
    enrolment: Enrolment
    name: str
    standings: list[Standing | None]  # None where it was not given to them


def gradebook(school_class: SchoolClass, assignments: Sequence[Assignment]) -> list[Line]:
    standings, names = Standings(assignments, Sitting.objects.all()), distinct_names(school_class)
    named = Assignment.trainees.through.objects.filter(assignment__in=assignments)
    chosen = set(named.values_list("assignment_id", "user_id"))

    def standing(assignment: Assignment, user_id: int) -> Standing | None:
        theirs = standings.of(assignment, user_id)
        return theirs if assignment.for_everyone or (assignment.pk, user_id) in chosen or theirs.sittings else None

    return [
        Line(one, names[one.user_id], [standing(each, one.user_id) for each in assignments])
        for one in school_class.enrolments.select_related("user")
    ]
