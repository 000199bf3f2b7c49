"""Ranks texts against a question, whatever its case, accents, punctuation, endings and slips of the thumb."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from typing import Generic, Literal, NamedTuple, TypeVar

from tutor.rulebook.stems import stems_of

T = TypeVar("T")

MAX_QUERY = 100
# Hyphens, and the apostrophes of keyboards, phones and word processors.
_JOINERS = "-\u2010\u2011'`\u2018\u2019\u02bc\u00b4"
_AS_HYPHEN = str.maketrans(dict.fromkeys(_JOINERS, "-") | {"\u00ad": None})
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_SHORTEST_START, _SHORTEST_MISSPELLING, _LIKENESS = 2, 5, 0.8
# What a synonym is worth beside the word that was typed.
_SYNONYM = 0.7

# What one word of a query is worth in each passage that has it, by the passage's place in the index.
_Worths = dict[int, float]


class Passage(NamedTuple):
    text: str
    weight: float = 1


class Match(NamedTuple):
    score: float
    share: float  # of the question that the entry has words for, the rare ones counting most


class Index(Generic[T]):
    """Entries that are each known by several passages, such as a title and a text."""

    def __init__(
        self,
        entries: Mapping[T, Sequence[Passage]],
        languages: Iterable[str],
        fillers: str = "",
        synonyms: Iterable[str] = (),
    ) -> None:
        """`fillers` are words to pass over. Each of `synonyms` is a few words that mean the same."""
        self._languages, self._size = tuple(languages), len(entries)
        self._fillers = set(map(_plain, _parts(fillers)))
        self._passages = [(entry, passage) for entry, passages in entries.items() for passage in passages]
        self._lengths = [len(self._telling(_parts(passage.text))) for _entry, passage in self._passages]
        self._places: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._synonyms: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._spellings: set[str] = set()
        for place, (_entry, passage) in enumerate(self._passages):
            for word in self._telling(_words(passage.text)):
                self._spellings.add(_plain(word))
                for stem in self._stems(word):
                    self._places[stem].add(place)
        for group in map(_wholes, synonyms):
            self._spellings.update(map(_plain, group))
            for stem in {stem for word in group for stem in self._stems(word)}:
                self._synonyms[stem].update(group)

    def find(self, query: str) -> dict[T, Match]:
        """Every entry that has any word of it. A rare word counts most, and so does a passage that is all matched."""
        parts = _parts(query)
        words = {word: self._worth_by_place(word) for word in self._telling(parts)}
        compounds = {}
        # Neighbours are also one word where the index has it: "all in" is "all-in", and "hold em" is "holdem".
        for pair in pairwise(parts):
            if self._knows(joined := "".join(pair)):
                compounds[joined] = self._worth_by_place(joined)
                for word in words.keys() & pair:
                    words[word] |= compounds[joined]
        scores, shares = self._scores([*words.values(), *compounds.values()]), self._shares(words.values())
        return {entry: Match(score, shares.get(entry, 0)) for entry, score in scores.items()}

    def named(self, query: str) -> T | None:
        """The entry that has a passage of the query's words and no others."""
        words = self._telling(_parts(query))
        places = [self._places_of([word]) for word in words]
        whole = [place for place in set.intersection(*places or [set()]) if self._lengths[place] == len(words)]
        return self._passages[min(whole)][0] if whole else None

    def _scores(self, words: Iterable[_Worths]) -> dict[T, float]:
        scores: dict[T, float] = defaultdict(float)
        in_passage: dict[int, list[float]] = defaultdict(list)
        for worths in words:
            weights, rarity = self._weights(worths), self._rarity(worths)
            for entry, weight in weights.items():
                # Each further mention adds less.
                scores[entry] += rarity * weight / (1 + weight)
            for place, worth in worths.items():
                in_passage[place].append(rarity * worth)
        fits = self._best_fits(in_passage)
        return {entry: score + fits[entry] for entry, score in scores.items()}

    def _best_fits(self, in_passage: Mapping[int, Sequence[float]]) -> dict[T, float]:
        fits: dict[T, float] = defaultdict(float)
        for place, words in in_passage.items():
            entry, passage = self._passages[place]
            matched = len(words) / max(self._lengths[place], len(words))
            fits[entry] = max(fits[entry], sum(words) * matched * min(passage.weight, 1))
        return fits

    def _shares(self, words: Iterable[_Worths]) -> dict[T, float]:
        found: dict[T, float] = defaultdict(float)
        whole = 0.0
        for worths in words:
            rarity = self._rarity(worths)
            whole += rarity
            for entry in self._weights(worths):
                found[entry] += rarity
        return {entry: part / whole for entry, part in found.items()}

    def _weights(self, worths: _Worths) -> dict[T, float]:
        weights: dict[T, float] = defaultdict(float)
        for place, worth in worths.items():
            entry, passage = self._passages[place]
            weights[entry] += worth * passage.weight
        return weights

    def _rarity(self, worths: _Worths) -> float:
        return math.log(2 + self._size / max(len(self._weights(worths)), 1))

    def _worth_by_place(self, word: str) -> _Worths:
        meant = self._meant_by(word)
        stems = {stem for one in meant for stem in self._stems(one)}
        synonyms = {synonym for stem in stems for synonym in self._synonyms.get(stem, ())}
        return dict.fromkeys(self._places_of(synonyms), _SYNONYM) | dict.fromkeys(self._places_of(meant), 1)

    def _meant_by(self, word: str) -> list[str]:
        """A word that the index lacks may be unfinished or misspelt."""
        if self._knows(word):
            return [word]
        typed = _plain(word)
        begun = [one for one in self._spellings if one.startswith(typed)] if len(typed) >= _SHORTEST_START else []
        if begun or len(typed) < _SHORTEST_MISSPELLING:
            return begun
        return get_close_matches(typed, [one for one in self._spellings if one[0] == typed[0]], 1, _LIKENESS)

    def _knows(self, word: str) -> bool:
        return any(stem in self._places or stem in self._synonyms for stem in self._stems(word))

    def _places_of(self, words: Iterable[str]) -> set[int]:
        return {place for word in words for stem in self._stems(word) for place in self._places.get(stem, ())}

    def _telling(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if _plain(word) not in self._fillers]

    def _stems(self, word: str) -> frozenset[tuple[str, str]]:
        return _stems(word, self._languages)


def search(query: str, texts: Mapping[T, str], languages: Iterable[str]) -> list[T]:
    """Those whose text has every word of the query, in their own order."""
    if not _parts(query):
        return list(texts)
    matches = Index({entry: [Passage(text)] for entry, text in texts.items()}, languages).find(query)
    return [entry for entry in texts if entry in matches and matches[entry].share == 1]


@lru_cache(maxsize=8192)
def _plain(word: str) -> str:
    """Without case or accents, which people skip on a phone."""
    return _folded(word, "NFKD")


def _folded(text: str, form: Literal["NFKC", "NFKD"]) -> str:
    """NFKC keeps each accent in its letter, and NFKD loses it."""
    letters = unicodedata.normalize(form, text.translate(_AS_HYPHEN).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _compounds(text: str) -> list[list[str]]:
    return [compound.split("-") for compound in _WORD.findall(_folded(text, "NFKC"))]


def _parts(text: str) -> list[str]:
    return [part for parts in _compounds(text) for part in parts]


def _wholes(text: str) -> list[str]:
    return ["".join(parts) for parts in _compounds(text)]


def _words(text: str) -> set[str]:
    """A compound counts whole and in its parts, so "bring-in" is found as "bringin" and as "bring in"."""
    return {*_wholes(text), *_parts(text)}


@lru_cache(maxsize=8192)
def _stems(word: str, languages: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    """Each with its language, so that a stem is not taken for another word: "pāris" is not "par"."""
    # A stemmer needs the accents, which a query may lack, so the word is stemmed both with and without them.
    spellings = {word, _plain(word)}
    stems = {
        (language, _plain(stem)) for language in languages for one in spellings for stem in stems_of(one, language)
    }
    return frozenset({("", _plain(word)), *stems})
