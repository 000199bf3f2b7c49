"""Where a trainee stands on an assignment."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.accounts.models import User
from tutor.courses.models import Assignment, Submission
from tutor.sittings.models import Sitting


@dataclass
class Standing:
    assignment: Assignment
    sittings: list[Sitting] = field(default_factory=list)

    @property
    def best(self) -> Sitting | None:
        finished = [sitting for sitting in self.sittings if sitting.finished_at]
        return max(finished, key=lambda sitting: (bool(sitting.passed), sitting.score or 0), default=None)

    @property
    def unfinished(self) -> Sitting | None:
        return next((sitting for sitting in self.sittings if not sitting.finished_at), None)

    @property
    def is_late(self) -> bool:
        """Whether no try was passed in time."""
        return all(self.assignment.is_past_due(sitting.finished_at) for sitting in self.sittings if sitting.passed)

    @property
    def may_start(self) -> bool:
        tries = self.assignment.tries
        return not self.assignment.is_closed and (tries is None or len(self.sittings) < tries)


def sittings_by_assignment_and_user(submissions: Iterable[Submission]) -> dict[tuple[int, int], list[Sitting]]:
    found: dict[tuple[int, int], list[Sitting]] = {}
    for submission in submissions:
        found.setdefault((submission.assignment_id, submission.sitting.user_id), []).append(submission.sitting)
    return found


def standings_of(user: User, assignments: Iterable[Assignment]) -> list[Standing]:
    sittings = sittings_by_assignment_and_user(
        Submission.objects.filter(sitting__user=user).select_related("sitting").order_by("pk")
    )
    return [Standing(one, sittings.get((one.pk, user.pk), [])) for one in assignments]
