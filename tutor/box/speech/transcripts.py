"""The strings of terms that a transcript may stand for, the likeliest first."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tutor.box.speech.sounds import distance, sound_of
from tutor.box.speech.vocabulary import FIRM_WORDS, LETTERS, NEVER_GUESSED, NUMBERS, TERMS

_SIGNS = {
    "♣": "clubs",
    "♦": "diamonds",
    "♥": "hearts",
    "♠": "spades",
    "½": "half",
    "¢": "cents",
    "&": "and",
    "–": "",
    "—": "",
}
_SPELT = {str(value): word for word, value in NUMBERS.items()}
_STREETS = {"3": "third", "4": "fourth", "5": "fifth", "6": "sixth", "7": "seventh"}
_KNOWN = {word for wording in TERMS for word in wording.split()}
_LONGEST_WORDING = max(len(wording.split()) for wording in TERMS)
_SOUNDS = [
    (wording, sound_of(wording), tuple(term.split())) for wording, term in TERMS.items() if term not in NEVER_GUESSED
]

# Doubt is counted in sounds that had to be changed.
_A_GUESS, _A_GUESS_AT_NOTHING = 0.2, 0.6
_A_WORD_LEFT_OUT = 1.6
_SHARE_OF_A_WORD, _SOUNDS_LOST, _WORDS_RUN_TOGETHER = 0.52, 2, 2
_OFF_EACH_WORD = 0.3  # so that a word of two sounds keeps one of them
_AT_A_NUMBER, _AT_A_KNOWN_WORD = 0.8, 0.7
_GUESSES, _READINGS = 14, 300


class Interpretation(NamedTuple):
    doubt: float
    terms: tuple[str, ...]


def words_of(transcript: str) -> list[str]:
    """Numerals are spelt out where one word does it, so that "5" and "five" are alike from here on."""
    text = "".join(f" {_SIGNS[sign]} " if sign in _SIGNS else sign for sign in transcript)
    text = re.sub("'", "", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower())
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    # "Seven fifty" is often written as a time of day.
    text = re.sub(r"(?<=\d)[:,](?=\d\d\b)", ".", text.replace(" 1/2", " half"))
    text = re.sub(r"(?<=[0-9kqj]-)a\b|\ba(?=-[0-9kqj]\b)", "ace", text)
    text = re.sub(r"(?<=\d)k\b", " thousand", text)
    words = re.findall(r"(?<![a-z])[0-9]*\.[0-9]+|[0-9]+(?:s\b|st\b|nd\b|rd\b|th\b)?|[a-z]+", text)
    spelt = [_spelt(word) for word in words]
    # "Ten or twenty" gives two amounts, as "two to six" does.
    return [
        "to" if word == "or" and _is_a_number(before) and _is_a_number(after) else word
        for before, word, after in zip(["", *spelt], spelt, [*spelt[1:], ""], strict=False)
    ]


def with_seats_for_names(words: list[str], names: Mapping[int, str]) -> list[str]:
    seats = {sound_of(" ".join(words_of(name))): seat for seat, name in names.items()}
    text = " ".join(
        f"seat {_SPELT[str(seats[sound_of(word)])]}" if word not in TERMS and sound_of(word) in seats else word
        for word in words
    )
    # "Seat three, Anna" names one seat.
    return re.sub(r"\b(seat \w+) \1\b", r"\1", text).split()


def unknown_words(words: list[str]) -> int:
    return sum(word not in _KNOWN and not _is_a_number(word) for word in words)


def readings(words: list[str]) -> list[Interpretation]:
    up_to = [[Interpretation(0, ())], *([] for _word in words)]
    for start in range(len(words)):
        best = _likeliest(up_to[start])
        for end in range(start + 1, min(start + _LONGEST_WORDING, len(words)) + 1):
            for doubt, terms in _terms_for(tuple(words[start:end])):
                up_to[end] += [Interpretation(so_far.doubt + doubt, so_far.terms + terms) for so_far in best]
    return _likeliest(up_to[-1])


def _likeliest(found: list[Interpretation]) -> list[Interpretation]:
    """Of those in equal doubt, one that has a wording whole comes before one that has it in pieces."""
    doubts: dict[tuple[str, ...], float] = {}
    for doubt, terms in sorted(found, key=lambda reading: (reading.doubt, len(reading.terms))):
        doubts.setdefault(terms, doubt)
    return [Interpretation(doubt, terms) for terms, doubt in doubts.items()][:_READINGS]


def _is_a_number(word: str) -> bool:
    return word in NUMBERS or word[-1:].isdigit()


def _spelt(word: str) -> str:
    if ordinal := re.fullmatch(r"([0-9]+)(st|nd|rd|th)", word):
        return _STREETS.get(ordinal[1]) or _spelt(ordinal[1])
    number = word.removesuffix("s")
    if number in _SPELT:
        return _SPELT[number] + ("" if number == word else "es" if number == "6" else "s")
    return LETTERS.get(word, word)


@lru_cache(maxsize=4096)
def _terms_for(words: tuple[str, ...]) -> list[Interpretation]:
    wording = " ".join(words)
    if re.search("[0-9]", wording):
        # The point of "8.6" may be no more than a pause.
        apart = (
            [Interpretation(_A_GUESS, tuple(wording.split(".")))] if re.fullmatch(r"[0-9]+\.[0-9]+", wording) else []
        )
        return [Interpretation(0, words), *apart] if len(words) == 1 else []
    found = [Interpretation(0, tuple(TERMS[wording].split()))] if wording in TERMS else []
    firm = [word for word in words if word in FIRM_WORDS]
    if wording in FIRM_WORDS or len(firm) == len(words) or any(word in NUMBERS for word in firm):
        return found
    if len(words) == 1 and not found:
        found.append(Interpretation(_A_WORD_LEFT_OUT, ()))
    heard = sound_of(wording)
    guesses = _sounding_like(heard, tuple(firm))
    if len(words) <= _WORDS_RUN_TOGETHER and not any(word in TERMS for word in words):
        guesses = _likeliest([*guesses, *_as_two_terms(heard)])
    if wording in TERMS:
        guesses = [guess for guess in guesses if guess.doubt <= _AT_A_KNOWN_WORD]
    return found + guesses[:_GUESSES]


def _as_two_terms(heard: str) -> Iterator[Interpretation]:
    """ "To call" may be written "tickle"."""
    for cut in range(2, len(heard) - 1):
        for first, second in product(_sounding_like(heard[:cut]), _sounding_like(heard[cut:])):
            yield Interpretation(first.doubt + second.doubt, first.terms + second.terms)


@lru_cache(maxsize=4096)
def _sounding_like(heard: str, firm: tuple[str, ...] = ()) -> list[Interpretation]:
    """A firm word may be part of a longer wording, but is not changed."""
    guesses = []
    for wording, sound, terms in _SOUNDS:
        is_near = abs(len(sound) - len(heard)) <= _SOUNDS_LOST and all(word in wording for word in firm)
        # Any number makes as good sense as any other, so a guess at one must be close.
        allowed = _AT_A_NUMBER if wording in NUMBERS else _SHARE_OF_A_WORD * len(sound) - _OFF_EACH_WORD
        if is_near and (apart := distance(heard, sound)) <= allowed:
            doubt = _A_GUESS_AT_NOTHING if not terms else 0 if firm else _A_GUESS
            guesses.append(Interpretation(max(apart + doubt, _A_GUESS), terms))
    return _likeliest(guesses)[:_GUESSES]
