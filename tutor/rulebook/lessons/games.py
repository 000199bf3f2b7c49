"""Each game's own lesson, for a trainee who has learnt the rest in another game."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import boards
from tutor.rulebook.lessons.hands import reading_the_low
from tutor.rulebook.lessons.lesson import Lesson, LessonStep, on
from tutor.rulebook.lessons.showdown import high_and_low, the_odd_chip
from tutor.rulebook.lessons.streets import announcing_pairs, the_open_pair
from tutor.rulebook.lessons.third_street import finding_the_opener
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import BoardTie
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule

_TIED_BOARDS = LessonStep(
    Rule.FIRST_TIE,
    _("In this game, your room does not use suits when boards tie. The one that you deal to first acts first."),
    condition=on(Street.FOURTH),
    holds_in=lambda house: house.board_tie is BoardTie.SUIT_IN_STUD_HIGH,
)

_STUD_8 = Lesson(
    "stud-8",
    _("Stud/8"),
    (reading_the_low, high_and_low, the_odd_chip, _TIED_BOARDS, the_open_pair),
    STUD_8,
    can_now=_("You can deal Stud/8: read a low, and split the pot between high and low."),
)

_RAZZ = Lesson(
    "razz",
    _("Razz"),
    (
        reading_the_low,
        finding_the_opener,
        LessonStep(
            Rule.FIRST_RAZZ,
            _("In Razz the lowest board acts first, read from its highest card down. Any pair is worse than none."),
            "first-to-act",
            form="tap-board",
            deal=boards("aab", "cde", "Abf"),
        ),
        _TIED_BOARDS,
        announcing_pairs,
        the_open_pair,
        the_odd_chip,
    ),
    RAZZ,
    can_now=_("You can deal Razz, where the highest card brings it in and the lowest hand wins."),
)

UNIT = Unit(
    "other-games",
    _("Your other games"),
    (_STUD_8, _RAZZ),
    _("Deal your other games"),
    frozenset({Duty.CALL_THE_LEAD, Duty.READ_HANDS, Duty.PUSH}),
)
