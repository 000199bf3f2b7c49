"""How a shift went, worked out from its acts. A void act counts for nothing here either."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from django.db.models import Q

from tutor.box.mistakes import DealerError, HandErrors, mispaid
from tutor.box.models import DealtHand, Shift
from tutor.drills.acts.drill import ACT, WATCHFULNESS
from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.moment import SLUG
from tutor.drills.words.money import write_money
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.models.attempts import AttemptQuerySet
from tutor.sittings.pushes import misdirected_pushes
from tutor.stud.routine import Duty

_AN_HOUR = 3_600_000
SPOILS_A_HAND = Q(right=False) | Q(excluded=Exclusion.PROMPTED)
_ACT_FIELDS = (
    "right",
    "excluded",
    "milliseconds",
    "question__content__detail__duty",
    f"question__content__notes__{WATCHFULNESS}",
)


class _Act(NamedTuple):
    right: bool | None
    excluded: str
    milliseconds: int | None
    duty: str
    tests_watchfulness: object


@dataclass
class Figures:
    shift: Shift
    hands: int = 0  # those that were dealt to the end
    clean_hands: int = 0  # with no error and no prompt
    milliseconds: int = 0
    acts: int = 0
    right: int = 0  # without a prompt
    delays: list[int] = field(default_factory=list)
    mispaid: int = 0  # in chips
    caught: int = 0
    missed: int = 0
    false_alarms: int = 0
    prompted: int = 0

    @property
    def accuracy(self) -> float | None:
        return self.right / self.acts if self.acts else None

    @property
    def hands_an_hour(self) -> int | None:
        return round(self.hands * _AN_HOUR / self.milliseconds) if self.hands and self.milliseconds else None

    @property
    def delay(self) -> float | None:
        """The median time for which the table stood waiting for an act."""
        return median(self.delays) if self.delays else None

    @property
    def player_errors(self) -> int:
        return self.caught + self.missed

    @property
    def watchfulness(self) -> float | None:
        chances = self.player_errors + self.false_alarms
        return self.caught / chances if chances else None

    @property
    def money_mispaid(self) -> str:
        return write_money(self.mispaid, self.shift.table.stakes[0], self.shift.table.currency)

    @property
    def big_bets_mispaid(self) -> float:
        return self.mispaid / self.shift.table.stakes[0].big_bet


def acts_of(shifts: Sequence[Shift]) -> AttemptQuerySet:
    acts = Attempt.objects.filter(sitting__in=[shift.pk for shift in shifts], question__content__drill=SLUG)
    return acts.exclude(excluded=Exclusion.VOID).select_related("question").order_by("number")


def errors_in(dealt: DealtHand) -> list[DealerError]:
    """For the review between two hands, which a prompt alone does not call for."""
    spoilers = list(acts_of([dealt.shift]).filter(SPOILS_A_HAND, question__hand=dealt.hand_id))
    return [] if all(one.right for one in spoilers) else [DealerError(one, dealt=dealt) for one in spoilers]


def errors_by_hand(shift: Shift) -> list[HandErrors]:
    """Each hand that has ended or has an error."""
    # A push that came too soon is held against the key of the right one that followed.
    acts = list(acts_of([shift]).filter(SPOILS_A_HAND | Q(question__content__detail__duty=Duty.PUSH)))
    misdirected, spoilers = misdirected_pushes(acts), defaultdict(list)
    for attempt in acts:
        if not attempt.is_right_unaided:
            spoilers[attempt.question.hand_id].append(attempt)
    hands = [
        HandErrors(dealt, [DealerError(one, one in misdirected, dealt) for one in spoilers[dealt.hand_id]])
        for dealt in shift.hands.all()
    ]
    return [hand for hand in hands if hand.dealt.is_over or hand.errors]


def figures_of(shifts: Sequence[Shift]) -> list[Figures]:
    """In four queries, however many there are. A long shift has hundreds of acts, so only errors are read whole."""
    figures = {shift.pk: Figures(shift) for shift in shifts}
    acts = acts_of(shifts).order_by()
    for shift_id, *act in acts.values_list("sitting", *_ACT_FIELDS):
        _count(figures[shift_id], _Act(*act))
    spoilt = defaultdict(set)
    for shift_id, hand_id in acts.filter(SPOILS_A_HAND).values_list("sitting", "question__hand").distinct():
        spoilt[shift_id].add(hand_id)
    for shift_id, answer, keys in acts.filter(right=False).values_list("sitting", "answer", "question__content__keys"):
        if answer:
            figures[shift_id].mispaid += mispaid(Gesture.read(answer[ACT]), Gesture.read(keys[0][ACT]))
    ended = DealtHand.objects.filter(shift__in=shifts, is_over=True)
    for shift_id, hand_id, milliseconds in ended.values_list("shift", "hand", "milliseconds"):
        figures[shift_id].hands += 1
        figures[shift_id].clean_hands += hand_id not in spoilt[shift_id]
        figures[shift_id].milliseconds += milliseconds
    return list(figures.values())


def _count(figures: Figures, act: _Act) -> None:
    is_prompted, is_needless = act.excluded == Exclusion.PROMPTED, act.duty == Duty.LET_BE
    is_right = bool(act.right) and not is_prompted
    figures.acts += 1
    figures.right += is_right
    figures.prompted += is_prompted
    if not is_needless:
        figures.delays.append(act.milliseconds or 0)
    if act.tests_watchfulness:
        figures.false_alarms += is_needless
        figures.caught += is_right
        figures.missed += not (is_needless or is_right)
