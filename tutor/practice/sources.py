"""The next question of sittings that are dealt one question at a time."""

from itertools import chain
from random import Random

from django.utils import timezone

from tutor.authoring.items import Recipe
from tutor.authoring.models import RealHand
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import NotAskedError, ask, deal_question, situations_along
from tutor.drills.planned import Planned
from tutor.mastery.scheduler import next_question
from tutor.sittings.models import Attempt, Kind, Sitting, lessons_done, record_of

REAL_DRILLS = [DRILLS[slug] for slug in ("bring-in", "first-to-act", "legal-bets")]
_SPEED_DRILLS = ("bring-in", "first-to-act", "next-to-act", "legal-bets")
# A record with no known upcards has nothing to ask. This many in a row end the search.
_MOST_EMPTY_HANDS = 200


def deal_next(sitting: Sitting, last: Attempt | None, rng: Random) -> Planned:
    syllabus, source = sitting.syllabus, sitting.source
    if sitting.kind == Kind.ADAPTIVE:
        return Planned(
            next_question(record_of(sitting.user), syllabus, lessons_done(sitting.user), timezone.now(), rng)
        )
    if sitting.kind == Kind.SPEED:
        return Planned(deal_question(rng, syllabus.any_room(rng), rng.choice(_SPEED_DRILLS)))
    if sitting.kind == Kind.REAL:
        return _next_real(sitting, last, rng)
    recipe = Recipe(1, source.get("drill", ""), source.get("rule", ""), source.get("misconception", ""))
    return Planned(recipe.questions(rng, syllabus)[0])


def _next_real(sitting: Sitting, last: Attempt | None, rng: Random) -> Planned:
    """Each point of one hand in turn, and then the next hand, round and round."""
    syllabus = sitting.syllabus
    hands = RealHand.objects.order_by("pk")
    if (of_the_game := hands.filter(game__in=syllabus.games)).exists() and not sitting.source.get("first"):
        hands = of_the_game
    if last:
        hand_id, asked = map(int, last.origin.removeprefix("real:").split(":"))
    else:
        hand_id, asked = (
            sitting.source.get("first") or (hands[rng.randrange(hands.count())].pk if hands.exists() else 0),
            0,
        )
    for real in chain(hands.filter(pk__gte=hand_id)[:_MOST_EMPTY_HANDS], hands[:_MOST_EMPTY_HANDS]):
        situations = list(situations_along(real.hand(syllabus.house), REAL_DRILLS, syllabus.currency))
        asked = asked if real.pk == hand_id else 0
        if asked < len(situations):
            return Planned(ask(situations[asked], rng, notes=real.credit), f"real:{real.pk}:{asked + 1}")
        asked = 0
    raise NotAskedError
