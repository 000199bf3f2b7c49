"""The grammar of calls: splits a string of terms into phrases, each of which says one thing."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tutor.box.speech.amounts import AMOUNT
from tutor.drills.acts.gestures import WAGERS, Gesture, Verb
from tutor.stud.hand_values import Category
from tutor.stud.irregularities import Remedy


class Subject(Enum):
    AMOUNT = auto()
    BOARD = auto()
    BRING_IN = auto()
    HAND = auto()
    NO_LOW = auto()
    ALL_IN = auto()
    CAP = auto()
    CALL = auto()  # the word alone
    SEAT = auto()
    FIXED = auto()  # always the same gesture
    ASIDE = auto()


class Sense(NamedTuple):
    subject: Subject
    verbs: tuple[Verb, ...] = ()  # any of them may be meant
    categories: tuple[Category, ...] = ()
    implied: str = ""  # the ranks that a name such as "broadway" stands for
    gesture: Gesture | None = None
    is_slight: bool = False  # one word, which any noise might be taken for


class Phrase(NamedTuple):
    sense: Sense
    details: str  # the terms for its amount, or its ranks and suit
    seat: int | None
    is_about_the_seat: bool = False  # "Seat 3 raises", and not "Make it ten, seat 3"


_RANK = "(?:[2-9]|10|deuce|trey|jack|queen|king|ace) "
_PARTS = {
    "AMOUNT": AMOUNT,
    "RANK": _RANK,
    "RANKS": "(?:[2-9]|10|jack|queen|king|ace)s ",
    "COURT": "(?:jack|queen|king|ace) ",
    # "Eight-six" may be written 8-6, 86 or eighty-six.
    "RUN": f"(?:{_RANK}|(?:10|[2-9]){{2,5}} |[3-9]0 [2-9] )+",
    "SUIT": "(?:clubs|diamonds|hearts|spades) ",
    "TO": "(?:to|2) ",
}
_SIGNS = {"(": "(?:", "[": "(", "]": ")", " ": ""}


def _pattern(wording: str) -> re.Pattern[str]:
    """A wording is a regular expression over terms. Capitals name a part, and square brackets hold the details."""

    def as_regex(found: re.Match[str]) -> str:
        return _SIGNS[found[0]] if found[0] in _SIGNS else f"(?:{_PARTS.get(found[0], f'{found[0]} ')})"

    return re.compile(re.sub(r"[\w-]+|[\[\]( ]", as_regex, wording))


def _amount(*verbs: Verb) -> Sense:
    return Sense(Subject.AMOUNT, verbs)


def _fixed(verb: Verb, *remedy: Remedy) -> Sense:
    return Sense(Subject.FIXED, gesture=Gesture.of(verb, *remedy))


_AN_AMOUNT_ALONE = _amount(Verb.CALL, *WAGERS)._replace(is_slight=True)
_A_RANK = "(RANKS | RANK)"
_KICKER = "([RANK] kicker | [COURT])?"
# Each is a wording, what it may be, and the ranks that it implies.
_MADE_HANDS: list[tuple[str, tuple[Category, ...], str]] = [
    (f"1? pair [{_A_RANK}]? {_KICKER} | 2? [RANKS] {_KICKER}", (Category.PAIR,), ""),
    (f"2 pair ([RANKS] (over? [RANKS] | up)?)? {_KICKER}", (Category.TWO_PAIR,), ""),
    (
        f"([RANKS RANKS] | [(5 | 6 | 7 | 8 | 9 | 10 | COURT) RANKS] | [{_A_RANK}] up) (2 pair)? {_KICKER}",
        (Category.TWO_PAIR,),
        "",
    ),
    ("[RANKS] over [RANKS]", (Category.TWO_PAIR, Category.FULL_HOUSE), ""),
    (f"trips [{_A_RANK}]? | 3 [RANKS | COURT] | 3 kind [RANKS]?", (Category.TRIPS,), ""),
    ("([RANK] high)? straight (TO [RANK] | [RANK] high)?", (Category.STRAIGHT,), ""),
    ("broadway straight?", (Category.STRAIGHT,), "ace"),
    ("([RUN] high?)? [SUIT]? flush [SUIT]? ([RUN] high)?", (Category.FLUSH,), ""),
    (f"full-house? [{_A_RANK}] full [{_A_RANK}]?", (Category.FULL_HOUSE,), ""),
    ("full-house ([RANKS] (over? [RANKS])?)?", (Category.FULL_HOUSE,), ""),
    (f"quads [{_A_RANK}]? | 4 [RANKS | COURT] | 4 kind [RANKS]?", (Category.QUADS,), ""),
    ("([RANK] high)? straight flush (TO [RANK] | [RANK] high)?", (Category.STRAIGHT_FLUSH,), ""),
    ("royal flush?", (Category.STRAIGHT_FLUSH,), "ace"),
]
_UNPAIRED = (Category.HIGH_CARD,)
_CARDS = "[RANK SUIT | RUN]"
_ON_THE_BOARDS = [
    (f"{_CARDS}? low ({_CARDS} low?)?", Sense(Subject.BOARD, (Verb.LOW,))),
    (f"{_CARDS}? (high | high-card) ({_CARDS} high?)?", Sense(Subject.BOARD, (Verb.HIGH,))),
    ("[RANK SUIT | RANK]? bring-in [RANK SUIT]? [for AMOUNT]? | [RANK SUIT]", Sense(Subject.BRING_IN)),
    ("[RANK SUIT | RANKS | COURT RUN?] (TO? action | bet)", Sense(Subject.BOARD, (Verb.ACTION,))),
    *(
        (wording.format(made=made.replace(_KICKER, "")), Sense(Subject.BOARD, (verb,), categories))
        for made, categories, _implied in _MADE_HANDS
        for wording, verb in (
            ("({made}) high | high ({made})", Verb.HIGH),
            ("({made}) low | low ({made})", Verb.LOW),
            ("{made}", Verb.PAIR),
        )
    ),
    ("[AMOUNT]", _AN_AMOUNT_ALONE),
]
_AT_THE_SHOWDOWN = [
    *((f"({made}) (for? high)?", Sense(Subject.HAND, (), kinds, ranks)) for made, kinds, ranks in _MADE_HANDS),
    ("[RUN] for? high | high-card [RUN]?", Sense(Subject.HAND, (Verb.HIGH,), _UNPAIRED)),
    ("[RUN] for? low | for? low [RUN]", Sense(Subject.HAND, (Verb.LOW,), _UNPAIRED)),
    ("[RUN]", Sense(Subject.HAND, (), _UNPAIRED)),
    ("wheel", Sense(Subject.HAND, (), (Category.STRAIGHT, Category.STRAIGHT_FLUSH, *_UNPAIRED), "5 4")),
    ("no-low", Sense(Subject.NO_LOW)),
]
_AT_ANY_TIME = [
    ("[AMOUNT] more? (TO call | on-you (TO call)? | call) | call for? [AMOUNT] | TO call [AMOUNT]", _amount(Verb.CALL)),
    ("bet to? [AMOUNT] (TO go)? | [AMOUNT] bet", _amount(Verb.BET)),
    ("raise to? make-it? [AMOUNT] (TO go)?", _amount(Verb.RAISE)),
    ("complete bet? (to | for)? make-it? [AMOUNT] (TO go)?", _amount(Verb.COMPLETE)),
    ("make-it (bet | raise)? to? [AMOUNT] (TO go)? | [AMOUNT] make-it", _amount(*WAGERS)),
    ("bet-is [AMOUNT]", _amount(*WAGERS)),
    ("to [AMOUNT]", _amount(*WAGERS)._replace(is_slight=True)),  # the other end of "make it two to six"
    ("[AMOUNT] TO go", _amount(*WAGERS, Verb.CALL)),
    ("[AMOUNT] back | back [AMOUNT]", _amount(Verb.GIVE)),
    ("[AMOUNT] more", _amount(Verb.ASK)),
    ("bet-is? capped (to? [AMOUNT])?", Sense(Subject.CAP)),
    ("player? all-in player? (for? [AMOUNT])?", Sense(Subject.ALL_IN)),
    ("call", Sense(Subject.CALL)),
    ("TO? action (to | on-you)? | on-you", Sense(Subject.SEAT, (Verb.ACTION,))),
    ("TO? show", Sense(Subject.SEAT, (Verb.SHOW,))),
    ("uncalled bet? back? to?", Sense(Subject.SEAT, (Verb.RETURN,))),
    ("hold", _fixed(Verb.HOLD)),
    ("misdeal? floor misdeal?", _fixed(Verb.FLOOR)),
    ("no-raise", _fixed(Verb.NO_RAISE)),
    ("all-up", _fixed(Verb.ALL_UP)),
    ("string call?", _fixed(Verb.REMEDY, Remedy.CALL)),
    ("misdeal", _fixed(Verb.REMEDY, Remedy.MISDEAL)),
    *((verb, _fixed(verb)._replace(is_slight=True)) for verb in WAGERS),
    ("aside", Sense(Subject.ASIDE)),
]
_GRAMMARS = {
    is_showdown: [(_pattern(wording), sense) for wording, sense in (*_AT_ANY_TIME, *rules)]
    for is_showdown, rules in ((False, _ON_THE_BOARDS), (True, _AT_THE_SHOWDOWN))
}
_SEAT = re.compile(r"(?<!\S)(?:(?:seat|player) ([1-8]) |([1-8]) seat (?![0-9]))")
_LONGEST_PHRASE = 10


def phrases_in(terms: tuple[str, ...], *, is_showdown: bool) -> list[Phrase] | None:
    """None unless every term is part of one. Each is as long as it can be, so no detail is split off and lost."""
    text = " ".join(terms)
    # A recogniser runs numbers together: "seat 4, 8-7" is "seat 487", and "twenty to call" is "22 call".
    text = re.sub(r"\bseat ([1-8])(?=[1-9])", r"seat \1 ", text)
    text = re.sub(r"\b([2-9])2 call", r"\g<1>0 to call", text)
    # "Time!" stops the action, but among other words it is a number misheard.
    text = "hold" if text == "time" else text
    return _split(tuple(text.split()), is_showdown)


@lru_cache(maxsize=4096)
def _split(terms: tuple[str, ...], is_showdown: bool) -> list[Phrase] | None:
    if not terms:
        return []
    for end in range(min(len(terms), _LONGEST_PHRASE), 0, -1):
        phrase = _phrase("".join(f"{term} " for term in terms[:end]), is_showdown)
        if phrase and _may_end(phrase, terms, end) and (rest := _split(terms[end:], is_showdown)) is not None:
            return [phrase, *rest]
    return None


def _may_end(phrase: Phrase, terms: tuple[str, ...], end: int) -> bool:
    """An amount alone comes last. In "Pair of jacks. Seat 2, your action", the seat belongs to what follows."""
    if end == len(terms):
        return True
    robs_the_next = phrase.details and terms[end - 2] == "seat" and terms[end] in ("action", "show")
    return phrase.sense is not _AN_AMOUNT_ALONE and not robs_the_next


@lru_cache(maxsize=4096)
def _phrase(text: str, is_showdown: bool) -> Phrase | None:
    """A seat may be named anywhere in it."""
    named = _SEAT.search(text)
    seat = int(named[1] or named[2]) if named else None
    words = _SEAT.sub("", text, count=1)
    # Where a seat's number was lost, a court card may still tell which is meant.
    words = re.sub("^seat (?=jack|queen|king|ace)", "", words)
    for pattern, sense in _GRAMMARS[is_showdown]:
        if found := pattern.fullmatch(words):
            details = "".join(filter(None, found.groups())).strip() or sense.implied
            return Phrase(sense, details, seat, is_about_the_seat=named is not None and named.start() == 0)
    return None
