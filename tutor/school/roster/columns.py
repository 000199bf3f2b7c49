"""Which column holds what: by its heading if there is one, otherwise by what is in it."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.school.roster.headings import meanings, read_heading
from tutor.school.roster.rows import Row, has_letters, is_nothing, most
from tutor.school.roster.words import has_only, is_date, is_role_or_group

# One word with a figure in it, but not "1.Anna" or a telephone number.
_CODE = re.compile(r"(?!\+|\d+[.)]\D+$)(?:[A-Z]{1,4} )?[^\s\d]*\d\S*(?: \d+)*")
_ROW_NUMBER = re.compile(r"#?([1-9][0-9]{0,3})(?:[.)]|\.0)?")


class Column(StrEnum):
    SKIP = "skip"
    NAME = "name"  # the whole name, or the first name beside a surname
    SURNAME = "surname"
    EMAIL = "email"
    ID = "id"


NAMES = frozenset({Column.NAME, Column.SURNAME})


class ColumnLayout(NamedTuple):
    columns: list[Column]
    certain: frozenset[Column]  # those that a heading or the instructor vouches for
    spares: dict[int, int]  # for a column, another with the same meaning, which fills its gaps


def by_headings(heading: Row, body: Sequence[Row]) -> ColumnLayout:
    known = meanings(heading.cells)
    usable = {meaning: _usable(meaning, indexes, body) for meaning, indexes in known.items()}
    # A list may number its rows, and a form its responses.
    for meaning in ("number", "id") if "sent" in known else ("number",):
        usable[meaning] = [index for index in usable.get(meaning, []) if not _counts_rows(_cells(body, index))]
    found = {meaning: indexes[0] for meaning, indexes in usable.items() if indexes}
    loose = {index for index, cell in enumerate(heading.cells) if (read := read_heading(cell)) and read.is_loose}
    # "Venue Name" says the same of many people, and gives way to "Student".
    if found.get("name") in loose:
        is_shared = len(body) > 2 and not _varies(_cells(body, found["name"]))
        if is_shared or "person" in found:
            del found["name"]
    chosen = _name_columns(found, body) | {found[kind]: kind for kind in (Column.EMAIL, Column.ID) if kind in found}
    certain = {kind for index, kind in chosen.items() if not (kind is Column.ID and index in loose)}
    if "number" in found and "id" not in found:
        chosen[found["number"]] = Column.ID
    wanted = ({Column.EMAIL} - certain) | (set() if NAMES & certain else NAMES)
    guesses = {
        index: kind
        for index, kind in enumerate(by_content(body))
        if kind in wanted and not (kind in NAMES and index in known.get("id", []))
    }
    columns = [(guesses | chosen).get(index, Column.SKIP) for index in range(_width([heading, *body]))]
    twins = [usable.get(meaning, [])[:2] for meaning in ("name", "email")]
    spares = {pair[0]: pair[1] for pair in twins if len(pair) == 2 and pair[1] not in loose}
    return ColumnLayout(columns, frozenset(certain), spares)


def _usable(meaning: str, indexes: list[int], body: Sequence[Row]) -> list[int]:
    """The columns that hold what their heading says. A well-filled one comes before a better heading."""
    counts = {index: sum(_fits(meaning, cell) for cell in set(_cells(body, index))) for index in indexes}
    best = max(counts.values())
    if not best and (not body or (meaning == "email" and len(body) == 1)):
        # So little cannot show that a heading is wrong.
        return indexes
    # A course's code in every row is nobody's id.
    fewest = 2 if meaning in ("id", "number") and len({row.text for row in body if row.cell(indexes[0])}) > 2 else 1
    return sorted((index for index in indexes if counts[index] >= fewest), key=lambda index: 2 * counts[index] <= best)


def _fits(meaning: str, cell: str) -> bool:
    if meaning in ("id", "number"):
        # "Participant 311" hides a name from a marker, and holds for one piece of work.
        return "@" not in cell and not (" " in cell and has_only(cell, "person"))
    return "@" in cell if meaning == "email" else has_letters(cell)


def _name_columns(found: dict[str, int], body: Sequence[Row]) -> dict[int, Column]:
    """Beside one part of a name, "Name" is the other part or the whole. Beside both, the fuller is read."""
    name, first, last = found.get("name", found.get("person")), found.get("first_name"), found.get("surname")
    parts = {index: kind for index, kind in ((first, Column.NAME), (last, Column.SURNAME)) if index is not None}
    if name is None or not parts:
        return parts if name is None else {name: Column.NAME}
    part = min(parts)
    with_part = [row for row in body if not is_nothing(row.cell(part))]
    is_whole = most(row.cell(part).casefold() in row.cell(name).casefold() for row in with_part)
    if is_whole and (len(parts) == 1 or len(_cells(body, name)) > len(with_part)):
        return {name: Column.NAME}
    if len(parts) == 1:
        parts[name] = Column.NAME if first is None else Column.SURNAME
    return parts


def by_content(body: Sequence[Row]) -> list[Column]:
    columns: list[Column] = []
    distinct = list({row.text: row for row in body}.values())
    for index in range(_width(body)):
        kind = _guess(_cells(distinct, index), is_after_name=Column.NAME in columns)
        if kind is Column.SURNAME:
            names = [row.cell(columns.index(Column.NAME)) for row in distinct if row.cell(index)]
            are_whole = 4 * sum(" " in name for name in names) > 3 * len(names)
            kind = Column.SKIP if are_whole else kind
        columns.append(Column.SKIP if kind in columns else kind)
    return columns


def _guess(cells: Sequence[str], *, is_after_name: bool) -> Column:
    if most("@" in cell and " " not in cell for cell in cells):
        return Column.EMAIL if _varies(cells) else Column.SKIP
    if most(_CODE.fullmatch(cell) and not is_date(cell) for cell in cells):
        return Column.ID if _varies(cells) and (is_after_name or not _counts_rows(cells)) else Column.SKIP
    if not most(map(_may_be_a_name, cells)):
        return Column.SKIP
    if is_after_name:
        return Column.SURNAME
    return Column.SKIP if len(set(cells)) == 1 and len(cells) > 2 else Column.NAME


def _may_be_a_name(cell: str) -> bool:
    return len(cell) > 1 and has_letters(cell) and not (is_role_or_group(cell) or is_date(cell))


def _width(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _cells(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cell(index) for row in rows if not is_nothing(row.cell(index))]


def _varies(cells: Sequence[str]) -> bool:
    """A group, a role or an instructor's address is the same for many."""
    return 2 * len(set(cells)) > len(cells)


def _counts_rows(cells: Sequence[str]) -> bool:
    """Rows get sorted, deleted and numbered afresh in each group, so small numbers in any order count."""
    return most(number and int(number[1]) <= 2 * len(cells) for number in map(_ROW_NUMBER.fullmatch, cells))
