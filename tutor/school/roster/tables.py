"""A file may hold several tables, each under its own headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.school.roster.columns import (
    NAMES,
    Column,
    Plan,
    by_content,
    by_headings,
    count_headings,
    is_group_or_role,
    is_headings,
    is_surely_headings,
)
from tutor.school.roster.layout import is_label, is_label_word, words_in
from tutor.school.roster.nobody import is_plainly_a_person
from tutor.school.roster.rows import Row, is_nothing

_STAFF = re.compile(r"\W*(?:\d+\W+)?(?:instructors|teachers|trainers|pasniedzēji|skolotāji)\W*", re.IGNORECASE)
_SUMMARY = re.compile(r"(?:\d+\W+)?(?:summary|statistics|totals|legend|kopsavilkums|apzīmējumi)\W*", re.IGNORECASE)
_ROWS_ABOVE = 30


@dataclass
class Table:
    heading: Row | None
    rows: list[Row] = field(default_factory=list)
    asides: list[Row] = field(default_factory=list)  # summaries, and the titles of the tables that follow it
    # False under headings that name something else, such as a timetable's, or under the title "Instructors".
    may_hold_trainees: bool = True

    @cached_property
    def body(self) -> list[Row]:
        return [row for row in self.rows if not is_label(row)]

    @cached_property
    def plan(self) -> Plan:
        return self._plan()

    def _plan(self) -> Plan:
        if self.heading:
            return by_headings(self.heading, self.body)
        columns = by_content(self.body)
        return Plan(columns, guessed=frozenset(columns) - {Column.SKIP}, spares={})

    def narrow(self, start: int, *, insisted: int) -> None:
        """Judges the columns by the rows from `start` on, since titles above them would mislead."""
        self.body = [row for row in self.rows if row.number == insisted or (row.number >= start and not is_label(row))]
        self.plan = self._plan()

    @property
    def has_headed_names(self) -> bool:
        return bool(self.body and NAMES & (set(self.plan.columns) - self.plan.guessed))

    @property
    def lists_people(self) -> bool:
        if not (self.may_hold_trainees and self.has_headed_names):
            return False
        return 2 * sum(is_plainly_a_person(row, self.plan.columns) for row in self.body) >= len(self.body)


def split_tables(rows: Sequence[Row], first_heading: Row | None) -> list[Table]:
    """Headings that are repeated, as on each page of a report, go on with the table that they began."""
    current = Table(None)
    tables = {"": current}
    for index, row in enumerate(rows):
        before = rows[index - 1] if index else None
        of_staff = before is not None and bool(_STAFF.fullmatch(before.text))
        key = "\t".join(row.cells).casefold() + "\n" * of_staff
        if key in tables or row is first_heading or _begins_people(rows, index, current):
            may_hold_trainees = not of_staff
        elif _begins_something_else(rows, index, current):
            may_hold_trainees = False
        else:
            current.rows.append(row)
            continue
        if current.rows and current.rows[-1] is before and _is_set_apart(rows, index - 1):
            current.asides.append(current.rows.pop())
        current = tables.setdefault(key, Table(row, may_hold_trainees=may_hold_trainees))
    for table in tables.values():
        _set_summaries_aside(table)
    return list(tables.values())


def _set_summaries_aside(table: Table) -> None:
    """From a title such as "Summary" after an empty row, down to the next empty row."""
    rows, table.rows, is_aside = table.rows, [], False
    for index, row in enumerate(rows):
        if _follows_a_gap(rows, index):
            is_aside = bool(_SUMMARY.fullmatch(row.text) or _STAFF.fullmatch(row.text))
        (table.asides if is_aside else table.rows).append(row)


def main_table(tables: Sequence[Table]) -> Table:
    """The first of those whose headings explain most, unless a long list comes before any headings."""
    leading, *headed = tables
    candidates = [table for table in headed if table.may_hold_trainees or table.has_headed_names]
    if len(leading.body) >= _ROWS_ABOVE or not candidates:
        return leading if leading.rows or not headed else headed[0]
    return max(candidates, key=_likeness)


def _likeness(table: Table) -> tuple[bool, bool, bool, int]:
    headings = count_headings(table.heading.cells if table.heading else [])
    return table.may_hold_trainees, table.has_headed_names, bool(table.body), headings


def _follows_a_gap(rows: Sequence[Row], index: int) -> bool:
    return index > 0 and rows[index].number > rows[index - 1].number + 1


def _is_set_apart(rows: Sequence[Row], index: int) -> bool:
    return len(rows[index].filled) == 1 and _follows_a_gap(rows, index)


def _opens_a_block(rows: Sequence[Row], index: int) -> bool:
    return index == 0 or _follows_a_gap(rows, index) or len(rows[index - 1].filled) == 1


def _begins_people(rows: Sequence[Row], index: int, current: Table) -> bool:
    row = rows[index]
    if is_surely_headings(row):
        return True
    if not _opens_a_block(rows, index) or re.search(r"\d", row.text) or not is_headings(row, rows):
        return False
    if len(row.filled) == 1:
        is_over_a_list = all(len(below.filled) == 1 for below in rows[index + 1 : index + 3])
        return is_over_a_list and current.heading is not None and len(current.heading.filled) > 1
    # "Student" beside a name is a role.
    return any(_is_a_label(cell) or count_headings([cell]) for cell in row.filled if not is_group_or_role(cell))


def _begins_something_else(rows: Sequence[Row], index: int, current: Table) -> bool:
    """Words over other things than the table has: "Date, Topic, Room" after a list of names and addresses."""
    if not (current.rows and _opens_a_block(rows, index) and index + 1 < len(rows)):
        return False
    row, following = rows[index], rows[index + 1]
    if len(row.filled) < 2 or len(following.filled) < 2 or _follows_a_gap(rows, index + 1):
        return False
    if re.search(r"[\d@]", row.text) or "@" in following.text or ":" in row.filled[0]:
        return False
    if _is_a_label(row.filled[0]) and 2 * sum(map(_is_a_label, row.filled)) >= len(row.filled):
        return True
    recent = current.rows[-_ROWS_ABOVE:]
    return any(
        2 * sum("@" in other.cell(column) for other in recent) > len(recent)
        for column, cell in enumerate(row.cells)
        if not is_nothing(cell) and not is_nothing(following.cell(column))
    )


def _is_a_label(cell: str) -> bool:
    words = words_in(cell)
    return bool(words) and all(map(is_label_word, words))
