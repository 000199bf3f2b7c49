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
        _("Seat {seat}'s second hole card, {upcard}, lands face up as you deal. It would not be the bring-in."),
        _EXPOSED,
    ),
    M.EXPOSED_HOLE_CARD_OPENS: Story(
        _("Seat {seat}'s second hole card, {upcard}, lands face up as you deal. It would be the bring-in."),
        _EXPOSED,
    ),
    M.BOTH_HOLE_CARDS_EXPOSED: Story(
        _("You dealt both of seat {seat}'s hole cards face up."), (R.REPLACE_CARD, R.PLAY_ON)
    ),
    M.THREE_DOWN: Story(
        _("You dealt all three of seat {seat}'s cards face down."), (R.PLAYER_TURNS_ONE, R.DEAD_ANTE_BACK, R.MISDEAL)
    ),
    M.WRONG_BRING_IN: Story(
        _("You asked seat {seat} for the bring-in, and they posted it. It was seat {other}'s. Nobody has acted since."),
        _BRING_IN,
    ),
    M.WRONG_BRING_IN_ACTED_ON: Story(
        _(
            "You asked seat {seat} for the bring-in, and they posted it. It was seat {other}'s. The next player has already called."
        ),
        _BRING_IN,
    ),
    M.ABSENT: Story(
        _("Seat {seat} has anted and has cards, but is still away when the action gets there."),
        _ABSENT,
    ),
    M.ABSENT_OPENER: Story(
        _("Seat {seat} has anted and has cards, but is away. Their {upcard} is the bring-in."),
        _ABSENT,
    ),
    M.ABSENT_BACK_IN_TIME: Story(
        _("Seat {seat} was away as you dealt the last card of third street, but is back before the action gets there."),
        (R.CALL_ONLY, R.MISDEAL),
    ),
    M.PREMATURE_UPCARD: Story(
        _("Seat {other} has yet to act, but you have burned a card and dealt seat {seat} the next upcard."),
        (R.RESHUFFLE_AFTER_BETTING, R.CARD_PLAYS, R.MISDEAL),
    ),
    M.PREMATURE_LAST_CARD_SEEN: Story(
        _(
            "Seat {other} has yet to act, but you have dealt seat {seat} their last card, and they have mixed it with their hole cards."
        ),
        (R.REPLACE_CARD, R.DEAD_HAND, R.MISDEAL),
    ),
    M.FIRST_LAST_CARD_UP: Story(
        _("You deal the first card of seventh street face up: {last}, to seat {seat}. There is betting to come."),
        _LAST_CARD,
    ),
    M.LATER_LAST_CARD_UP: Story(
        _(
            "The first player's last card went down, but you have dealt seat {seat}'s face up: {last}. There is betting to come."
        ),
        _LAST_CARD,
    ),
    M.HEADS_UP_FIRST_LAST_CARD_UP: Story(
        _(
            "Two players are left, and you have dealt the first one's last card face up: {last}, to seat {seat}. There is betting to come."
        ),
        _LAST_CARD,
    ),
    M.HEADS_UP_SECOND_LAST_CARD_UP: Story(
        _(
            "Two players are left. The first one's last card went down, but you have dealt seat {seat}'s face up: {last}. There is betting to come."
        ),
        (R.DEAD_HAND, R.MISDEAL),
    ),
    M.NO_BURN: Story(
        _("You dealt this street without burning. Nobody has acted, and it is clear where each card should have gone."),
        _BURN,
    ),
    M.TWO_BURNS: Story(
        _(
            "You burned two cards before this street. Nobody has acted, and it is clear where each card should have gone."
        ),
        _BURN,
    ),
    M.NO_BURN_ACTED_ON: Story(
        _("You dealt this street without burning, and notice only after a bet and a call."), _BURN
    ),
    M.NO_BURN_LAST_CARD_SEEN: Story(
        _(
            "You dealt the last cards without burning. The players have looked at them and mixed them with their hole cards."
        ),
        _BURN,
    ),
    M.BOXED_CARD: Story(
        _("Seat {seat}'s next card is boxed: face up in the deck. It is the only one."),
        (R.CARD_PLAYS, R.MISDEAL, R.DEAD_HAND),
    ),
    M.WRONG_FIRST_SEAT: Story(
        _(
            "You began the deal with seat {seat} instead of seat 1. The players have looked at their cards, and nobody has acted."
        ),
        _MISDEAL,
    ),
    M.TWO_BOXED_CARDS: Story(_("You found two boxed cards as you dealt. Nobody has acted."), _BOXED),
    M.DEALT_OUT_ONE_ACTION: Story(
        _("A player who should have had cards was dealt out. You hear of it after the bring-in and one call."),
        _DEALT_OUT,
    ),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: Story(
        _("You began the deal with seat {seat} instead of seat 1, and hear of it after the bring-in and two folds."),
        _MISDEAL,
    ),
    M.WRONG_FIRST_SEAT_TWO_CALLS: Story(
        _("You began the deal with seat {seat} instead of seat 1, and hear of it after the bring-in and two calls."),
        _MISDEAL,
    ),
    M.DEALT_OUT_THREE_FOLDS: Story(
        _("A player who should have had cards was dealt out. You hear of it after the bring-in and three folds."),
        _DEALT_OUT,
    ),
    M.TWO_BOXED_CARDS_TWO_CALLS: Story(
        _("You found two boxed cards as you dealt. A player objects after the bring-in and two calls."),
        _BOXED,
    ),
    M.EXTRA_CARD_BEFORE_ACTION: Story(
        _("Seat {seat} lifts what looked like two hole cards, and finds three. Nobody has acted."),
        (R.DEAD_HAND, R.DISCARD_ONE, R.PLAY_ON),
    ),
    M.EIGHT_CARDS: Story(
        _("Seat {seat} should have seven cards, but turns over eight at the showdown."),
        (R.DISCARD_ONE, R.MISDEAL, R.VOID),
    ),
    M.FIVE_CARDS: Story(
        _("Seat {seat} should have seven cards, but turns over only five at the showdown."),
        (R.DEAL_MISSING_CARDS, R.MAY_BE_RULED_LIVE, R.VOID),
    ),
    M.NO_LAST_CARD: Story(
        _("Seat {seat} should have seven cards, but turns over six at the showdown: they never got the last one."),
        (R.DEAL_MISSING_CARDS, R.VOID, R.MISDEAL),
    ),
    M.DUPLICATE_CARD: Story(
        _("A second {upcard} turns up, just like the one in front of seat {seat}."),
        (R.REPLACE_CARD, R.DEAD_HAND, R.PLAY_ON),
    ),
    M.FOLD_WITH_NO_BET: Story(
        _("Nobody has bet, and seat {seat} folds instead of checking."),
        (R.COUNTS_AS_CHECK, R.FREE_TO_CHOOSE, R.MISDEAL),
    ),
    M.UPCARDS_PICKED_UP: Story(
        _("Facing the bet, seat {seat} picks up their upcards without a word, and the next player acts."),
        (R.CALL, R.STILL_LIVE, R.MISDEAL),
    ),
    M.UPCARDS_TURNED_DOWN: Story(
        _("Facing the bet, seat {seat} turns their upcards face down without a word, and the next player acts."),
        (R.CALL, R.STILL_LIVE, R.MISDEAL),
    ),
    M.EARLY_BET_THEN_CHECK: Story(
        _("Seat {seat} bets before seat {other} has acted. Seat {other} then checks."),
        (R.FREE_TO_CHOOSE, R.DEAD_HAND, R.COUNTS_AS_CHECK),
    ),
    M.EARLY_CALL_THEN_CALL: Story(
        _("Seat {seat} calls before seat {other} has acted. Seat {other} then calls."), _EARLY
    ),
    M.EARLY_CALL_THEN_RAISE: Story(
        _("Seat {seat} calls before seat {other} has acted. Seat {other} then raises."), _EARLY
    ),
    M.EARLY_FOLD_THEN_RAISE: Story(
        _("Seat {seat} says “fold” before seat {other} has acted. Seat {other} then raises."),
        (R.FREE_TO_CHOOSE, R.CALL),
    ),
    M.EARLY_CHECK: Story(
        _(
            "Seat {seat} checks before seat {other} has acted. Seat {other} checks too, and now seat {seat} wants to bet."
        ),
        (R.FREE_TO_CHOOSE, R.DEAD_HAND),
    ),
    M.STRING_RAISE: Story(
        _("Without a word, seat {seat} puts in {big}, goes back to their stack and adds another {big}."),
        (R.FULL_RAISE, R.FREE_TO_CHOOSE, R.DEAD_HAND),
    ),
    M.SHORT_RAISE_OF_HALF: Story(
        _(
            "The bet is {big}. Without a word, seat {seat} puts in {amount} in small chips, in one movement, and has plenty more."
        ),
        _RAISE,
    ),
    M.SHORT_RAISE_UNDER_HALF: Story(
        _(
            "The bet is {big}. Without a word, seat {seat} puts in {amount} in small chips, in one movement, and has plenty more."
        ),
        _RAISE,
    ),
    M.LARGE_CHIP: Story(
        _("The bet is {big}. Without a word, seat {seat} puts in a single chip worth {amount}."),
        (R.FULL_RAISE, R.FREE_TO_CHOOSE),
    ),
    M.UNDERBET: Story(
        _(
            "Seat {seat} bets {small} where the bet is {big}, and seat {other} calls that. You notice before the street ends."
        ),
        (R.SHORT_AMOUNT_STANDS, R.BET_TAKEN_BACK, R.MISDEAL),
    ),
}

REMEDIES = {
    R.BECOMES_UPCARD: _("It becomes the upcard, and the third card goes down."),
    R.UPCARD_ACTION_ON_LEFT: _("It becomes the upcard, but the action starts with the player on its left."),
    R.UPCARD_BRINGS_IN: _("It becomes the upcard, and brings in like any other."),
    R.REPLACE_CARD: _("Take back what was exposed and replace it from the deck."),
    R.MISDEAL: _("It is a misdeal: shuffle and deal again."),
    R.DEAD_ANTE_BACK: _("That hand is dead, and its ante goes back."),
    R.FLOOR_TURNS_ONE: _("The floor mixes the three cards and turns one up."),
    R.PLAYER_TURNS_ONE: _("The player chooses a card to turn up."),
    R.PUT_BRING_IN_RIGHT: _("Give those chips back, and have the right player bring in."),
    R.BRING_IN_STANDS: _("It stands, and the right player no longer owes a bring-in."),
    R.BOTH_BRING_IN: _("It stands, and the right player must post a bring-in too."),
    R.LOSES_ANTE: _("The hand is folded, and loses only its ante."),
    R.LOSES_ANTE_AND_BRING_IN: _("The hand is folded, and loses its ante and the bring-in."),
    R.WAIT: _("Hold the hand up until the player returns."),
    R.HAND_PLAYS: _("The hand is live, and the player acts in turn."),
    R.CALL_ONLY: _("The hand is live, but the player may only call or fold."),
    R.SET_ASIDE_THE_STREET: _(
        "After the betting, set it aside with the cards that the others would have had, then burn and deal."
    ),
    R.RESHUFFLE_NO_BURN: _(
        "Leave the burn, and shuffle it into the stub at once. After the betting, deal with no new burn."
    ),
    R.RESHUFFLE_AFTER_BETTING: _(
        "Leave it on the table until the betting is over. Then shuffle it into the stub, burn and deal."
    ),
    R.CARD_PLAYS: _("The card goes to that player, and plays."),
    R.STAYS_NO_BETTING: _("The card stays, and its holder may not bet or raise on sixth street."),
    R.STAYS_REST_DOWN: _("It stays, the remaining cards go down, and that player may declare all-in."),
    R.STAYS_REST_UP: _("It stays, and the remaining last cards go up too."),
    R.STAYS_MAY_DECLARE: _("It stays, and that player may declare all-in."),
    R.MOVE_CARDS: _("Move the cards to where they should have gone."),
    R.CARDS_STAND: _("The cards stay where they are."),
    R.SET_ASIDE_DEAL_NEXT: _("Set it aside and deal the next card."),
    R.SHOW_AND_MUCK: _("Show it to the table, muck it and go on."),
    R.PLAY_ON: _("The deal stands: play on."),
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
    R.MADE_UP_NO_RAISE: _("The bet is made up to the limit, and the caller may not now raise."),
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
    R.RESHUFFLE_NO_BURN: _("That card goes back into the stub now. Finish the betting, please."),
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
    Referral.SERIOUS: _("Stop the action and call the floor, who makes the ruling."),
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
