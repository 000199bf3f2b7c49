"""Whether an answer is right and, if it is not, what may lie behind it."""

from dataclasses import replace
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

    def is_right_under(other: HouseRules) -> bool:
        hand = under(question.hand, other)
        if hand is None:
            return False
        situation = replace(question.situation, hand=hand)
        return drill.applies(situation) and drill.is_settled(situation) and answer in drill.keys(situation)

    switches: dict[str, HouseRules] = {}
    for switch, other in sorted(house.one_switch_away(), key=lambda pair: abs(pair[1].raise_cap - house.raise_cap)):
        if switch not in switches and is_right_under(other):
            switches[switch] = other
    return Elsewhere([preset for preset in PRESETS.values() if preset != house and is_right_under(preset)], switches)
