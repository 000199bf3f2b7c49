"""Whether an answer is right and, if it is not, what may lie behind it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Answer, Question
from tutor.stud.house import PRESETS, HouseRules
from tutor.stud.replay import under


class Grade(NamedTuple):
    right: bool
    misconceptions: tuple[str, ...] = ()  # those that give this very answer, the likeliest first


class Elsewhere(NamedTuple):
    """Where a wrong answer would have been right."""

    presets: list[HouseRules]
    switches: dict[str, HouseRules]  # by the one switch that differs from the question's house


def grade(question: Question, answer: Answer) -> Grade:
    if answer in question.keys:
        return Grade(right=True)
    matching = [slug for slug, wrong in question.traps.items() if slug in MISCONCEPTIONS and answer | wrong == answer]
    return Grade(False, tuple(sorted(matching, key=lambda slug: MISCONCEPTIONS[slug].rule != question.rule)))


def right_elsewhere(question: Question, answer: Answer) -> Elsewhere:
    if question.rule is None or answer in question.keys:
        return Elsewhere([], {})
    house, drill = question.hand.setup.house, DRILLS[question.situation.drill]

    verdicts = {tuple(getattr(house, switch) for switch in drill.switches): False}

    def is_right_under(other: HouseRules) -> bool:
        """Judged once for all the houses that agree on what bears on this drill."""
        settings = tuple(getattr(other, switch) for switch in drill.switches)
        if settings not in verdicts:
            verdicts[settings] = is_right_in(question, answer, other)
        return verdicts[settings]

    switches: dict[str, HouseRules] = {}
    for switch, other in _neighbours(house):
        if switch in drill.switches and switch not in switches and is_right_under(other):
            switches[switch] = other
    return Elsewhere([preset for preset in PRESETS.values() if is_right_under(preset)], switches)


def is_right_in(question: Question, answer: Answer, house: HouseRules) -> bool:
    drill, hand = DRILLS[question.situation.drill], under(question.hand, house)
    if hand is None:
        return False
    situation = replace(question.situation, hand=hand)
    return drill.applies(situation) and drill.is_settled(situation) and answer in drill.keys(situation)


@lru_cache(maxsize=64)
def _neighbours(house: HouseRules) -> list[tuple[str, HouseRules]]:
    """The nearest cap first."""
    return sorted(house.one_switch_away(), key=lambda pair: abs(pair[1].raise_cap - house.raise_cap))
