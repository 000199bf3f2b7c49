"""The dealer's gestures in words: on a button, and as something that was done."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from tutor.drills.acts.gestures import AT_A_SEAT, DEALS, FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.kinds.read_hand import name_in_words
from tutor.drills.question import Situation
from tutor.drills.words.mishaps import REMEDIES
from tutor.drills.words.routine import SHUFFLES
from tutor.drills.words.table import listed, pot_name, seat_name
from tutor.stud.irregularities import Remedy
from tutor.stud.pots import build_pots

# What the dealer says aloud. A Latvian trainee may have these in English.
PHRASES = {
    Verb.HOLD: pgettext_lazy("the dealer says", "Hold it"),
    Verb.FLOOR: pgettext_lazy("the dealer says", "Floor!"),
    Verb.CALL: pgettext_lazy("the dealer says", "Call"),
    Verb.BET: pgettext_lazy("the dealer says", "Bet"),
    Verb.COMPLETE: pgettext_lazy("the dealer says", "Complete"),
    Verb.RAISE: pgettext_lazy("the dealer says", "Raise"),
    Verb.CAPPED: pgettext_lazy("the dealer says", "Capped"),
    Verb.NO_RAISE: pgettext_lazy("the dealer says", "No raise"),
    Verb.ALL_UP: pgettext_lazy("the dealer says", "All face up"),
    Verb.LOW: pgettext_lazy("the dealer says", "Low"),
    Verb.HIGH: pgettext_lazy("the dealer says", "High"),
    Verb.PAIR: pgettext_lazy("the dealer says", "Pair"),
    Verb.ACTION: pgettext_lazy("the dealer says", "Your action"),
    Verb.ALL_IN: pgettext_lazy("the dealer says", "All-in"),
    Verb.SHOW: pgettext_lazy("the dealer says", "Show"),
}
DEEDS = {
    **{Verb(move): name for move, name in SHUFFLES.items()},
    Verb.PULL: pgettext_lazy("the dealer does", "Pull in"),
    Verb.BURN: pgettext_lazy("the dealer does", "Burn"),
    Verb.DEAL_UP: pgettext_lazy("the dealer does", "Deal up"),
    Verb.DEAL_DOWN: pgettext_lazy("the dealer does", "Deal down"),
    Verb.COUNT: pgettext_lazy("the dealer does", "Count the stub"),
    Verb.RESHUFFLE: pgettext_lazy("the dealer does", "Shuffle in the burns"),
    Verb.COMMUNITY: pgettext_lazy("the dealer does", "Community card"),
    Verb.RETURN: pgettext_lazy("the dealer does", "Return"),
    Verb.SIDE: pgettext_lazy("the dealer does", "Side pot"),
    Verb.KILL: pgettext_lazy("the dealer does", "Kill"),
    Verb.PUSH: pgettext_lazy("the dealer does", "Push"),
    Verb.RAKE: pgettext_lazy("the dealer does", "Rake"),
    Verb.GIVE: pgettext_lazy("the dealer does", "Give back"),
    Verb.ASK: pgettext_lazy("the dealer does", "Ask for"),
    Verb.NOTHING: gettext_lazy("Nothing"),
}


def gesture_text(situation: Situation, gesture: Gesture) -> str:
    verb, numbers = gesture.verb, gesture.numbers
    if verb is Verb.REMEDY:
        return str(REMEDIES[Remedy(gesture.names[0])])
    if verb is Verb.READ:
        return f"{seat_name(numbers[0])}: “{listed(map(name_in_words, gesture.names))}”"
    if verb is Verb.SIDE:
        text = _("Take as much as seat {seat}'s bet from seats {seats}")
        return text.format(seat=numbers[0], seats=listed(numbers[1:]))
    if verb is Verb.PUSH:
        shares = "; ".join(f"{seat_name(seat)}: {situation.money(chips)}" for seat, chips in gesture.pushed.items())
        return f"{pot_name(numbers[0], len(build_pots(situation.hand)))} → {shares}"
    words = str(PHRASES.get(verb) or DEEDS[verb])
    if numbers and verb in (*SPOKEN_AMOUNTS, *FROM_THE_TRAY):
        words = f"{words} {situation.money(gesture.amount)}"
    if verb in PHRASES:
        words = f"“{words}”"
    return f"{seat_name(numbers[0])}: {words}" if numbers and verb in (*AT_A_SEAT, *DEALS) else words
