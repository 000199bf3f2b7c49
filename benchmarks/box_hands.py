"""Clean hands, dealt without a browser, for benchmarks.box."""

from random import Random
from statistics import median
from typing import NamedTuple

from benchmarks.storage import database_bytes
from tests.driving.seeded_box import SeededBox
from tutor.accounts.models import User
from tutor.box.levels import Level
from tutor.box.models import DealtHand
from tutor.box.shifts import ShiftOptions, deal_next, prepare, start_shift
from tutor.box.simulated import deal_to_the_end
from tutor.drills.syllabus import Syllabus
from tutor.stud.routine import Duty

_HANDS_A_SHIFT = 5


class Hands(NamedTuple):
    bytes_each: int
    median_acts: float


def deal_hands(user: User, count: int) -> Hands:
    """It deals more than `count` if none of those came to a showdown."""
    rng, before = Random(1), database_bytes()
    dealt: DealtHand | None = None
    hands = 0
    acts_to_a_showdown: list[int] = []
    while hands < count or not acts_to_a_showdown:
        dealt = _next_hand(dealt, user, rng)
        deal_to_the_end(dealt, user, rng)
        hands += 1
        acts = dealt.shift.sitting.attempts.filter(question__hand=dealt.hand_id)
        if acts.filter(right=False).exists():
            raise SystemExit(f"The perfect dealer made an error in this hand:\n{dealt.hand.phh}")
        if acts.filter(question__content__detail__duty=Duty.READ_HANDS.value).exists():
            acts_to_a_showdown.append(acts.count())
    return Hands(round((database_bytes() - before) / hands), median(acts_to_a_showdown))


def _next_hand(last: DealtHand | None, user: User, rng: Random) -> DealtHand:
    if last is None or last.number == _HANDS_A_SHIFT:
        prepared = prepare(user, Syllabus(), ShiftOptions(Level.SOLO, hands=_HANDS_A_SHIFT))
        return start_shift(user, prepared, Syllabus()).hands.get()
    deal_next(last, user, rng)
    return last.shift.hands.get(number=last.number + 1)


def unfair_marks(user: User, count: int) -> int:
    """Errors given to a dealer who knows only the page and the rules, and says all that is true."""
    return sum(SeededBox(user, seed).deal() for seed in range(count))
