"""What can go wrong at the table, and the remedies among which a house may choose."""

from enum import StrEnum, auto


class Slugs(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name.lower().replace("_", "-")


class Mishap(Slugs):
    """A row of the rules is split wherever its remedy depends on the circumstances."""

    HOLE_CARD_EXPOSED = auto()
    EXPOSED_HOLE_CARD_OPENS = auto()
    BOTH_HOLE_CARDS_EXPOSED = auto()
    THREE_DOWN = auto()
    WRONG_BRING_IN = auto()
    WRONG_BRING_IN_ACTED_ON = auto()
    ABSENT = auto()
    ABSENT_OPENER = auto()
    ABSENT_BACK_IN_TIME = auto()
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
    UPCARDS_TURNED_DOWN = auto()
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


class Remedy(Slugs):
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
    HAND_PLAYS = auto()
    CALL_ONLY = auto()
    SET_ASIDE_THE_STREET = auto()
    RESHUFFLE_NO_BURN = auto()
    RESHUFFLE_AFTER_BETTING = auto()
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


class Settler(Slugs):
    DEALER = auto()
    FLOOR = auto()


M, R = Mishap, Remedy
_BRING_IN = (R.PUT_BRING_IN_RIGHT, R.BRING_IN_STANDS)
_LAST_CARD = (R.STAYS_REST_DOWN, R.STAYS_REST_UP, R.REPLACE_CARD)
_BURN = (R.MOVE_CARDS, R.CARDS_STAND)
_FAULTY_DEAL = (R.MISDEAL, R.PLAY_ON)
_EARLY = (R.BINDING, R.FREE_TO_CHOOSE)
_SILENT = (R.CALL, R.FULL_RAISE)
# The remedies that can be carried out when each mishap is noticed. Every rulebook's is among them.
CHOICES = {
    M.HOLE_CARD_EXPOSED: (R.BECOMES_UPCARD, R.REPLACE_CARD, R.DEAD_ANTE_BACK, R.MISDEAL),
    M.EXPOSED_HOLE_CARD_OPENS: (
        R.UPCARD_ACTION_ON_LEFT,
        R.UPCARD_BRINGS_IN,
        R.REPLACE_CARD,
        R.DEAD_ANTE_BACK,
        R.MISDEAL,
    ),
    M.BOTH_HOLE_CARDS_EXPOSED: (R.DEAD_ANTE_BACK, R.REPLACE_CARD, R.MISDEAL),
    M.THREE_DOWN: (R.FLOOR_TURNS_ONE, R.DEAD_ANTE_BACK, R.MISDEAL),
    M.WRONG_BRING_IN: _BRING_IN,
    M.WRONG_BRING_IN_ACTED_ON: _BRING_IN,
    M.ABSENT: (R.LOSES_ANTE, R.DEAD_ANTE_BACK),
    M.ABSENT_OPENER: (R.LOSES_ANTE_AND_BRING_IN, R.LOSES_ANTE, R.DEAD_ANTE_BACK),
    M.ABSENT_BACK_IN_TIME: (R.HAND_PLAYS, R.DEAD_HAND),
    M.PREMATURE_UPCARD: (R.SET_ASIDE_THE_STREET, R.RESHUFFLE_NO_BURN),
    M.PREMATURE_LAST_CARD_SEEN: (R.STAYS_NO_BETTING, R.DEAD_HAND),
    M.FIRST_LAST_CARD_UP: _LAST_CARD,
    M.LATER_LAST_CARD_UP: _LAST_CARD,
    M.HEADS_UP_FIRST_LAST_CARD_UP: _LAST_CARD,
    M.HEADS_UP_SECOND_LAST_CARD_UP: (R.STAYS_MAY_DECLARE, R.REPLACE_CARD),
    M.NO_BURN: _BURN,
    M.TWO_BURNS: _BURN,
    M.NO_BURN_ACTED_ON: (R.CARDS_STAND,),
    M.NO_BURN_LAST_CARD_SEEN: (R.CARDS_STAND,),
    M.BOXED_CARD: (R.SET_ASIDE_DEAL_NEXT, R.SHOW_AND_MUCK),
    M.WRONG_FIRST_SEAT: _FAULTY_DEAL,
    M.TWO_BOXED_CARDS: _FAULTY_DEAL,
    M.DEALT_OUT_ONE_ACTION: _FAULTY_DEAL,
    M.WRONG_FIRST_SEAT_TWO_FOLDS: _FAULTY_DEAL,
    M.WRONG_FIRST_SEAT_TWO_CALLS: _FAULTY_DEAL,
    M.DEALT_OUT_THREE_FOLDS: _FAULTY_DEAL,
    M.TWO_BOXED_CARDS_TWO_CALLS: _FAULTY_DEAL,
    M.EXTRA_CARD_BEFORE_ACTION: (R.MISDEAL, R.DEAD_HAND, R.DISCARD_ONE),
    M.EIGHT_CARDS: (R.DEAD_HAND, R.DISCARD_ONE),
    M.FIVE_CARDS: (R.DEAD_HAND, R.MAY_BE_RULED_LIVE),
    M.NO_LAST_CARD: (R.MAY_BE_RULED_LIVE, R.DEAD_HAND, R.DEAL_MISSING_CARDS),
    M.DUPLICATE_CARD: (R.VOID,),
    M.FOLD_WITH_NO_BET: (R.SEAT_GETS_CARDS, R.FOLD, R.COUNTS_AS_CHECK),
    M.UPCARDS_PICKED_UP: (R.FOLD, R.STILL_LIVE),
    M.UPCARDS_TURNED_DOWN: (R.FOLD, R.STILL_LIVE),
    M.EARLY_BET_THEN_CHECK: (*_EARLY, R.MAY_BE_BINDING),
    M.EARLY_CALL_THEN_CALL: (*_EARLY, R.MAY_BE_BINDING),
    M.EARLY_CALL_THEN_RAISE: _EARLY,
    M.EARLY_FOLD_THEN_RAISE: _EARLY,
    M.EARLY_CHECK: (R.MAY_NOT_BET, R.FREE_TO_CHOOSE),
    M.STRING_RAISE: _SILENT,
    M.SHORT_RAISE_OF_HALF: _SILENT,
    M.SHORT_RAISE_UNDER_HALF: _SILENT,
    M.LARGE_CHIP: _SILENT,
    M.UNDERBET: (R.MADE_UP_NO_RAISE, R.MADE_UP, R.SHORT_AMOUNT_STANDS, R.BET_TAKEN_BACK),
}
# They name the floor, so no house can leave them to the dealer.
FLOORS_OWN = (R.FLOOR_TURNS_ONE, R.MAY_BE_RULED_LIVE, R.MAY_BE_BINDING)
