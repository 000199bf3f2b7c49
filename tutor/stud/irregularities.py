"""Each rulebook's remedy for a mishap, the one that a house uses, and who gives it."""

from enum import auto
from typing import NamedTuple

from tutor.stud.house import HouseRules, Rulebook
from tutor.stud.mishaps import CHOICES, FLOORS_OWN, Settler, Slugs
from tutor.stud.mishaps import Mishap as Mishap
from tutor.stud.mishaps import Remedy as Remedy
from tutor.stud.rules import Rule, Unsettled


class RemediesByRulebook(NamedTuple):
    """A remedy for each rulebook, in the order of `Rulebook`. None where the book is silent or unclear."""

    rule: Rule
    roberts: Remedy | None
    wsop_cash: Remedy | None
    tda: Remedy | None
    wsop_tournament: Remedy | None
    unsettled: Unsettled | None = None

    @property
    def remedies(self) -> dict[Rulebook, Remedy | None]:
        return dict(zip(Rulebook, (self.roberts, self.wsop_cash, self.tda, self.wsop_tournament), strict=True))


def _all(rule: Rule, remedy: Remedy, unsettled: Unsettled | None = None) -> RemediesByRulebook:
    return RemediesByRulebook(rule, remedy, remedy, remedy, remedy, unsettled)


M, R = Mishap, Remedy
# fmt: off
TABLE = {
    M.HOLE_CARD_EXPOSED: RemediesByRulebook(Rule.IRR_ONE_HOLE_EXPOSED, R.BECOMES_UPCARD, R.BECOMES_UPCARD, R.BECOMES_UPCARD, R.MISDEAL),
    M.EXPOSED_HOLE_CARD_OPENS: RemediesByRulebook(Rule.IRR_ONE_HOLE_EXPOSED, R.UPCARD_ACTION_ON_LEFT, None, R.UPCARD_BRINGS_IN, R.MISDEAL),
    M.BOTH_HOLE_CARDS_EXPOSED: RemediesByRulebook(Rule.IRR_TWO_HOLES_EXPOSED, R.DEAD_ANTE_BACK, None, None, R.MISDEAL),
    M.THREE_DOWN: RemediesByRulebook(Rule.IRR_THREE_DOWN, None, None, None, R.FLOOR_TURNS_ONE),
    M.WRONG_BRING_IN: RemediesByRulebook(Rule.IRR_WRONG_BRING_IN, R.PUT_BRING_IN_RIGHT, R.PUT_BRING_IN_RIGHT, None, R.PUT_BRING_IN_RIGHT),
    M.WRONG_BRING_IN_ACTED_ON: RemediesByRulebook(Rule.IRR_WRONG_BRING_IN, R.BRING_IN_STANDS, R.BRING_IN_STANDS, None, R.BRING_IN_STANDS),
    M.ABSENT: _all(Rule.IRR_ABSENT, R.LOSES_ANTE),
    M.ABSENT_OPENER: _all(Rule.IRR_ABSENT, R.LOSES_ANTE_AND_BRING_IN),
    M.ABSENT_BACK_IN_TIME: RemediesByRulebook(Rule.IRR_ABSENT, R.HAND_PLAYS, R.HAND_PLAYS, R.DEAD_HAND, R.DEAD_HAND),
    M.PREMATURE_UPCARD: RemediesByRulebook(Rule.IRR_PREMATURE, R.SET_ASIDE_THE_STREET, R.RESHUFFLE_NO_BURN, R.RESHUFFLE_NO_BURN, R.RESHUFFLE_NO_BURN),
    M.PREMATURE_LAST_CARD_SEEN: RemediesByRulebook(Rule.IRR_PREMATURE, R.STAYS_NO_BETTING, None, None, None),
    M.FIRST_LAST_CARD_UP: RemediesByRulebook(Rule.IRR_SEVENTH_UP_FIRST, R.STAYS_REST_DOWN, R.STAYS_REST_UP, R.REPLACE_CARD, None),
    M.LATER_LAST_CARD_UP: RemediesByRulebook(Rule.IRR_SEVENTH_UP_LATER, R.STAYS_REST_DOWN, R.STAYS_REST_DOWN, R.REPLACE_CARD, None),
    M.HEADS_UP_FIRST_LAST_CARD_UP: RemediesByRulebook(Rule.IRR_SEVENTH_UP_HEADS_UP, R.STAYS_REST_UP, R.STAYS_REST_UP, R.REPLACE_CARD, None),
    M.HEADS_UP_SECOND_LAST_CARD_UP: RemediesByRulebook(Rule.IRR_SEVENTH_UP_HEADS_UP, R.STAYS_MAY_DECLARE, R.STAYS_MAY_DECLARE, R.REPLACE_CARD, None),
    M.NO_BURN: RemediesByRulebook(Rule.IRR_BURN_ERROR, R.MOVE_CARDS, R.MOVE_CARDS, None, None),
    M.TWO_BURNS: RemediesByRulebook(Rule.IRR_BURN_ERROR, R.MOVE_CARDS, R.MOVE_CARDS, None, None),
    M.NO_BURN_ACTED_ON: RemediesByRulebook(Rule.IRR_BURN_ERROR, None, R.CARDS_STAND, None, R.CARDS_STAND),
    M.NO_BURN_LAST_CARD_SEEN: RemediesByRulebook(Rule.IRR_BURN_ERROR, R.CARDS_STAND, R.CARDS_STAND, None, None),
    M.BOXED_CARD: RemediesByRulebook(Rule.IRR_BOXED, R.SET_ASIDE_DEAL_NEXT, R.SET_ASIDE_DEAL_NEXT, None, R.SHOW_AND_MUCK),
    M.WRONG_FIRST_SEAT: _all(Rule.IRR_MISDEAL, R.MISDEAL),
    M.TWO_BOXED_CARDS: _all(Rule.IRR_MISDEAL, R.MISDEAL),
    # The TDA counts actions without saying whether the bring-in is one, which would decide these two.
    M.DEALT_OUT_ONE_ACTION: RemediesByRulebook(Rule.IRR_MISDEAL, R.MISDEAL, R.MISDEAL, None, None),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: RemediesByRulebook(Rule.IRR_MISDEAL, R.PLAY_ON, R.PLAY_ON, None, None),
    M.WRONG_FIRST_SEAT_TWO_CALLS: _all(Rule.IRR_MISDEAL, R.PLAY_ON),
    M.DEALT_OUT_THREE_FOLDS: _all(Rule.IRR_MISDEAL, R.PLAY_ON),
    M.TWO_BOXED_CARDS_TWO_CALLS: RemediesByRulebook(Rule.IRR_MISDEAL, R.PLAY_ON, None, R.PLAY_ON, R.PLAY_ON),
    M.EXTRA_CARD_BEFORE_ACTION: RemediesByRulebook(Rule.IRR_CARD_COUNT, None, None, R.MISDEAL, None),
    M.EIGHT_CARDS: _all(Rule.IRR_CARD_COUNT, R.DEAD_HAND),
    M.FIVE_CARDS: _all(Rule.IRR_CARD_COUNT, R.DEAD_HAND),
    M.NO_LAST_CARD: RemediesByRulebook(Rule.IRR_CARD_COUNT, R.MAY_BE_RULED_LIVE, R.MAY_BE_RULED_LIVE, R.DEAD_HAND, R.MAY_BE_RULED_LIVE),
    M.DUPLICATE_CARD: _all(Rule.IRR_FOULED_DECK, R.VOID),
    M.FOLD_WITH_NO_BET: RemediesByRulebook(Rule.IRR_FOLD_NO_BET, R.SEAT_GETS_CARDS, R.SEAT_GETS_CARDS, R.FOLD, R.FOLD),
    M.UPCARDS_PICKED_UP: _all(Rule.IRR_PICK_UP, R.FOLD),
    M.UPCARDS_TURNED_DOWN: RemediesByRulebook(Rule.IRR_PICK_UP, None, R.FOLD, None, R.FOLD),
    M.EARLY_BET_THEN_CHECK: RemediesByRulebook(Rule.IRR_OUT_OF_TURN, R.MAY_BE_BINDING, R.BINDING, R.BINDING, R.BINDING),
    M.EARLY_CALL_THEN_CALL: RemediesByRulebook(Rule.IRR_OUT_OF_TURN, R.FREE_TO_CHOOSE, R.BINDING, R.BINDING, R.BINDING),
    M.EARLY_CALL_THEN_RAISE: _all(Rule.IRR_OUT_OF_TURN, R.FREE_TO_CHOOSE),
    M.EARLY_FOLD_THEN_RAISE: RemediesByRulebook(Rule.IRR_OUT_OF_TURN, None, None, R.BINDING, R.BINDING),
    M.EARLY_CHECK: RemediesByRulebook(Rule.IRR_OUT_OF_TURN, R.MAY_NOT_BET, None, None, None),
    M.STRING_RAISE: _all(Rule.IRR_STRING, R.CALL),
    M.SHORT_RAISE_OF_HALF: _all(Rule.IRR_STRING, R.FULL_RAISE),
    M.SHORT_RAISE_UNDER_HALF: _all(Rule.IRR_STRING, R.CALL),
    M.LARGE_CHIP: _all(Rule.IRR_OVERSIZE_CHIP, R.CALL),
    M.LARGE_CHIP_WITH_A_CHOICE: _all(Rule.IRR_OVERSIZE_CHIP, R.CALL_THE_FLOOR, Unsettled.SILENT_LARGE_CHIP),
    M.UNDERBET: RemediesByRulebook(Rule.IRR_UNDERBET, R.MADE_UP_NO_RAISE, R.MADE_UP_NO_RAISE, R.MADE_UP, R.MADE_UP),
}
# fmt: on


def remedy_for(mishap: Mishap, house: HouseRules) -> Remedy | None:
    return dict(house.remedies).get(mishap) or rulebooks_remedy(mishap, house)


def rulebooks_remedy(mishap: Mishap, house: HouseRules) -> Remedy | None:
    return TABLE[mishap].remedies[house.irregularities]


def is_replaced(mishap: Mishap, house: HouseRules) -> bool:
    return remedy_for(mishap, house) is not rulebooks_remedy(mishap, house)


class Sequel(Slugs):
    """What a remedy leaves to be said: when an absent player's hand dies, or who acts first after a last card up."""

    DIES_IN_TURN = auto()
    DIES_AT_THE_DEAL = auto()
    DOWNCARDS_KILLED_FIRST = auto()
    BEST_BOARD_WITH_THAT_CARD = auto()
    WHOEVER_BEGAN_SIXTH = auto()


_LAST_CARD_STAYS = (R.STAYS_REST_DOWN, R.STAYS_REST_UP, R.STAYS_MAY_DECLARE)
_FIRST_AFTER_A_LAST_CARD_UP = {
    Rulebook.ROBERTS: [Sequel.BEST_BOARD_WITH_THAT_CARD],
    Rulebook.WSOP_CASH: [Sequel.WHOEVER_BEGAN_SIXTH],
}


def sequels_of(mishap: Mishap, house: HouseRules) -> list[Sequel]:
    if remedy_for(mishap, house) in _LAST_CARD_STAYS:
        return _FIRST_AFTER_A_LAST_CARD_UP.get(house.irregularities, [])
    if TABLE[mishap].rule is not Rule.IRR_ABSENT:
        return []
    if remedy_for(M.ABSENT_BACK_IN_TIME, house) is R.HAND_PLAYS:
        return [Sequel.DIES_IN_TURN]
    if house.irregularities is Rulebook.WSOP_TOURNAMENT:
        return [Sequel.DIES_AT_THE_DEAL, Sequel.DOWNCARDS_KILLED_FIRST]
    return [Sequel.DIES_AT_THE_DEAL]


def mishaps_of(rule: Rule) -> list[Mishap]:
    """Those for which a house can choose a remedy."""
    return [mishap for mishap in CHOICES if TABLE[mishap].rule is rule]


def settled_mishaps(house: HouseRules) -> list[Mishap]:
    return [mishap for mishap, row in TABLE.items() if remedy_for(mishap, house) and not row.unsettled]


class Referral(Slugs):
    """Why the dealer holds the action and calls the floor. Who rules is the house's choice, not a rulebook's."""

    UNSETTLED = auto()
    MISDEAL = auto()
    DISCRETION = auto()
    SERIOUS = auto()


# Every mishap of action out of turn here is one that the dealer stops at once.
_DEALERS_OWN = {
    Rule.IRR_ONE_HOLE_EXPOSED,
    Rule.IRR_WRONG_BRING_IN,
    Rule.IRR_ABSENT,
    Rule.IRR_BOXED,
    Rule.IRR_FOLD_NO_BET,
    Rule.IRR_PICK_UP,
    Rule.IRR_STRING,
    Rule.IRR_OVERSIZE_CHIP,
    Rule.IRR_UNDERBET,
    Rule.IRR_OUT_OF_TURN,
}


def why_the_floor(mishap: Mishap, house: HouseRules) -> Referral | None:
    """None where the dealer names the remedy and goes on, as long as no player objects."""
    remedy, chosen = remedy_for(mishap, house), dict(house.settled_by)
    usual = usual_referral(mishap, remedy)
    if usual is Referral.UNSETTLED or remedy in FLOORS_OWN:
        return usual
    if chosen.get(mishap) is Settler.DEALER:
        return None
    dealers = (one for one, settler in chosen.items() if settler is Settler.DEALER)
    if usual is Referral.MISDEAL and any(remedy_for(one, house) is Remedy.MISDEAL for one in dealers):
        # Not every misdeal is the floor's here, so that cannot be given as the reason.
        return Referral.SERIOUS
    return usual or (Referral.SERIOUS if mishap in chosen else None)


def usual_referral(mishap: Mishap, remedy: Remedy | None) -> Referral | None:
    """In a house that has not chosen who settles it."""
    row = TABLE[mishap]
    if remedy is None or row.unsettled:
        return Referral.UNSETTLED
    if remedy is Remedy.MISDEAL:
        return Referral.MISDEAL
    if remedy in (Remedy.MAY_BE_BINDING, Remedy.MAY_BE_RULED_LIVE):
        return Referral.DISCRETION
    return None if row.rule in _DEALERS_OWN else Referral.SERIOUS


def settler_of(mishap: Mishap, house: HouseRules) -> Settler:
    return Settler.FLOOR if why_the_floor(mishap, house) else Settler.DEALER


def is_reassigned(mishap: Mishap, house: HouseRules) -> bool:
    """Whether the house gives its remedy to the other of the two than is usual."""
    return bool(why_the_floor(mishap, house)) != bool(usual_referral(mishap, remedy_for(mishap, house)))


def departs(house: HouseRules, *mishaps: Mishap) -> bool:
    """Whether the house has its own remedy, or its own choice of who settles it, for any of them."""
    return any(is_replaced(mishap, house) or is_reassigned(mishap, house) for mishap in mishaps)
