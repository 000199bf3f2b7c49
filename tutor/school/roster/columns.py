"""Which column holds what: by its heading if there is one, otherwise by what is in it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tutor.school.roster.rows import Row, has_letters, is_nothing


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


_WHO = "(?:student|trainee|participant|employee|staff|learner|pupil|dealer|attendee|candidate|member|person)s?"
_WHO_LV = "(?:student|dalibniek|audzekn|darbiniek|kursant|skolen|diler|macekl|izglitojam|apmacam)(?:s|is|ais|i|ie|a|u)"
_WHOSE = f"(?:{_WHO}|{_WHO_LV})"
_FIRST, _LAST = "(?:first|given|fore|christian)names?", "(?:sur|last|family)names?"
_EITHER = f"(?:{_FIRST}|{_LAST}|first|last|name|vard[si]|uzvard[si]|имя|фамилия)"
# A form's heading is its question: "What is your name?", "Tavs e-pasts".
_ASKING = re.compile(
    r"^(?:whatis|whats|(?:please)?(?:enter|type|write)|(?:ludzu)?ievad(?:i|iet))?(?:your|tav[sau]|jusu)"
)
_NUMBER = "(?:n[or]|num|number|numurs)"
# In order of preference, where two columns could be the same thing. Matched without case, accents, spaces or signs.
_HEADINGS = [
    (meaning, re.compile(pattern))
    for meaning, pattern in [
        ("first", f"{_WHOSE}?(?:{_FIRST}|first|fname|имя)"),
        ("last", f"{_WHOSE}?(?:{_LAST}|last|lname|uzvard[si]|фамилия)"),
        ("name", f"{_WHOSE}?(?:(?:full|display|your)?names?|(?:pilns|pilnais)?vard[si]|фио)(?:of(?:the)?{_WHO})?"),
        ("name", "ka(?:tevi|jus)sauc"),
        ("name", f"{_WHOSE}?{_EITHER}(?:and|un)?{_EITHER}"),
        ("who", _WHOSE),
        ("email", f"(?:{_WHOSE}|user)?(?:e?mail(?:s|address|id)?|e(?:lektronisk(?:ais|a))?past[sai](?:adrese)?)"),
        ("id", f"{_WHOSE}(?:id{_NUMBER}?|{_NUMBER}|code|kods|identifier)"),
        ("id", f"id(?:{_NUMBER}|code|kods)?|identifier|identifikators|orgdefinedid"),
        ("id", f"(?:user|{_WHOSE}?badge|card|personnel|payroll|personal)(?:id|code|{_NUMBER})|badge"),
        ("id", f"{_WHOSE}?(?:reg|registration|roll|apliecibas|matrikulas|tabeles|identifikacijas){_NUMBER}"),
        ("id", f"{_WHOSE}?personaskods"),
        ("code", "kods|code"),
        ("number", _NUMBER),
    ]
]
# One word with a figure in it, but not "1.Anna".
_CODE = re.compile(r"(?!\d+[.)]\D+$)(?:[A-Z]{1,4} )?[^\s\d]*\d\S*(?: \d+)*")
_MONTH = r"(?:jan|feb|mar|apr|ma[iy]|j[uū][nl]|aug|sep|o[ck]t|nov|dec)\w*\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{{2,4}}\.?(?:,? \d\d?:.*)?|\d\d?\.?[ -]{_MONTH}(?:[ -]\d{{2,4}})?"
    rf"|{_MONTH} \d\d?(?:, \d{{4}})?",
    re.IGNORECASE,
)
_RESPONSE_TIME = re.compile(
    "timestamp|(?:start|completion) time|submitted(?: on| at)?|laika ?(?:zīmogs|spiedogs)|(?:sākuma|pabeigšanas) laiks",
    re.IGNORECASE,
)


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_response_time(heading: str) -> bool:
    return bool(_RESPONSE_TIME.fullmatch(heading))


def _rank(cell: str) -> int | None:
    """The first line of _HEADINGS that it matches."""
    plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell.casefold().replace("#", "no"))))
    plain = _ASKING.sub("", plain)
    return next((rank for rank, (_meaning, pattern) in enumerate(_HEADINGS) if pattern.fullmatch(plain)), None)


@lru_cache(maxsize=1024)
def _rank_of_heading(cell: str) -> int | None:
    """Allows for a remark in brackets, and for two languages, as in "Uzvārds / Surname"."""
    bare = re.sub(r"\(.*\)", "", cell[:80])
    halves = [_rank(half) for half in bare.split("/")[:2]]
    ranks = halves if len(set(halves)) == 1 else [_rank(bare), *halves]
    return next((rank for rank in ranks if rank is not None), None)


def _meanings(cells: Sequence[str]) -> dict[str, list[int]]:
    """The columns that each meaning's headings stand over, the best first."""
    if any("@" in cell for cell in cells):
        return {}
    found: dict[str, list[int]] = {}
    ranks = (_rank_of_heading(cell) if has_letters(cell) or cell == "#" else None for cell in cells)
    for rank, index in sorted((rank, index) for index, rank in enumerate(ranks) if rank is not None):
        found.setdefault(_HEADINGS[rank][0], []).append(index)
    # By itself, "Last" is somebody's surname.
    return {} if len(found) == 1 and cells[min(found.values())[0]].casefold() in ("first", "last") else found


def count_headings(cells: Sequence[str]) -> int:
    return len(_meanings(cells))


def is_headings(row: Row, rows: Sequence[Row]) -> bool:
    found = _meanings(row.cells)
    if set(found) == {"who"} and len(row.filled) > 1:
        # "Trainee" may be somebody's role, and then others have it too.
        return not any(is_group_or_role(other.cell(found["who"][0])) for other in rows if other.cells != row.cells)
    return bool(set(found) - {"number"})


def is_surely_headings(row: Row) -> bool:
    """Even in the middle of a list, where a cell that says "Student" is a role."""
    return len(row.filled) > 1 and len(set(_meanings(row.cells)) - {"who", "number"}) > 1


def by_headings(heading: Row, body: Sequence[Row]) -> Plan:
    usable = {meaning: _usable(meaning, twins, body) for meaning, twins in _meanings(heading.cells).items()}
    if any(map(is_response_time, heading.cells)):
        # A form numbers its responses.
        usable["id"] = [index for index in usable.get("id", []) if not _counts_rows(_cells(body, index))]
    found = {meaning: twins[0] for meaning, twins in usable.items() if twins}
    chosen = _name_columns(found, body) | {found[kind]: kind for kind in (Column.EMAIL, Column.ID) if kind in found}
    guesses = {
        index: kind for index, kind in _guesses(found, set(chosen.values()), body).items() if index not in chosen
    }
    return Plan(
        columns=[(chosen | guesses).get(index, Column.SKIP) for index in range(width([heading, *body]))],
        guessed=frozenset(guesses.values()),
        spares={twins[0]: twins[1] for kind in ("name", "email") if len(twins := usable.get(kind, [])) > 1},
    )


def _usable(meaning: str, twins: list[int], body: Sequence[Row]) -> list[int]:
    """The columns that hold what their heading says. A well-filled one comes before a better heading."""
    counts = {index: _count_fitting(meaning, index, body) for index in twins}
    most = max(counts.values())
    if not most and (not body or (meaning == "email" and len(body) == 1)):
        # So little cannot show that a heading is wrong.
        return twins[:1]
    return sorted((index for index in twins if counts[index]), key=lambda index: 2 * counts[index] <= most)


def _count_fitting(meaning: str, index: int, body: Sequence[Row]) -> int:
    cells = [cell for cell in _cells(body, index) if not is_nothing(cell)]
    if meaning == "email":
        return sum("@" in cell for cell in cells)
    if meaning in ("id", "code", "number"):
        # Not the course's code in every row, nor the address over again.
        is_shared = len(set(cells)) == 1 and len({tuple(row.cells) for row in body if row.cell(index)}) > 2
        return 0 if is_shared else sum("@" not in cell for cell in cells)
    return sum(map(has_letters, cells))


def _guesses(found: dict[str, int], known: set[Column], body: Sequence[Row]) -> dict[int, Column]:
    wanted = ({Column.EMAIL} - known) | (set() if NAMES & known else NAMES)
    guesses = {index: kind for index, kind in enumerate(by_content(body)) if kind in wanted}
    if Column.ID not in known:
        if "code" in found:
            guesses[found["code"]] = Column.ID
        elif "number" in found and not _counts_rows(_cells(body, found["number"])):
            guesses[found["number"]] = Column.ID
    return guesses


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
    cells = [cell for cell in _cells(body, index) if not is_nothing(cell)]
    # A group, a role or an instructor's address is the same for many.
    varies = 2 * len(set(cells)) > len(cells)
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
    return len(cell) > 1 and has_letters(cell) and not is_group_or_role(cell) and not is_date(cell)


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
