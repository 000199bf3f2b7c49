"""A speed run asks as many quick decisions as the clock allows."""

from collections.abc import Sequence
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.school.table import my_table
from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.models.attempts import AttemptQuerySet

_DRILLS = [DRILLS[slug] for slug in ("bring-in", "first-to-act", "next-to-act", "legal-bets")]


class SpeedRun(SittingKind):
    def deal(self, last: Attempt | None, rng: Random) -> Planned:
        """From the drills of every hand, unless the syllabus has none of their rules."""
        table = my_table(self.sitting.user)
        room = table.any_room(rng)
        weights_by_drill = {
            drill.slug: {
                rule: way.weight
                for rule, way in drill.ways_to_deal(room).items()
                if rule in table.rules and way.suits(room)
            }
            for drill in _DRILLS
        }
        if taught := [slug for slug, weights in weights_by_drill.items() if weights]:
            drill = rng.choice(taught)
            [rule] = rng.choices(list(weights_by_drill[drill]), list(weights_by_drill[drill].values()))
            return Planned(deal_question(rng, room, drill, rule))
        rule = rng.choice(list(table.rules))
        return Planned(deal_question(rng, rng.choice(table.rules[rule]), rule=rule))

    def wind_up(self) -> None:
        self.sitting.attempts.waiting().update(excluded=Exclusion.NOT_REACHED)

    def listed(self) -> AttemptQuerySet:
        return super().listed().released()

    def marked_among(self, attempts: Sequence[Attempt]) -> Sequence[Attempt]:
        return [attempt for attempt in attempts if attempt.answered_at]
