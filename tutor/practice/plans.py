"""The questions of sittings that are issued whole."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle, islice
from random import Random

from tutor.drills.generate import deal_question, deal_trap
from tutor.drills.planned import Planned
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.whole_hand import plan_hand
from tutor.mastery.record import Record
from tutor.stud.hand import Hand

EXAM_QUESTIONS = 36
# The clock is the same however many topics there are.
_MOST_EXAM_QUESTIONS = 42
_MISTAKE_QUESTIONS = 10


def hand_plan(
    hand: Hand, table: Syllabus, rng: Random, *, careless: bool = False, credit: Mapping[str, str] | None = None
) -> list[Planned]:
    """It stops for the routine only where that is on the syllabus."""
    return plan_hand(
        hand,
        rng,
        careless=careless,
        with_routine="routine" in table.topics,
        currency=table.currency,
        chips=table.chips,
        notes=credit,
    )


def exam_plan(syllabus: Syllabus, rng: Random) -> list[Planned]:
    """The same number on each topic, spread over its rules."""
    by_topic = [[rule for rule in syllabus.rules if TOPIC_OF[rule] == topic] for topic in syllabus.topics]
    each = min(12, -(-EXAM_QUESTIONS // len(by_topic)), _MOST_EXAM_QUESTIONS // len(by_topic))
    rules = [rule for topic in by_topic for rule in islice(cycle(rng.sample(topic, len(topic))), each)]
    rng.shuffle(rules)
    return [Planned(deal_question(rng, rng.choice(syllabus.rules[rule]), rule=rule)) for rule in rules]


def mistakes_plan(record: Record, syllabus: Syllabus, rng: Random) -> list[Planned]:
    """Fresh hands on the trainee's misconceptions and on the rules that they have missed, the worst first."""
    traps = [(slug, room) for slug in record.misconceptions() if (room := syllabus.room_for_trap(slug))]
    weak = [rule for rule in TOPIC_OF if (skill := record.skill(rule)).right < skill.attempts and not skill.mastered]
    weak.sort(key=lambda rule: (not record.skill(rule).missed, record.skill(rule).accuracy))
    rules = [(rule, room) for rule in weak if (room := syllabus.room_for(rule, rng))]
    deals = [partial(deal_trap, rng, room, slug) for slug, room in traps]
    deals += [partial(deal_question, rng, room, rule=rule) for rule, room in rules]
    return [Planned(deal()) for deal in islice(cycle(deals), min(_MISTAKE_QUESTIONS, 3 * len(deals)))]


def practice_length(record: Record) -> int:
    """About five minutes, at the trainee's own pace and with time to read the feedback."""
    return max(10, min(25, round(300 / ((record.overall.milliseconds or 12_000) / 1000 + 8))))
