"""Finds texts by whole words, whatever their case, accents, punctuation and endings."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, TypeVar

from tutor.rulebook.stems import stems_of

T = TypeVar("T")

MAX_QUERY = 100
# Hyphens, and the apostrophes of keyboards, phones and word processors.
_JOINERS = "-\u2010\u2011'`\u2018\u2019\u02bc\u00b4"
_AS_HYPHEN = str.maketrans(dict.fromkeys(_JOINERS, "-") | {"\u00ad": None})
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


def _plain(text: str) -> str:
    """Without case or accents, which people skip on a phone."""
    return _folded(text, "NFKD")


def _folded(text: str, form: Literal["NFKC", "NFKD"]) -> str:
    """NFKC keeps each accent in its letter, and NFKD loses it."""
    letters = unicodedata.normalize(form, text.translate(_AS_HYPHEN).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search(query: str, texts: Mapping[T, str], languages: Iterable[str]) -> list[T]:
    """Those whose text has every word of the query. A word that none of them has may begin a longer one."""
    stemmed_as = tuple(languages)
    words = {name: _words(text) for name, text in texts.items()}
    stems = {name: {stem for word in words[name] for stem in _stems(word, stemmed_as)} for name in texts}

    def having(word: str) -> set[T]:
        whole = {name for name in texts if stems[name] & _stems(word, stemmed_as)}
        start = _plain(word)
        return whole or {name for name in texts if any(_plain(other).startswith(start) for other in words[name])}

    found = set(texts)
    for parts in _compounds(query):
        found &= having("".join(parts)) | set.intersection(*map(having, parts))
    return [name for name in texts if name in found]


def _compounds(text: str) -> list[list[str]]:
    return [compound.split("-") for compound in _WORD.findall(_folded(text, "NFKC"))]


def _words(text: str) -> set[str]:
    """A compound counts whole and in its parts, so "bring-in" is found as "bringin" and as "bring in"."""
    return {word for parts in _compounds(text) for word in ("".join(parts), *parts)}


@lru_cache(maxsize=8192)
def _stems(word: str, languages: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    """Each with its language, so that a stem is not taken for another word: "pāris" is not "par"."""
    # A stemmer needs the accents, which a query may lack, so the word is stemmed both with and without them.
    spellings = {word, _plain(word)}
    stems = {
        (language, _plain(stem)) for language in languages for one in spellings for stem in stems_of(one, language)
    }
    return frozenset({("", _plain(word)), *stems})
