"""Each game's own lesson, for a trainee who knows the default game, and how its low is read."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.stud.games import Game, Side
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.rules import Rule as R

_LOWS = {
    R.HAND_RAZZ: _(
        "In Razz the five lowest cards play, and the hand is named for the highest of them. The ace is low, pairs count against a hand, and straights and flushes mean nothing."
    ),
    R.HAND_EIGHT_OR_BETTER: _(
        "In Stud/8, half the pot goes to the lowest hand, if there is one. A low needs five different ranks of eight or lower, and the ace counts as one."
    ),
}


def reading_the_low(game: Game) -> Iterator[LessonStep]:
    if Side.LOW in game.sides:
        rule = game.half(Side.LOW).rule
        yield LessonStep(rule, _LOWS[rule], "read-hand")
    if game.splits:
        yield LessonStep(
            R.SPLIT_HIGH_LOW,
            _(
                "Read every hand twice, for high and for low, since one player can win both. Halve the pot, and give any odd chip to the high half."
            ),
            mentions=(R.SHOWDOWN_CARDS_SPEAK,),
        )


_STUD_8 = Lesson(
    "stud-8",
    _("Stud/8"),
    (
        reading_the_low,
        LessonStep(
            R.OPEN_PAIR_HIGH_ONLY,
            _("The low card still brings it in and the high board still leads. An open pair never allows the big bet."),
        ),
    ),
    STUD_8,
)

_RAZZ = Lesson(
    "razz",
    _("Razz"),
    (
        reading_the_low,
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
    RAZZ,
)

GAME_LESSONS = (_STUD_8, _RAZZ)
