"""Finds texts by whole words, whatever their case, accents, punctuation and endings."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

MAX_QUERY = 100
# Hyphens, and the apostrophes of keyboards, phones and word processors.
_JOINERS = "-\u2010\u2011'`\u2018\u2019\u02bc\u00b4"
_AS_HYPHEN = str.maketrans(dict.fromkeys(_JOINERS, "-") | {"\u00ad": None})
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")

# Snowball has no Latvian. These are its endings of case, definiteness and person, without their diacritics.
_LATVIAN_ENDINGS = (
    *("ajiem", "ajam", "ajai", "ajas", "ajos", "aja", "ais", "iem", "ies", "am", "as", "ai", "em", "es", "ei"),
    *("im", "is", "os", "um", "us", "at", "et", "it", "ot", "a", "e", "i", "o", "u", "s"),
)
# A stem's last consonant softens in the genitive plural: kārts and kāršu, piezīme and piezīmju.
_LATVIAN_SOFTENED = {"s": "t", "z": "d", "mj": "m", "pj": "p", "bj": "b", "vj": "v"}
_SHORTEST_STEM = 3


def plain(text: str) -> str:
    """Without case or accents, which people skip on a phone."""
    letters = unicodedata.normalize("NFKD", text.translate(_AS_HYPHEN).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search(query: str, texts: Mapping[T, str], languages: Iterable[str]) -> list[T]:
    """Those whose text has every word of the query. A word that none of them has may begin a longer one."""
    stemmed_as = tuple(languages)
    words = {name: _words(text) for name, text in texts.items()}
    stems = {name: {stem for word in words[name] for stem in _stems(word, stemmed_as)} for name in texts}

    def having(word: str) -> set[T]:
        whole = {name for name in texts if stems[name] & _stems(word, stemmed_as)}
        return whole or {name for name in texts if any(other.startswith(word) for other in words[name])}

    found = set(texts)
    for compound in _WORD.findall(plain(query)):
        parts = compound.split("-")
        found &= having("".join(parts)) | set.intersection(*map(having, parts))
    return [name for name in texts if name in found]


def _words(text: str) -> set[str]:
    """A compound counts whole and in its parts, so "bring-in" is found as "bringin" and as "bring in"."""
    compounds = [compound.split("-") for compound in _WORD.findall(plain(text))]
    return {word for parts in compounds for word in ("".join(parts), *parts)}


@lru_cache(maxsize=8192)
def _stems(word: str, languages: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    """Each with its language, so that a stem is not taken for another word: "pāris" is not "par"."""
    stems = {("", word)}
    if "en" in languages:
        # Imported late, since it takes 4 MB and the worker never searches.
        import snowballstemmer

        # A stemmer keeps its word in itself, so threads cannot share one.
        stems.add(("en", snowballstemmer.stemmer("english").stemWord(word)))
    if "lv" in languages:
        stems.update(("lv", stem) for stem in _latvian_stems(word))
    return frozenset(stems)


def _latvian_stems(word: str) -> list[str]:
    """Every stem that it may have, since an ending cannot be told from a stem without a dictionary."""
    stems = [word.removesuffix(ending) for ending in _LATVIAN_ENDINGS if word.endswith(ending)]
    for soft, hard in _LATVIAN_SOFTENED.items():
        if word.endswith(soft + "u"):
            stems.append(word.removesuffix(soft + "u") + hard)
    return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]
