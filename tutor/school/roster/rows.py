"""Rows of clean text, whatever kind of file they came from."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

MAX_ROWS, MAX_COLUMNS = 2100, 60
# Empty rows count only towards this.
LAST_ROW = 10_000
_MAX_CELL = 400
# An address that is masked with stars is as good as none.
_NOTHING = re.compile(
    r"[-–—?#]*|n/?a|nan|null|none|nav|anonymous|anonīm[sa]|\S*\*\*\*\S*|#n/a|#[a-z/0]+[!?]", re.IGNORECASE
)


class RosterError(Exception):
    pass


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    @property
    def is_wide(self) -> bool:
        return len(self.filled) > 1

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


def not_a_roster() -> RosterError:
    return RosterError(_("This file cannot be read as a roster. Save it as xlsx or CSV, or paste the names."))


def too_many_rows() -> RosterError:
    return RosterError(_("The file has more than {count} rows.").format(count=MAX_ROWS))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_figures(text: str) -> bool:
    return any(map(str.isdigit, text))


def most(verdicts: Iterable[object]) -> bool:
    """Whether more than half are true."""
    return sum(1 if verdict else -1 for verdict in verdicts) > 0


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def tidy(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """Without the rows that are empty or only ruled."""
    rows = []
    for number, values in numbered:
        kept = list(islice(values, MAX_COLUMNS))
        if any(kept) and re.search(r"[^\W_]", "".join(cells := [_clean(value) for value in kept])):
            while not cells[-1]:
                cells.pop()
            rows.append(Row(number, cells))
        if len(rows) > MAX_ROWS:
            raise too_many_rows()
    return rows


def _clean(value: str) -> str:
    text = " ".join(value.split())[:_MAX_CELL]
    if not text.isprintable():
        text = " ".join("".join(filter(str.isprintable, text)).split())
    # The ways in which spreadsheets keep a leading zero.
    text = re.sub(r'^="(.*)"$|^\'(?=[0-9=+@-])', lambda found: found[1] or "", text)
    return unicodedata.normalize("NFC", text).strip()
