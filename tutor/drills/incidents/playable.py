"""Which mishaps can be acted out in a hand that is being dealt, in the box or from a script."""

from tutor.drills.incidents.incident import IncidentKind
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import Mishap, Remedy, remedy_for
from tutor.stud.mishaps import CHOICES

IN_THE_FIRST_DEAL = (Mishap.HOLE_CARD_EXPOSED, Mishap.TWO_BOXED_CARDS)
# Those that leave the legal hand as it was played, or begin its first deal again.
_REMEDIES_ACTED_OUT = {
    Mishap.STRING_RAISE: (Remedy.CALL,),
    Mishap.HOLE_CARD_EXPOSED: (Remedy.BECOMES_UPCARD, Remedy.MISDEAL),
    Mishap.BOXED_CARD: (Remedy.SET_ASIDE_DEAL_NEXT, Remedy.SHOW_AND_MUCK),
    Mishap.TWO_BOXED_CARDS: (Remedy.MISDEAL,),
}
# Nobody plans these: the dealer makes them. Their remedies too must leave the legal hand as it was played.
OWN_MISTAKES = {
    Mishap.WRONG_BRING_IN: (Remedy.PUT_BRING_IN_RIGHT,),
    Mishap.PREMATURE_UPCARD: (Remedy.SET_ASIDE_THE_STREET, Remedy.RESHUFFLE_NO_BURN),
    Mishap.NO_BURN: (Remedy.MOVE_CARDS, Remedy.CARDS_STAND),
    Mishap.NO_BURN_LAST_CARD_SEEN: (Remedy.CARDS_STAND,),
}


def can_be_acted_out(mishap: Mishap, house: HouseRules) -> bool:
    return remedy_for(mishap, house) in _REMEDIES_ACTED_OUT.get(mishap, ())


def ruling_on(mishap: Mishap, house: HouseRules) -> Remedy:
    """Where the house is silent the floor decides, and rules as the rulebooks that do speak of it."""
    return remedy_for(mishap, house) or CHOICES[mishap][0]


def is_a_misdeal(kind: IncidentKind, house: HouseRules) -> bool:
    return isinstance(kind, Mishap) and remedy_for(kind, house) is Remedy.MISDEAL
