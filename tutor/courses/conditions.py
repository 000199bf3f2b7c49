"""What an assignment asks of one try. It is read anew each time, so that a change reaches work that is under way."""

from collections.abc import Set
from typing import TYPE_CHECKING

from tutor.sittings.conditions import Conditions
from tutor.sittings.log import Cause, Marked, Reason, log_sitting
from tutor.sittings.marks import best_of
from tutor.sittings.models import MarkChange, Sitting

if TYPE_CHECKING:
    from tutor.courses.models import Assignment


class AssignedConditions(Conditions):
    def __init__(self, assignment: "Assignment", sitting: Sitting) -> None:
        super().__init__(assignment.terms_of_another_try if sitting.is_another_try else assignment.terms)
        self._assignment, self._sitting = assignment, sitting

    @property
    def holds_keys(self) -> bool:
        assignment = self._assignment
        if not assignment.keys_wait_for_class:
            return False
        is_sitting_it_again = assignment.sittings.filter(user=self._sitting.user_id, finished_at=None).exists()
        return is_sitting_it_again or assignment.holds_keys

    @property
    def withheld_items(self) -> Set[str]:
        return self._assignment.withheld_items

    @property
    def has_chosen_questions(self) -> bool:
        return bool(self._assignment.stored_items)

    def name_the_work(self, line: MarkChange) -> None:
        self._assignment.name_in(line)

    def after_closing(self) -> None:
        """If it was an extra try, the log says what it made of the mark, in the name of the instructor who gave it."""
        assignment, sitting = self._assignment, self._sitting
        theirs = assignment.mark_changes.filter(user=sitting.user_id)
        grant = theirs.filter(reason=Reason.ANOTHER_TRY, changed_at__lte=sitting.started_at).last()
        if not (grant or sitting.is_another_try):
            return
        tries = assignment.sittings.filter(user=sitting.user_id, finished_at__isnull=False)
        earlier = list(tries.exclude(pk=sitting.pk))
        before, after = Marked.of(best_of(earlier)), Marked.of(best_of([*earlier, sitting]))
        log_sitting(Cause(Reason.TRIED_AGAIN, grant.changed_by if grant else None), sitting, before, after)
