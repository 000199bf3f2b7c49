"""What a column's heading means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.school.roster.words import WORDS, is_one_of

# The keys of [headings] in words.toml.
_OF_PEOPLE = ("first_name", "surname", "name", "email", "id", "person", "number")
_MEANINGS = (*_OF_PEOPLE, "role", "joined", "sent")
_LOOSELY_KNOWN = ("first_name", "surname", "name", "email", "id", "role")
_KNOWN = {text: (meaning, rank) for meaning in _MEANINGS for rank, text in enumerate(WORDS[meaning])}
_BEST, _WORST = -1, len(_KNOWN)


class Heading(NamedTuple):
    meaning: str
    rank: int  # the lowest is preferred
    is_qualified: bool = False  # it says whose name, or which: "Student name", "Payroll Name"

    @property
    def is_loose(self) -> bool:
        """Whether only its last words are known."""
        return self.rank == _WORST


@lru_cache(maxsize=1024)
def read_heading(cell: str) -> Heading | None:
    """Allows for a remark in brackets, and for two languages, as in "Uzvārds / Surname"."""
    bare = re.sub(r"\(.*\)|\[.*\]", "", cell[:80])
    readings = [heading for text in (bare, *bare.split("/")[:2]) if (heading := _look_up(_plain_words(text)))]
    return min(readings, key=lambda heading: heading.is_loose, default=None)


def _plain_words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " no ")
    unaccented = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced.casefold()))
    thing, _of, owner = unaccented.partition(" of ")
    return [word for word in re.findall(r"[^\W_]+", f"{owner} {thing}") if not is_one_of(word, "fillers")]


def _look_up(words: list[str]) -> Heading | None:
    """A known heading, perhaps after the words that say whose it is."""
    whole = "".join(words)
    for cut in range(len(whole)):
        owner, (meaning, rank) = whole[:cut], _KNOWN.get(whole[cut:], ("", 0))
        if meaning in ("id", "number") and is_one_of(owner, "person", "kinds_of_id"):
            return Heading("id", _BEST if is_one_of(owner, "person") else _WORST - 1)
        if meaning and (not owner or is_one_of(owner, "person")):
            return Heading(meaning, rank, is_qualified=bool(owner))
    for cut in range(1, min(4, len(words))):
        rest = "".join(words[cut:])
        is_their_own = all(word.isalpha() and not is_one_of(word, "other_owners") for word in words[:cut])
        # "James Last" is a person.
        if is_their_own and rest in _KNOWN and rest not in ("first", "last") and _KNOWN[rest][0] in _LOOSELY_KNOWN:
            return Heading(_KNOWN[rest][0], _WORST, is_qualified=True)
    return None


def meanings(cells: Sequence[str]) -> dict[str, list[int]]:
    """The columns that each meaning's headings stand over, the best first."""
    headings = [(heading, index) for index, cell in enumerate(cells) if (heading := read_heading(cell))]
    # By itself, "Last" is somebody's surname.
    if any("@" in cell for cell in cells) or [cells[index].casefold() for _, index in headings] == ["last"]:
        return {}
    found: dict[str, list[int]] = {}
    for heading, index in sorted(headings, key=lambda pair: pair[0].rank):
        found.setdefault(heading.meaning, []).append(index)
    return found


def count_headings(cells: Sequence[str]) -> int:
    return len(meanings(cells).keys() & _OF_PEOPLE)
