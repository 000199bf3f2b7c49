"""The lessons on counting and changing chips, and on spread limit."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.change import ruling_on_chips
from tutor.drills.kinds.count_chips import pile_in
from tutor.drills.question import Question
from tutor.drills.turn import Turn
from tutor.rulebook.lessons.lesson import Condition, Easier, Lesson, LessonStep, Slide
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.chips import FULL_STACK
from tutor.stud.chips_in_silence import Reading, has_own_large_chip
from tutor.stud.house import Rulebook
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _pile_of(colours: int, heights: range) -> Condition:
    def condition(question: Question) -> bool:
        pile = pile_in(question.situation)
        return len(pile) == colours and all(stack.height in heights for stack in pile)

    return condition


COUNTING_CHIPS = Lesson(
    "counting-chips",
    _("Counting chips"),
    (
        Slide(_("A chip's colour tells you its value."), chart="chips"),
        LessonStep(
            Rule.CHIP_COUNT,
            _("Count the chips, and multiply by the value of their colour."),
            condition=_pile_of(1, range(1, 10)),
            name="colour",
        ),
        Slide(_("Never count chips one by one. Lay them out in equal piles, and count the piles."), chart="cuts"),
        LessonStep(
            Rule.CHIP_COUNT,
            _(
                "A full *stack* is twenty chips. Leave those whole. *Cut* the rest into fives, or fours for some values."
            ),
            condition=_pile_of(1, range(FULL_STACK + 1, 3 * FULL_STACK)),
            name="stacks",
            easier=Easier(
                _("This is less than a full stack. Count it in short, equal piles, then add the loose chips."),
                _pile_of(1, range(10, FULL_STACK)),
            ),
        ),
        LessonStep(
            Rule.CHIP_COUNT,
            _("With several colours, count the largest value first. Then add each smaller one."),
            condition=_pile_of(3, range(1, 10)),
            easier=Easier(_("Work out each colour on its own, then add the two."), _pile_of(2, range(1, 6))),
        ),
    ),
    is_for_every_shift=True,
    can_now=_("You can count a bet or a stack by its colours."),
)


def _is_read_as(reading: Reading) -> Condition:
    return lambda question: ruling_on_chips(question.situation)[1].reading is reading


def _goes_by_half_a_raise(question: Question) -> bool:
    return ruling_on_chips(question.situation)[1].reading not in (Reading.ONE_CHIP, Reading.ALL_NEEDED)


def _is_a_short_raise(question: Question) -> bool:
    return ruling_on_chips(question.situation)[1].change < 0


CHANGE = Lesson(
    "change",
    _("Giving change"),
    (
        LessonStep(
            Rule.CHIP_CHANGE,
            _("Facing a bet, one silent chip is only a call, however large it is."),
            "change",
            _is_read_as(Reading.ONE_CHIP),
            name="one-chip",
            form="call-or-raise",
            holds_in=lambda house: not has_own_large_chip(house),
        ),
        LessonStep(
            Rule.CHIP_CHANGE,
            _("Say the action aloud. Give back what is over before you deal the next card."),
            "change",
            lambda question: not _is_a_short_raise(question),
            form="give-change",
        ),
        LessonStep(
            Rule.CHIP_SEVERAL,
            _("Several silent chips are a raise if they cover the call and half a raise. Anything less is a call."),
            "change",
            _goes_by_half_a_raise,
            form="call-or-raise",
        ),
        LessonStep(
            Rule.CHIP_SEVERAL,
            _("One exception: if every chip is needed to cover the call, it is only a call."),
            "change",
            _is_read_as(Reading.ALL_NEEDED),
            name="all-needed",
            form="call-or-raise",
            holds_in=lambda house: house.irregularities is not Rulebook.ROBERTS,
        ),
        LessonStep(
            Rule.CHIP_SEVERAL,
            _("A raise is always for the full amount. If the chips fall short, ask for the rest."),
            "change",
            _is_a_short_raise,
            name="short",
            form="give-change",
        ),
    ),
    is_for_every_shift=True,
    can_now=_("You can tell a call from a raise when nobody speaks, and give the right change."),
)


def _has_chips_for_the_most(question: Question) -> bool:
    turn = Turn.of(question.hand)
    return turn.player.stack > 2 * question.hand.setup.stakes.big_bet + turn.round.to_match


def _answers_the_bring_in(question: Question) -> bool:
    return _has_chips_for_the_most(question) and Turn.of(question.hand).round.begun


SPREAD_LIMIT = Lesson(
    "spread-limit",
    _("Spread limit"),
    (
        LessonStep(
            Rule.SPREAD_BET,
            _("A game written 1-5, not 5/10, is *spread limit*. On every street, a bet is any amount in that range."),
            "legal-bets",
            _has_chips_for_the_most,
            form="most",
        ),
        LessonStep(
            Rule.SPREAD_RAISE,
            _("A raise must add at least as much as the last bet or raise added."),
            "legal-bets",
            _has_chips_for_the_most,
            form="least",
        ),
        LessonStep(
            Rule.SPREAD_RAISE,
            _("The top of the range limits what a raise adds, not its total. At 1-5, a bet of 3 can go to 8."),
            "legal-bets",
            _has_chips_for_the_most,
            name="most",
            form="most",
        ),
        LessonStep(
            Rule.SPREAD_BRING_IN,
            _("Third street may open for any amount in the range. That is a bet, so the next increase is a raise."),
            "legal-bets",
            _answers_the_bring_in,
            form="least",
        ),
    ),
    can_now=_("You can give the least and the most for any bet at spread limit."),
)

UNIT = Unit(
    "change-and-limits",
    _("More about betting"),
    (CHANGE, SPREAD_LIMIT),
    _("Deal a busier table"),
    frozenset({Duty.NAME_THE_CHIPS, Duty.GIVE_CHANGE, Duty.ANSWER}),
)
