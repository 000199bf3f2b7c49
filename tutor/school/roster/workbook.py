"""Rows from the sheets of an xlsx file."""

import io
import re
import warnings
import zipfile
from typing import Any

import openpyxl
from django.utils.translation import gettext as _

from tutor.school.roster.rows import LAST_ROW, MAX_COLUMNS, RosterError, Row, not_a_roster, tidy

MAX_UNPACKED_BYTES = 16 * 2**20
_MAX_SHEETS = 30


def workbook_sheets(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, beginning with the one that was open when it was saved."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile never unpacks more than the size that an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise RosterError(
                    _("This workbook unpacks to more than {size} MB. Save the roster by itself.").format(
                        size=MAX_UNPACKED_BYTES // 2**20
                    )
                )
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet is not book.active)
            return {sheet.title: rows for sheet in visible[:_MAX_SHEETS] if (rows := _rows(sheet))}
    except RosterError:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise not_a_roster() from None


def _rows(sheet: Any) -> list[Row]:
    rows = sheet.iter_rows(min_row=1, max_row=LAST_ROW, max_col=MAX_COLUMNS)
    return tidy((number, map(_shown, cells)) for number, cells in enumerate(rows, 1))


def _shown(cell: Any) -> str:
    """An id kept as a number has its leading zeros only in the cell's format."""
    value = cell.value
    if type(value) in (int, float) and value % 1 == 0:
        zeros = cell.number_format if re.fullmatch("0{1,30}", cell.number_format) else ""
        return str(int(value)).zfill(len(zeros))
    return "" if value is None else str(value)
