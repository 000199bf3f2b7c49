"""The questions of sittings that are issued whole."""

from collections.abc import Mapping
from random import Random

from tutor.drills.planned import Planned
from tutor.drills.syllabus import Syllabus
from tutor.drills.whole_hand import as_moments_of, decisions
from tutor.stud.hand import Hand


def hand_plan(
    hand: Hand, table: Syllabus, rng: Random, *, careless: bool = False, credit: Mapping[str, str] | None = None
) -> list[Planned]:
    """It stops for the routine only where that is on the syllabus."""
    questions = decisions(
        hand,
        rng,
        careless=careless,
        with_routine="routine" in table.topics,
        currency=table.currency,
        chips=table.chips,
        notes=credit,
    )
    return as_moments_of(hand, questions)
