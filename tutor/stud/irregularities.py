"""Mishaps at the table, each rulebook's remedy, and who gives it."""

from enum import StrEnum, auto
from typing import NamedTuple

from tutor.stud.house import HouseRules, Rulebook
from tutor.stud.rules import Rule, Unsettled


class _Slugs(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")


class Mishap(_Slugs):
    """A row of the rules is split wherever its remedy depends on the circumstances."""

    HOLE_CARD_EXPOSED = auto()
    EXPOSED_HOLE_CARD_OPENS = auto()
    BOTH_HOLE_CARDS_EXPOSED = auto()
    THREE_DOWN = auto()
    WRONG_BRING_IN = auto()
    WRONG_BRING_IN_ACTED_ON = auto()
    ABSENT = auto()
    ABSENT_OPENER = auto()
    PREMATURE_UPCARD = auto()
    PREMATURE_LAST_CARD_SEEN = auto()
    FIRST_LAST_CARD_UP = auto()
    LATER_LAST_CARD_UP = auto()
    HEADS_UP_FIRST_LAST_CARD_UP = auto()
    HEADS_UP_SECOND_LAST_CARD_UP = auto()
    NO_BURN = auto()
    TWO_BURNS = auto()
    NO_BURN_ACTED_ON = auto()
    NO_BURN_LAST_CARD_SEEN = auto()
    BOXED_CARD = auto()
    WRONG_FIRST_SEAT = auto()
    TWO_BOXED_CARDS = auto()
    DEALT_OUT_ONE_ACTION = auto()
    WRONG_FIRST_SEAT_TWO_FOLDS = auto()
    WRONG_FIRST_SEAT_TWO_CALLS = auto()
    DEALT_OUT_THREE_FOLDS = auto()
    TWO_BOXED_CARDS_TWO_CALLS = auto()
    EXTRA_CARD_BEFORE_ACTION = auto()
    EIGHT_CARDS = auto()
    FIVE_CARDS = auto()
    NO_LAST_CARD = auto()
    DUPLICATE_CARD = auto()
    FOLD_WITH_NO_BET = auto()
    UPCARDS_PICKED_UP = auto()
    EARLY_BET_THEN_CHECK = auto()
    EARLY_CALL_THEN_CALL = auto()
    EARLY_CALL_THEN_RAISE = auto()
    EARLY_FOLD_THEN_RAISE = auto()
    EARLY_CHECK = auto()
    STRING_RAISE = auto()
    SHORT_RAISE_OF_HALF = auto()
    SHORT_RAISE_UNDER_HALF = auto()
    LARGE_CHIP = auto()
    LARGE_CHIP_WITH_A_CHOICE = auto()
    UNDERBET = auto()


class Remedy(_Slugs):
    """Some of these are no rulebook's: they are what dealers wrongly do."""

    BECOMES_UPCARD = auto()
    UPCARD_ACTION_ON_LEFT = auto()
    UPCARD_BRINGS_IN = auto()
    REPLACE_CARD = auto()
    MISDEAL = auto()
    DEAD_ANTE_BACK = auto()
    FLOOR_TURNS_ONE = auto()
    PLAYER_TURNS_ONE = auto()
    PUT_BRING_IN_RIGHT = auto()
    BRING_IN_STANDS = auto()
    BOTH_BRING_IN = auto()
    LOSES_ANTE = auto()
    LOSES_ANTE_AND_BRING_IN = auto()
    WAIT = auto()
    SET_ASIDE_THE_STREET = auto()
    RESHUFFLE_NO_BURN = auto()
    CARD_PLAYS = auto()
    STAYS_NO_BETTING = auto()
    STAYS_REST_DOWN = auto()
    STAYS_REST_UP = auto()
    STAYS_MAY_DECLARE = auto()
    MOVE_CARDS = auto()
    CARDS_STAND = auto()
    SET_ASIDE_DEAL_NEXT = auto()
    SHOW_AND_MUCK = auto()
    PLAY_ON = auto()
    DEAD_HAND = auto()
    MAY_BE_RULED_LIVE = auto()
    DISCARD_ONE = auto()
    DEAL_MISSING_CARDS = auto()
    VOID = auto()
    SEAT_GETS_CARDS = auto()
    FOLD = auto()
    COUNTS_AS_CHECK = auto()
    STILL_LIVE = auto()
    MAY_BE_BINDING = auto()
    BINDING = auto()
    FREE_TO_CHOOSE = auto()
    MAY_NOT_BET = auto()
    CALL = auto()
    FULL_RAISE = auto()
    SHORT_AMOUNT_STANDS = auto()
    MADE_UP = auto()
    MADE_UP_NO_RAISE = auto()
    BET_TAKEN_BACK = auto()
    CALL_THE_FLOOR = auto()


class Row(NamedTuple):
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


def _all(rule: Rule, remedy: Remedy, unsettled: Unsettled | None = None) -> Row:
    return Row(rule, remedy, remedy, remedy, remedy, unsettled)


M, R = Mishap, Remedy
# fmt: off
TABLE = {
    M.HOLE_CARD_EXPOSED: Row(Rule.IRR_ONE_HOLE_EXPOSED, R.BECOMES_UPCARD, R.BECOMES_UPCARD, R.BECOMES_UPCARD, R.MISDEAL),
    M.EXPOSED_HOLE_CARD_OPENS: Row(Rule.IRR_ONE_HOLE_EXPOSED, R.UPCARD_ACTION_ON_LEFT, None, R.UPCARD_BRINGS_IN, R.MISDEAL),
    M.BOTH_HOLE_CARDS_EXPOSED: Row(Rule.IRR_TWO_HOLES_EXPOSED, R.DEAD_ANTE_BACK, None, None, R.MISDEAL),
    M.THREE_DOWN: Row(Rule.IRR_THREE_DOWN, None, None, None, R.FLOOR_TURNS_ONE),
    M.WRONG_BRING_IN: Row(Rule.IRR_WRONG_BRING_IN, R.PUT_BRING_IN_RIGHT, R.PUT_BRING_IN_RIGHT, None, R.PUT_BRING_IN_RIGHT),
    M.WRONG_BRING_IN_ACTED_ON: Row(Rule.IRR_WRONG_BRING_IN, R.BRING_IN_STANDS, R.BRING_IN_STANDS, None, R.BRING_IN_STANDS),
    M.ABSENT: _all(Rule.IRR_ABSENT, R.LOSES_ANTE),
    M.ABSENT_OPENER: _all(Rule.IRR_ABSENT, R.LOSES_ANTE_AND_BRING_IN),
    M.PREMATURE_UPCARD: Row(Rule.IRR_PREMATURE, R.SET_ASIDE_THE_STREET, R.RESHUFFLE_NO_BURN, R.RESHUFFLE_NO_BURN, R.RESHUFFLE_NO_BURN),
    M.PREMATURE_LAST_CARD_SEEN: Row(Rule.IRR_PREMATURE, R.STAYS_NO_BETTING, None, None, None),
    M.FIRST_LAST_CARD_UP: Row(Rule.IRR_SEVENTH_UP_FIRST, R.STAYS_REST_DOWN, R.STAYS_REST_UP, R.REPLACE_CARD, None),
    M.LATER_LAST_CARD_UP: Row(Rule.IRR_SEVENTH_UP_LATER, R.STAYS_REST_DOWN, R.STAYS_REST_DOWN, R.REPLACE_CARD, None),
    M.HEADS_UP_FIRST_LAST_CARD_UP: Row(Rule.IRR_SEVENTH_UP_HEADS_UP, R.STAYS_REST_UP, R.STAYS_REST_UP, R.REPLACE_CARD, None),
    M.HEADS_UP_SECOND_LAST_CARD_UP: Row(Rule.IRR_SEVENTH_UP_HEADS_UP, R.STAYS_MAY_DECLARE, R.STAYS_MAY_DECLARE, R.REPLACE_CARD, None),
    M.NO_BURN: Row(Rule.IRR_BURN_ERROR, R.MOVE_CARDS, R.MOVE_CARDS, None, None),
    M.TWO_BURNS: Row(Rule.IRR_BURN_ERROR, R.MOVE_CARDS, R.MOVE_CARDS, None, None),
    M.NO_BURN_ACTED_ON: Row(Rule.IRR_BURN_ERROR, None, R.CARDS_STAND, None, R.CARDS_STAND),
    M.NO_BURN_LAST_CARD_SEEN: Row(Rule.IRR_BURN_ERROR, R.CARDS_STAND, R.CARDS_STAND, None, None),
    M.BOXED_CARD: Row(Rule.IRR_BOXED, R.SET_ASIDE_DEAL_NEXT, R.SET_ASIDE_DEAL_NEXT, None, R.SHOW_AND_MUCK),
    M.WRONG_FIRST_SEAT: _all(Rule.IRR_MISDEAL, R.MISDEAL),
    M.TWO_BOXED_CARDS: _all(Rule.IRR_MISDEAL, R.MISDEAL),
    # The TDA counts actions without saying whether the bring-in is one, which would decide these two.
    M.DEALT_OUT_ONE_ACTION: Row(Rule.IRR_MISDEAL, R.MISDEAL, R.MISDEAL, None, None),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: Row(Rule.IRR_MISDEAL, R.PLAY_ON, R.PLAY_ON, None, None),
    M.WRONG_FIRST_SEAT_TWO_CALLS: _all(Rule.IRR_MISDEAL, R.PLAY_ON),
    M.DEALT_OUT_THREE_FOLDS: _all(Rule.IRR_MISDEAL, R.PLAY_ON),
    M.TWO_BOXED_CARDS_TWO_CALLS: Row(Rule.IRR_MISDEAL, R.PLAY_ON, None, R.PLAY_ON, R.PLAY_ON),
    M.EXTRA_CARD_BEFORE_ACTION: Row(Rule.IRR_CARD_COUNT, None, None, R.MISDEAL, None),
    M.EIGHT_CARDS: _all(Rule.IRR_CARD_COUNT, R.DEAD_HAND),
    M.FIVE_CARDS: _all(Rule.IRR_CARD_COUNT, R.DEAD_HAND),
    M.NO_LAST_CARD: Row(Rule.IRR_CARD_COUNT, R.MAY_BE_RULED_LIVE, R.MAY_BE_RULED_LIVE, R.DEAD_HAND, R.MAY_BE_RULED_LIVE),
    M.DUPLICATE_CARD: _all(Rule.IRR_FOULED_DECK, R.VOID),
    M.FOLD_WITH_NO_BET: Row(Rule.IRR_FOLD_NO_BET, R.SEAT_GETS_CARDS, R.SEAT_GETS_CARDS, R.FOLD, R.FOLD),
    M.UPCARDS_PICKED_UP: _all(Rule.IRR_PICK_UP, R.FOLD),
    M.EARLY_BET_THEN_CHECK: Row(Rule.IRR_OUT_OF_TURN, R.MAY_BE_BINDING, R.BINDING, R.BINDING, R.BINDING),
    M.EARLY_CALL_THEN_CALL: Row(Rule.IRR_OUT_OF_TURN, R.FREE_TO_CHOOSE, R.BINDING, R.BINDING, R.BINDING),
    M.EARLY_CALL_THEN_RAISE: _all(Rule.IRR_OUT_OF_TURN, R.FREE_TO_CHOOSE),
    M.EARLY_FOLD_THEN_RAISE: Row(Rule.IRR_OUT_OF_TURN, None, None, R.BINDING, R.BINDING),
    M.EARLY_CHECK: Row(Rule.IRR_OUT_OF_TURN, R.MAY_NOT_BET, None, None, None),
    M.STRING_RAISE: _all(Rule.IRR_STRING, R.CALL),
    M.SHORT_RAISE_OF_HALF: _all(Rule.IRR_STRING, R.FULL_RAISE),
    M.SHORT_RAISE_UNDER_HALF: _all(Rule.IRR_STRING, R.CALL),
    M.LARGE_CHIP: _all(Rule.IRR_OVERSIZE_CHIP, R.CALL),
    M.LARGE_CHIP_WITH_A_CHOICE: _all(Rule.IRR_OVERSIZE_CHIP, R.CALL_THE_FLOOR, Unsettled.SILENT_LARGE_CHIP),
    M.UNDERBET: Row(Rule.IRR_UNDERBET, R.MADE_UP_NO_RAISE, R.MADE_UP_NO_RAISE, R.MADE_UP, R.MADE_UP),
}
# fmt: on


def remedy_for(mishap: Mishap, house: HouseRules) -> Remedy | None:
    return TABLE[mishap].remedies[house.irregularities]


def settled_mishaps(house: HouseRules) -> list[Mishap]:
    return [mishap for mishap, row in TABLE.items() if remedy_for(mishap, house) and not row.unsettled]


class Referral(_Slugs):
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
    row, remedy = TABLE[mishap], remedy_for(mishap, house)
    if remedy is None or row.unsettled:
        return Referral.UNSETTLED
    if remedy is Remedy.MISDEAL:
        return Referral.MISDEAL
    if remedy in (Remedy.MAY_BE_BINDING, Remedy.MAY_BE_RULED_LIVE):
        return Referral.DISCRETION
    return None if row.rule in _DEALERS_OWN else Referral.SERIOUS
