"""The lessons on how a hand ends and is paid, and on the routine that holds it all together."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.rulebook.lessons.games import reading_the_low
from tutor.rulebook.lessons.lesson import Lesson, LessonStep
from tutor.stud.games import Game, Side
from tutor.stud.rules import Rule as R


def _reading_the_high(game: Game) -> Iterator[LessonStep]:
    if Side.HIGH in game.sides:
        text = _(
            "A player has seven cards, and exactly five play. Look for a flush and a straight before you settle for pairs."
        )
        yield LessonStep(game.half(Side.HIGH).rule, text, "read-hand", chart="ranking")


SHOWDOWN = Lesson(
    "showdown",
    _("The showdown"),
    (
        LessonStep(R.SHOWDOWN_AFTER_BET, _("After the last round the hands are shown one by one, clockwise.")),
        LessonStep(
            R.SHOWDOWN_CHECKED,
            _(
                "If nobody bet on seventh street, the board that started that round shows first. The others follow clockwise."
            ),
        ),
        _reading_the_high,
        reading_the_low,
        LessonStep(
            R.SHOWDOWN_CARDS_SPEAK,
            _(
                "Read every hand yourself, whatever its player calls it, and push the pot to the best. Between hands of one kind, compare the cards one by one."
            ),
            chart="ranking",
        ),
        LessonStep(R.SPLIT_ODD_CHIP, _("Equal hands split the pot, and sometimes one chip is left over.")),
    ),
)

ALL_INS = Lesson(
    "all-ins",
    _("All-ins"),
    (
        LessonStep(
            R.ALL_IN_CALL_FOR_LESS,
            _(
                "A player who puts in their last chip is all-in: they stay in the hand, get cards, and act no more. They may call for less, and the bet stays the same for the others."
            ),
        ),
        LessonStep(
            R.ALL_IN_UNDER_HALF,
            _(
                "An all-in that adds less than half a bet must be called, but is no bet or raise. The next raise is measured from the last full one."
            ),
        ),
        LessonStep(
            R.ALL_IN_HALF_OR_MORE,
            _(
                "An all-in that adds half a bet or more counts as a whole one. The next raise goes one bet on top of it."
            ),
        ),
        LessonStep(
            R.ALL_IN_REOPENS,
            _("A player who has already acted may raise again only if they now face at least half a bet more."),
        ),
        LessonStep(
            R.BRING_IN_PARTIAL,
            _(
                "A player with too few chips for the bring-in posts what they have. The others still owe the whole bring-in."
            ),
        ),
        LessonStep(
            R.BRING_IN_ALL_IN_ANTE,
            _("If the ante took that player's last chip, ask the next player clockwise who has chips."),
        ),
        LessonStep(R.FIRST_ALL_IN, _("On later streets, too, the turn passes clockwise from an all-in.")),
    ),
)

POTS = Lesson(
    "pots",
    _("Side pots"),
    (
        LessonStep(
            R.POT_SIDE,
            _(
                "Take the smallest all-in, and that much from everyone: this is the main pot. Do the same with what is left for each larger all-in."
            ),
            "pots",
        ),
        LessonStep(
            R.ANTE_SHORT,
            _(
                "A player who cannot pay the whole ante can win only that much from each of the others. The rest is a side pot."
            ),
        ),
        LessonStep(R.POT_AWARD_ORDER, _("At the end you work backwards, from the last side pot to the main pot.")),
        LessonStep(
            R.SHOWDOWN_SIDE_POTS,
            _("The hands are shown in the same order as the pots are settled."),
            mentions=(R.SHOWDOWN_ALL_IN,),
        ),
        LessonStep(R.SHOWDOWN_ALL_IN, _("Tournaments treat an all-in showdown differently from cash games.")),
    ),
)

RAKE = Lesson(
    "rake",
    _("The rake"),
    (
        LessonStep(
            R.RAKE_AMOUNT,
            _(
                "The house's share of a pot is the rake, and the table's sign says how much. Take it for each whole step of the chips that were matched, and stop at the cap."
            ),
            "rake",
        ),
        LessonStep(
            R.RAKE_EARLY_END,
            _("Before you take anything, see how far the hand has gone. Many rooms take nothing on third street."),
            "rake",
        ),
        LessonStep(
            R.RAKE_SIDE_POTS,
            _(
                "Side pots do not raise the rake: a hand has one cap, however many pots it has. The main pot pays first."
            ),
            "rake",
        ),
        LessonStep(
            R.RAKE_BEFORE_SPLIT, _("When a pot is shared, take the rake first, and only then look for an odd chip.")
        ),
    ),
)

ROUTINE = Lesson(
    "routine",
    _("The dealer's routine"),
    (
        LessonStep(
            R.ROUTINE_SHUFFLE,
            _("Every hand begins with the same shuffle: riffle, riffle, box, riffle, and a cut onto the cut card."),
        ),
        LessonStep(
            R.ROUTINE_PULL_BETS,
            _("Finish with the chips before you touch the deck. Bets that still lie out get mixed with the next ones."),
            chart="routine",
        ),
        LessonStep(
            R.ROUTINE_SIDE_POT,
            _("You need no sums for a side pot. Match the all-in's chips from each bet while the bets still lie out."),
        ),
        LessonStep(
            R.ROUTINE_KILL_FIRST,
            _(
                "When you push a pot, nobody who has lost it should still have cards. Then nobody can claim it afterwards."
            ),
        ),
        LessonStep(
            R.ROUTINE_WHO_RULES,
            _("Some mistakes are yours to put right. Know which, and call the floor for all the others."),
            chart="who_rules",
        ),
    ),
)
