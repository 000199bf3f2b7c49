"""Mishaps and remedies in words. Which remedy is right is the engine's business."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.stud.irregularities import Mishap as M
from tutor.stud.irregularities import Referral, Sequel
from tutor.stud.irregularities import Remedy as R

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Story(NamedTuple):
    text: "StrOrPromise"
    tempting: tuple[R, ...]  # offered beside the rulebooks' remedies


_EXPOSED = (R.REPLACE_CARD, R.DEAD_ANTE_BACK, R.MISDEAL)
_BRING_IN = (R.PUT_BRING_IN_RIGHT, R.BRING_IN_STANDS, R.BOTH_BRING_IN, R.MISDEAL)
_ABSENT = (R.LOSES_ANTE, R.LOSES_ANTE_AND_BRING_IN, R.DEAD_ANTE_BACK, R.WAIT)
_LAST_CARD = (R.STAYS_REST_UP, R.STAYS_REST_DOWN, R.REPLACE_CARD, R.DEAD_HAND)
_BURN = (R.MOVE_CARDS, R.CARDS_STAND, R.MISDEAL)
_MISDEAL = (R.MISDEAL, R.PLAY_ON, R.MOVE_CARDS)
_DEALT_OUT = (R.MISDEAL, R.PLAY_ON, R.DEAL_MISSING_CARDS)
_BOXED = (R.MISDEAL, R.PLAY_ON, R.DEAD_HAND)
_EARLY = (R.BINDING, R.FREE_TO_CHOOSE, R.DEAD_HAND)
_RAISE = (R.CALL, R.FULL_RAISE, R.SHORT_AMOUNT_STANDS, R.FREE_TO_CHOOSE)

STORIES = {
    M.HOLE_CARD_EXPOSED: Story(
        _("Seat {seat}'s second hole card, {upcard}, lands face up. It would not bring it in."),
        _EXPOSED,
    ),
    M.EXPOSED_HOLE_CARD_OPENS: Story(
        _("Seat {seat}'s second hole card, {upcard}, lands face up. It would bring it in."),
        _EXPOSED,
    ),
    M.BOTH_HOLE_CARDS_EXPOSED: Story(
        _("You dealt both of seat {seat}'s hole cards face up."), (R.REPLACE_CARD, R.PLAY_ON)
    ),
    M.THREE_DOWN: Story(
        _("You dealt all three of seat {seat}'s cards face down."), (R.PLAYER_TURNS_ONE, R.DEAD_ANTE_BACK, R.MISDEAL)
    ),
    M.WRONG_BRING_IN: Story(
        _("You had seat {seat} bring it in, but it was seat {other}'s. Nobody has acted since."),
        _BRING_IN,
    ),
    M.WRONG_BRING_IN_ACTED_ON: Story(
        _("You had seat {seat} bring it in, but it was seat {other}'s. The next player has called."),
        _BRING_IN,
    ),
    M.ABSENT: Story(
        _("Seat {seat} anted and has cards, but is still away on their turn."),
        _ABSENT,
    ),
    M.ABSENT_OPENER: Story(
        _("Seat {seat} anted, but is away. Their {upcard} is the bring-in."),
        _ABSENT,
    ),
    M.ABSENT_BACK_IN_TIME: Story(
        _("Seat {seat} was away when you finished the deal, but is back before their turn."),
        (R.CALL_ONLY, R.MISDEAL),
    ),
    M.PREMATURE_UPCARD: Story(
        _("You burned and dealt seat {seat} an upcard before seat {other} had acted."),
        (R.RESHUFFLE_AFTER_BETTING, R.CARD_PLAYS, R.MISDEAL),
    ),
    M.PREMATURE_LAST_CARD_SEEN: Story(
        _("You dealt seat {seat}'s last card before seat {other} had acted. It is now among their hole cards."),
        (R.REPLACE_CARD, R.DEAD_HAND, R.MISDEAL),
    ),
    M.FIRST_LAST_CARD_UP: Story(
        _("You dealt seventh street's first card up: {last}, to seat {seat}. There is betting to come."),
        _LAST_CARD,
    ),
    M.LATER_LAST_CARD_UP: Story(
        _("You began seventh street down, but dealt seat {seat}'s {last} up. There is betting to come."),
        _LAST_CARD,
    ),
    M.HEADS_UP_FIRST_LAST_CARD_UP: Story(
        _("Heads-up, you dealt seventh street's first card up: {last}, to seat {seat}. There is betting to come."),
        _LAST_CARD,
    ),
    M.HEADS_UP_SECOND_LAST_CARD_UP: Story(
        _("Heads-up, you began seventh street down, but dealt seat {seat}'s {last} up. There is betting to come."),
        (R.DEAD_HAND, R.MISDEAL),
    ),
    M.NO_BURN: Story(
        _("You forgot to burn. Nobody has acted, and it is clear whose card is whose."),
        _BURN,
    ),
    M.TWO_BURNS: Story(
        _("You burned two cards. Nobody has acted, and it is clear whose card is whose."),
        _BURN,
    ),
    M.NO_BURN_ACTED_ON: Story(_("You forgot to burn, and notice after a bet and a call."), _BURN),
    M.NO_BURN_LAST_CARD_SEEN: Story(
        _("You forgot to burn. The last cards have been seen and mixed with the hole cards."),
        _BURN,
    ),
    M.BOXED_CARD: Story(
        _("Seat {seat}'s next card is boxed: face up in the deck. It is the only one."),
        (R.CARD_PLAYS, R.MISDEAL, R.DEAD_HAND),
    ),
    M.WRONG_FIRST_SEAT: Story(
        _("You dealt to seat {seat} first, not seat 1. The players have looked, but nobody has acted."),
        _MISDEAL,
    ),
    M.TWO_BOXED_CARDS: Story(_("You found two boxed cards as you dealt. Nobody has acted."), _BOXED),
    M.DEALT_OUT_ONE_ACTION: Story(
        _("You dealt a player out by mistake, and hear of it after the bring-in and one call."),
        _DEALT_OUT,
    ),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: Story(
        _("You dealt to seat {seat} first, not seat 1, and hear of it after the bring-in and two folds."),
        _MISDEAL,
    ),
    M.WRONG_FIRST_SEAT_TWO_CALLS: Story(
        _("You dealt to seat {seat} first, not seat 1, and hear of it after the bring-in and two calls."),
        _MISDEAL,
    ),
    M.DEALT_OUT_THREE_FOLDS: Story(
        _("You dealt a player out by mistake, and hear of it after the bring-in and three folds."),
        _DEALT_OUT,
    ),
    M.TWO_BOXED_CARDS_TWO_CALLS: Story(
        _("You found two boxed cards as you dealt. A player objects after the bring-in and two calls."),
        _BOXED,
    ),
    M.EXTRA_CARD_BEFORE_ACTION: Story(
        _("Seat {seat} finds three hole cards. Nobody has acted."),
        (R.DEAD_HAND, R.DISCARD_ONE, R.PLAY_ON),
    ),
    M.EIGHT_CARDS: Story(
        _("At the showdown, seat {seat} turns over eight cards."),
        (R.DISCARD_ONE, R.MISDEAL, R.VOID),
    ),
    M.FIVE_CARDS: Story(
        _("At the showdown, seat {seat} turns over only five cards."),
        (R.DEAL_MISSING_CARDS, R.MAY_BE_RULED_LIVE, R.VOID),
    ),
    M.NO_LAST_CARD: Story(
        _("At the showdown, seat {seat} has six cards: they never got the last one."),
        (R.DEAL_MISSING_CARDS, R.VOID, R.MISDEAL),
    ),
    M.DUPLICATE_CARD: Story(
        _("Seat {seat} has the {upcard}, and a second one turns up."),
        (R.REPLACE_CARD, R.DEAD_HAND, R.PLAY_ON),
    ),
    M.FOLD_WITH_NO_BET: Story(
        _("Nobody has bet, and seat {seat} folds instead of checking."),
        (R.COUNTS_AS_CHECK, R.FREE_TO_CHOOSE, R.MISDEAL),
    ),
    M.UPCARDS_PICKED_UP: Story(
        _("Facing a bet, seat {seat} silently picks up their upcards. The next player acts."),
        (R.CALL, R.STILL_LIVE, R.MISDEAL),
    ),
    M.UPCARDS_TURNED_DOWN: Story(
        _("Facing a bet, seat {seat} silently turns their upcards down. The next player acts."),
        (R.CALL, R.STILL_LIVE, R.MISDEAL),
    ),
    M.EARLY_BET_THEN_CHECK: Story(
        _("Seat {seat} bets out of turn, skipping seat {other}, who then checks."),
        (R.FREE_TO_CHOOSE, R.DEAD_HAND, R.COUNTS_AS_CHECK),
    ),
    M.EARLY_CALL_THEN_CALL: Story(_("Seat {seat} calls out of turn, skipping seat {other}, who then calls."), _EARLY),
    M.EARLY_CALL_THEN_RAISE: Story(_("Seat {seat} calls out of turn, skipping seat {other}, who then raises."), _EARLY),
    M.EARLY_FOLD_THEN_RAISE: Story(
        _("Seat {seat} says “fold” out of turn, skipping seat {other}, who then raises."),
        (R.FREE_TO_CHOOSE, R.CALL),
    ),
    M.EARLY_CHECK: Story(
        _("Seat {seat} checks out of turn. Seat {other} checks, and now seat {seat} wants to bet."),
        (R.FREE_TO_CHOOSE, R.DEAD_HAND),
    ),
    M.STRING_RAISE: Story(
        _("Seat {seat} silently puts in {big}, then goes back for another {big}."),
        (R.FULL_RAISE, R.FREE_TO_CHOOSE, R.DEAD_HAND),
    ),
    M.SHORT_RAISE_OF_HALF: Story(
        _("The bet is {big}. Seat {seat} silently puts in {amount} in small chips, in one motion, and is not all-in."),
        _RAISE,
    ),
    M.SHORT_RAISE_UNDER_HALF: Story(
        _("The bet is {big}. Seat {seat} silently puts in {amount} in small chips, in one motion, and is not all-in."),
        _RAISE,
    ),
    M.LARGE_CHIP: Story(
        _("The bet is {big}. Seat {seat} silently puts in one {amount} chip."),
        (R.FULL_RAISE, R.FREE_TO_CHOOSE),
    ),
    M.UNDERBET: Story(
        _("Seat {seat} bets {small} instead of {big}, and seat {other} calls. The street is not over."),
        (R.SHORT_AMOUNT_STANDS, R.BET_TAKEN_BACK, R.MISDEAL),
    ),
}

REMEDIES = {
    R.BECOMES_UPCARD: _("It is the upcard. The third card goes down."),
    R.UPCARD_ACTION_ON_LEFT: _("It is the upcard, but the action starts on its left."),
    R.UPCARD_BRINGS_IN: _("It is the upcard, and it brings in."),
    R.REPLACE_CARD: _("Replace what was exposed from the deck."),
    R.MISDEAL: _("Misdeal: shuffle and deal again."),
    R.DEAD_ANTE_BACK: _("That hand is dead, and its ante goes back."),
    R.FLOOR_TURNS_ONE: _("The floor mixes the three cards and turns one up."),
    R.PLAYER_TURNS_ONE: _("The player chooses a card to turn up."),
    R.PUT_BRING_IN_RIGHT: _("The chips go back, and the right player brings in."),
    R.BRING_IN_STANDS: _("It stands. The right player owes no bring-in."),
    R.BOTH_BRING_IN: _("It stands. The right player brings in too."),
    R.LOSES_ANTE: _("The hand is folded, and loses only its ante."),
    R.LOSES_ANTE_AND_BRING_IN: _("The hand is folded, and loses its ante and the bring-in."),
    R.WAIT: _("Wait for the player to come back."),
    R.HAND_PLAYS: _("The hand is live, and the player acts in turn."),
    R.CALL_ONLY: _("The hand is live, but may only call or fold."),
    R.SET_ASIDE_THE_STREET: _("After the betting, set it aside with a card for each other player. Burn and deal."),
    R.RESHUFFLE_NO_BURN: _("Shuffle it into the deck now. The burn stays: after the betting, deal with no new one."),
    R.RESHUFFLE_AFTER_BETTING: _("After the betting, shuffle it into the deck. Burn and deal."),
    R.CARD_PLAYS: _("The card goes to that player, and plays."),
    R.STAYS_NO_BETTING: _("It stays, and that player may not bet or raise on sixth street."),
    R.STAYS_REST_DOWN: _("It stays, the rest go down, and that player may declare all-in."),
    R.STAYS_REST_UP: _("It stays, and the rest go up too."),
    R.STAYS_MAY_DECLARE: _("It stays, and that player may declare all-in."),
    R.MOVE_CARDS: _("Move the cards to where they should have gone."),
    R.CARDS_STAND: _("The cards stay where they are."),
    R.SET_ASIDE_DEAL_NEXT: _("Set it aside and deal the next card."),
    R.SHOW_AND_MUCK: _("Show it to the table and muck it."),
    R.PLAY_ON: _("The deal stands."),
    R.DEAD_HAND: _("That player's hand is dead."),
    R.MAY_BE_RULED_LIVE: _("The floor may rule the hand live as it is."),
    R.DISCARD_ONE: _("Take one card away at random, and the hand plays."),
    R.DEAL_MISSING_CARDS: _("Deal the missing cards now."),
    R.VOID: _("The whole hand is void, and all the chips go back."),
    R.SEAT_GETS_CARDS: _("The player is out, but the seat gets cards until somebody bets."),
    R.FOLD: _("It is a fold, and it is binding."),
    R.COUNTS_AS_CHECK: _("It counts as a check."),
    R.STILL_LIVE: _("The hand is live until it touches the muck."),
    R.MAY_BE_BINDING: _("The floor may hold the player to it."),
    R.BINDING: _("The early action is binding."),
    R.FREE_TO_CHOOSE: _("It is not binding: the player may choose again."),
    R.MAY_NOT_BET: _("The player may not bet or raise."),
    R.CALL: _("It is a call."),
    R.FULL_RAISE: _("It is a raise, for the full amount."),
    R.SHORT_AMOUNT_STANDS: _("The short amount stands as the bet."),
    R.MADE_UP: _("The bet is made up to the limit."),
    R.MADE_UP_NO_RAISE: _("The bet is made up to the limit, and the caller may not raise."),
    R.BET_TAKEN_BACK: _("The bet is taken back, and counts as a check."),
    R.CALL_THE_FLOOR: _("The floor decides."),
}

SEQUELS = {
    Sequel.DIES_IN_TURN: _("An absent player's hand dies only when the action reaches it."),
    Sequel.DIES_AT_THE_DEAL: _("An absent player's hand dies as the last card of third street is dealt."),
    Sequel.DOWNCARDS_KILLED_FIRST: _("Kill its hole cards at once, and its upcard when the action reaches it."),
    Sequel.BEST_BOARD_WITH_THAT_CARD: _("The best board acts first, counting the last card that is up."),
    Sequel.WHOEVER_BEGAN_SIXTH: _("Whoever began sixth street acts first."),
}

# What the dealer says on giving a remedy without the floor. The placeholders are those of the stories.
DEALERS_CALLS = {
    R.BECOMES_UPCARD: _("That's your upcard, seat {seat}. Next one down."),
    R.UPCARD_ACTION_ON_LEFT: _("That's your upcard, seat {seat}. Action on your left."),
    R.UPCARD_BRINGS_IN: _("That's your upcard, seat {seat}. Your bring-in."),
    R.PUT_BRING_IN_RIGHT: _("My mistake: take that back, seat {seat}. The bring-in is on seat {other}."),
    R.BRING_IN_STANDS: _("There has been action, so the bring-in stands."),
    R.LOSES_ANTE: _("Seat {seat} is away, and is folded."),
    R.LOSES_ANTE_AND_BRING_IN: _("Seat {seat} is away. The bring-in goes in, and the hand is folded."),
    R.HAND_PLAYS: _("You are in time, seat {seat}. Your hand plays."),
    R.SET_ASIDE_DEAL_NEXT: _("Boxed card. The next one plays."),
    R.SHOW_AND_MUCK: _("Boxed card, into the muck."),
    R.SEAT_GETS_CARDS: _("Seat {seat} is out. That seat gets cards until there is a bet."),
    R.FOLD: _("That's a fold, seat {seat}."),
    R.BINDING: _("You acted out of turn, seat {seat}, and it stands."),
    R.FREE_TO_CHOOSE: _("Now it's on you, seat {seat}. All options open."),
    R.MAY_NOT_BET: _("You checked out of turn, seat {seat}, so you may not bet."),
    R.CALL: _("That's a call, seat {seat}. {big}."),
    R.FULL_RAISE: _("That's a raise, seat {seat}. Make it up, please."),
    R.MADE_UP: _("The bet is {big}. Make it up, please."),
    R.MADE_UP_NO_RAISE: _("The bet is {big}. Make it up, please. Seat {other} may not raise."),
    R.REPLACE_CARD: _("My mistake, seat {seat}. What was exposed is replaced."),
    R.MISDEAL: _("Misdeal. Cards in, please."),
    R.DEAD_ANTE_BACK: _("Seat {seat}'s hand is dead, and the ante goes back."),
    R.SET_ASIDE_THE_STREET: _("That card does not play. Finish the betting, please."),
    R.RESHUFFLE_NO_BURN: _("That card goes back into the deck now. Finish the betting, please."),
    R.STAYS_NO_BETTING: _("Keep that card, seat {seat}. You may not bet or raise on this street."),
    R.STAYS_REST_DOWN: _("It stays, seat {seat}, and you may declare all-in. The rest go down."),
    R.STAYS_REST_UP: _("It stays, and the rest of the last cards go up too."),
    R.STAYS_MAY_DECLARE: _("It stays, seat {seat}, and you may declare all-in."),
    R.MOVE_CARDS: _("My mistake. I am moving the cards to where they belong."),
    R.CARDS_STAND: _("The cards stand as they were dealt."),
    R.PLAY_ON: _("The deal stands. Play on, please."),
    R.DEAD_HAND: _("That hand is dead, seat {seat}."),
    R.DISCARD_ONE: _("I take one card at random, seat {seat}, and the hand plays."),
    R.DEAL_MISSING_CARDS: _("Here is your last card, seat {seat}."),
    R.VOID: _("The deck is fouled. The hand is void, and all the chips go back."),
    R.COUNTS_AS_CHECK: _("No bet, seat {seat}. That's a check."),
    R.STILL_LIVE: _("Your hand is still live, seat {seat}. Put the upcards back, please."),
    R.SHORT_AMOUNT_STANDS: _("The bet stands at {small}."),
    R.BET_TAKEN_BACK: _("Take it back, please. That's a check."),
}
_A_RAISE = _("That's a raise, seat {seat}.")
# Where a remedy's usual call would say something that is not so, or too little.
_CALLS_OF_THEIR_OWN = {
    (M.WRONG_BRING_IN, R.BRING_IN_STANDS): _("It is posted, so the bring-in stands."),
    (M.STRING_RAISE, R.CALL): _("String raise, seat {seat}. That's a call: {big}."),
    (M.STRING_RAISE, R.FULL_RAISE): _A_RAISE,
    (M.LARGE_CHIP, R.FULL_RAISE): _A_RAISE,
}
FLOOR_CALL = _("Hold it, please. Floor!")


def dealers_call(mishap: M, remedy: R) -> "StrOrPromise":
    return _CALLS_OF_THEIR_OWN.get((mishap, remedy)) or DEALERS_CALLS[remedy]


# By the reason for calling the floor, or None where there is none.
WHAT_TO_DO = {
    None: _("Rule on this yourself and play on. Call the floor only if a player objects."),
    Referral.UNSETTLED: _("Where the rulebook does not settle the case, hold the action and call the floor."),
    Referral.MISDEAL: _("For any misdeal, hold the action and call the floor."),
    Referral.DISCRETION: _("Where the rulebook says only that a remedy may apply, hold the action and call the floor."),
    Referral.SERIOUS: _("Hold the action and call the floor, who makes the ruling."),
}

WHO_RULES = _(
    "You name the remedy and go on for one exposed hole card, the wrong bring-in, an absent player, one boxed card, a fold with no bet, upcards picked up, a string or short raise, a large chip, an underbet, and action out of turn that is stopped at once. For every other irregularity, any misdeal, a remedy that only may apply, a point that the rulebook does not settle, and whenever a player objects, hold the action and call the floor. This division is the house's choice."
)

# Remedies that differ too little for one to be offered as a wrong answer beside the other.
ALIKE = [
    {R.SET_ASIDE_DEAL_NEXT, R.SHOW_AND_MUCK},
    {R.SEAT_GETS_CARDS, R.FOLD},
    {R.MAY_BE_BINDING, R.BINDING},
    {R.MADE_UP, R.MADE_UP_NO_RAISE},
]

# Where a rulebook says only that the floor may rule so, the opposite ruling is not wrong.
ALSO_DEFENSIBLE = {R.MAY_BE_RULED_LIVE: {R.DEAD_HAND}, R.MAY_BE_BINDING: {R.FREE_TO_CHOOSE}}
