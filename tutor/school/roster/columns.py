"""Which column holds what: by its heading if there is one, otherwise by what is in it."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum

from tutor.school.roster.cells import Row


class Column(StrEnum):
    SKIP = "skip"
    NAME = "name"  # the whole name, or the first name beside a surname
    SURNAME = "surname"
    EMAIL = "email"
    ID = "id"


_WHOSE = r"(?:(?:student|trainee|participant|employee|staff|learner|pupil|dealer|user|studenta|dalibnieka|audzekna|darbinieka|kursanta|skolena)s?)?"
_WHOLE = "fullname|displayname|name(?:and)?surname|surname(?:and)?name|firstandlastname|(?:pilns)?vards(?:un)?uzvards|uzvards(?:un)?vards|pilnsvards"
# In order of preference, where two columns could be the same thing. Matched without case, accents, spaces or signs.
_HEADINGS = [
    (Column.NAME, r"(?:first|given|fore)names?|first"),
    (Column.SURNAME, rf"{_WHOSE}(?:surnames?|(?:last|family)names?|last|uzvard[si])"),
    (Column.NAME, rf"{_WHOSE}(?:{_WHOLE}|names?|vard[si]|firstname)"),
    (
        Column.NAME,
        r"(?:student|trainee|participant|employee|learner|pupil|person)s?|dalibniek[si]|audzekn(?:is|i)|kursant[si]|darbiniek[si]|studenti|skolen[si]",
    ),
    (Column.EMAIL, rf"{_WHOSE}(?:e?mail(?:address)?|e(?:lektroniskais|lektroniska)?past[sa](?:adrese)?)"),
    (
        Column.ID,
        rf"{_WHOSE}(?:id(?:n[or]|number|numurs|code|kods)?|identifier|identifikators|(?:personas)?kods|code|badge(?:n[or]|number)?|apliecibas(?:nr|numurs))",
    ),
    (Column.ID, rf"{_WHOSE}(?:n[or]|number|numurs)"),
]


def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", re.sub(r"\(.*\)", "", cell).casefold())
    return "".join(char for char in letters if char.isalnum())


def by_headings(row: Row, body: Sequence[Row]) -> list[Column] | None:
    """None if this row is not the headings."""
    plain = [_plain(cell) for cell in row.cells]
    columns = [Column.SKIP] * len(plain)
    for column, pattern in _HEADINGS:
        for index, heading in enumerate(plain):
            if column not in columns and columns[index] is Column.SKIP and re.fullmatch(pattern, heading):
                counts_rows = pattern is _HEADINGS[-1][1] and _counts_rows(_cells(body, index))
                columns[index] = Column.SKIP if counts_rows else column
    if Column.NAME in columns and Column.SURNAME in columns and re.fullmatch(_WHOLE, plain[columns.index(Column.NAME)]):
        columns[columns.index(Column.SURNAME)] = Column.SKIP
    if {Column.NAME, Column.SURNAME} & set(columns):
        return columns
    if Column.EMAIL not in columns:
        return None
    # Headings, but none that is known for the names.
    found = by_content(body)
    return [
        known if known is not Column.SKIP else guess
        for known, guess in zip(columns + [Column.SKIP] * len(found), found, strict=False)
    ]


def by_content(body: Sequence[Row]) -> list[Column]:
    columns: list[Column] = []
    for index in range(max((len(row.cells) for row in body), default=0)):
        cells = _cells(body, index)
        if not cells or _counts_rows(cells):
            wanted = []
        elif 2 * sum("@" in cell and " " not in cell for cell in cells) > len(cells):
            wanted = [Column.EMAIL]
        elif 2 * sum(
            bool(re.search(r"[0-9]", cell)) and not re.match(r"[0-9]+[.)] *\w|.*@", cell) for cell in cells
        ) > len(cells):
            wanted = [Column.ID]
        else:
            names = _cells(body, columns.index(Column.NAME)) if Column.NAME in columns else []
            already_whole = 2 * sum(" " in name for name in names) > len(names)
            wanted = [] if already_whole else [Column.NAME, Column.SURNAME]
        columns.append(next((column for column in wanted if column not in columns), Column.SKIP))
    return columns


def _cells(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]


def _counts_rows(cells: Sequence[str]) -> bool:
    numbers = [cell.rstrip(".") for cell in cells if cell[0].isdigit()]
    return bool(numbers) and numbers == [str(number) for number in range(1, len(numbers) + 1)]
