"""From a file to rows of clean text."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import openpyxl
from django.utils.translation import gettext as _

MAX_ROSTER_BYTES = 5 * 2**20
MAX_UNPACKED_BYTES = 30 * 2**20
MAX_ROWS, MAX_COLUMNS = 2100, 60
# Spreadsheets often save a long tail of formatted but empty rows.
_MAX_ROWS_WITH_EMPTY = 50_000
ENCODINGS = {"cp1257": "Windows-1257", "cp1252": "Windows-1252", "cp1251": "Windows-1251", "utf-8": "UTF-8"}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# Both are matched against the text read as Windows-1252.
_LATVIAN = re.compile(r"[âîûðþò]|(?<![aeo])ï|ç(?![aou])|[ìí][eiâç]|\bí|[aeiou]è[aiou]|\bè[aeiou]", re.IGNORECASE)
_WESTERN = re.compile(r"[ñáàãêôúøæëùéóüöäåšžß]|ç[aou]|í(?![eiâç])|[aeo]ï|è[^aeiou]", re.IGNORECASE)


class RosterError(Exception):
    pass


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    rows: list[Row]  # those that are not empty
    guessed_encoding: str = ""  # set when the bytes could be read in another way


def read_sheet(content: bytes | str, encoding: str = "") -> Sheet:
    if len(content) > MAX_ROSTER_BYTES:
        raise RosterError(_("The file is larger than {size} MB.").format(size=MAX_ROSTER_BYTES // 2**20))
    if isinstance(content, str):
        return Sheet(_tidy(_text_rows(content)))
    if content.startswith(b"PK\x03\x04"):
        return Sheet(_workbook_rows(content))
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")):
        raise _not_a_roster()
    text, guessed = _decode(content, encoding)
    return Sheet(_tidy(_text_rows(text)), guessed)


def _not_a_roster() -> RosterError:
    return RosterError(_("This file cannot be read as a roster. Save it as xlsx or CSV, or paste the names."))


def _decode(data: bytes, encoding: str) -> tuple[str, str]:
    known = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "")
    if not known and data[:200].count(0) > len(data[:200]) // 4:
        known = "utf-16-be" if data[0] == 0 or data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(known or encoding or "utf-8"), encoding if not known else ""
    except UnicodeDecodeError as error:
        if known or encoding or _is_mostly_utf8(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise RosterError(
                _("Row {row} has a character that cannot be read. Save the file as UTF-8.").format(row=line)
            ) from None
    # General detectors are trained on prose, and a list of names is too short for them.
    western = data[:100_000].decode("cp1252", "replace")
    if len(re.findall(rb"[\xc0-\xff]{4}", data[:100_000])) > western.count("\n") / 3:
        guess = "cp1251"
    else:
        guess = "cp1257" if len(_LATVIAN.findall(western)) > len(_WESTERN.findall(western)) else "cp1252"
    for name in (guess, "cp1252", "cp1257"):
        try:
            return data.decode(name), name
        except UnicodeDecodeError:
            continue
    raise _not_a_roster()


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return len(re.findall(r"[^\x00-\x7f\ufffd]", text)) > text.count("\ufffd")


def _text_rows(text: str) -> Iterator[tuple[int, Iterable[object]]]:
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")
    if "\x00" in text:
        raise _not_a_roster()
    declared = re.match(r'\s*"?sep=(.)"?[ ,;\t]*(?=\n)', text, re.IGNORECASE)
    if declared:
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    delimiter = declared[1] if declared and declared[1] != '"' else _delimiter(text[:20_000])
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        for number, cells in enumerate(reader, 1):
            # A quote that is never closed swallows the rows after it.
            if any(delimiter in cell and cell.count("\n") > 1 and cell.endswith("\n") for cell in cells):
                raise csv.Error
            yield number, cells
    except csv.Error:
        raise RosterError(
            _("Row {row} cannot be read. Look for a quotation mark that is not closed.").format(row=reader.line_num)
        ) from None


def _delimiter(sample: str) -> str:
    """The one that splits the most rows alike. Names hold commas, so the comma loses a tie."""

    def agreement(delimiter: str) -> int:
        widths = Counter(
            len(row) for row in csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
        )
        return sum(count for width, count in widths.items() if width > 1)

    return max("\t;|,", key=agreement)


def _workbook_rows(content: bytes) -> list[Row]:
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
            for sheet in sorted(
                book.worksheets, key=lambda sheet: (sheet.sheet_state != "visible", sheet is not book.active)
            ):
                values = sheet.iter_rows(min_row=1, max_row=_MAX_ROWS_WITH_EMPTY, max_col=MAX_COLUMNS, values_only=True)
                if rows := _tidy(enumerate(values, 1)):
                    return rows
    except RosterError:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise _not_a_roster() from None
    return []


def _tidy(numbered: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    rows = []
    for number, values in numbered:
        kept = list(islice(values, MAX_COLUMNS))
        if any(kept) and any(cells := [_clean(value) for value in kept]):
            while not cells[-1]:
                cells.pop()
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS or number > 40 * _MAX_ROWS_WITH_EMPTY:
            raise RosterError(_("The file has more than {count} rows.").format(count=MAX_ROWS))
    return rows


def _clean(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = unicodedata.normalize("NFC", " ".join(str("" if value is None else value)[:1000].split()))
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cf", "Cs")).strip()
    # The ways in which spreadsheets keep a leading zero.
    return re.sub(r'^="(.*)"$|^\'(?=[0-9=+@-])', lambda found: found[1] or "", text)
