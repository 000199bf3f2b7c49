"""Chips laid out to be counted, in place of a table. templates/components/counting.html draws them."""

from dataclasses import dataclass
from typing import NamedTuple

from tutor.drills.catalogue import drill_of
from tutor.drills.question import Situation
from tutor.drills.words.chips import chip_name, chip_value, pile_text
from tutor.stud.chips import Stack, cut


class Stacks(NamedTuple):
    """The chips of one colour."""

    stacks: list[Stack]
    label: str  # for a screen reader
    value: str  # of one chip


@dataclass(frozen=True)
class Counting:
    place: str
    standing: list[Stacks]
    cut_down: list[Stacks]
    legend: list[Stacks]  # one of each chip at the table


def counting_of(situation: Situation) -> Counting | None:
    pile, chip_set = drill_of(situation).view(situation).pile, situation.chip_set
    if not pile or not chip_set:
        return None

    def in_stacks(stack: Stack, heights: tuple[int, ...]) -> Stacks:
        stacks = [Stack(stack.chip, height) for height in heights]
        return Stacks(stacks, pile_text(tuple(stacks), situation), chip_value(stack.chip, situation))

    return Counting(
        place=situation.detail["place"],
        standing=[in_stacks(stack, (stack.height,)) for stack in pile],
        cut_down=[in_stacks(stack, cut(stack).heights) for stack in pile],
        legend=[
            Stacks([Stack(chip, 1)], chip_name(chip, situation), chip_value(chip, situation)) for chip in chip_set.chips
        ],
    )
