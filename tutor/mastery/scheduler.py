"""Chooses the next question of adaptive practice and of a drill. There is no queue, so missed days leave no backlog."""

from collections.abc import Iterable, Sequence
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
from tutor.mastery.taught import Taught
from tutor.stud.rules import Rule

# A missed rule comes back after this many other questions, when the feedback is no longer fresh.
_PAUSE = 2
# A misconception that nobody has looked for goes ahead of a review that has only just come due.
_REVIEW_CAN_WAIT = timedelta(days=2)


def next_question(
    record: Record, taught: Taught, now: datetime, rng: Random, asked: Sequence[str] = ()
) -> Question | None:
    """For adaptive practice. `asked` holds the sitting's wordings. None if what was taught gives nothing new."""
    traps = taught.misconceptions
    prober = Prober(record, traps, partial(taught.traps, rng=rng), asked)
    if question := prober.follow_up():
        return question

    # After the first probe the questions are ordinary ones, or the surprising answer would always be right.
    untried = prober.untried()
    wanted = [*untried, *prober.in_doubt(), *record.misconceptions()]
    for rule in _by_need(record, taught.rules, [traps[slug] for slug in untried], now):
        probe = prober.explore(slug for slug in wanted if traps.get(slug) is rule)
        if question := probe or deal_fresh(partial(taught.question_on, rule, rng), asked):
            return question
    return None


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
    record: Record, table: Syllabus, drill: str, difficulty: Difficulty, rng: Random, asked: Sequence[str] = ()
) -> Question | None:
    """A newcomer who makes no mistake gets what a worksheet prints. None if nothing new is left to ask."""
    # A drill that is chosen by name is asked whole, whatever the syllabus holds.
    rooms = [replace(difficulty.seated(table.room(game)), routine=True) for game in table.games]
    prober = Prober.in_rooms(record, {slug: room for room in rooms for slug in _traps_of(drill, room)}, asked, rng)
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
