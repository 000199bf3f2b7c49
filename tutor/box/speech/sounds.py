"""How unlike two English spellings sound. A recogniser that gets a word wrong writes one that sounds like it."""

import re
from functools import lru_cache

# In order. A capital is a long vowel, or else C is "ch", S is "sh", T is "th" and W is the vowel of "how".
_SPELLINGS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("^one$", "wun"),
        ("^tw?o$", "tU"),
        ("our", "or"),
        ("^[kg]n", "n"),
        ("wr", "r"),
        ("wh", "w"),
        ("ph", "f"),
        ("tion", "Sun"),
        ("t?ch", "C"),
        ("sh", "S"),
        ("th", "T"),
        ("qu", "kw"),
        ("x", "ks"),
        ("c(?=[eiy])|z", "s"),
        ("ck?", "k"),
        ("d?g(?=e[sd]?$)", "j"),
        ("[ae]igh", "A"),
        ("igh|^i$|^eye", "I"),
        ("[ao]ugh|a[uw]|oo(?=r)|a(?=ll|lk)", "o"),
        ("(?:ai|e|a)(?=re$)|ai(?=r)", "e"),
        ("a[iy]|ey", "A"),
        ("e[ea]|ie(?=[a-z]{2})", "E"),
        ("oo|ew|eu|u[ei]|(?<=y)ou", "U"),
        ("o[ae]|ow?$", "O"),
        ("o[uw]", "W"),
        ("a(?=[^aeiouAEIOU]e[sd]?$)", "A"),
        ("e(?=[^aeiouAEIOUr]e[sd]?$)", "E"),
        ("[iy](?=[^aeiouAEIOU]e[sd]?$)|ie", "I"),
        ("o(?=[^aeiouAEIOUr]e[sd]?$)", "O"),
        ("u(?=[^aeiouAEIOU]e[sd]?$)", "U"),
        ("^([^aeiouAEIOU]+)[iy]$", r"\1I"),
        ("^([^aeiouAEIOU]+)e$", r"\1E"),
        ("y$", "E"),
        ("e$|(?<=..[^sSCj])e(?=s$)|(?<=..[^td])e(?=d$)", ""),
        ("(?<=[kpfsSC])d$", "t"),
    )
]
_VOWELS = "aeiouAEIOUW"
# Sounds of one group are easily taken for each other.
_ALIKE = (
    *("Ei", "Ee", "Ae", "ae", "ie", "AE", "AI", "aI", "Oo", "OW", "OU", "ou", "au", "ao", "Uu", "aW"),
    *(
        "pb",
        "td",
        "kg",
        "fv",
        "fT",
        "sT",
        "sS",
        "SC",
        "Cj",
        "dj",
        "mn",
        "ptk",
        "bd",
        "bv",
        "tT",
        "lrw",
        "ln",
        "fs",
        "mv",
    ),
)
_FAINT = "hrlwytdsvg"
_NEAR, _ANOTHER_VOWEL, _DROPPED, _FAR = 0.4, 0.65, 0.6, 1.0
_SWAPS = {(one, other): _ANOTHER_VOWEL for one in _VOWELS for other in _VOWELS} | {
    (one, other): _NEAR for group in _ALIKE for one in group for other in group
}


@lru_cache(maxsize=4096)
def sound_of(words: str) -> str:
    """Where one word ends and the next begins cannot be heard."""
    sounds = words.split()
    for spelling, sound in _SPELLINGS:
        sounds = [spelling.sub(sound, word) for word in sounds]
    return re.sub(r"(.)\1+", r"\1", "".join(sounds))


def distance(one: str, other: str) -> float:
    """Between two sounds: 0 if they are the same, and up to 1 for each part that differs."""
    row = [0.0]
    for theirs in other:
        row.append(row[-1] + _cost_of_dropping(theirs))
    for ours in one:
        above, dropped = row, _cost_of_dropping(ours)
        row = [above[0] + dropped]
        for place, theirs in enumerate(other):
            swapped = 0 if ours == theirs else _SWAPS.get((ours, theirs), _FAR)
            row.append(min(above[place] + swapped, above[place + 1] + dropped, row[-1] + _cost_of_dropping(theirs)))
    return row[-1]


def _cost_of_dropping(sound: str) -> float:
    return _DROPPED if sound in _FAINT or sound in _VOWELS else _FAR
