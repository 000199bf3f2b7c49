"""The lessons on the other games, and on what seldom happens."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import TOPIC_OF
from tutor.drills.words.rules import RULES
from tutor.rulebook.lessons.endings import READING_A_LOW, READING_A_RAZZ_HAND, SPLITTING_HIGH_AND_LOW
from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.stud.games import Game
from tutor.stud.rules import Rule as R

STUD_8 = Lesson(
    "stud-8",
    _("Stud/8"),
    (
        READING_A_LOW,
        SPLITTING_HIGH_AND_LOW,
        LessonStep(
            R.OPEN_PAIR_HIGH_ONLY,
            _("The low card still brings it in and the high board still leads. An open pair never allows the big bet."),
        ),
    ),
    Game.STUD_8,
)

RAZZ = Lesson(
    "razz",
    _("Razz"),
    (
        READING_A_RAZZ_HAND,
        LessonStep(
            R.BRING_IN_RAZZ,
            _(
                "Find the highest upcard and ask that player for the bring-in. Take care with the ace: it is the lowest card."
            ),
        ),
        LessonStep(
            R.FIRST_RAZZ,
            _(
                "On later streets the lowest board acts first. Compare from the highest card down; any pair is worse than no pair."
            ),
        ),
        LessonStep(
            R.OPEN_PAIR_HIGH_ONLY,
            _(
                "Two upcards of one rank on fourth street are an open pair. In this game it changes nothing, and the bets stay small."
            ),
        ),
    ),
    Game.RAZZ,
)

# A house has one of the two ways with a short stub, so only one of these steps is ever taken.
_TOO_FEW_CARDS = _(
    "A full table can run out of cards, so count the stub: 52, less every card that was dealt or burned."
)

SHORT_STUB = Lesson(
    "short-stub",
    _("The short stub"),
    (
        LessonStep(R.STUB_DEAL_ON, _TOO_FEW_CARDS),
        LessonStep(R.STUB_COUNT_FIRST, _TOO_FEW_CARDS),
        LessonStep(R.STUB_FIRST, _("A community card lies face up in the middle, and is everyone's seventh card.")),
    ),
)

# Each gives the reason behind its rule. The house's remedy follows it.
_IRREGULAR = {rule: LessonStep(rule, RULES[rule].text) for rule in R if TOPIC_OF[rule] == "irregularities"}
_IN_THE_DEAL = list(_IRREGULAR).index(R.IRR_FOLD_NO_BET)

DEALING_ERRORS = Lesson("dealing-errors", _("Irregularities in the deal"), tuple(_IRREGULAR.values())[:_IN_THE_DEAL])
BETTING_ERRORS = Lesson("betting-errors", _("Irregularities in the betting"), tuple(_IRREGULAR.values())[_IN_THE_DEAL:])
