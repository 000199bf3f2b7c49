"""Questions at each point of hands that were really played."""

from dataclasses import replace
from itertools import chain
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import NotAskedError, ask, situations_along
from tutor.drills.planned import Origin, Planned
from tutor.drills.question import Situation
from tutor.drills.syllabus import Syllabus
from tutor.library.models import RealHand
from tutor.school.table import my_table
from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.models import Attempt
from tutor.stud.hand import Hand

_DRILLS = [DRILLS[slug] for slug in ("bring-in", "first-to-act", "legal-bets")]
# A record with no known upcards has nothing to ask. This many in a row end the search.
_MOST_EMPTY_HANDS = 200


class RealHandsRound(SittingKind):
    def deal(self, last: Attempt | None, rng: Random) -> Planned:
        """Each point of one hand in turn, and then the next hand. A round goes on from where the last one ended."""
        user = self.sitting.user
        table, hands = my_table(user), RealHand.objects.order_by("pk")
        if (of_the_game := hands.filter(game__in=[game.code for game in table.games])).exists():
            hands = of_the_game
        if not hands.exists():
            raise NotAskedError
        last = last or user.attempts.filter(sitting__kind=self.sitting.kind).order_by("pk").last()
        begun = last.origin if last else Origin(real_hand=hands[rng.randrange(hands.count())].pk)
        for real in chain(hands.filter(pk__gte=begun.real_hand)[:_MOST_EMPTY_HANDS], hands[:_MOST_EMPTY_HANDS]):
            hand = real.hand(table.house)
            situations = _situations(hand, table)
            asked = (begun.point or 0) if real.pk == begun.real_hand else 0
            if asked < len(situations):
                return _question(real, hand, asked + 1, situations[asked], rng)
            begun = Origin()
        raise NotAskedError


def real_hand_plan(real: RealHand, table: Syllabus, rng: Random) -> list[Planned]:
    hand = real.hand(table.house)
    points = enumerate(_situations(hand, table), 1)
    return [_question(real, hand, point, situation, rng) for point, situation in points]


def _situations(hand: Hand, table: Syllabus) -> list[Situation]:
    return [replace(found, chips=table.chips) for found in situations_along(hand, _DRILLS, table.currency)]


def _question(real: RealHand, hand: Hand, point: int, situation: Situation, rng: Random) -> Planned:
    return Planned(ask(situation, rng, notes=real.credit), Origin(real_hand=real.pk, point=point), goes_on_to=hand)
