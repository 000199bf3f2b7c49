"""The words of the table. tests/rulebook/test_glossary.py fails if a page uses one that is not here."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tutor.stud.rules import Rule as R

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Term(NamedTuple):
    word: "StrOrPromise"
    meaning: "StrOrPromise"
    rule: R | None = None
    also: tuple[str, ...] = ()  # other English words for it, besides its regular endings


GLOSSARY = (
    Term(
        pgettext_lazy("term", "Action"),
        _("A player's turn, or what they do with it. “The action is on seat 3.”"),
        R.BET_ROUND_ENDS,
    ),
    Term(
        pgettext_lazy("term", "All-in"),
        _("With every chip in the pot. The player stays in the hand, but acts no more."),
        R.ALL_IN_CALL_FOR_LESS,
    ),
    Term(pgettext_lazy("term", "Ante"), _("What everyone pays before the deal."), R.ANTE_POST),
    Term(pgettext_lazy("term", "Audition"), _("The test that a card room gives a dealer before hiring them.")),
    Term(
        pgettext_lazy("term", "Bet"),
        _("To be the first to put chips in on a street; also, those chips."),
        R.BET_LIMITS,
        also=("wager", "bettor"),
    ),
    Term(pgettext_lazy("term", "Big bet"), _("The larger size at fixed limit: the 10 of 5/10."), R.BET_LIMITS),
    Term(
        pgettext_lazy("term", "Blind"),
        _("In hold'em, a bet that a player must post before the deal."),
        R.GAME_VERSUS_HOLDEM,
        also=("big blind", "small blind"),
    ),
    Term(pgettext_lazy("term", "Board"), _("One player's upcards."), R.FIRST_HIGH_BOARD),
    Term(
        pgettext_lazy("term", "Box the deck"),
        _("To move the deck in a few packets from top to bottom, as part of the shuffle."),
        R.ROUTINE_SHUFFLE,
        also=("box",),
    ),
    Term(pgettext_lazy("term", "Boxed card"), _("A card that lies face up in the deck."), R.IRR_BOXED),
    Term(
        pgettext_lazy("term", "Bring-in"),
        _("The forced bet that opens third street."),
        R.BRING_IN_LOWEST,
        also=("bring in", "bring it in", "brings in", "brings it in"),
    ),
    Term(
        pgettext_lazy("term", "Burn"),
        _("The card that is set aside, face down, before a street."),
        R.DEAL_BURN,
        also=("burn card",),
    ),
    Term(
        pgettext_lazy("term", "Button"),
        _("In hold'em, the disc that moves round the table and sets the order of play."),
        R.GAME_VERSUS_HOLDEM,
    ),
    Term(
        pgettext_lazy("term", "Buy-in"), _("The chips that a player buys to sit down or to play on."), also=("buys in",)
    ),
    Term(
        pgettext_lazy("term", "Call"),
        _("To match the bet. A dealer's call is what the dealer says aloud."),
        R.BET_ROUND_ENDS,
        also=("caller",),
    ),
    Term(
        pgettext_lazy("term", "Cap"),
        _("The last raise that a street allows; also, the most rake that a hand pays."),
        R.BET_CAP,
    ),
    Term(
        pgettext_lazy("term", "Cards speak"),
        _("A hand is what its cards make, whatever its player calls it."),
        R.SHOWDOWN_CARDS_SPEAK,
    ),
    Term(
        pgettext_lazy("term", "Cash game"),
        _("A game whose chips stand for money, as they do not in a tournament."),
        also=("live-action",),
    ),
    Term(
        pgettext_lazy("term", "Change"),
        _("What goes back to a player who put out more than their wager."),
        R.CHIP_CHANGE,
    ),
    Term(pgettext_lazy("term", "Check"), _("To pass the turn when there is nothing to call."), R.BET_LIMITS),
    Term(
        pgettext_lazy("term", "Check-raise"),
        _("To check, and then raise on the same street when someone bets."),
        R.BET_LIMITS,
    ),
    Term(
        pgettext_lazy("term", "Community card"),
        _("One last card for everyone, when the deck runs short."),
        R.STUB_FIRST,
    ),
    Term(
        pgettext_lazy("term", "Complete"),
        _("To bring the bring-in up to a small bet."),
        R.BET_COMPLETE,
        also=("completion",),
    ),
    Term(
        pgettext_lazy("term", "Cut"),
        _("To put the top part of the deck under the rest; also, a short stack of chips for counting."),
        R.ROUTINE_SHUFFLE,
    ),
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
        also=("dead",),
    ),
    Term(pgettext_lazy("term", "Dead money"), _("Chips in the pot that count towards nobody's bet."), R.ANTE_DEAD),
    Term(pgettext_lazy("term", "Door card"), _("A player's first upcard, dealt on third street."), R.DEAL_ORDER),
    Term(pgettext_lazy("term", "Draw"), _("Cards that could still become a straight or a flush."), R.FIRST_NO_DRAWS),
    Term(
        pgettext_lazy("term", "Exposed card"),
        _("A card that was seen when it should have stayed face down."),
        R.IRR_ONE_HOLE_EXPOSED,
        also=("exposed",),
    ),
    Term(pgettext_lazy("term", "False alarm"), _("Stopping the game when nothing is wrong.")),
    Term(pgettext_lazy("term", "Felt"), _("The cloth on the table, and so the table itself.")),
    Term(
        pgettext_lazy("term", "Fixed limit"),
        _("Betting in two set sizes, the small bet and the big bet, as in 5/10."),
        R.BET_LIMITS,
    ),
    Term(pgettext_lazy("term", "Floor"), _("The supervisor who rules on mistakes and disputes."), R.ROUTINE_WHO_RULES),
    Term(pgettext_lazy("term", "Flush"), _("Five cards of one suit."), R.HAND_RANKING),
    Term(pgettext_lazy("term", "Fold"), _("To give up the hand."), R.IRR_FOLD_NO_BET),
    Term(
        pgettext_lazy("term", "Fouled deck"),
        _("A deck that is not the right 52 cards, such as one with a card twice."),
        R.IRR_FOULED_DECK,
    ),
    Term(
        pgettext_lazy("term", "Four of a kind"),
        _("Four cards of one rank. Also called quads."),
        R.HAND_RANKING,
        also=("quads",),
    ),
    Term(pgettext_lazy("term", "Full house"), _("Three cards of one rank and two of another."), R.HAND_RANKING),
    Term(
        pgettext_lazy("term", "Hand"),
        _("One deal, from the antes to the push; also, a player's cards, or the best five of them."),
        R.HAND_RANKING,
    ),
    Term(pgettext_lazy("term", "Heads-up"), _("With only two players in the hand."), R.BET_CAP_LIFTED),
    Term(
        pgettext_lazy("term", "High card"),
        _("A hand with no pair or better, named for its top card: “king high”."),
        R.HAND_RANKING,
    ),
    Term(
        pgettext_lazy("term", "High hand"),
        _("The best hand by the usual ranking. In Stud/8 it shares the pot with the low."),
        R.SPLIT_HIGH_LOW,
        also=("for high", "best high", "high half"),
    ),
    Term(
        pgettext_lazy("term", "Hold'em"),
        _("The poker game with two hole cards each and five shared cards: the flop, the turn and the river."),
        R.GAME_VERSUS_HOLDEM,
        also=("flop", "river"),
    ),
    Term(
        pgettext_lazy("term", "Hole card"),
        _("A card that is dealt face down. Also called a downcard."),
        R.DEAL_ORDER,
        also=("downcard",),
    ),
    Term(
        pgettext_lazy("term", "House rules"),
        _("A card room's own choices on the points where rulebooks differ."),
        also=("house",),
    ),
    Term(
        pgettext_lazy("term", "Irregularity"),
        _("Anything that goes wrong in a hand, by the dealer's fault or a player's."),
        R.ROUTINE_WHO_RULES,
        also=("irregularities", "mishap"),
    ),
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
    Term(
        pgettext_lazy("term", "Live hand"),
        _("A hand that has not been folded or killed."),
        R.DEAL_ORDER,
        also=("live player",),
    ),
    Term(
        pgettext_lazy("term", "Low hand"),
        _("Five cards read for how small they are, with the ace low. The best is 5-4-3-2-A, the wheel."),
        R.HAND_RAZZ,
        also=("for low", "best low", "a low", "no low", "wheel"),
    ),
    Term(
        pgettext_lazy("term", "Main pot"),
        _("The pot that every live hand can win, the smallest all-in too."),
        R.POT_SIDE,
    ),
    Term(pgettext_lazy("term", "Misdeal"), _("A deal that is cancelled and begun again."), R.IRR_MISDEAL),
    Term(
        pgettext_lazy("term", "Muck"),
        _("The pile of discarded cards; also, to give up a hand unshown."),
        R.SHOWDOWN_AFTER_BET,
    ),
    Term(pgettext_lazy("term", "Odd chip"), _("The chip that is left over when a pot is split."), R.SPLIT_ODD_CHIP),
    Term(pgettext_lazy("term", "Open pair"), _("A pair among the two upcards of fourth street."), R.OPEN_PAIR_WHO),
    Term(
        pgettext_lazy("term", "Opener"),
        _("The player whose upcard must start the betting on third street."),
        R.BRING_IN_LOWEST,
    ),
    Term(pgettext_lazy("term", "Out of turn"), _("Before the action has reached that player."), R.IRR_OUT_OF_TURN),
    Term(
        pgettext_lazy("term", "Oversize chip"),
        _("One chip that is worth more than the bet, put out without a word."),
        R.IRR_OVERSIZE_CHIP,
        also=("large chip", "oversized chip"),
    ),
    Term(pgettext_lazy("term", "Pair"), _("Two cards of one rank."), R.HAND_RANKING),
    Term(
        pgettext_lazy("term", "Player error"),
        _("A player's mistake that the dealer must catch, such as a wrong amount."),
        R.ROUTINE_WHO_RULES,
    ),
    Term(pgettext_lazy("term", "Post"), _("To put in an ante or the bring-in."), R.ANTE_POST),
    Term(pgettext_lazy("term", "Pot"), _("The chips in the middle, which the hand is played for."), R.POT_SIDE),
    Term(pgettext_lazy("term", "Pull in"), _("To bring the antes or the bets into the pot."), R.ROUTINE_PULL_BETS),
    Term(pgettext_lazy("term", "Push"), _("To give a pot to its winner."), R.ROUTINE_KILL_FIRST),
    Term(
        pgettext_lazy("term", "Quarter"),
        _("A fourth of the pot: what each of two players gets when they tie for one half. Also, a chip of 25."),
        R.SPLIT_HIGH_LOW,
    ),
    Term(
        pgettext_lazy("term", "Raise"),
        _("To put in more than the bet, so that the others must match it or fold."),
        R.BET_LIMITS,
    ),
    Term(pgettext_lazy("term", "Rake"), _("What the house takes from a pot."), R.RAKE_AMOUNT),
    Term(pgettext_lazy("term", "Rank"), _("A card's number or picture, from the two up to the ace."), R.HAND_RANKING),
    Term(pgettext_lazy("term", "Razz"), _("Stud in which the lowest hand takes the whole pot."), R.HAND_RAZZ),
    Term(
        pgettext_lazy("term", "Remedy"),
        _("The ruling that puts an irregularity right."),
        R.ROUTINE_WHO_RULES,
        also=("remedies", "ruling"),
    ),
    Term(pgettext_lazy("term", "Reopen"), _("To let a player who has already acted raise again."), R.ALL_IN_REOPENS),
    Term(
        pgettext_lazy("term", "Riffle"),
        _("To shuffle two halves of the deck into each other, flat on the table."),
        R.ROUTINE_SHUFFLE,
    ),
    Term(
        pgettext_lazy("term", "Round"),
        _("The betting on one street, until everyone has acted and the bets are level."),
        R.BET_ROUND_ENDS,
        also=("betting round",),
    ),
    Term(pgettext_lazy("term", "Scoop"), _("To win both the high and the low half of a pot."), R.SPLIT_HIGH_LOW),
    Term(
        pgettext_lazy("term", "Seven-Card Stud"),
        _("Poker in which each player gets seven cards of their own, four of them face up."),
        R.GAME_VERSUS_HOLDEM,
        also=("stud",),
    ),
    Term(pgettext_lazy("term", "Shift"), _("A spell of dealing in the box, hand after hand.")),
    Term(
        pgettext_lazy("term", "Short stack"),
        _("A player with too few chips for the full ante, bet or raise."),
        R.ALL_IN_CALL_FOR_LESS,
    ),
    Term(pgettext_lazy("term", "Showdown"), _("The showing of hands after the last round."), R.SHOWDOWN_CARDS_SPEAK),
    Term(
        pgettext_lazy("term", "Side pot"), _("Chips that an all-in player could not match, and cannot win."), R.POT_SIDE
    ),
    Term(
        pgettext_lazy("term", "Sign-in slip"),
        _("The paper from your instructor that has your personal code."),
        also=("slip",),
    ),
    Term(pgettext_lazy("term", "Small bet"), _("The smaller size at fixed limit: the 5 of 5/10."), R.BET_LIMITS),
    Term(
        pgettext_lazy("term", "Split"),
        _("To share a pot between hands that tie, or between high and low."),
        R.SPLIT_HIGH_LOW,
        also=("chop",),
    ),
    Term(
        pgettext_lazy("term", "Spread limit"),
        _("Betting of any amount between a minimum and a maximum, as in 1-5."),
        R.SPREAD_BET,
        also=("spread",),
    ),
    Term(pgettext_lazy("term", "Stack"), _("A player's chips; also, twenty chips of one value."), R.CHIP_COUNT),
    Term(
        pgettext_lazy("term", "Stakes"),
        _("The ante, the bring-in and the sizes of the bets at a table."),
        R.BET_LIMITS,
        also=("limit",),
    ),
    Term(pgettext_lazy("term", "Straight"), _("Five cards of ranks in a row, in any suits."), R.HAND_RANKING),
    Term(
        pgettext_lazy("term", "Straight flush"),
        _("Five cards of ranks in a row, all of one suit. Up to the ace, it is a royal flush."),
        R.HAND_RANKING,
        also=("royal flush",),
    ),
    Term(
        pgettext_lazy("term", "Street"),
        _("One stage of the deal with its betting, named for the number of cards held."),
        R.GAME_VERSUS_HOLDEM,
    ),
    Term(
        pgettext_lazy("term", "String raise"),
        _("A raise that is put in with more than one movement, and no word. Also called a string bet."),
        R.IRR_STRING,
        also=("string bet", "string"),
    ),
    Term(pgettext_lazy("term", "Stub"), _("What is left of the deck."), R.STUB_DEAL_ON),
    Term(
        pgettext_lazy("term", "Stud/8"),
        _("Stud in which the high hand splits the pot with the best low of eight or better."),
        R.HAND_EIGHT_OR_BETTER,
        also=("eight or better",),
    ),
    Term(pgettext_lazy("term", "Suit"), _("Clubs, diamonds, hearts or spades."), R.BRING_IN_SUIT),
    Term(
        pgettext_lazy("term", "TDA"), _("The Tournament Directors Association, which publishes rules for tournaments.")
    ),
    Term(
        pgettext_lazy("term", "The box"),
        _("The dealer's seat. You take it under Deal, and deal whole hands in real time."),
    ),
    Term(
        pgettext_lazy("term", "Three of a kind"),
        _("Three cards of one rank. Also called trips."),
        R.HAND_RANKING,
        also=("trips",),
    ),
    Term(pgettext_lazy("term", "Tray"), _("The dealer's rack of chips, from which change is given."), R.CHIP_CHANGE),
    Term(pgettext_lazy("term", "Two pair"), _("Two cards of one rank and two of another."), R.HAND_RANKING),
    Term(
        pgettext_lazy("term", "Uncalled bet"),
        _("Chips that nobody matched. They go back to their player, and pay no rake."),
        R.RAKE_AMOUNT,
        also=("uncalled",),
    ),
    Term(pgettext_lazy("term", "Underbet"), _("A bet that is less than the limit requires."), R.IRR_UNDERBET),
    Term(pgettext_lazy("term", "Upcard"), _("A card that is dealt face up."), R.DEAL_ORDER),
    Term(
        pgettext_lazy("term", "WSOP"),
        _("The World Series of Poker, which publishes rules for cash games and for tournaments."),
    ),
)
