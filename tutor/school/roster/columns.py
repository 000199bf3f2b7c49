"""Which column holds what: by its heading if there is one, otherwise by what is in it."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.school.roster.headings import is_group_or_role, meanings, read_heading
from tutor.school.roster.labels import is_date, is_staff_role
from tutor.school.roster.rows import Row, has_letters, is_nothing
from tutor.school.roster.vocabulary import Meaning

# One word with a figure in it, but not "1.Anna".
_CODE = re.compile(r"(?!\d+[.)]\D+$)(?:[A-Z]{1,4} )?[^\s\d]*\d\S*(?: \d+)*")


class Column(StrEnum):
    SKIP = "skip"
    NAME = "name"  # the whole name, or the first name beside a surname
    SURNAME = "surname"
    EMAIL = "email"
    ID = "id"


NAMES = frozenset({Column.NAME, Column.SURNAME})


class Plan(NamedTuple):
    """How a table is read."""

    columns: list[Column]
    guessed: frozenset[Column]  # the kinds that no heading vouches for
    spares: dict[int, int]  # for a column, another with the same meaning


def by_headings(heading: Row, body: Sequence[Row]) -> Plan:
    known = meanings(heading.cells)
    loose = {index for index, cell in enumerate(heading.cells) if (read := read_heading(cell)) and read.is_loose}
    # "Shift Name" says the same of many people.
    shared = {index for index in loose if not _varies(_cells(body, index)) and len(body) > 2}
    usable = {
        meaning: _usable(meaning, [one for one in twins if one not in shared], body) for meaning, twins in known.items()
    }
    if Meaning.SENT in known:
        # A form numbers its responses.
        usable[Meaning.ID] = [index for index in usable.get(Meaning.ID, []) if not _counts_rows(_cells(body, index))]
    found = {meaning: twins[0] for meaning, twins in usable.items() if twins}
    if found.get(Meaning.NAME) in loose and Meaning.PERSON in found:
        del found[Meaning.NAME]
    chosen = _name_columns(found, body)
    if Meaning.EMAIL in found:
        chosen[found[Meaning.EMAIL]] = Column.EMAIL
    if Meaning.ID in found and found[Meaning.ID] not in loose:
        chosen[found[Meaning.ID]] = Column.ID
    guesses = {
        index: kind
        for index, kind in _guesses(found, set(chosen.values()), body).items()
        if index not in chosen and not (kind in NAMES and index in known.get(Meaning.ID, []))
    }
    pairs = [usable.get(meaning, [])[:2] for meaning in (Meaning.NAME, Meaning.EMAIL)]
    return Plan(
        columns=[(chosen | guesses).get(index, Column.SKIP) for index in range(width([heading, *body]))],
        guessed=frozenset(guesses.values()),
        spares={pair[0]: pair[1] for pair in pairs if len(pair) == 2 and pair[1] not in loose},
    )


def _usable(meaning: Meaning, twins: list[int], body: Sequence[Row]) -> list[int]:
    """The columns that hold what their heading says. A well-filled one comes before a better heading."""
    counts = {index: _count_fitting(meaning, index, body) for index in twins}
    most = max(counts.values(), default=0)
    if not most and (not body or (meaning is Meaning.EMAIL and len(body) == 1)):
        # So little cannot show that a heading is wrong.
        return twins[:1]
    return sorted((index for index in twins if counts[index]), key=lambda index: 2 * counts[index] <= most)


def _count_fitting(meaning: Meaning, index: int, body: Sequence[Row]) -> int:
    cells = [cell for cell in _cells(body, index) if not is_nothing(cell)]
    if meaning is Meaning.EMAIL:
        return sum("@" in cell for cell in cells)
    if meaning in (Meaning.ID, Meaning.CODE, Meaning.NUMBER):
        # Not the course's code in every row, nor the address over again.
        is_shared = len(set(cells)) == 1 and len({tuple(row.cells) for row in body if row.cell(index)}) > 2
        return 0 if is_shared else sum("@" not in cell and not _is_an_alias(cell) for cell in cells)
    return sum(map(has_letters, cells))


def _is_an_alias(cell: str) -> bool:
    """Such as "Participant 311", which hides a name from a marker and holds for one piece of work."""
    word, _space, number = cell.partition(" ")
    return number.isdigit() and is_group_or_role(word)


def _guesses(found: dict[Meaning, int], known: set[Column], body: Sequence[Row]) -> dict[int, Column]:
    wanted = ({Column.EMAIL} - known) | (set() if NAMES & known else NAMES)
    guesses = {index: kind for index, kind in enumerate(by_content(body)) if kind in wanted}
    if Column.ID not in known:
        ids = [found[meaning] for meaning in (Meaning.ID, Meaning.CODE) if meaning in found]
        if Meaning.NUMBER in found and not _counts_rows(_cells(body, found[Meaning.NUMBER])):
            ids.append(found[Meaning.NUMBER])
        guesses |= dict.fromkeys(ids[:1], Column.ID)
    return guesses


def _name_columns(found: dict[Meaning, int], body: Sequence[Row]) -> dict[int, Column]:
    first, last = found.get(Meaning.FIRST_NAME), found.get(Meaning.SURNAME)
    name = found.get(Meaning.NAME, found.get(Meaning.PERSON))
    part = last if first is None else first
    if name is not None and (first is None or last is None):
        # Beside one part of a name, "Name" is either the other part or the whole.
        if part is None or 2 * sum(_holds(row.cell(name), row.cell(part)) for row in body) > len(body):
            return {name: Column.NAME}
        first, last = (name, last) if first is None else (first, name)
    elif name is not None and first is not None and _has_more_names(name, first, body):
        return {name: Column.NAME}
    return {index: kind for index, kind in ((first, Column.NAME), (last, Column.SURNAME)) if index is not None}


def _has_more_names(whole: int, part: int, body: Sequence[Row]) -> bool:
    """A meeting knows the parts of a name only of those who signed in."""
    with_part = [row for row in body if not is_nothing(row.cell(part))]
    is_the_same_name = all(_holds(row.cell(whole), row.cell(part)) for row in with_part)
    return is_the_same_name and _count_fitting(Meaning.NAME, whole, body) > len(with_part)


def _holds(whole: str, part: str) -> bool:
    return f" {part} ".casefold() in f" {whole} ".replace(",", " ").casefold()


def by_content(body: Sequence[Row]) -> list[Column]:
    columns: list[Column] = []
    distinct = list({tuple(row.cells): row for row in body}.values())
    for index in range(width(body)):
        kind = _guess(distinct, index, columns)
        columns.append(Column.SKIP if kind in columns else kind)
    return columns


def _guess(body: Sequence[Row], index: int, before: list[Column]) -> Column:
    cells = [cell for cell in _cells(body, index) if not is_nothing(cell)]
    varies = _varies(cells)
    if _mostly(cells, lambda cell: "@" in cell and " " not in cell):
        return Column.EMAIL if varies else Column.SKIP
    if _mostly(cells, _CODE.fullmatch):
        is_numbering = Column.NAME not in before and _counts_rows(cells)
        is_id = varies and not is_numbering and not _mostly(cells, lambda cell: cell[0] == "+" or is_date(cell))
        return Column.ID if is_id else Column.SKIP
    if not _mostly(cells, _may_be_a_name):
        return Column.SKIP
    if Column.NAME not in before:
        is_shared = len(set(cells)) == 1 and len(cells) > 2
        return Column.SKIP if is_shared else Column.NAME
    names = [row.cell(before.index(Column.NAME)) for row in body if row.cell(index)]
    are_whole = 4 * sum(" " in name for name in names) > 3 * len(names)
    return Column.SKIP if are_whole else Column.SURNAME


def _may_be_a_name(cell: str) -> bool:
    is_something_else = is_group_or_role(cell) or is_staff_role(cell) or is_date(cell)
    return len(cell) > 1 and has_letters(cell) and not is_something_else


def width(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _cells(rows: Sequence[Row], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def _varies(cells: Sequence[str]) -> bool:
    """A group, a role or an instructor's address is the same for many."""
    return 2 * len(set(cells)) > len(cells)


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _counts_rows(cells: Sequence[str]) -> bool:
    """Rows get sorted, deleted and numbered afresh in each group, so small numbers in any order count."""
    numbers = [re.fullmatch(r"#?([1-9][0-9]{0,3})(?:[.)]|\.0)?", cell) for cell in cells]
    return 2 * sum(bool(number and int(number[1]) <= 2 * len(cells)) for number in numbers) > len(cells)
