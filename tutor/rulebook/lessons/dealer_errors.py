"""The unit on irregularities in the deal."""

from django.utils.translation import gettext_lazy as _

from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.cases import case
from tutor.rulebook.lessons.lesson import Lesson, Slide, Stop
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.house import Rulebook
from tutor.stud.irregularities import Mishap, Remedy
from tutor.stud.routine import Duty

DEALING_ERRORS = Lesson(
    "dealing-errors",
    _("Errors in the first cards"),
    (
        Slide(
            _(
                "Every dealer makes errors, and each has a set *ruling*. When in doubt, stop and call your supervisor: the *floor*."
            ),
            Stop.THIRD_DEALT,
        ),
        case(
            [Mishap.HOLE_CARD_EXPOSED],
            {
                Remedy.BECOMES_UPCARD: _(
                    "The face-down cards are *hole cards*. Expose one, and it becomes that player's upcard. Deal their third card down."
                ),
                Remedy.MISDEAL: _(
                    "The face-down cards are *hole cards*. In your room, exposing one is a *misdeal*: the hand starts again."
                ),
            },
        ),
        case(
            [Mishap.EXPOSED_HOLE_CARD_OPENS],
            {
                Remedy.UPCARD_ACTION_ON_LEFT: _(
                    "In your room, a card exposed by mistake never has to bring it in. The next player starts."
                ),
                Remedy.UPCARD_BRINGS_IN: _(
                    "In your room, an exposed card is an upcard like any other. It can be the bring-in."
                ),
                Remedy.MISDEAL: _("It does not matter which card was exposed. The hand starts again."),
            },
        ),
        case(
            [Mishap.BOTH_HOLE_CARDS_EXPOSED],
            {
                Remedy.DEAD_ANTE_BACK: _(
                    "With both hole cards exposed, a hand is *dead*: it cannot win. The player is not to blame, so return the ante."
                ),
                Remedy.MISDEAL: _("Two exposed hole cards are treated like one: nobody plays these cards."),
            },
        ),
        case(
            [Mishap.THREE_DOWN],
            _("A player with three cards down may not choose an upcard. The floor picks one at random."),
        ),
        case(
            [Mishap.BOXED_CARD],
            {
                Remedy.SET_ASIDE_DEAL_NEXT: _(
                    "A card that lies face up in the deck is *boxed*. It never plays: use the one after it."
                ),
                Remedy.SHOW_AND_MUCK: _(
                    "A card that lies face up in the deck is *boxed*. Let everyone see it, and discard it."
                ),
            },
        ),
        case(
            [Mishap.WRONG_BRING_IN, Mishap.WRONG_BRING_IN_ACTED_ON],
            _("If the wrong player brings it in, put it right. Once the next player has acted, it is too late."),
        ),
    ),
    can_now=_("You know the ruling when something goes wrong with the first three cards."),
)

_AFTER_TWO_ACTIONS = _(
    "It is too late for a misdeal once two players have acted after the bring-in. Until then, deal again."
)
_AFTER_REAL_ACTION = _("It is too late for a misdeal after any three actions, or after two if one put chips in.")

MISDEALS = Lesson(
    "misdeals",
    _("Misdeals and dead hands"),
    (
        case(
            [Mishap.WRONG_FIRST_SEAT, Mishap.TWO_BOXED_CARDS],
            _(
                "Starting at the wrong seat, missing a player or finding two boxed cards is a *misdeal*: the hand starts again."
            ),
        ),
        case(
            [
                Mishap.WRONG_FIRST_SEAT_TWO_CALLS,
                Mishap.WRONG_FIRST_SEAT_TWO_FOLDS,
                Mishap.DEALT_OUT_ONE_ACTION,
                Mishap.DEALT_OUT_THREE_FOLDS,
                Mishap.TWO_BOXED_CARDS_TWO_CALLS,
            ],
            by_house(
                "irregularities",
                {
                    Rulebook.ROBERTS: _AFTER_TWO_ACTIONS,
                    Rulebook.WSOP_CASH: _AFTER_TWO_ACTIONS,
                    Rulebook.TDA: _AFTER_REAL_ACTION,
                    Rulebook.WSOP_TOURNAMENT: _AFTER_REAL_ACTION,
                },
            ),
        ),
        case(
            [Mishap.EXTRA_CARD_BEFORE_ACTION],
            _("An extra card that is found before any action means that the hand starts again."),
        ),
        case(
            [Mishap.EIGHT_CARDS, Mishap.FIVE_CARDS],
            _("At the showdown, a hand with too many or too few cards is *dead*: it cannot win."),
        ),
        case(
            [Mishap.NO_LAST_CARD],
            {
                Remedy.MAY_BE_RULED_LIVE: _(
                    "One exception: a hand that lacks only its seventh card may still play, if the floor agrees."
                ),
                Remedy.DEAD_HAND: _("In your room there is no exception, even when only the seventh card is missing."),
            },
        ),
        case(
            [Mishap.DUPLICATE_CARD],
            _("The same card twice means a *fouled deck*. Nobody wins, and everyone gets their chips back."),
        ),
    ),
    can_now=_("You know when a hand starts again, and when one player's hand is dead."),
)

LATER_ERRORS = Lesson(
    "later-errors",
    _("Errors on later streets"),
    (
        case(
            [Mishap.PREMATURE_UPCARD],
            {
                Remedy.SET_ASIDE_THE_STREET: _(
                    "A card dealt before the betting ends never plays. Nor do the cards that the others would have had."
                ),
                Remedy.RESHUFFLE_NO_BURN: _(
                    "A card dealt before the betting ends never plays. Shuffle it back at once, and do not burn again."
                ),
            },
        ),
        case(
            [Mishap.PREMATURE_LAST_CARD_SEEN],
            _("An early last card is kept once its player has seen it. That player cannot then bet or raise on sixth."),
        ),
        case(
            [Mishap.NO_BURN, Mishap.TWO_BURNS],
            _("If you burned no card, or two, put each card where it belongs while you still can."),
        ),
        case([Mishap.NO_BURN_ACTED_ON], _("Once players have acted on a street, it is too late to mend a wrong burn.")),
        case(
            [Mishap.NO_BURN_LAST_CARD_SEEN],
            _("A last card that a player has seen cannot be taken back, even after a wrong burn."),
        ),
    ),
    can_now=_("You know the ruling when a card comes too soon, or the burn goes wrong."),
)

UNIT = Unit(
    "dealing-errors",
    _("When the deal goes wrong"),
    (DEALING_ERRORS, MISDEALS, LATER_ERRORS),
    _("Catch a card that shows"),
    frozenset({Duty.STOP, Duty.REMEDY, Duty.LET_BE}),
    (Mishap.HOLE_CARD_EXPOSED, Mishap.BOXED_CARD, Mishap.TWO_BOXED_CARDS),
)
