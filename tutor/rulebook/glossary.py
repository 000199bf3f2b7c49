from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tutor.stud.rules import Rule as R

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Term(NamedTuple):
    word: "StrOrPromise"
    meaning: "StrOrPromise"
    rule: R


GLOSSARY = (
    Term(
        pgettext_lazy("term", "All-in"),
        _("With every chip in the pot. The player stays in the hand, but acts no more."),
        R.ALL_IN_CALL_FOR_LESS,
    ),
    Term(pgettext_lazy("term", "Ante"), _("What everyone pays before the deal."), R.ANTE_POST),
    Term(pgettext_lazy("term", "Board"), _("One player's upcards."), R.FIRST_HIGH_BOARD),
    Term(pgettext_lazy("term", "Boxed card"), _("A card that lies face up in the deck."), R.IRR_BOXED),
    Term(pgettext_lazy("term", "Bring-in"), _("The forced bet that opens third street."), R.BRING_IN_LOWEST),
    Term(pgettext_lazy("term", "Burn"), _("The card that is set aside, face down, before a street."), R.DEAL_BURN),
    Term(pgettext_lazy("term", "Call"), _("To match the bet."), R.BET_ROUND_ENDS),
    Term(pgettext_lazy("term", "Cap"), _("The last raise that a street allows."), R.BET_CAP),
    Term(
        pgettext_lazy("term", "Change"),
        _("What goes back to a player who put out more than their wager."),
        R.CHIP_CHANGE,
    ),
    Term(pgettext_lazy("term", "Check"), _("To pass the turn when there is nothing to call."), R.BET_LIMITS),
    Term(
        pgettext_lazy("term", "Community card"),
        _("One last card for everyone, when the deck runs short."),
        R.STUB_FIRST,
    ),
    Term(pgettext_lazy("term", "Complete"), _("To bring the bring-in up to a small bet."), R.BET_COMPLETE),
    Term(
        pgettext_lazy("term", "Cut card"),
        _("The plain card onto which the deck is cut, which hides its bottom card."),
        R.ROUTINE_SHUFFLE,
    ),
    Term(
        pgettext_lazy("term", "Cut down"),
        _("To divide a stack into short ones of one height, so that it can be counted."),
        R.CHIP_COUNT,
    ),
    Term(
        pgettext_lazy("term", "Dead hand"),
        _("A hand that is ruled out of play, and cannot win the pot."),
        R.IRR_CARD_COUNT,
    ),
    Term(
        pgettext_lazy("term", "Fixed limit"),
        _("Betting in two set sizes, the small bet and the big bet, as in 5/10."),
        R.BET_LIMITS,
    ),
    Term(pgettext_lazy("term", "Floor"), _("The supervisor who rules on mistakes and disputes."), R.IRR_MISDEAL),
    Term(pgettext_lazy("term", "Fold"), _("To give up the hand."), R.IRR_FOLD_NO_BET),
    Term(pgettext_lazy("term", "Hole card"), _("A card that is dealt face down."), R.DEAL_ORDER),
    Term(
        pgettext_lazy("term", "Kicker"),
        _("An unpaired card that decides between otherwise equal hands."),
        R.HAND_RANKING,
    ),
    Term(
        pgettext_lazy("term", "Kill"),
        _("To turn a losing hand face down and put it in the muck."),
        R.ROUTINE_KILL_FIRST,
    ),
    Term(pgettext_lazy("term", "Misdeal"), _("A deal that is cancelled and begun again."), R.IRR_MISDEAL),
    Term(
        pgettext_lazy("term", "Muck"),
        _("The pile of discarded cards; also, to give up a hand unshown."),
        R.SHOWDOWN_AFTER_BET,
    ),
    Term(pgettext_lazy("term", "Odd chip"), _("The chip that is left over when a pot is split."), R.SPLIT_ODD_CHIP),
    Term(pgettext_lazy("term", "Open pair"), _("A pair among the two upcards of fourth street."), R.OPEN_PAIR_WHO),
    Term(pgettext_lazy("term", "Raise"), _("To increase the bet by one bet."), R.BET_LIMITS),
    Term(pgettext_lazy("term", "Rake"), _("What the house takes from a pot."), R.RAKE_AMOUNT),
    Term(
        pgettext_lazy("term", "Riffle"),
        _("To shuffle two halves of the deck into each other, flat on the table."),
        R.ROUTINE_SHUFFLE,
    ),
    Term(pgettext_lazy("term", "Showdown"), _("The showing of hands after the last round."), R.SHOWDOWN_CARDS_SPEAK),
    Term(
        pgettext_lazy("term", "Side pot"), _("Chips that an all-in player could not match, and cannot win."), R.POT_SIDE
    ),
    Term(
        pgettext_lazy("term", "Spread limit"),
        _("Betting of any amount from a least to a most, as in 1-5."),
        R.SPREAD_BET,
    ),
    Term(pgettext_lazy("term", "Stack"), _("A player's chips; also, twenty chips of one value."), R.CHIP_COUNT),
    Term(
        pgettext_lazy("term", "Street"),
        _("One stage of the deal with its betting, named for the number of cards held."),
        R.GAME_VERSUS_HOLDEM,
    ),
    Term(
        pgettext_lazy("term", "String bet"),
        _("A raise that is put in with more than one movement, and no word."),
        R.IRR_STRING,
    ),
    Term(pgettext_lazy("term", "Stub"), _("What is left of the deck."), R.STUB_DEAL_ON),
    Term(pgettext_lazy("term", "Tray"), _("The dealer's rack of chips, from which change is given."), R.CHIP_CHANGE),
    Term(
        pgettext_lazy("term", "Uncalled bet"),
        _("Chips that nobody matched. They go back to their player, and pay no rake."),
        R.RAKE_AMOUNT,
    ),
)
