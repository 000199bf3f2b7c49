"""Worked examples. Each is dealt at the reader's table and answered by the engine."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from tutor.drills.generate import deal_question, deal_trap, misconceptions_in, rules_in
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES


@lru_cache(maxsize=512)
def example_of(rule: Rule, syllabus: Syllabus) -> Question:
    """Always the same one, at a small table. Where the house is silent, it is dealt under a preset that is not."""
    rng = Random(rule)
    houses = (syllabus.house, *PRESETS.values())
    games = sorted(GAMES.values(), key=lambda game: game not in syllabus.games)
    rooms = (replace(syllabus, house=house).room(game) for house in houses for game in games)
    room = next(room for room in rooms if rule in rules_in(room))
    plain = [stakes for stakes in room.stakes if stakes.with_rake(None) == STAKES["10/20"]]
    room = replace(room, stakes=tuple(plain) or room.stakes, fewest_players=3, most_players=4)
    # A hand that catches a common mistake shows the rule at work.
    traps = [slug for slug, about in misconceptions_in(room).items() if about is rule]
    return deal_trap(rng, room, traps[0]) if traps else deal_question(rng, room, rule=rule)
