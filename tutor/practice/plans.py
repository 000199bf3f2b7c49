"""The questions of sittings that are issued whole."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle, islice
from random import Random

from tutor.drills.generate import deal_question, deal_trap
from tutor.drills.planned import Planned
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.variety import deal_each_once
from tutor.drills.whole_hand import as_moments_of, decisions
from tutor.mastery.record import Record
from tutor.stud.hand import Hand

_MISTAKE_QUESTIONS = 10


def hand_plan(
    hand: Hand, table: Syllabus, rng: Random, *, careless: bool = False, credit: Mapping[str, str] | None = None
) -> list[Planned]:
    """It stops for the routine only where that is on the syllabus."""
    questions = decisions(
        hand,
        rng,
        careless=careless,
        with_routine="routine" in table.topics,
        currency=table.currency,
        chips=table.chips,
        notes=credit,
    )
    return as_moments_of(hand, questions)


def mistakes_plan(record: Record, syllabus: Syllabus, rng: Random) -> list[Planned]:
    """Fresh hands on the trainee's misconceptions and on the rules that they have missed, the worst first."""
    traps = [(slug, room) for slug in record.misconceptions() if (room := syllabus.room_for_trap(slug))]
    weak = [rule for rule in TOPIC_OF if (skill := record.skill(rule)).right < skill.attempts and not skill.mastered]
    weak.sort(key=lambda rule: (not record.skill(rule).missed, record.skill(rule).accuracy))
    rules = [(rule, room) for rule in weak if (room := syllabus.room_for(rule, rng))]
    deals = [partial(deal_trap, rng, room, slug) for slug, room in traps]
    deals += [partial(deal_question, rng, room, rule=rule) for rule, room in rules]
    questions = deal_each_once(islice(cycle(deals), min(_MISTAKE_QUESTIONS, 3 * len(deals))))
    return [Planned(question) for question in questions]


def practice_length(record: Record) -> int:
    """About five minutes, at the trainee's own pace and with time to read the feedback."""
    return max(10, min(25, round(300 / ((record.overall.milliseconds or 12_000) / 1000 + 8))))
