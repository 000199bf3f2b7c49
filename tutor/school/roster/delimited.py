"""Rows from CSV, TSV and pasted text."""

import csv
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from tutor.school.roster.headings import count_headings
from tutor.school.roster.rows import (
    LAST_ROW,
    MAX_COLUMNS,
    RosterError,
    Row,
    has_letters,
    not_a_roster,
    tidy,
    too_many_rows,
)
from tutor.school.roster.words import is_role_or_group

_SEP_LINE = re.compile(r'(\s*)"?sep=([^"\n])"?[ ,;\t]*(?=\n)', re.IGNORECASE)
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)", re.IGNORECASE)


def text_rows(text: str) -> list[Row]:
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    # Fixed-width exports pad with NUL, but no text is full of the other control characters.
    if len(re.findall(r"[\x01-\x08\x0e-\x19]", text[:2000])) > 5 or _MARKUP.match(text):
        raise not_a_roster()
    text = re.sub(r"(?m)^```.*", "", re.sub(r"[\x0b\x0c\u2028\u2029]", "\n", text.replace("\x00", "")))
    if declared := _SEP_LINE.match(text):
        text, delimiter = declared[1] + text[declared.end() :], declared[2]
    else:
        delimiter = _delimiter(text.lstrip()[:20_000].split("\n"))
    # A spreadsheet may save a million rows of bare separators at the end.
    lines = text.rstrip(f"{delimiter}\n ").splitlines(keepends=True)
    if len(lines) > LAST_ROW:
        raise too_many_rows()
    rows = tidy(_records(lines, delimiter))
    if len(rows) == 1 and _is_a_line_of_people(rows[0]):
        return [Row(number, [cell]) for number, cell in enumerate(rows[0].filled, rows[0].number)]
    is_prose = delimiter == "," and not re.search(r",[^\s]", text)
    if is_prose and not any(row.is_wide and count_headings(row.cells) for row in rows[:30]):
        return [_with_name_rejoined(row) for row in rows]
    return rows


def _records(lines: list[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    start = 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > start + 1:
                # A stray quote swallows the rows after it, which only a strict reader notices.
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            start = reader.line_num
            if cells:
                yield number, cells
    except csv.Error:
        raise RosterError(
            _("Row {row} cannot be read. Look for a quotation mark that is not closed.").format(row=start + 1)
        ) from None


def _delimiter(lines: list[str]) -> str:
    """The one that shows headings, or else splits most rows. Names hold commas, so a comma counts for less."""

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [row for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True) if len(row) > 1]
        headings = max((count_headings(row[:MAX_COLUMNS]) for row in rows[:30]), default=0)
        # "Surname, name" heads one column, so a comma has to show more than that.
        return headings if headings > 1 + (delimiter == ",") else 0, len(rows) * (1 if delimiter == "," else 2)

    return max("\t;|,", key=fit)


def _is_a_line_of_people(row: Row) -> bool:
    """As in the "To" line of an e-mail."""
    cells = row.filled
    if len(cells) == MAX_COLUMNS:
        raise RosterError(_("Put each trainee on a line of their own."))
    if len(cells) > 1 and all("@" in cell and " " in cell for cell in cells):
        return True
    return len(cells) > 2 and not count_headings(cells) and all(re.fullmatch(r"[^\d@]+ [^\d@]+", c) for c in cells)


def _with_name_rejoined(row: Row) -> Row:
    """In a typed list, "Ozola, Anna" is one name."""
    first, second = row.cell(0), row.cell(1)
    are_words = not re.search(r"[\d@]", first.lstrip("0123456789") + second)
    if are_words and has_letters(first) and has_letters(second) and not is_role_or_group(second):
        return Row(row.number, [f"{first}, {second}", *row.cells[2:]])
    return row
