"""Rows in a table of people that are not people."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tutor.school.roster.columns import NAMES, Column, is_date
from tutor.school.roster.layout import is_label_word, without_remark, words_in
from tutor.school.roster.people import take_apart, text_in
from tutor.school.roster.rows import Row, has_letters

# The accounts with which teachers see a course as a student would, and programs that sit in on meetings.
_STAND_IN_WORD = re.compile(r"(?:zz)?(?:test[as]?|demo|preview|sample|dummy|guest|students?|learner|user|lietotājs)")
_STAND_IN = re.compile(r"preview_?user|d2l\.demo|note ?taker|\b(?:otter|fireflies|read)\.ai\b", re.IGNORECASE)
_PARTICLES = re.compile(r"van|von|de[rnl]?|d[aiou]s?|l[ae]|el|al|bin|ibn|te[rn]|y")
_SENTENCE_WORDS = 4
_TALLY = re.compile(r"\d{1,4}(?:[.,]\d+)? ?%?")
# People are called these too.
_STATISTIC = re.compile(r"(?:max|min|mean|avg)\.?(?: (?:points|scores?|marks?|grades?|punkti))?", re.IGNORECASE)


class Usual(NamedTuple):
    """What is common among the rows of a table."""

    figures_in_name: bool
    address_or_id: bool


def what_is_usual(rows: Sequence[Row], columns: Sequence[Column]) -> Usual:
    return Usual(
        figures_in_name=2 * sum(_has_figures(row, columns) for row in rows) > len(rows),
        address_or_id=3 * sum(_is_identified(row, columns) for row in rows) >= len(rows),
    )


def is_stand_in(row: Row, columns: Sequence[Column]) -> bool:
    words = {word.casefold() for word in words_in(_name(row, columns))}
    return (len(words) > 1 and all(map(_STAND_IN_WORD.fullmatch, words))) or bool(_STAND_IN.search(row.text))


def is_nameless(row: Row, columns: Sequence[Column]) -> bool:
    """A row of dates or marks. With an address or an id it is somebody, whose name is missing."""
    return not has_letters(_name(row, columns)) and not _is_identified(row, columns)


def is_caption(row: Row, columns: Sequence[Column], usual: Usual) -> bool:
    """Such as "Points Possible", "Class average" or a footer, standing where a name would."""
    if "@" in row.text:
        return False
    name = _name(row, columns)
    words = words_in(name)
    labels = [word for word in words if is_label_word(word)]
    if name.startswith("#") or is_date(name) or (len(labels) > 1 and labels == words):
        return True
    if len(columns) == 1 or _is_identified(row, columns):
        return False
    if not labels and all(has_letters(text_in(row, columns, part)) for part in NAMES):
        return False
    if re.search(r"\d", name):
        return not usual.figures_in_name
    small = [word for word in words if word.islower() and not _PARTICLES.fullmatch(word)]
    if (labels and labels == words) or (small and (labels or len(words) >= _SENTENCE_WORDS)):
        return True
    if len(row.filled) == 1:
        return usual.address_or_id and bool(small) and name[0].isupper()
    in_place_of_address = text_in(row, columns, Column.EMAIL)
    is_a_tally = bool(_TALLY.fullmatch(in_place_of_address)) or is_date(in_place_of_address)
    return is_a_tally or (usual.address_or_id and bool(_STATISTIC.fullmatch(name)))


def _has_figures(row: Row, columns: Sequence[Column]) -> bool:
    return bool(re.search(r"\d", _name(row, columns)))


def is_plainly_a_person(row: Row, columns: Sequence[Column]) -> bool:
    """A higher bar, for a table whose subject is not known."""
    name = _name(row, columns)
    if "@" in row.text:
        return has_letters(name)
    words = [word for word in words_in(name) if not _PARTICLES.fullmatch(word)]
    is_capitalised = len(words) > 1 and not any(word.islower() for word in words)
    return is_capitalised and not _has_figures(row, columns) and not any(map(is_label_word, words))


def _name(row: Row, columns: Sequence[Column]) -> str:
    name = take_apart(text_in(row, columns, Column.NAME, Column.SURNAME)).name
    return without_remark(name.replace(",", ""))


def _is_identified(row: Row, columns: Sequence[Column]) -> bool:
    student_id = text_in(row, columns, Column.ID) or take_apart(text_in(row, columns, Column.NAME)).id
    return "@" in row.text or (bool(re.search(r"\d", student_id)) and not is_date(student_id))
