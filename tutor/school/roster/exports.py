"""The habits of gradebooks, forms and meeting reports."""

import re
from collections.abc import Sequence

from tutor.school.roster.columns import Column, Plan, is_group_or_role, is_response_time
from tutor.school.roster.rows import Row, is_nothing

_JOINING = re.compile(
    r"(?:first |time )?join(?:ed| time)|first (?:join|seen.*)|(?:total |in-meeting )?duration.*|user action"
    r"|pievienošanās.*|pirmā pievienošanās",
    re.IGNORECASE,
)
_MEETING_TAG = re.compile(
    r" \((?:guest|external|unverified|(?:co-)?host|me|organi[sz]er|viesis|ārējs|nepārbaudīts)\)", re.IGNORECASE
)
_SURNAME_FIRST = re.compile(r"([^,]+), (?![JS]r\b|[IV]+$)([^,]+)")
_RENAMED = re.compile(r"(.+?) \((.+)\)")


def is_attendance(heading: Row | None) -> bool:
    return heading is not None and any(map(_JOINING.fullmatch, heading.cells))


def is_log(heading: Row | None) -> bool:
    """Whether a row is an event, such as joining a meeting or sending a form, of which one person may have several."""
    return is_attendance(heading) or (heading is not None and any(map(is_response_time, heading.cells)))


def plain_rows(heading: Row | None, plan: Plan, rows: Sequence[Row]) -> list[Row]:
    """The same rows as a plain roster would have them."""
    rows = [_filled_in(_unmarked(row), plan) for row in rows]
    if heading is None or Column.NAME not in plan.columns:
        return rows
    index = plan.columns.index(Column.NAME)
    names = [_MEETING_TAG.sub("", row.cell(index)) for row in rows]
    if "original name" in heading.cell(index).casefold():
        names = [_fuller_name(name) for name in names]
    # Canvas writes "Surname, Name" under "Student".
    if is_group_or_role(heading.cell(index)) and Column.SURNAME not in plan.columns:
        names = [f"{parts[2]} {parts[1]}" if (parts := _SURNAME_FIRST.fullmatch(name)) else name for name in names]
    return [row.with_cell(index, name) for row, name in zip(rows, names, strict=True)]


def _unmarked(row: Row) -> Row:
    """Brightspace ends each row with "#", and puts one before ids to keep their leading zeros."""
    return Row(row.number, [cell.removeprefix("#") for cell in row.cells]) if row.cells[-1] == "#" else row


def _filled_in(row: Row, plan: Plan) -> Row:
    """A form has one column for the name that it knew and another for the name that it asked for."""
    for index, spare in plan.spares.items():
        if is_nothing(row.cell(index)) and not is_nothing(row.cell(spare)):
            row = row.with_cell(index, row.cell(spare))
    return row


def _fuller_name(name: str) -> str:
    """Zoom writes "Anna Ozola (iPhone)" for someone who renamed themselves."""
    both = _RENAMED.fullmatch(name)
    return max(both.groups(), key=lambda one: min(2, len(one.split()))) if both else name
