"""Each kind of sitting is a small class that says what comes next, when it is complete and what makes its result."""

from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.kinds.exam import ExamSitting
from tutor.sittings.kinds.lesson import LessonSitting
from tutor.sittings.kinds.live import LiveSitting
from tutor.sittings.kinds.placement import PlacementSitting
from tutor.sittings.kinds.practice import AdaptivePractice, DrillRound, QuestionSet
from tutor.sittings.kinds.real_hands import RealHandsRound
from tutor.sittings.kinds.shift import ShiftSitting
from tutor.sittings.kinds.speed_run import SpeedRun
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind

KINDS: dict[Kind, type[SittingKind]] = {
    Kind.DRILL: DrillRound,
    Kind.REAL: RealHandsRound,
    Kind.ADAPTIVE: AdaptivePractice,
    Kind.MISTAKES: QuestionSet,
    Kind.SET: QuestionSet,
    Kind.SPEED: SpeedRun,
    Kind.LESSON: LessonSitting,
    Kind.HAND: SittingKind,
    Kind.PLACEMENT: PlacementSitting,
    Kind.CHECKPOINT: SittingKind,
    Kind.EXAM: ExamSitting,
    Kind.LIVE: LiveSitting,
    Kind.SHIFT: ShiftSitting,
}


def kind_of(sitting: Sitting) -> SittingKind:
    return KINDS[Kind(sitting.kind)](sitting)
