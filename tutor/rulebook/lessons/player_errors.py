"""The unit on what players do wrong."""

from django.utils.translation import gettext_lazy as _

from tutor.rulebook.lessons.cases import case
from tutor.rulebook.lessons.lesson import Lesson
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.irregularities import Mishap, Remedy
from tutor.stud.routine import Duty

BETTING_ERRORS = Lesson(
    "betting-errors",
    _("Wrong amounts"),
    (
        case(
            [Mishap.STRING_RAISE],
            _("A silent raise must go in with one movement. Going back for more is a *string raise*, and only calls."),
        ),
        case(
            [Mishap.SHORT_RAISE_OF_HALF, Mishap.SHORT_RAISE_UNDER_HALF],
            _("Silent chips that cover the call and half a raise must become a full raise. Anything less only calls."),
        ),
        case([Mishap.LARGE_CHIP], _("Facing a bet, one large chip never raises unless the player says so.")),
        case(
            [Mishap.UNDERBET],
            {
                Remedy.MADE_UP_NO_RAISE: _(
                    "Correct a bet that is too small, if the street is not over. Whoever called it cannot then raise."
                ),
                Remedy.MADE_UP: _("Correct a bet that is too small, if the street is not over."),
            },
        ),
    ),
    can_now=_("You can rule on a string raise, a short raise and a bet that is too small."),
)

OUT_OF_TURN = Lesson(
    "out-of-turn",
    _("Acting out of turn"),
    (
        case(
            [Mishap.EARLY_BET_THEN_CHECK],
            {
                Remedy.MAY_BE_BINDING: _(
                    "Take the action back to the player who was skipped. If they only check, the early bet may have to stand."
                ),
                Remedy.BINDING: _(
                    "Take the action back to the player who was skipped. If they only check, the early bet is *binding*: it stands."
                ),
            },
        ),
        case(
            [Mishap.EARLY_CALL_THEN_RAISE],
            _("If the skipped player bets or raises, things have changed. The early player decides afresh."),
        ),
        case(
            [Mishap.EARLY_CALL_THEN_CALL],
            {
                Remedy.FREE_TO_CHOOSE: _(
                    "In your room, even a call by the skipped player frees the one who acted early."
                ),
                Remedy.BINDING: _(
                    "In your room, a call by the skipped player changes nothing. The early action stands."
                ),
            },
        ),
        case([Mishap.EARLY_FOLD_THEN_RAISE], _("A fold out of turn always stands, whatever the skipped player does.")),
        case([Mishap.EARLY_CHECK], _("A player who checks out of turn has given up betting or raising on that turn.")),
    ),
    can_now=_("You can take the action back, and say whether an early move stands."),
)

LEAVING_A_HAND = Lesson(
    "leaving-a-hand",
    _("Absent and folding players"),
    (
        case(
            [Mishap.ABSENT, Mishap.ABSENT_OPENER],
            _("Never wait for an absent player. They lose their ante, and the bring-in too if it falls to them."),
        ),
        case(
            [Mishap.ABSENT_BACK_IN_TIME],
            {
                Remedy.HAND_PLAYS: _("In your room, an absent player's hand lives until the action reaches it."),
                Remedy.DEAD_HAND: _(
                    "In your room, a player must be seated when third street's last card is dealt. Coming back later is too late."
                ),
            },
        ),
        case(
            [Mishap.FOLD_WITH_NO_BET],
            {
                Remedy.SEAT_GETS_CARDS: _(
                    "A player who folds with no bet to face is out. Keep dealing to that seat until there is a bet."
                ),
                Remedy.FOLD: _("A player who folds with no bet to face is out, and cannot take it back."),
            },
        ),
        case(
            [Mishap.UPCARDS_PICKED_UP],
            _("Upcards stay on the table. A player who picks them up, facing a bet, has folded."),
        ),
        case([Mishap.UPCARDS_TURNED_DOWN], _("Turning the upcards face down, facing a bet, also gives up the hand.")),
    ),
    can_now=_("You can rule on an absent player, and know a fold when you see one."),
)

UNIT = Unit(
    "player-errors",
    _("When a player goes wrong"),
    (BETTING_ERRORS, OUT_OF_TURN, LEAVING_A_HAND),
    _("Catch a player's error"),
    frozenset({Duty.STOP, Duty.REMEDY, Duty.LET_BE}),
)
