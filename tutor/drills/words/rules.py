"""Each rule's title, wording and sources."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from tutor.drills.words.games import GAME_WORDS
from tutor.drills.words.house import setting_text
from tutor.drills.words.manual import exceptions_to_who_rules, own_rulings, who_settles
from tutor.drills.words.mishaps import WHAT_TO_DO
from tutor.drills.words.rule_page import Wording
from tutor.stud.announcements import passes_over_face_pairs
from tutor.stud.chips_in_silence import has_own_large_chip, has_own_short_raise
from tutor.stud.games import GAMES, Game
from tutor.stud.house import CLASSIC, ROBERTS, TDA, WSOP_CASH, WSOP_TOURNAMENT, HouseRules
from tutor.stud.irregularities import (
    TABLE,
    Mishap,
    Referral,
    is_reassigned,
    mishaps_of,
    remedy_for,
    sequels_of,
    why_the_floor,
)
from tutor.stud.rules import Rule, Unsettled

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_BOOKS = {
    "Classic": _("the Classic rules"),
    "Practice": _("common card-room practice"),
    "House": _("the house's own choice"),
    "WDG": _("WSOP Dealer Guide (2010)"),
    "RR": _("Robert's Rules of Poker"),
    "WL": _("WSOP Live-Action Rules (2026)"),
    "WT": _("WSOP Tournament Rules (2026)"),
    "TDA": _("Poker TDA Rules (2024)"),
}

_PRESET_OF = {"Classic": CLASSIC, "RR": ROBERTS, "WL": WSOP_CASH, "WT": WSOP_TOURNAMENT, "TDA": TDA}

_USUALLY_THE_DEALER = _("As a rule you name the remedy yourself and go on, unless a player objects.")
_STOP_AT_ONCE = _("Stop it at once: if others have already acted behind it, call the floor.")
_HOUSES_OWN = _("This house has its own remedy.")
_NAME_AND_RETURN = _("Name the action, and return what is over before the next card.")
# The mishaps whose remedies these rules repeat.
_SILENT_CHIPS = {
    Rule.CHIP_CHANGE: [Mishap.LARGE_CHIP],
    Rule.CHIP_SEVERAL: [Mishap.SHORT_RAISE_OF_HALF, Mishap.SHORT_RAISE_UNDER_HALF],
}

RULES = {
    **{rule: wording for words in GAME_WORDS.values() for rule, wording in words.rules.items()},
    Rule.GAME_VERSUS_HOLDEM: Wording(
        _("Stud is not hold'em"),
        "Classic",
        _(
            "Stud has five betting rounds. Antes take the place of blinds, there are no community cards, and the cards on the table set the order of action, not a button."
        ),
    ),
    Rule.ANTE_POST: Wording(
        _("The antes"),
        "Classic",
        _(
            "Before any card is dealt, each player puts out the ante and the dealer gathers the antes into the pot. A small game may have none."
        ),
    ),
    Rule.ANTE_DEAD: Wording(
        _("The ante is dead money"),
        "Practice",
        _("An ante belongs to the pot. It is never part of a later call or bet."),
    ),
    Rule.ANTE_SHORT: Wording(
        _("A short ante"),
        "Practice",
        _(
            "A player who cannot pay the whole ante posts what they have and is all-in. They can win only that much from each opponent; the rest is a side pot."
        ),
    ),
    Rule.DEAL_ORDER: Wording(
        _("The order of the deal"),
        "Classic; WT 7C",
        _(
            "Deal one card at a time, clockwise from your left, to everyone who has not folded, all-in or not. The first two cards go down, the next four up, and the last down."
        ),
    ),
    Rule.DEAL_BURN: Wording(
        _("The burn"),
        "TDA 38, RP-10H; WL 232",
        _(
            "Burn one card before fourth, fifth, sixth and seventh street. Keep the burns away from the muck: you may need them."
        ),
    ),
    Rule.BRING_IN_LOWEST: Wording(
        _("The lowest upcard brings in"),
        "Classic; WL 219, 244",
        _(
            "On third street the lowest upcard must open, and cannot check or fold. The ace counts high, in Stud/8 as well."
        ),
    ),
    Rule.BRING_IN_SUIT: Wording(
        _("Suits break a tie for the bring-in"),
        "Classic; WL 150, 219",
        _(
            "Rank comes first. Between equal ranks, the suits run from lowest to highest: clubs, diamonds, hearts, spades."
        ),
    ),
    Rule.BRING_IN_FULL_BET: Wording(
        _("Opening for a full bet"),
        "RR; WL 220",
        _("The opener posts the bring-in or makes a whole small bet. Only an all-in may fall between the two."),
    ),
    Rule.BRING_IN_NO_OPTION: Wording(
        _("The bring-in has no option"),
        "Classic",
        _(
            "If everyone just calls the bring-in or folds, the round is over. Unlike a big blind, the bring-in gets no second turn."
        ),
    ),
    Rule.BRING_IN_ALL_IN_ANTE: Wording(
        _("The opener is all-in for the ante"),
        "RR; WL 221; TDA RP-10E",
        _(
            "If the player whose card should open has no chips, the turn goes clockwise to the next player who has. That player may fold, bring in or bet, and a fold passes the choice on."
        ),
    ),
    Rule.BRING_IN_PARTIAL: Wording(
        _("Part of a bring-in"),
        "WL 221; WT 7C",
        _(
            "An opener who has less than the bring-in posts what they have. Everyone else still owes the whole bring-in."
        ),
    ),
    Rule.BET_LIMITS: Wording(
        _("Small bets and big bets"),
        "Classic; WL 128",
        _(
            "Bets and raises are one small bet on third and fourth street, and one big bet from fifth street on. A player may check and then raise."
        ),
    ),
    Rule.BET_ROUND_ENDS: Wording(
        _("When a round ends"),
        "Classic",
        _(
            "The turn passes clockwise until everyone with cards and chips has acted and matched the bet. Nobody may raise when no opponent has chips to answer with, and unmatched chips go back."
        ),
    ),
    Rule.BET_COMPLETE: Wording(
        _("Completing the bring-in"),
        "RR; WL 130, 223",
        _("It counts as the street's bet, not as a raise."),
        switch="first_raise",
    ),
    Rule.BET_CAP: Wording(
        _("The cap"),
        "RR; WL 130; WT 100b; TDA 48",
        _("A completion counts as the bet. After the cap nobody may raise, not even all-in for less."),
        switch="raise_cap",
    ),
    Rule.BET_CAP_LIFTED: Wording(
        _("The cap with two players"),
        "RR; WL 131; TDA 48",
        _("Players who are all-in are not counted, and a fold after the cap does not lift it."),
        switch="cap_lifted",
    ),
    Rule.OPEN_PAIR_WHO: Wording(
        _("An open pair on fourth street"),
        "Classic; RR; WL 224; TDA RP-10F; WT 7C",
        _("Only upcards count, and only in Seven-Card Stud."),
        switch="open_pair",
    ),
    Rule.OPEN_PAIR_RAISES: Wording(
        _("Raises after an open pair"),
        "RR; WL 224",
        _(
            "Where an open pair allows both sizes, a small bet may be raised by either. After one big bet or raise, every raise on that street is big, whoever makes it."
        ),
    ),
    Rule.OPEN_PAIR_HIGH_ONLY: Wording(
        _("No big bet in Stud/8 or Razz"),
        "RR; WL 237, 241",
        _("In Stud/8 and Razz an open pair changes nothing. Fourth street is played for the small bet."),
    ),
    Rule.FIRST_HIGH_BOARD: Wording(
        _("The best board acts first"),
        "Classic; WL 219",
        _(
            "From fourth street on, the best poker hand among the live boards acts first, and may check. Judge it afresh on every street."
        ),
    ),
    Rule.FIRST_NO_DRAWS: Wording(
        _("Draws do not count"),
        "Practice",
        _(
            "A board is quads, trips, two pair, a pair or high cards, with kickers compared in order. Four to a straight or a flush is only high cards."
        ),
    ),
    Rule.FIRST_TIE: Wording(_("Tied boards"), "RR; WL 219; TDA RP-10D; WT 7C", switch="board_tie"),
    Rule.FIRST_ALL_IN: Wording(
        _("The leading board is all-in"),
        "WL 244; WT 7C",
        _(
            "When the leading board has no chips, the action starts with the next player clockwise who has, not with the second-best board."
        ),
    ),
    Rule.FIRST_SEVENTH: Wording(
        _("Who leads on seventh street"),
        "Classic",
        _("The last card is dealt down, so the same four upcards decide again, among the players who are still in."),
    ),
    Rule.ALL_IN_UNDER_HALF: Wording(
        _("An all-in of less than half a bet"),
        "RR; WL 133; TDA 47-B",
        _(
            "The others must match it, but it is not a bet or a raise, and does not count towards the cap. The next raise goes on top of the last bet or raise that counted."
        ),
    ),
    Rule.ALL_IN_HALF_OR_MORE: Wording(
        _("An all-in of half a bet or more"),
        "RR; WL 133; TDA 47-B",
        _("It counts as a bet or a raise, towards the cap too. The next raise goes one whole bet on top of it."),
    ),
    Rule.ALL_IN_REOPENS: Wording(
        _("When the betting reopens"),
        "RR; WL 133; TDA 47-B",
        _(
            "A player who has already acted may raise only after a full wager, or when they face at least half a bet. Several short all-ins add up."
        ),
    ),
    Rule.ALL_IN_CALL_FOR_LESS: Wording(
        _("Calling all-in for less"),
        "RR; WL 133; TDA 47-B",
        _("A player may call with whatever they have left. The bet stays the same for everyone else."),
    ),
    Rule.POT_SIDE: Wording(
        _("Side pots"),
        "Practice",
        _(
            "From each opponent, a player can win only as much as they put in themselves, antes included. A folded player's chips stay in the pots that they reached."
        ),
    ),
    Rule.POT_AWARD_ORDER: Wording(
        _("The order of the pots"),
        "WL 149, 153; TDA 21; WT 74",
        _("Settle each pot by itself. Begin with the last side pot and end with the main pot."),
    ),
    Rule.SHOWDOWN_AFTER_BET: Wording(
        _("Showing after a bet"),
        "Classic; WL 149; TDA 17-A",
        _(
            "The others follow clockwise, and may show or muck. An all-in that raised the amount to call counts as a raise here."
        ),
        switch="shows_first",
    ),
    Rule.SHOWDOWN_CHECKED: Wording(
        _("Showing with no bet"),
        "RR; TDA 17-A; WT 72",
        _(
            "If nobody bet on seventh street, the board that led that street shows first, even if it is all-in. The others follow clockwise."
        ),
    ),
    Rule.SHOWDOWN_SIDE_POTS: Wording(
        _("Showing with side pots"),
        "RR; WL 149",
        _(
            "The players in the last side pot show first, then those who are only in earlier pots. Each group keeps the usual clockwise order."
        ),
    ),
    Rule.SHOWDOWN_ALL_IN: Wording(
        _("Showing after an all-in"),
        "TDA 16, RP-10B; WT 70",
        _("Seventh street is dealt down either way."),
        switch="all_in_face_up",
    ),
    Rule.SHOWDOWN_CARDS_SPEAK: Wording(
        _("Cards speak"),
        "RR; WL 143-146; TDA 12",
        _("A hand is worth what its cards make, whatever its owner calls it. The last live hand wins without showing."),
    ),
    Rule.HAND_RANKING: Wording(
        _("The ranking of hands"),
        "Practice",
        _(
            "The best five cards play. From the top: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card. The ace ends a straight or starts it, but a straight never turns the corner. Suits do not win pots."
        ),
    ),
    Rule.SPLIT_HIGH_LOW: Wording(
        _("Splitting high and low"),
        "RR; WL 153, 248; TDA 20-C; WT 73",
        _(
            "Halve the pot first; an odd chip goes to the high half. Then share each half among those who tie for it: two get a quarter each. If the same players tie both ways, share the pot as one."
        ),
    ),
    Rule.SPLIT_ODD_CHIP: Wording(
        _("The odd chip"),
        "RR; WL 153; TDA 20-B; WT 73",
        _("Tied hands share down to the smallest chip, and nobody gets more than one odd chip."),
        switch="odd_chip",
    ),
    Rule.STUB_COUNT_FIRST: Wording(
        _("A short stub: count first"),
        "TDA RP-10H; WL 232",
        _(
            "Before seventh street you need a card for each player, a burn, and a bottom card that is never dealt. If the stub is short of that, shuffle the three burns in. If it is still short, turn one community card."
        ),
    ),
    Rule.STUB_DEAL_ON: Wording(
        _("A short stub: deal on"),
        "RR",
        _(
            "Deal down to the last card, shuffle it with the burns and go on, skipping the new burn if someone would be left short. If stub and burns together are fewer than the players, turn one community card instead."
        ),
    ),
    Rule.STUB_FIRST: Wording(_("Who leads with a community card"), "RR; TDA RP-10H", switch="community_card_leads"),
    Rule.IRR_ONE_HOLE_EXPOSED: Wording(
        _("One hole card exposed"),
        "RR; WL 218; TDA RP-10A; WT 88a",
        _("A card that the table has seen cannot stay a hole card."),
    ),
    Rule.IRR_TWO_HOLES_EXPOSED: Wording(
        _("Both hole cards exposed"),
        "RR; WT 88a",
        _("A player has only one upcard on third street, so two exposed cards cannot be put right."),
    ),
    Rule.IRR_THREE_DOWN: Wording(
        _("Three cards dealt down"),
        "WT 7C",
        _("Every hand needs an upcard, and a player must not get to choose their own."),
    ),
    Rule.IRR_WRONG_BRING_IN: Wording(
        _("The wrong player brings in"),
        "RR; WL 222; WT 7C",
        _("What matters is whether the next player has acted. Once someone has, the bet stands."),
    ),
    Rule.IRR_ABSENT: Wording(
        _("An absent player"),
        "RR; WL 225; TDA 30, RP-10C; WT 82, 7C",
        _("The table does not wait, and being away does not excuse a forced bet."),
    ),
    Rule.IRR_PREMATURE: Wording(
        _("A card dealt too soon"),
        "RR; WL 127, 231; TDA RP-5D; WT 90f",
        _(
            "Nobody should bet knowing a card that has yet to come, so an early card is kept out of play where that is possible."
        ),
    ),
    Rule.IRR_SEVENTH_UP_FIRST: Wording(
        _("The first player's last card dealt up"),
        "RR; WL 234; TDA RP-10B",
        _(
            "That player has lost a hidden card while nobody else has been dealt one yet. Each rulebook evens this out in its own way."
        ),
    ),
    Rule.IRR_SEVENTH_UP_LATER: Wording(
        _("A later player's last card dealt up"),
        "RR; WL 234; TDA RP-10B",
        _("Others already have their last card down, so turning the rest up could not make it even."),
    ),
    Rule.IRR_SEVENTH_UP_HEADS_UP: Wording(
        _("A last card dealt up between two players"),
        "RR; WL 234; TDA RP-10B",
        _(
            "With two players it can matter whose card it was: only after the first is there another left to deal the same way."
        ),
    ),
    Rule.IRR_BURN_ERROR: Wording(
        _("No burn, or two"),
        "RR; WL 126, 230; WT 88c",
        _(
            "A missing or extra burn sends every later card to the wrong player. It can be put right only while nobody has relied on those cards."
        ),
    ),
    Rule.IRR_BOXED: Wording(
        _("A card face up in the deck"),
        "RR; WL 23; WT",
        _("One card that lies face up in the deck never plays, and does not spoil the deal."),
    ),
    Rule.IRR_MISDEAL: Wording(
        _("Misdeals"),
        "RR; WL 108-109; TDA 35-36; WT 88",
        _("Deal again only if the fault is caught before there has been real action."),
    ),
    Rule.IRR_CARD_COUNT: Wording(
        _("The wrong number of cards"),
        "RR; WL 110, 235; TDA 35-A, 38; WT 108",
        _(
            "Players must check that they hold the right number of cards. A hand with too many or too few can seldom win."
        ),
    ),
    Rule.IRR_FOULED_DECK: Wording(
        _("A fouled deck"),
        "RR; WL 116; TDA 35-E; WT 88d",
        _("A deck with the same card twice is fouled, and nothing dealt from it stands."),
    ),
    Rule.IRR_FOLD_NO_BET: Wording(
        _("A fold with no bet to face"),
        "RR; WL 226; TDA 58; WT 84",
        _("A player who could have checked has left the hand, which changes the cards that the others would get."),
    ),
    Rule.IRR_PICK_UP: Wording(
        _("Picking up the upcards"),
        "RR; WL 110, 227; TDA 66; WT 108",
        _(
            "In stud, taking up the upcards is the sign of a fold, and the others act on it. The WSOP's rules say the same of turning them face down or mixing them with the hole cards."
        ),
    ),
    Rule.IRR_OUT_OF_TURN: Wording(
        _("Action out of turn"),
        "RR; WL 136; TDA 53-A; WT 84, 90d",
        _(
            "Acting early tells the table something. Whether it binds depends on what the players who were skipped then do."
        ),
    ),
    Rule.IRR_STRING: Wording(
        _("String and short raises"),
        "RR; WL 140; TDA 43-A, 56; WT 95, 103",
        _(
            "A silent raise goes in with one movement, so that nobody can watch for a reaction first. A string bet takes two."
        ),
    ),
    Rule.IRR_OVERSIZE_CHIP: Wording(
        _("One large chip"),
        "RR; WL 141; TDA 44; WT 97",
        _("The player may have nothing smaller, so one chip put in silently does not mean a raise."),
    ),
    Rule.IRR_UNDERBET: Wording(
        _("A bet below the limit"),
        "RR; WL 142; TDA 52-A; WT 90e",
        _("The limit fixes the size of a bet, so one that is too small is still a whole bet."),
    ),
    Rule.ANNOUNCE_REQUIRED: Wording(
        _("What the dealer announces"),
        "RR; WL 229; TDA 12",
        _(
            "Call the bring-in card by rank and suit, the leading board on each later street, every pair, every raise and every all-in, and read the hands at the showdown. Never point out a possible straight or flush."
        ),
    ),
    Rule.CHIP_COUNT: Wording(
        _("Counting chips"),
        "Practice",
        _(
            "A chip's value is known by its colour. A full stack is 20 chips of one value. Cut a stack into fives to count it, but cut the 0.25, 0.50, 25 and 500 chips into fours."
        ),
    ),
    Rule.CHIP_CHANGE: Wording(
        _("Giving change"),
        "Practice",
        _(
            "Name the action, and return what is over before the next card. Facing a bet of 10, one chip of 25 put out in silence is a call, and 15 goes back."
        ),
    ),
    Rule.CHIP_SEVERAL: Wording(
        _("Several chips in silence"),
        "TDA 45; WL 140, 141",
        _(
            "Several silent chips, facing a bet, are a call if taking away one of the smallest would leave less than the call. Otherwise the call plus half a raise or more is a full raise, made up or changed down to it, and less is a call. Robert's Rules have only the second test."
        ),
    ),
    Rule.RAKE_AMOUNT: Wording(
        _("How much rake"),
        "House",
        _(
            "The house takes a set amount for each whole step of the pot, up to a cap. Every chip that was matched counts, antes included; chips that go back uncalled do not. At 1 for each 10 up to 4, a pot of 29 gives 2, and a pot of 75 gives 4."
        ),
    ),
    Rule.RAKE_EARLY_END: Wording(
        _("No rake on an early end"),
        "House",
        _(
            "A hand that ends before the rake's first street is dealt pays none. That street is fourth, unless the house rakes from third."
        ),
    ),
    Rule.RAKE_SIDE_POTS: Wording(
        _("Raking side pots"),
        "House",
        _(
            "Work the rake out on the running total of the pots, the main one first. Each pot gives what it adds to the rake due, and the next makes up whatever it is too small to give. At 1 for each 10, a main pot of 27 gives 2; a side pot of 14 brings the total to 41, and gives 2 more."
        ),
    ),
    Rule.RAKE_BEFORE_SPLIT: Wording(
        _("Rake before you split"),
        "House",
        _("The rake comes out before a pot is split, so it can make or remove an odd chip."),
    ),
    Rule.SPREAD_BET: Wording(
        _("A bet at spread limit"),
        "Practice",
        _(
            "A spread such as 1-5 gives the minimum and the maximum. On every street, a player may bet anything from one to the other. An open pair changes nothing."
        ),
    ),
    Rule.SPREAD_RAISE: Wording(
        _("A raise at spread limit"),
        "WL 132; Practice",
        _(
            "A raise adds at least as much as the last bet or raise of that street, and at most the top of the spread. At 1-5, a bet of 3 may be raised to 6, 7 or 8. After a raise to 7, the next is to 11 or 12."
        ),
    ),
    Rule.SPREAD_BRING_IN: Wording(
        _("The bring-in at spread limit"),
        "House",
        _(
            "The bring-in is the minimum bet. The opener posts it or bets more, up to the maximum. Either is the street's bet, even a partial bring-in, so there is no completion and every increase counts as a raise. At 1-5, a bring-in of 1 may be raised to anything from 2 to 6."
        ),
    ),
    Rule.ROUTINE_SHUFFLE: Wording(
        _("The shuffle"),
        "WDG; House",
        _("Riffle, riffle, box, riffle, then cut onto the cut card. Count the stub after a table's first hand."),
    ),
    Rule.ROUTINE_PULL_BETS: Wording(
        _("Pull in the bets first"),
        "Practice",
        _(
            "The antes are in the pot before the first card, and the bets before the burn. When a round is over, return what is uncalled, make any side pots, pull in the bets and set aside the rake. If seventh street is next and the stub may be short, count it. Only then tap the table, burn and deal."
        ),
    ),
    Rule.ROUTINE_SIDE_POT: Wording(
        _("Making a side pot"),
        "Practice",
        _(
            "Take the all-in player's bet from each bet in front of the players into the pot in play. What is left starts the next pot, and chips that are already in the middle stay there. With bets of 7 (all-in), 10 and 10, 21 joins the main pot and 6 starts the side pot."
        ),
    ),
    Rule.ROUTINE_KILL_FIRST: Wording(
        _("Kill the losers, then push"),
        "WL 146; Practice",
        _(
            "Kill a pot's losing hands before you push it. Its winners, of either half, stay face up and go on to contest the next pot. After the last pot, drop the rake."
        ),
    ),
    Rule.ROUTINE_WHO_RULES: Wording(
        _("The dealer or the floor"),
        "House",
        _(
            "Name the remedy and go on for one exposed hole card, the wrong bring-in, an absent player, one boxed card, a fold with no bet, upcards picked up, a string or short raise, a large chip, an underbet, and action out of turn that is stopped at once. Hold the action and call the floor for every other irregularity, any misdeal, a remedy that only may apply, an unsettled point, and whenever a player objects."
        ),
    ),
}

UNSETTLED = {
    Unsettled.ALL_IN_BELOW_COMPLETION: _(
        "An all-in between the bring-in and the small bet is treated like a short all-in on any other street."
    ),
    Unsettled.HALF_OF_WHICH_BET: _("While an open pair allows both sizes, half a bet means half the small bet."),
    Unsettled.OPEN_PAIR_GONE: _(
        "The big bet stays available for the street after the open pair has folded or gone all-in."
    ),
    Unsettled.ACE_BY_SUIT: _(
        "When suits break a tie in a low hand, a Razz board or a five-high straight, the ace is the lowest card."
    ),
    Unsettled.FOLDED_TO_LAST_STACK: _(
        "When everyone folds to the last player with chips and nothing has been bet, nothing is owed and the hand is dealt out."
    ),
    Unsettled.PARTIAL_BRING_IN_HEADS_UP: _(
        "A lone opponent may match a partial bring-in or the whole one: the excess goes back either way."
    ),
    Unsettled.SILENT_LARGE_CHIP: _(
        "One large chip put in silently as the bring-in, or with an open pair, is for the floor to rule on."
    ),
    Unsettled.ALL_IN_BELOW_THE_SPREAD: _(
        "At spread limit, an all-in for less than the least bet or raise counts if it is at least half of that least."
    ),
}


# Rules that a switch turns on or off, without changing their wording.
_SWITCHED_BY = {
    Rule.OPEN_PAIR_RAISES: "open_pair",
    Rule.SHOWDOWN_SIDE_POTS: "all_in_face_up",
    Rule.STUB_COUNT_FIRST: "short_stub",
    Rule.STUB_DEAL_ON: "short_stub",
}


def switch_behind(rule: Rule) -> str:
    return RULES[rule].switch or _SWITCHED_BY.get(rule, "")


def rule_title(rule: Rule) -> str:
    return str(RULES[rule].title)


def rule_text(rule: Rule, house: HouseRules) -> str:
    wording = RULES[rule]
    parts = [wording.switch and setting_text(house, wording.switch), _text(rule, house), *_who_rules(rule, house)]
    if rule is Rule.ANNOUNCE_REQUIRED:
        parts += pairs_not_called_in_any_game(house)
    return " ".join(str(part) for part in parts if part)


def pairs_not_called(game: Game, house: HouseRules) -> list[str]:
    """What must follow any sentence that has every pair called."""
    return [str(GAME_WORDS[game].face_pairs)] if passes_over_face_pairs(game, house) else []


def pairs_not_called_in_any_game(house: HouseRules) -> list[str]:
    return [exception for game in GAMES.values() for exception in pairs_not_called(game, house)]


def rule_sources(rule: Rule, house: HouseRules) -> str:
    """A book that rules otherwise than this house is set apart, so that it is not taken for support."""
    citations: dict[bool, list[str]] = {True: [], False: []}
    for book, space, numbers in (source.partition(" ") for source in RULES[rule].sources.split("; ")):
        agrees = book not in _PRESET_OF or _agree(rule, house, _PRESET_OF[book])
        citations[agrees].append(f"{_BOOKS[book]}{space}{numbers}")
    support = "; ".join(citations[True]) or str(_BOOKS["House"])
    if not citations[False]:
        return support
    return _("{sources}. These rule otherwise: {others}").format(sources=support, others="; ".join(citations[False]))


def is_overruled(rule: Rule, house: HouseRules) -> bool:
    """Whether the house's own manual contradicts the rule's usual wording, which fits any of the rulebooks."""
    if rule is Rule.CHIP_CHANGE:
        return has_own_large_chip(house)
    if rule is Rule.CHIP_SEVERAL:
        return has_own_short_raise(house)
    return any(remedy_for(one, house) not in TABLE[one].remedies.values() for one in _mishaps(rule))


def _text(rule: Rule, house: HouseRules) -> "StrOrPromise":
    if not is_overruled(rule, house):
        return RULES[rule].text
    if rule not in _SILENT_CHIPS:
        return _HOUSES_OWN
    own = own_rulings(house, _SILENT_CHIPS[rule])
    return " ".join([str(_NAME_AND_RETURN), *(f"{name}: {ruling}" for name, ruling in own.items())])


def _mishaps(rule: Rule) -> list[Mishap]:
    return [mishap for mishap, row in TABLE.items() if row.rule is rule]


def _who_rules(rule: Rule, house: HouseRules) -> list["StrOrPromise"]:
    """Whether the dealer or the floor gives the remedy. Nothing for a rule that is not about an irregularity."""
    if rule is Rule.ROUTINE_WHO_RULES:
        return [*exceptions_to_who_rules(house)]
    if any(is_reassigned(mishap, house) for mishap in mishaps_of(rule)):
        stop = [_STOP_AT_ONCE] if rule is Rule.IRR_OUT_OF_TURN else []
        return [*who_settles(mishaps_of(rule), house), *stop]
    reasons = {why_the_floor(mishap, house) for mishap in _mishaps(rule)}
    if None not in reasons:
        return [WHAT_TO_DO[Referral.SERIOUS]] if reasons else []
    exceptions = [WHAT_TO_DO[reason] for reason in Referral if reason in reasons]
    if rule is Rule.IRR_OUT_OF_TURN:
        exceptions.insert(0, _STOP_AT_ONCE)
    return [_USUALLY_THE_DEALER, *exceptions] if exceptions else [WHAT_TO_DO[None]]


def _agree(rule: Rule, house: HouseRules, other: HouseRules) -> bool:
    if switch := RULES[rule].switch:
        return bool(getattr(house, switch) == getattr(other, switch))
    if rule in _SILENT_CHIPS:
        return not is_overruled(rule, house)
    return not any(_contradict(mishap, house, other) for mishap in _mishaps(rule))


def _contradict(mishap: Mishap, house: HouseRules, other: HouseRules) -> bool:
    """Silence contradicts nothing, and neither does a further detail."""
    remedies = {remedy_for(mishap, house), remedy_for(mishap, other)} - {None}
    sequels = zip(sequels_of(mishap, house), sequels_of(mishap, other), strict=False)
    return len(remedies) > 1 or any(ours is not theirs for ours, theirs in sequels)
