"""A placement check asks only what can still take a lesson off the path."""

from random import Random

from django.utils import timezone

from tutor.sittings.kinds.base import Next, SittingKind, Spend
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.models.attempts import AttemptQuerySet


class PlacementSitting(SittingKind):
    def what_is_next(self, spend: Spend, rng: Random) -> Attempt | Next:
        if not self.sitting.finished_at:
            _leave_out(self._about_missed_lessons_only())
        return super().what_is_next(spend, rng)

    def wind_up(self) -> None:
        """What they stopped short of is not held against them."""
        _leave_out(self.sitting.attempts.waiting())

    def listed(self) -> AttemptQuerySet:
        return super().listed().released()

    def _about_missed_lessons_only(self) -> AttemptQuerySet:
        attempts, asked = self.sitting.attempts, self.sitting.placement_lessons.exclude(number=None)
        missed = asked.filter(number__in=attempts.filter(right=False).values("number")).values("lesson")
        return attempts.waiting().exclude(number__in=asked.exclude(lesson__in=missed).values("number"))


def _leave_out(attempts: AttemptQuerySet) -> None:
    attempts.update(excluded=Exclusion.NOT_REACHED, released_at=timezone.now())
