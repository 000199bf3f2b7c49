"""The dealer's duties in words."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tutor.stud.routine import Duty, Shuffle

SHUFFLES = {
    Shuffle.RIFFLE: pgettext_lazy("shuffle", "Riffle"),
    Shuffle.BOX: pgettext_lazy("shuffle", "Box"),
    Shuffle.CUT: pgettext_lazy("shuffle", "Cut"),
}

DUTIES = {
    Duty.SHUFFLE: _("Shuffle"),
    Duty.PULL_ANTES: _("Pull in the antes"),
    Duty.CUT: _("Cut the deck"),
    Duty.RETURN_UNCALLED: _("Return the uncalled bet"),
    Duty.MAKE_SIDE_POTS: _("Make a side pot"),
    Duty.PULL_BETS: _("Pull in the bets"),
    Duty.TAKE_RAKE: _("Set the rake aside"),
    Duty.TURN_UP: _("Ask for all hands face up"),
    Duty.COUNT_STUB: _("Count the stub"),
    Duty.USE_SHORT_STUB: _("Deal from a short stub"),
    Duty.BURN: _("Tap the table and burn"),
    Duty.DEAL: _("Deal the cards"),
    Duty.CALL_THE_LEAD: _("Call who acts first"),
    Duty.PASS_THE_ACTION: _("Pass the action on"),
    Duty.CALL_A_PAIR: _("Call the pair"),
    Duty.CALL_THE_RAISE: _("Call the raise"),
    Duty.CALL_THE_ALL_IN: _("Call the all-in"),
    Duty.ASK_FOR_HANDS: _("Ask for the hands"),
    Duty.READ_HANDS: _("Read the hands"),
    Duty.KILL_LOSERS: _("Kill the losing hands"),
    Duty.PUSH: _("Push the pot"),
    Duty.DROP_RAKE: _("Drop the rake"),
    Duty.ANSWER: _("Answer the player"),
    Duty.NAME_THE_CHIPS: _("Say what the chips mean"),
    Duty.GIVE_CHANGE: _("Give change or ask for the rest"),
    Duty.STOP: _("Stop the action"),
    Duty.REMEDY: _("Give the ruling"),
    Duty.LET_BE: _("Let the hand go on"),
}

# For each duty after which the trainee may be asked what comes next.
JUST_DONE = {
    Duty.SHUFFLE: _("You have made the last riffle of your shuffle."),
    Duty.PULL_ANTES: _("The antes are in the pot."),
    Duty.RETURN_UNCALLED: _("The round is over, and the uncalled bet has gone back."),
    Duty.MAKE_SIDE_POTS: _("The round is over, and you have taken each all-in's amount from the bets."),
    Duty.PULL_BETS: _("The round is over, and the bets are in the middle."),
    Duty.TAKE_RAKE: _("The bets are in the middle, and the rake is set aside."),
    Duty.ASK_FOR_HANDS: _("The players have just turned their hands up."),
    Duty.READ_HANDS: _("You have read the hands aloud."),
    Duty.KILL_LOSERS: _("You have read the hands and killed the losers."),
    Duty.PUSH: _("You have pushed the pot."),
}

CALLS = {
    Duty.PULL_ANTES: _("Antes, please."),
    Duty.RETURN_UNCALLED: _("Uncalled bet back."),
    Duty.MAKE_SIDE_POTS: _("All-in, side pot."),
    Duty.PULL_BETS: _("Pot's right."),
    Duty.KILL_LOSERS: _("That hand is beaten."),
}
