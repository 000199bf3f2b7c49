"""Table speed: how long a decision may take without holding up the game.

The figures are estimates, with time to read the question and to enter the answer. They were not measured on dealers.
"""

from tutor.drills.acts.moment import SLUG as BOX

_SECONDS_BY_DRILL = {
    "procedure": 12,
    "bring-in": 4,
    "first-to-act": 5,
    "next-to-act": 5,
    "legal-bets": 10,
    "watch": 8,
    "count-chips": 10,
    "change": 15,
    "pots": 30,
    "rake": 12,
    "short-stub": 12,
    "showdown-order": 10,
    "read-hand": 12,
    "payout": 25,
    "irregularity": 15,
}
# In the box there is nothing to read, and the time is only that for which the table stood waiting.
_SECONDS_FOR_AN_ACT, _SECONDS_FOR_COUNTING = 3, 10
_COUNTED_OUT = ("chip.", "hand.", "pot.", "rake.", "split.")


def table_speed(drill: str, rule: str) -> int:
    """In milliseconds. It is 0 for a drill that has no rules of its own, such as an instructor's written question."""
    if drill == BOX:
        return 1000 * (_SECONDS_FOR_COUNTING if rule.startswith(_COUNTED_OUT) else _SECONDS_FOR_AN_ACT)
    return 1000 * _SECONDS_BY_DRILL.get(drill, 0)
