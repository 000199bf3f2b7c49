"""The lessons on what seldom happens."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import TOPIC_OF
from tutor.drills.words.rules import RULES
from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.stud.rules import Rule as R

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
