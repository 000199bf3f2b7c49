"""The terms that calls are made of, each with the ways of saying it. A number's term is its digits."""

SMALL_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBERS = {word: value for value, word in enumerate(SMALL_NUMBERS)} | {
    word: 10 * place for place, word in enumerate(TENS, 2)
}

# These carry a call's meaning, so none of them is ever taken for another word.
_FIRM = {
    **{str(value): word for word, value in NUMBERS.items()},
    **{f"{value}s": f"{word}s" for word, value in NUMBERS.items() if 2 <= value <= 10},
    "2s": "twos, deuces, ducks",
    "3s": "threes, treys",
    "6s": "sixes",
    "deuce": "deuce",
    "trey": "trey",
    **{name: name for name in ("ace", "king", "queen", "jack", "aces", "kings", "queens", "jacks")},
    **{f"{suit}s": f"{suit}s, {suit}" for suit in ("club", "diamond", "heart", "spade")},
    "hundred": "hundred",
    "thousand": "thousand, grand",
    "point": "point",
    "half": "half",
    "quarter": "quarter",
    "cents": "cents, cent, pence",
    "dollars": "dollars, dollar, bucks, buck, euros, euro, pounds, pound, quid",
    "seat": "seat, seat number, player number, position",
    "low": "low, lowest, low card, lowest card, low hand, low board",
    "high": "high, highest, high hand, high board, highest card",
    "high-card": "high card, no pair",
    "bring-in": "bring in, brings in, bring it in, brings it in, bringing it in, bringing in, forced bet, must open",
    "action": "action, act, acts, first to act, acts first, your turn, your option, speaks, to speak",
    "show": "show, shows, show me, show your hand, show your cards, show first, shows first, lets see them, lets see it",
    "all-in": "all in",
    "uncalled": "uncalled, uncalled bet, uncalled raise, uncalled chips",
    "call": "call, calls, called, calling",
    "bet": "bet, bets, betting",
    "bet-is": "the bet is, the bets, bet is",
    "raise": "raise, raises, raised, raising, reraise, reraises, reraised, re raise, re raises, re raised",
    "complete": "complete, completes, completed, completing, completion",
    "make-it": "make it, makes it, making it, made it, minimum, maximum, at least, at most, least, most",
    "capped": "capped, cap, caps, caps it, cap it, betting is capped, last raise, final raise",
    "no-raise": "no raise, no raises, no raising, no more raises, no more raising, cant raise, cannot raise, "
    "can not raise, may not raise, call or fold, only call, call only",
    "back": "back, change, returned",
    "more": "more, short",
    "pair": "pair, pairs, paired, open pair",
    "trips": "trips, trip, set",
    "quads": "quads, quad",
    "kind": "kind",
    "straight": "straight",
    "flush": "flush",
    "royal": "royal",
    "wheel": "wheel, bicycle",
    "broadway": "broadway",
    "full": "full",
    "full-house": "full house, boat, full boat",
    "kicker": "kicker",
    "no-low": "no low, no qualifier, no qualifying low, no low hand",
    "hold": "hold it, hold, hold on, hold up, hold the action, stop, stop the action, wait, one moment, "
    "just a moment, hang on, whoa",
    "floor": "floor, call the floor, need the floor, floorman, floor person, supervisor",
    "all-up": "all face up, face up, cards up, turn them up, turn them over, turn em up, on their backs, all up",
    "string": "string raise, string bet, string, thats a string",
    "misdeal": "misdeal",
    # What a dealer says in passing, with nothing to judge.
    "aside": "check, checks, checked, fold, folds, folded, out of turn, boxed card, exposed card, heads up, "
    "pot is right, pots right, third street, fourth street, fifth street, sixth street, seventh street, last card, "
    "last card down, down and dirty, showdown, antes, wins, is good, good luck, thank you, thanks",
    # No call has these, so they spoil any that they are in.
    "not": "not, isnt, arent, wasnt, dont, doesnt, didnt, never, no, nobody, or not, maybe, minus",
}
# These may be a recogniser's guess at something else.
_LOOSE = {
    "to": "to",
    "for": "for",
    "go": "go, play, stay",
    "up": "up",
    "over": "over",
    "on-you": "on you, to you, up to you",
    "player": "player",
    "time": "time",
    "": "a, an, the, is, are, its, it, thats, that, this, has, have, with, of, and, or, at, on, you, your, youre, youll, "
    "can, may, i, we, got, will, be, now, so, then, please, sir, madam, maam, okay, ok, um, uh, er, oh, well, "
    "alright, hand, card, cards, showing, total, here, there, theres, all",
}


def _by_wording(terms: dict[str, str]) -> dict[str, str]:
    return {wording: term for term, wordings in terms.items() for wording in wordings.split(", ")}


FIRM_WORDS, LOOSE_WORDS = _by_wording(_FIRM), _by_wording(_LOOSE)
TERMS = FIRM_WORDS | LOOSE_WORDS
# What a dealer may say before getting to the point.
LEAD_INS = (
    "sorry",
    "excuse",
    "me",
    "hey",
    "no",
    "oh",
    "okay",
    "ok",
    "please",
    "sir",
    "madam",
    "maam",
    "um",
    "uh",
    "er",
)
NEVER_GUESSED = ("not", "aside", "time")
# As a recogniser spells a letter that it takes to stand alone.
LETTERS = {"c": "see", "k": "king", "q": "queen", "j": "jack", "u": "you"}
