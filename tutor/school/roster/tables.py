"""A file may hold several tables, each under its own headings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.school.roster.columns import NAMES, Column, Plan, by_content, by_headings
from tutor.school.roster.headings import count_headings, is_group_or_role, is_headings, is_surely_headings, meanings
from tutor.school.roster.labels import is_all_labels, is_label, words_in
from tutor.school.roster.rows import Row, is_nothing
from tutor.school.roster.vocabulary import STAFF_TITLES, Meaning

_ROWS_ABOVE = 30


@dataclass(eq=False)
class RosterTable:
    heading: Row | None
    rows: list[Row] = field(default_factory=list)
    titles: list[int] = field(default_factory=list)  # the numbers of rows that stand over the next headings
    # False under headings that name something else, such as a timetable's, or under the title "Instructors".
    may_hold_trainees: bool = True

    @cached_property
    def body(self) -> list[Row]:
        """The rows by which its columns are judged."""
        rows = [row for row in self.rows if not is_label(row)]
        wide = [row for row in rows if len(row.filled) > 1]
        return wide if 2 * len(wide) > len(rows) else rows

    @cached_property
    def plan(self) -> Plan:
        if self.heading:
            return by_headings(self.heading, self.body)
        columns = by_content(self.body or self.rows)
        return Plan(columns, guessed=frozenset(columns) - {Column.SKIP}, spares={})

    @cached_property
    def meanings(self) -> dict[Meaning, list[int]]:
        return meanings(self.heading.cells) if self.heading else {}

    @property
    def has_headed_names(self) -> bool:
        return bool(self.body and NAMES & (set(self.plan.columns) - self.plan.guessed))

    @property
    def likeness(self) -> tuple[bool, bool, bool, int]:
        """How much it looks like a roster."""
        headings = count_headings(self.heading.cells) if self.heading else 0
        return self.may_hold_trainees, self.has_headed_names, bool(self.body), headings


def split_tables(rows: Sequence[Row]) -> list[RosterTable]:
    """The first has no headings. Headings that are repeated, as on each page of a report, go on with their table."""
    first_heading, current = _first_heading(rows), RosterTable(None)
    tables = {(False, ""): current}
    for index, row in enumerate(rows):
        of_staff = index > 0 and is_title(rows[index - 1], STAFF_TITLES)
        key = (of_staff, "\t".join(row.cells).casefold())
        if key in tables or row is first_heading or _begins_people(rows, index, current):
            may_hold_trainees = not of_staff
        elif _begins_something_else(rows, index, current):
            may_hold_trainees = False
        else:
            current.rows.append(row)
            continue
        if follows_a_gap(rows, index - 1) and len(rows[index - 1].filled) == 1:
            current.titles.append(rows[index - 1].number)
        current = tables.setdefault(key, RosterTable(row, may_hold_trainees=may_hold_trainees))
    return list(tables.values())


def main_table(tables: Sequence[RosterTable]) -> RosterTable:
    """The first of those whose headings explain most, unless a long list comes before any headings."""
    leading, *headed = tables
    candidates = [table for table in headed if table.may_hold_trainees or table.has_headed_names]
    if len(leading.body) >= _ROWS_ABOVE or not candidates:
        return leading if leading.rows or not headed else headed[0]
    return max(candidates, key=lambda table: table.likeness)


def is_title(row: Row, titles: frozenset[str]) -> bool:
    words = words_in(row.text.casefold())
    return len(words) == 1 and words[0] in titles


def follows_a_gap(rows: Sequence[Row], index: int) -> bool:
    return index > 0 and rows[index].number > rows[index - 1].number + 1


def _first_heading(rows: Sequence[Row]) -> Row | None:
    """A title such as "Trainees" can look like headings, so the row that explains most columns wins."""
    best, most = None, 0
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        below, count = rows[index + 1 :], count_headings(row.cells)
        follows_a_title = count == most and best is rows[index - 1] and len(rows[index - 1].filled) == 1
        is_over_a_table = len(row.filled) == 1 and 2 * sum(len(other.filled) > 1 for other in below) > len(below)
        if (count > most or follows_a_title) and is_headings(row, rows) and not is_over_a_table:
            best, most = row, count
    return best


def _opens_a_block(rows: Sequence[Row], index: int) -> bool:
    return index == 0 or follows_a_gap(rows, index) or len(rows[index - 1].filled) == 1


def _begins_people(rows: Sequence[Row], index: int, current: RosterTable) -> bool:
    row = rows[index]
    if is_surely_headings(row):
        return True
    if not _opens_a_block(rows, index) or any(map(str.isdigit, row.text)) or not is_headings(row, rows):
        return False
    if len(row.filled) == 1:
        is_over_a_list = all(len(below.filled) == 1 for below in rows[index + 1 : index + 3])
        return is_over_a_list and current.heading is not None and len(current.heading.filled) > 1
    # "Student" beside a name is a role.
    return any(is_all_labels(cell) or count_headings([cell]) for cell in row.filled if not is_group_or_role(cell))


def _begins_something_else(rows: Sequence[Row], index: int, current: RosterTable) -> bool:
    """Words over other things than the table has: "Date, Topic, Room" after a list of names and addresses."""
    if not (current.rows and _opens_a_block(rows, index) and index + 1 < len(rows)):
        return False
    row, following = rows[index], rows[index + 1]
    if len(row.filled) < 2 or len(following.filled) < 2 or follows_a_gap(rows, index + 1):
        return False
    if any(map(str.isdigit, row.text)) or "@" in row.text + following.text or ":" in row.filled[0]:
        return False
    if is_all_labels(row.filled[0]) and 2 * sum(map(is_all_labels, row.filled)) >= len(row.filled):
        return True
    recent = current.rows[-_ROWS_ABOVE:]
    return any(
        2 * sum("@" in other.cell(column) for other in recent) > len(recent)
        for column, cell in enumerate(row.cells)
        if not is_nothing(cell) and not is_nothing(following.cell(column))
    )
