"""Wrong ideas of counting chips, and of what silent chips mean."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds import change, count_chips
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.chips import Stack, cut
from tutor.stud.chips_in_silence import Reading, has_own_large_chip
from tutor.stud.rules import Rule


def _colours_ignored(situation: Situation) -> Answer:
    pile = count_chips.pile_in(situation)
    commonest = max(pile, key=lambda stack: stack.height).chip
    return count_chips.as_answer(situation, [Stack(commonest, height) for _, height in pile])


def _every_cut_is_five(situation: Situation) -> Answer:
    pile = count_chips.pile_in(situation)
    miscounted = [Stack(stack.chip, stack.height + cut(stack).cuts * (5 - stack.chip.cut_size)) for stack in pile]
    return count_chips.as_answer(situation, miscounted)


def _stack_of_twenty_five(situation: Situation) -> Answer:
    pile = count_chips.pile_in(situation)
    miscounted = [Stack(stack.chip, stack.height + 5 * cut(stack).full_stacks) for stack in pile]
    return count_chips.as_answer(situation, miscounted)


def _large_chip_raises(situation: Situation) -> Answer | None:
    faced, wager = change.ruling_on_chips(situation)
    if wager.reading is not Reading.ONE_CHIP:
        return None
    return change.as_answer(faced, wager.put, raises=2 * wager.put >= faced.call + faced.raise_to)


def _anything_over_raises(situation: Situation) -> Answer | None:
    faced, wager = change.ruling_on_chips(situation)
    if wager.reading is Reading.ONE_CHIP:
        return None
    return change.as_answer(faced, wager.put, raises=wager.put > faced.call)


def _short_raise_is_a_call(situation: Situation) -> Answer | None:
    faced, wager = change.ruling_on_chips(situation)
    return change.as_answer(faced, wager.put, raises=False) if wager.change < 0 else None


MISCONCEPTIONS = (
    Misconception(
        "colours-ignored",
        _("Counting every chip at one value"),
        _("You seem to have counted all the chips as one colour. Sort them, count each colour, and then add."),
        ("count-chips",),
        Rule.CHIP_COUNT,
        _colours_ignored,
    ),
    Misconception(
        "every-cut-is-five",
        _("Taking every cut for five chips"),
        _("You seem to have counted a cut of four as five. The 0.25, 0.50, 25 and 500 are cut into fours."),
        ("count-chips",),
        Rule.CHIP_COUNT,
        _every_cut_is_five,
    ),
    Misconception(
        "stack-of-twenty-five",
        _("Taking a full stack for 25 chips"),
        _("You seem to have counted a full stack as 25 chips. It is 20, whatever the colour."),
        ("count-chips",),
        Rule.CHIP_COUNT,
        _stack_of_twenty_five,
    ),
    Misconception(
        "large-chip-raises",
        _("Taking one large chip for a raise"),
        _("You seem to have gone by the chip's size. One chip is only a call, unless the player says “raise” first."),
        ("change",),
        Rule.CHIP_CHANGE,
        _large_chip_raises,
        lambda room: not has_own_large_chip(room.house),
    ),
    Misconception(
        "anything-over-raises",
        _("Taking anything over the call for a raise"),
        _("You seem to have called a raise because the chips come to more than the call. That alone is not enough."),
        ("change",),
        Rule.CHIP_SEVERAL,
        _anything_over_raises,
    ),
    Misconception(
        "short-raise-is-a-call",
        _("Taking a short raise for a call"),
        _("You seem to have waited for the whole raise. Half of one is enough, and the player must make up the rest."),
        ("change",),
        Rule.CHIP_SEVERAL,
        _short_raise_is_a_call,
    ),
)
