"""What a column's heading means."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.school.roster.rows import Row
from tutor.school.roster.vocabulary import FILLERS, HEADINGS, KINDS_OF_ID, OTHER_OWNERS, PEOPLE, Meaning

_KNOWN = {text: (meaning, rank) for meaning, texts in HEADINGS.items() for rank, text in enumerate(texts)}
_OWN_ID, _LOOSE = -1, len(_KNOWN)
_IDS = {Meaning.ID, Meaning.CODE, Meaning.NUMBER}
_NAMES_AND_ADDRESSES = {Meaning.FIRST_NAME, Meaning.SURNAME, Meaning.NAME, Meaning.EMAIL}
_OF_PEOPLE = {*_NAMES_AND_ADDRESSES, *_IDS, Meaning.PERSON}


class Heading(NamedTuple):
    meaning: Meaning
    rank: int  # the lowest is preferred
    is_qualified: bool = False  # it says whose name, or which: "Student name", "Payroll Name"

    @property
    def is_loose(self) -> bool:
        """Whether only its last words are known."""
        return self.rank == _LOOSE


@lru_cache(maxsize=1024)
def read_heading(cell: str) -> Heading | None:
    """Allows for a remark in brackets, and for two languages, as in "Uzvārds / Surname"."""
    bare = re.sub(r"\(.*\)|\[.*\]", "", cell[:80])
    halves = [_look_up(half) for half in bare.split("/")[:2]]
    agree = len({half and half.meaning for half in halves}) == 1
    return next(filter(None, halves if agree else [_look_up(bare), *halves]), None)


def _plain_words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " no ")
    letters = (char for char in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(char))
    words = [word for word in re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters))) if word not in FILLERS]
    if "of" in words:
        return [*words[words.index("of") + 1 :], *words[: words.index("of")]]
    return words


def _look_up(text: str) -> Heading | None:
    words = _plain_words(text)
    whole = "".join(words)
    if whole in _KNOWN:
        return Heading(*_KNOWN[whole])
    for owner, rest in ((whole[:cut], whole[cut:]) for cut in range(len(whole)) if whole[cut:] in _KNOWN):
        meaning, rank = _KNOWN[rest]
        if meaning in _IDS and (owner in PEOPLE or owner in KINDS_OF_ID):
            return Heading(Meaning.ID, _OWN_ID if owner in PEOPLE else len(HEADINGS[Meaning.ID]))
        if owner in PEOPLE and meaning is not Meaning.PERSON:
            return Heading(meaning, rank, is_qualified=True)
    return _by_last_words(words)


def _by_last_words(words: list[str]) -> Heading | None:
    for cut in range(1, min(4, len(words))):
        owners, rest = words[:cut], "".join(words[cut:])
        # "James Last" is a person.
        if rest in _KNOWN and rest not in ("first", "last") and all(map(str.isalpha, owners)):
            meaning, _rank = _KNOWN[rest]
            if meaning in {*_NAMES_AND_ADDRESSES, Meaning.ID, Meaning.ROLE} and OTHER_OWNERS.isdisjoint(owners):
                return Heading(meaning, _LOOSE, is_qualified=True)
    return None


def meanings(cells: Sequence[str]) -> dict[Meaning, list[int]]:
    """The columns that each meaning's headings stand over, the best first."""
    if any("@" in cell for cell in cells):
        return {}
    headings = [(heading, index) for index, cell in enumerate(cells) if (heading := read_heading(cell))]
    # By itself, "Last" is somebody's surname.
    if len(headings) == 1 and cells[headings[0][1]].casefold() in ("first", "last"):
        return {}
    found: dict[Meaning, list[int]] = {}
    for heading, index in sorted(headings, key=lambda pair: pair[0].rank):
        found.setdefault(heading.meaning, []).append(index)
    return found


def count_headings(cells: Sequence[str]) -> int:
    return len(_OF_PEOPLE.intersection(meanings(cells)))


def is_group_or_role(cell: str) -> bool:
    heading = read_heading(cell)
    is_role = heading is not None and heading.meaning is Meaning.PERSON
    return is_role or bool(re.fullmatch(r"(?:mrs?|ms|miss)\.?|(?:group|class|grupa) \S+|\S+ grupa", cell.casefold()))


def is_headings(row: Row, rows: Sequence[Row]) -> bool:
    found = meanings(row.cells)
    kinds = _OF_PEOPLE.intersection(found)
    if kinds == {Meaning.PERSON} and len(row.filled) == 2 and row.filled[1].isdigit():
        # "Players, 4" is a count.
        return False
    if kinds == {Meaning.PERSON} and len(row.filled) > 1:
        # "Trainee" may be somebody's role, and then others have it too.
        column = found[Meaning.PERSON][0]
        return not any(is_group_or_role(other.cell(column)) for other in rows if other.cells != row.cells)
    return bool(kinds - {Meaning.NUMBER})


def is_surely_headings(row: Row) -> bool:
    """Even in the middle of a list, where a cell that says "Student" is a role."""
    return len(_OF_PEOPLE.intersection(meanings(row.cells)) - {Meaning.PERSON, Meaning.NUMBER}) > 1
