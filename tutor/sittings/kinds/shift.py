"""A shift is dealt in the box, which records each act and says when it is over."""

from collections.abc import Sequence
from random import Random

from tutor.sittings.kinds.base import Next, SittingKind, Spend
from tutor.sittings.models import Attempt
from tutor.sittings.scores import Work, those_that_count


class ShiftSitting(SittingKind):
    def what_is_next(self, spend: Spend, rng: Random) -> Next:
        return Next.BOX

    @property
    def has_an_end(self) -> bool:
        return True

    def work_in(self, attempts: Sequence[Attempt]) -> Work:
        acts = those_that_count(attempts)
        return Work(attempts, acts, dealing=acts if self.sitting.is_weighed else ())

    @property
    def mark_beside_verdict(self) -> float | None:
        return self.sitting.score

    @property
    def was_dealt_throughout(self) -> bool:
        return self.sitting.last_part.is_finished
