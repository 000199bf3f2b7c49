"""A word without its ending. Snowball knows some thirty languages, and Latvian has a list of its own."""

from django.utils.translation import get_language_info

# The endings of case, definiteness, person and tense, without their diacritics.
_LATVIAN_ENDINGS = (
    *("ajiem", "ajam", "ajai", "ajas", "ajos", "aja", "ais", "iem", "ies", "am", "as", "ai", "em", "es", "ei"),
    *("im", "is", "os", "um", "us", "at", "et", "it", "ot", "a", "e", "i", "o", "u", "s"),
    *("iju", "ija", "eju", "eja", "aju", "its", "ita", "ets", "eta", "ats", "ata", "isana", "esana", "asana"),
)
# A stem's last consonant softens in the genitive plural: kārts and kāršu, piezīme and piezīmju.
_LATVIAN_SOFTENED = {"s": "t", "z": "d", "mj": "m", "pj": "p", "bj": "b", "vj": "v"}
_SHORTEST_STEM = 3


def stems_of(word: str, language: str) -> list[str]:
    """There are none in a language that has no stemmer."""
    spoken = language.partition("-")[0]
    return _latvian_stems(word) if spoken == "lv" else _snowball_stems(word, spoken)


def _snowball_stems(word: str, spoken: str) -> list[str]:
    # Imported late, since it takes 4 MB and the worker never searches.
    import snowballstemmer

    try:
        in_english = get_language_info(spoken)["name"]
    except KeyError:
        return []
    # Snowball calls a language by its English name, and "Norwegian Bokmal" by the first word.
    name = in_english.partition(" ")[0].lower()
    # A stemmer keeps its word in itself, so threads cannot share one.
    return [snowballstemmer.stemmer(name).stemWord(word)] if name in snowballstemmer.algorithms() else []


def _latvian_stems(word: str) -> list[str]:
    """Every stem that it may have, since an ending cannot be told from a stem without a dictionary."""
    # "Must" is a prefix: sauc and jāsauc.
    if word.startswith(("jā", "ja")) and len(word) > _SHORTEST_STEM + 2:
        return [*_without_endings(word[2:]), *_without_endings(word)]
    return _without_endings(word)


def _without_endings(word: str) -> list[str]:
    stems = [word.removesuffix(ending) for ending in _LATVIAN_ENDINGS if word.endswith(ending)]
    for soft, hard in _LATVIAN_SOFTENED.items():
        if word.endswith(soft + "u"):
            stems.append(word.removesuffix(soft + "u") + hard)
    return [stem for stem in stems if len(stem) >= _SHORTEST_STEM]
