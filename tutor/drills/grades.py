"""Whether an answer is right and, if it is not, what may lie behind it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS, drill_of
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Question
from tutor.stud.house import PRESETS, HouseRules
from tutor.stud.replay import under


class Grade(NamedTuple):
    right: bool
    misconceptions: tuple[str, ...] = ()  # those that give this very answer, the likeliest first


class CommonestMisconception(NamedTuple):
    misconception: Misconception
    answers: int


class RightElsewhere(NamedTuple):
    """Where a wrong answer would have been right."""

    presets: list[HouseRules]
    switches: dict[str, HouseRules]  # by the one switch that differs from the question's house


def grade(question: Question, answer: Answer) -> Grade:
    if answer in question.keys:
        return Grade(right=True)
    # In the catalogue's order, since PostgreSQL does not keep that of the stored traps.
    matching = [slug for slug in MISCONCEPTIONS if slug in question.traps and answer | question.traps[slug] == answer]
    return Grade(False, tuple(sorted(matching, key=lambda slug: MISCONCEPTIONS[slug].rule != question.rule)))


def commonest_misconception(blamed: Iterable[Sequence[str]]) -> CommonestMisconception | None:
    """Each answer is counted for the likeliest of its misconceptions. A tie goes to the first in the catalogue."""
    counts = Counter(slugs[0] for slugs in blamed if slugs)
    found = [CommonestMisconception(wrong, counts[slug]) for slug, wrong in MISCONCEPTIONS.items() if counts[slug]]
    return max(found, key=lambda one: one.answers, default=None)


def key_stands(question: Question) -> bool:
    """Whether the engine still gives the keys that the question was made with. A corrected rule can change them."""
    keys = drill_of(question.situation).keys(question.situation)
    return all(key in keys for key in question.keys) and all(key in question.keys for key in keys)


def right_elsewhere(question: Question, answer: Answer) -> RightElsewhere:
    if question.situation.drill not in DRILLS or answer in question.keys:
        return RightElsewhere([], {})
    house, drill = question.hand.setup.house, DRILLS[question.situation.drill]

    def settings_of(other: HouseRules) -> tuple[object, ...]:
        return other.remedies, other.settled_by, *(getattr(other, switch) for switch in drill.switches)

    verdicts = {settings_of(house): False}

    def is_right_under(other: HouseRules) -> bool:
        """Judged once for all the houses that agree on what bears on this drill."""
        settings = settings_of(other)
        if settings not in verdicts:
            verdicts[settings] = is_right_in(question, answer, other)
        return verdicts[settings]

    switches: dict[str, HouseRules] = {}
    for switch, other in _neighbours(house):
        if switch in drill.switches and switch not in switches and is_right_under(other):
            switches[switch] = other
    return RightElsewhere([preset for preset in PRESETS.values() if is_right_under(preset)], switches)


def is_right_in(question: Question, answer: Answer, house: HouseRules) -> bool:
    drill, hand = drill_of(question.situation), under(question.hand, house)
    if hand is None:
        return False
    situation = replace(question.situation, hand=hand)
    return drill.applies(situation) and drill.is_settled(situation) and answer in drill.keys(situation)


@lru_cache(maxsize=64)
def _neighbours(house: HouseRules) -> list[tuple[str, HouseRules]]:
    """The nearest cap first."""
    return sorted(house.one_switch_away(), key=lambda pair: abs(pair[1].raise_cap - house.raise_cap))
