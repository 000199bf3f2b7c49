"""Rows from the sheets of an xlsx file."""

import io
import re
import warnings
import zipfile
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from tutor.school.roster.rows import LAST_ROW, MAX_COLUMNS, RosterError, Row, not_a_roster, tidy

MAX_UNPACKED_BYTES = 16 * 2**20
_MAX_SHEETS = 30
_STYLES = "xl/styles.xml"
# openpyxl makes an object of every tag, so its time and memory go by tags rather than bytes.
_MOST_TAGS = {"xl/worksheets/": 700_000, "xl/sharedStrings": 300_000, "": 40_000}
_NEVER_READ = ("xl/calcChain", "xl/comments", "xl/externalLinks/", "xl/media/", "xl/pivot")


class Workbook(NamedTuple):
    sheets: dict[str, list[Row]]  # the visible ones that hold anything, beginning with the one that was open
    has_formats: bool


def read_workbook(content: bytes) -> Workbook:
    # Imported late, since it takes 5 MB in both the server and its worker.
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            file, has_formats = _lightened(archive)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet is not book.active)
            sheets = {sheet.title: rows for sheet in visible[:_MAX_SHEETS] if (rows := _rows(sheet, has_formats))}
            return Workbook(sheets, has_formats)
    except RosterError:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise not_a_roster() from None


def _lightened(archive: zipfile.ZipFile) -> tuple[io.BytesIO, bool]:
    """A copy that is quick to read, and whether it still has its formats: pasting from book to book piles them up."""
    # zipfile never unpacks more than the size that an entry declares.
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        refusal = _("This workbook unpacks to more than {size} MB. Save the roster by itself.")
        raise RosterError(refusal.format(size=MAX_UNPACKED_BYTES // 2**20))
    tags_left, has_formats = dict(_MOST_TAGS), True
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.startswith(_NEVER_READ):
                continue
            part = archive.read(name)
            tags = part.count(b"<")
            if name == _STYLES and tags > _MOST_TAGS[""]:
                has_formats = False
                continue
            if name != _STYLES:
                kind = next(start for start in tags_left if name.startswith(start))
                tags_left[kind] -= tags
            if min(tags_left.values()) < 0:
                raise RosterError(
                    _("This workbook holds far more than a roster. Save the roster by itself, or as CSV.")
                )
            copy.writestr(name, part)
    return file, has_formats


def _rows(sheet: Any, has_formats: bool) -> list[Row]:
    rows = sheet.iter_rows(min_row=1, max_row=LAST_ROW, max_col=MAX_COLUMNS)
    return tidy((number, (_shown(cell, has_formats) for cell in cells)) for number, cells in enumerate(rows, 1))


def _shown(cell: Any, has_formats: bool) -> str:
    """An id kept as a number has its leading zeros only in the cell's format."""
    value = cell.value
    if type(value) in (int, float) and value % 1 == 0:
        zeros = cell.number_format if has_formats and re.fullmatch("0{1,30}", cell.number_format) else ""
        return str(int(value)).zfill(len(zeros))
    return "" if value is None else str(value)
