"""In a live class, the instructor opens each question in the room, and an answer counts once it is revealed."""

from collections.abc import Sequence
from random import Random

from tutor.sittings.kinds.base import Next, SittingKind, Spend
from tutor.sittings.models import Attempt
from tutor.sittings.models.attempts import AttemptQuerySet


class LiveSitting(SittingKind):
    def what_is_next(self, spend: Spend, rng: Random) -> Next:
        return Next.RESULT

    def listed(self) -> AttemptQuerySet:
        return super().listed().released()

    def marked_among(self, attempts: Sequence[Attempt]) -> Sequence[Attempt]:
        return [attempt for attempt in attempts if attempt.released_at]
