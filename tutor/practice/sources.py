"""The next question of sittings that are dealt one question at a time. Each follows "my table" as it is now."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from random import Random

from django.utils import timezone

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import NotAskedError, ask, deal_question, situations_along
from tutor.drills.planned import Origin, Planned
from tutor.drills.question import Situation
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import wordings_in
from tutor.library.models import RealHand
from tutor.mastery.scheduler import next_question
from tutor.practice.rounds import next_in_round
from tutor.school.table import my_table
from tutor.sittings.history import lessons_behind
from tutor.sittings.models import Attempt, Sitting, record_of
from tutor.sittings.terms import Kind
from tutor.stud.hand import Hand

_REAL_DRILLS = [DRILLS[slug] for slug in ("bring-in", "first-to-act", "legal-bets")]
_SPEED_DRILLS = [DRILLS[slug] for slug in ("bring-in", "first-to-act", "next-to-act", "legal-bets")]
# A record with no known upcards has nothing to ask. This many in a row end the search.
_MOST_EMPTY_HANDS = 200
# More than any sitting that has an end is asked.
_WORDINGS_KEPT = 25

Source = Callable[[Sitting, Attempt | None, Syllabus, Random], Planned | None]


def deal_next(sitting: Sitting, last: Attempt | None, rng: Random) -> Planned | None:
    """None if it has nothing new to ask. Raises NotAskedError if the table gives no such question at all."""
    return _SOURCES[Kind(sitting.kind)](sitting, last, my_table(sitting.user), rng)


def real_hand_plan(real: RealHand, table: Syllabus, rng: Random) -> list[Planned]:
    hand = real.hand(table.house)
    points = enumerate(_real_situations(hand, table), 1)
    return [_real_question(real, hand, point, situation, rng) for point, situation in points]


def _on_its_subject(sitting: Sitting, last: Attempt | None, table: Syllabus, rng: Random) -> Planned | None:
    question = next_in_round(sitting, table, _wordings_used(sitting), rng)
    return Planned(question) if question else None


def _what_is_needed(sitting: Sitting, last: Attempt | None, table: Syllabus, rng: Random) -> Planned:
    record, done = record_of(sitting.user), lessons_behind(sitting.user)
    return Planned(next_question(record, table, done, timezone.now(), rng, _wordings_used(sitting)))


def _wordings_used(sitting: Sitting) -> set[str]:
    """Only a question before the first card can be without a table, so no other is replayed."""
    attempts = sitting.attempts.filter(question__moment=0).select_related("question").order_by("-number")
    return wordings_in(question for one in attempts[:_WORDINGS_KEPT] if (question := one.question.replay.question))


def _quick_decision(sitting: Sitting, last: Attempt | None, table: Syllabus, rng: Random) -> Planned:
    """From the drills of every hand, unless the syllabus has none of their rules."""
    room = table.any_room(rng)
    weights_by_drill = {
        drill.slug: {
            rule: way.weight
            for rule, way in drill.ways_to_deal(room).items()
            if rule in table.rules and way.suits(room)
        }
        for drill in _SPEED_DRILLS
    }
    if taught := [slug for slug, weights in weights_by_drill.items() if weights]:
        drill = rng.choice(taught)
        [rule] = rng.choices(list(weights_by_drill[drill]), list(weights_by_drill[drill].values()))
        return Planned(deal_question(rng, room, drill, rule))
    rule = rng.choice(list(table.rules))
    return Planned(deal_question(rng, rng.choice(table.rules[rule]), rule=rule))


def _next_real_point(sitting: Sitting, last: Attempt | None, table: Syllabus, rng: Random) -> Planned:
    """Each point of one hand in turn, and then the next hand. A round goes on from where the last one ended."""
    hands = RealHand.objects.order_by("pk")
    if (of_the_game := hands.filter(game__in=[game.code for game in table.games])).exists():
        hands = of_the_game
    if not hands.exists():
        raise NotAskedError
    last = last or sitting.user.attempts.filter(sitting__kind=Kind.REAL).order_by("pk").last()
    begun = last.origin if last else Origin(real_hand=hands[rng.randrange(hands.count())].pk)
    for real in chain(hands.filter(pk__gte=begun.real_hand)[:_MOST_EMPTY_HANDS], hands[:_MOST_EMPTY_HANDS]):
        hand = real.hand(table.house)
        situations = _real_situations(hand, table)
        asked = (begun.point or 0) if real.pk == begun.real_hand else 0
        if asked < len(situations):
            return _real_question(real, hand, asked + 1, situations[asked], rng)
        begun = Origin()
    raise NotAskedError


def _real_situations(hand: Hand, table: Syllabus) -> list[Situation]:
    return [replace(found, chips=table.chips) for found in situations_along(hand, _REAL_DRILLS, table.currency)]


def _real_question(real: RealHand, hand: Hand, point: int, situation: Situation, rng: Random) -> Planned:
    return Planned(ask(situation, rng, notes=real.credit), Origin(real_hand=real.pk, point=point), goes_on_to=hand)


_SOURCES: dict[Kind, Source] = {
    Kind.DRILL: _on_its_subject,
    Kind.ADAPTIVE: _what_is_needed,
    Kind.SPEED: _quick_decision,
    Kind.REAL: _next_real_point,
}
