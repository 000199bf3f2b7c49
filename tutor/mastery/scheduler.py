"""Chooses the next question of adaptive practice and of a drill. There is no queue, so missed days leave no backlog."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from itertools import chain
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import ROUND, Difficulty, deal_at
from tutor.drills.generate import deal_question, misconceptions_in
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import deal_fresh
from tutor.mastery.probes import Prober
from tutor.mastery.record import Record, Tally
from tutor.rulebook.lessons import LESSONS
from tutor.stud.rules import Rule

# A missed rule comes back after this many other questions, when the feedback is no longer fresh.
_PAUSE = 2
# A misconception that nobody has looked for goes ahead of a review that has only just come due.
_REVIEW_CAN_WAIT = timedelta(days=2)


def next_question(
    record: Record,
    syllabus: Syllabus,
    lessons_done: Collection[str],
    now: datetime,
    rng: Random,
    asked: Collection[str] = (),
) -> Question:
    """For adaptive practice. `asked` holds the wordings of the sitting's questions that had no table."""
    rules = open_rules(record, syllabus, lessons_done)
    traps = {
        slug: rule for rule in rules for slug, (its_rule, _room) in syllabus.misconceptions.items() if its_rule is rule
    }
    prober = Prober(record, {slug: syllabus.misconceptions[slug][1] for slug in traps}, asked, rng)
    if question := prober.follow_up():
        return question

    # After the first probe the questions are ordinary ones, or the surprising answer would always be right.
    untried = prober.untried()
    wanted = [*untried, *prober.in_doubt(), *record.misconceptions()]
    # If the open rules run out of wordings, the syllabus is drawn on ahead of its lessons.
    for rule in (*_by_need(record, rules, [traps[slug] for slug in untried], now), *syllabus.rules):
        ordinary = partial(deal_question, rng, rng.choice(syllabus.rules[rule]), rule=rule)
        if question := prober.explore(slug for slug in wanted if traps.get(slug) is rule) or deal_fresh(
            ordinary, asked
        ):
            return question
    return ordinary()


def _by_need(record: Record, rules: Sequence[Rule], unprobed: Sequence[Rule], now: datetime) -> Iterable[Rule]:
    """Missed, due and new rules take turns to come first."""
    answered = record.overall.attempts
    seen = sorted((rule for rule in rules if record.skill(rule).attempts), key=lambda rule: record.skill(rule).asked)
    rested = [rule for rule in seen if answered - record.skill(rule).asked >= _PAUSE]
    due_by = now - _REVIEW_CAN_WAIT if unprobed else now
    pools = [
        [rule for rule in rested if record.skill(rule).missed],
        sorted((rule for rule in rested if record.skill(rule).due <= due_by), key=lambda rule: record.skill(rule).due),
        [*unprobed, *(rule for rule in rules if rule not in seen)],
    ]
    turn = answered % len(pools)
    unmastered = [rule for rule in rested if not record.skill(rule).mastered]
    return dict.fromkeys(chain(*pools[turn:], *pools[:turn], unmastered, seen))


def next_in_drill(
    record: Record, table: Syllabus, drill: str, difficulty: Difficulty, rng: Random, asked: Collection[str] = ()
) -> Question | None:
    """A newcomer who makes no mistake gets what a worksheet prints. None if nothing new is left to ask."""
    # A drill that is chosen by name is asked whole, whatever the syllabus holds.
    rooms = [replace(difficulty.seated(table.room(game)), routine=True) for game in table.games]
    prober = Prober(record, {slug: room for room in rooms for slug in _traps_of(drill, room)}, asked, rng)
    if question := prober.follow_up():
        return question
    is_new = record.drills.get(drill, Tally()).attempts < ROUND
    if not is_new and (question := prober.explore([*prober.in_doubt(), *prober.untried()])):
        return question
    room = rng.choice(rooms)
    return deal_fresh(lambda: deal_at(difficulty, rng, room, deal_question(rng, room, drill)), asked)


def _traps_of(drill: str, room: Room) -> list[str]:
    """The misconceptions on rules that the drill itself would come to at this table."""
    ways = DRILLS[drill].ways_to_deal(room)
    own = {slug: rule for slug, rule in misconceptions_in(room).items() if MISCONCEPTIONS[slug].drills[0] == drill}
    return [slug for slug, rule in own.items() if ways[rule].weight and ways[rule].suits(room)]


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
