"""Tables as CSV and xlsx, written a row at a time. Text stays text."""

import csv
import io
import re
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice
from typing import IO

from django.http import FileResponse, Http404, HttpResponseBase, StreamingHttpResponse
from django.utils.formats import get_format
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from tutor.jobs.cancellation import until_cancelled
from tutor.ui.pages import as_download

Cell = str | int | None
Sheets = Mapping[str | None, Iterable[Sequence[Cell]]]  # by title; None gives the usual one
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_ROWS_A_SHEET = 1_000_000
_COLUMN_WIDTH = 22
_LONGEST_TEXT = 32_767  # Excel's limit on a cell


def spreadsheet(name: str, kind: str, rows: Iterable[Sequence[Cell]]) -> HttpResponseBase:
    """The rows are read after the view has returned, so their words must not wait to be translated."""
    rows = until_cancelled(rows)
    if kind == "csv":
        # Where the decimal mark is a comma, Excel expects semicolons.
        lines = _csv(rows, ";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
        return as_download(StreamingHttpResponse(lines, content_type="text/csv; charset=utf-8"), f"{name}.csv")
    if kind == "xlsx":
        return as_download(_xlsx({None: rows}), f"{name}.xlsx")
    raise Http404


def workbook(name: str, sheets: Mapping[str, Iterable[Sequence[Cell]]]) -> HttpResponseBase:
    """Several tables in one xlsx, each under its title. The rows are read at once."""
    return as_download(_xlsx({title: until_cancelled(rows) for title, rows in sheets.items()}), f"{name}.xlsx")


def _csv(rows: Iterable[Sequence[Cell]], delimiter: str) -> Iterator[str]:
    # The byte-order mark is how Excel knows that it is UTF-8.
    yield "\ufeff"
    remaining = iter(rows)
    while batch := list(islice(remaining, 500)):
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=delimiter).writerows([_defused(cell) for cell in row] for row in batch)
        yield buffer.getvalue()


def _defused(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _xlsx(sheets: Sheets) -> FileResponse:
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        with tempfile.TemporaryDirectory(prefix="stud-tutor-", ignore_cleanup_errors=True) as folder:
            _write_workbook(file, sheets, folder)
        on_failure.pop_all()
    file.seek(0)
    return FileResponse(file, content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")


def _write_workbook(file: IO[bytes], sheets: Sheets, folder: str) -> None:
    book = Workbook(file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
    try:
        for title, rows in sheets.items():
            _write_table(book, title, rows)
        book.close()
    except FileCreateError as error:
        # The OSError inside says that the disk is full, which has an error page of its own.
        raise error.args[0] from None
    finally:
        # Windows cannot delete the folder while a sheet's rows are open in it.
        for sheet in book.worksheets():
            sheet.row_data_fh.close()


def _write_table(book: Workbook, title: str | None, rows: Iterable[Sequence[Cell]]) -> None:
    for index, row in enumerate(rows):
        if index % _ROWS_A_SHEET == 0:
            sheet = book.add_worksheet(None if index else title)
            sheet.set_column(0, max(len(row) - 1, 0), _COLUMN_WIDTH)
        _write_row(sheet, index % _ROWS_A_SHEET, row)


def _write_row(sheet: Worksheet, number: int, row: Sequence[Cell]) -> None:
    for column, cell in enumerate(row):
        if not isinstance(cell, str):
            sheet.write(number, column, cell)
            continue
        text = _CONTROL.sub("", cell)[:_LONGEST_TEXT]
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such text for its own markup and writes it unescaped, unless it comes in pieces.
            sheet.write_rich_string(number, column, text[:1], text[1:2], text[2:])
        elif text:
            sheet.write_string(number, column, text)
