"""The questions of sittings that are issued whole."""

from collections.abc import Mapping
from functools import partial
from itertools import cycle, islice
from random import Random

from tutor.drills.generate import deal_question, deal_trap, rules_in
from tutor.drills.planned import Planned
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.whole_hand import plan_hand
from tutor.mastery.record import Record
from tutor.rulebook.lessons import Lesson
from tutor.stud.hand import Hand

EXAM_QUESTIONS = 36
# The clock is the same however many topics there are.
_MOST_EXAM_QUESTIONS = 42
_LESSON_QUESTIONS, _MISTAKE_QUESTIONS = 5, 10


def lesson_plan(lesson: Lesson, syllabus: Syllabus, rng: Random) -> list[Planned]:
    """Each of its rules that the house has a ruling on, in the lesson's order."""
    room = syllabus.room(lesson.game)
    rules = [rule for rule in lesson.rules if rule in rules_in(room)]
    count = max(_LESSON_QUESTIONS, len(rules))
    planned: dict[object, Planned] = {}
    # A rule with only a few questions to its name must not ask one of them twice.
    for rule in islice(cycle(rules), 4 * count):
        question = deal_question(rng, room, rule=rule)
        has_cards = question.hand.last_action is not None
        planned.setdefault(
            len(planned) if has_cards else str(question.situation.detail) + str(question.key), Planned(question)
        )
        if len(planned) == count:
            break
    return list(planned.values())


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
