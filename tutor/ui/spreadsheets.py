"""Tables as CSV and xlsx, written a row at a time. Text stays text."""

import csv
import io
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from django.http import FileResponse, Http404, HttpResponseBase, StreamingHttpResponse
from django.utils.formats import get_format
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from tutor.ui.pages import as_download

Cell = str | int | None
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_ROWS_A_SHEET = 1_000_000


def spreadsheet(name: str, kind: str, rows: Iterable[Sequence[Cell]]) -> HttpResponseBase:
    """The rows are read after the view has returned, so their words must not wait to be translated."""
    if kind == "csv":
        # Where the decimal mark is a comma, Excel expects semicolons.
        lines = _csv(rows, ";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
        return as_download(StreamingHttpResponse(lines, content_type="text/csv; charset=utf-8"), f"{name}.csv")
    if kind == "xlsx":
        return as_download(_xlsx(rows), f"{name}.xlsx")
    raise Http404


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


def _xlsx(rows: Iterable[Sequence[Cell]]) -> FileResponse:
    book = Workbook(write_only=True)
    for index, row in enumerate(rows):
        if index % _ROWS_A_SHEET == 0:
            sheet = book.create_sheet()
            for column in range(1, len(row) + 1):
                sheet.column_dimensions[get_column_letter(column)].width = 22
        cells = [WriteOnlyCell(sheet, _CONTROL.sub("", value) if isinstance(value, str) else value) for value in row]
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = "s"
        sheet.append(cells)
    file = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    book.save(file)
    file.seek(0)
    return FileResponse(file, content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
