"""The catalogue of misconceptions. One definition serves feedback, dealing and reports."""

from collections.abc import Sequence

from tutor.drills.misconceptions import bets, chips, games, lead, pots, rake, routine, showdown, spread
from tutor.drills.question import Answer, Situation

MISCONCEPTIONS = {
    wrong.slug: wrong
    for module in (lead, bets, routine, pots, showdown, spread, rake, chips, games)
    for wrong in module.MISCONCEPTIONS
}


def traps_in(situation: Situation, keys: Sequence[Answer]) -> dict[str, Answer]:
    """What each misconception would answer here, for those that would be wrong."""
    return {
        wrong.slug: answer
        for wrong in MISCONCEPTIONS.values()
        if situation.drill in wrong.drills and wrong.arises_in(situation.hand.setup.game)
        if (answer := wrong.run(situation))
        if all(key | answer != key for key in keys)
    }
