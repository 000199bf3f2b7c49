"""Which column holds what: by its heading if there is one, otherwise by what is in it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import StrEnum

from tutor.school.roster.rows import Row, has_letters


class Column(StrEnum):
    SKIP = "skip"
    NAME = "name"  # the whole name, or the first name beside a surname
    SURNAME = "surname"
    EMAIL = "email"
    ID = "id"


_WHO = "(?:student|trainee|participant|employee|staff|learner|pupil|dealer|attendee|candidate|member|person)s?"
_WHO_LV = "(?:student|dalibniek|audzekn|darbiniek|kursant|skolen|diler|macekl|izglitojam|apmacam)(?:s|is|ais|i|ie|a|u)"
_WHOSE = f"(?:{_WHO}|{_WHO_LV})"
_FIRST, _LAST = "(?:first|given|fore|christian)names?", "(?:sur|last|family)names?"
_EITHER = f"(?:{_FIRST}|{_LAST}|first|last|name|vard[si]|uzvard[si]|имя|фамилия)"
_NUMBER = "(?:n[or]|num|number|numurs)"
# In order of preference, where two columns could be the same thing. Matched without case, accents, spaces or signs.
_HEADINGS = [
    (meaning, re.compile(pattern))
    for meaning, pattern in [
        ("first", f"{_WHOSE}?(?:{_FIRST}|first|fname|имя)"),
        ("last", f"{_WHOSE}?(?:{_LAST}|last|lname|uzvard[si]|фамилия)"),
        ("name", f"{_WHOSE}?(?:(?:full|display|your)?names?|(?:pilns|pilnais)?vard[si]|фио)(?:of(?:the)?{_WHO})?"),
        ("name", f"{_WHOSE}?{_EITHER}(?:and|un)?{_EITHER}"),
        ("who", _WHOSE),
        ("email", f"{_WHOSE}?(?:e?mail(?:s|address|id)?|e(?:lektronisk(?:ais|a))?past[sai](?:adrese)?)"),
        ("id", f"{_WHOSE}(?:id{_NUMBER}?|{_NUMBER}|code|kods|identifier)"),
        ("id", f"id(?:{_NUMBER}|code|kods)?|identifier|identifikators"),
        ("id", f"(?:user|{_WHOSE}?badge|card|personnel|payroll|personal)(?:id|code|{_NUMBER})|badge"),
        ("id", f"{_WHOSE}?(?:reg|registration|roll|apliecibas|matrikulas|tabeles|identifikacijas){_NUMBER}"),
        ("id", f"{_WHOSE}?(?:personas)?kods|code"),
        ("number", _NUMBER),
    ]
]
# One word with a figure in it, but not "1.Anna".
_CODE = re.compile(r"(?!\d+[.)]\D+$)(?:[A-Z]{1,4} )?[^\s\d]*\d\S*(?: \d+)*")
_DATE_OR_PHONE = re.compile(r"\+.*|\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}\.?")


def _rank(cell: str) -> int | None:
    """The first line of _HEADINGS that it matches."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell.casefold().replace("#", "no"))))
    return next((rank for rank, (_meaning, pattern) in enumerate(_HEADINGS) if pattern.fullmatch(plain)), None)


def _rank_of_heading(cell: str) -> int | None:
    """Allows for a remark in brackets, and for two languages, as in "Uzvārds / Surname"."""
    bare = re.sub(r"\(.*\)", "", cell[:80])
    halves = [_rank(half) for half in bare.split("/")[:2]]
    ranks = halves if len(set(halves)) == 1 else [_rank(bare), *halves]
    return next((rank for rank in ranks if rank is not None), None)


def _meanings(cells: Sequence[str]) -> dict[str, int]:
    """The column that each meaning's best heading stands over."""
    if any("@" in cell for cell in cells):
        return {}
    found: dict[str, int] = {}
    ranks = map(_rank_of_heading, cells)
    for rank, index in sorted((rank, index) for index, rank in enumerate(ranks) if rank is not None):
        found.setdefault(_HEADINGS[rank][0], index)
    # By itself, "Last" is somebody's surname.
    return {} if len(found) == 1 and cells[min(found.values())].casefold() in ("first", "last") else found


def count_headings(cells: Sequence[str]) -> int:
    return len(_meanings(cells))


def is_headings(row: Row, rows: Sequence[Row]) -> bool:
    found = _meanings(row.cells)
    if set(found) == {"who"} and len(row.filled) > 1:
        # "Trainee" may be somebody's role, and then others have it too.
        return not any(is_group_or_role(other.cell(found["who"])) for other in rows if other.cells != row.cells)
    return bool(set(found) - {"number"})


def by_headings(heading: Row, body: Sequence[Row]) -> tuple[list[Column], bool]:
    """The columns, and whether any had to be guessed."""
    found = _meanings(heading.cells)
    if "number" in found and not _counts_rows(_cells(body, found["number"])):
        found.setdefault("id", found["number"])
    chosen = _name_columns(found, body) | {found[kind]: kind for kind in (Column.EMAIL, Column.ID) if kind in found}
    wanted = set() if Column.EMAIL in chosen.values() else {Column.EMAIL}
    if not {Column.NAME, Column.SURNAME} & set(chosen.values()):
        wanted |= {Column.NAME, Column.SURNAME}
    guesses = {index: kind for index, kind in enumerate(by_content(body)) if kind in wanted and index not in chosen}
    return [(chosen | guesses).get(index, Column.SKIP) for index in range(width([heading, *body]))], bool(guesses)


def _name_columns(found: dict[str, int], body: Sequence[Row]) -> dict[int, Column]:
    first, last, name = found.get("first"), found.get("last"), found.get("name", found.get("who"))
    part = last if first is None else first
    if name is not None and (first is None or last is None):
        # Beside one part of a name, "Name" is either the other part or the whole.
        if part is None or 2 * sum(_holds(row.cell(name), row.cell(part)) for row in body) > len(body):
            return {name: Column.NAME}
        first, last = (name, last) if first is None else (first, name)
    return {index: kind for index, kind in ((first, Column.NAME), (last, Column.SURNAME)) if index is not None}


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
    cells = _cells(body, index)
    # A group, a role or an instructor's address is the same for many.
    varies = 2 * len(set(cells)) > len(cells)
    if _mostly(cells, lambda cell: "@" in cell and " " not in cell):
        return Column.EMAIL if varies else Column.SKIP
    if _mostly(cells, _CODE.fullmatch):
        is_numbering = Column.NAME not in before and _counts_rows(cells)
        is_id = varies and not is_numbering and not _mostly(cells, _DATE_OR_PHONE.fullmatch)
        return Column.ID if is_id else Column.SKIP
    if not _mostly(cells, lambda cell: len(cell) > 1 and has_letters(cell) and not is_group_or_role(cell)):
        return Column.SKIP
    if Column.NAME not in before:
        return Column.NAME
    names = [row.cell(before.index(Column.NAME)) for row in body if row.cell(index)]
    are_whole = 4 * sum(" " in name for name in names) > 3 * len(names)
    return Column.SKIP if are_whole else Column.SURNAME


def is_group_or_role(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?:mrs?|ms|miss)\.?|{_WHOSE}|(?:group|class|grupa) \S+|\S+ grupa", cell.casefold()))


def width(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def _cells(rows: Sequence[Row], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _counts_rows(cells: Sequence[str]) -> bool:
    """Rows get sorted, deleted and numbered afresh in each group, so small numbers in any order count."""
    numbers = [re.fullmatch(r"#?([1-9][0-9]{0,3})(?:[.)]|\.0)?", cell) for cell in cells]
    return 2 * sum(bool(number and int(number[1]) <= 2 * len(cells)) for number in numbers) > len(cells)
