"""Chooses the next question of adaptive practice. There is no queue, so missed days leave no backlog."""

from collections.abc import Collection
from datetime import datetime
from random import Random

from tutor.drills.generate import deal_question, deal_trap
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.rulebook.lessons import LESSONS
from tutor.stud.rules import Rule

# A missed rule comes back after this many other questions, when the feedback is no longer fresh.
_PAUSE = 2


def next_question(
    record: Record, syllabus: Syllabus, lessons_done: Collection[str], now: datetime, rng: Random
) -> Question:
    rules = open_rules(record, syllabus, lessons_done)
    traps = {slug: rule for slug, (rule, _room) in syllabus.misconceptions.items() if rule in rules}
    named = record.misconceptions()
    # One fall may be a slip. Asking again at once tells it from a misconception.
    tried = {slug: record.traps[slug] for slug in traps if slug in record.traps and slug not in named}
    if suspects := [slug for slug, history in tried.items() if history.is_suspected]:
        return _trap(max(suspects, key=lambda slug: tried[slug].falls_in_last(3)), syllabus, rng)

    answered = record.overall.attempts
    seen = sorted((rule for rule in rules if record.skill(rule).attempts), key=lambda rule: record.skill(rule).asked)
    rested = [rule for rule in seen if answered - record.skill(rule).asked >= _PAUSE]
    untried = {rule for slug, rule in traps.items() if slug not in record.traps}
    pools = [
        [rule for rule in rested if record.skill(rule).missed],
        sorted((rule for rule in rested if record.skill(rule).due <= now), key=lambda rule: record.skill(rule).due),
        [rule for rule in rules if rule in untried] + [rule for rule in rules if rule not in seen],
    ]
    turn = answered % len(pools)
    unmastered = [rule for rule in rested if not record.skill(rule).mastered]
    rule = next(pool for pool in (*pools[turn:], *pools[:turn], unmastered, seen) if pool)[0]

    # After the first probe the questions are ordinary ones, or the surprising answer would always be right.
    untried_or_held = [*(slug for slug in traps if slug not in record.traps), *named]
    if probes := [slug for slug in untried_or_held if traps.get(slug) is rule]:
        return _trap(probes[0], syllabus, rng)
    return deal_question(rng, rng.choice(syllabus.rules[rule]), rule=rule)


def open_rules(record: Record, syllabus: Syllabus, lessons_done: Collection[str]) -> list[Rule]:
    """Those already met or taught, and those of the first lesson that is neither finished nor answered right."""
    opened = {rule for rule in syllabus.rules if record.skill(rule).attempts}
    reached_the_edge = False
    for lesson in LESSONS.values():
        rules = [rule for rule in lesson.rules_at(syllabus) if rule in syllabus.rules]
        if lesson.slug in lessons_done or not reached_the_edge:
            opened.update(rules)
        if lesson.slug not in lessons_done and not all(record.skill(rule).hands for rule in rules):
            reached_the_edge = True
    in_order = dict.fromkeys(rule for lesson in LESSONS.values() for rule in lesson.rules_at(syllabus))
    return [rule for rule in in_order if rule in opened]


def _trap(slug: str, syllabus: Syllabus, rng: Random) -> Question:
    return deal_trap(rng, syllabus.misconceptions[slug][1], slug)
