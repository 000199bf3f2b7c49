"""A whole class's tries, where only their marks matter. Nothing here writes."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import BigIntegerField, Case, Q, QuerySet, When

from tutor.courses.models import Assignment
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.standings import Standing, of_users
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting
from tutor.sittings.models.sittings import MARK_COLUMNS

# The columns from which a finished try at a real table has its mark.
_OF_A_RESULT = ("right", "total", "passed")

# The ids of the rows that stand for one trainee's tries at one assignment.
StandIns = tuple[int, ...]


class AlikeTries:
    """Thousands of tries have few different marks, so one row is loaded for each mark, and stands in for the rest."""

    def __init__(self, assignments: Sequence[Assignment], user_ids: Collection[int] | None = None) -> None:
        theirs = of_users(user_ids) & Q(assignment__in=assignments)
        finished = Q(finished_at__isnull=False)
        on_phones = _stand_ins(Sitting.objects.filter(theirs), MARK_COLUMNS, finished & Q(marking_task=None))
        at_tables = _stand_ins(PracticalResult.objects.filter(theirs), _OF_A_RESULT, finished)
        self._stand_ins = on_phones | at_tables
        sittings = as_of_now(Sitting.objects.filter(pk__in=set().union(*on_phones.values())))
        self._sittings = {sitting.pk: sitting for sitting in sittings}
        self._results = PracticalResult.objects.in_bulk(set().union(*at_tables.values()))

    def of(self, assignment_id: int, user_id: int) -> StandIns:
        return self._stand_ins.get((assignment_id, user_id), ())

    def standing(self, assignment: Assignment, stand_ins: StandIns) -> Standing:
        """Good for its mark alone. A row that was deleted between the two readings is left out."""
        if assignment.is_practical:
            return Standing(
                assignment, practical_results=[self._results[pk] for pk in stand_ins if pk in self._results]
            )
        return Standing(assignment, sittings=[self._sittings[pk] for pk in stand_ins if pk in self._sittings])


def _stand_ins(tries: QuerySet[Any], columns: Sequence[str], is_marked: Q) -> dict[tuple[int, int], StandIns]:
    """By assignment and user id. A try whose mark is not stored yet stands only for itself."""
    own_id = Case(When(is_marked, then=0), default="pk", output_field=BigIntegerField())
    first_with: dict[tuple[object, ...], int] = {}
    found: dict[tuple[int, int], StandIns] = defaultdict(tuple)
    for pk, assignment_id, user_id, *mark in tries.order_by("pk").values_list(
        "pk", "assignment", "user", own_id, *columns
    ):
        found[assignment_id, user_id] += (first_with.setdefault(tuple(mark), pk),)
    return dict(found)
