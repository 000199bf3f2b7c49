"""A file may hold several tables, each under its own headings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.school.roster.columns import NAMES, ColumnLayout, by_content, by_headings
from tutor.school.roster.headings import count_headings, meanings
from tutor.school.roster.rows import Row, has_figures, is_nothing, most
from tutor.school.roster.words import LABELS, has_only, is_label, is_role_or_group

_ROWS_ABOVE = 30
_NO_HEADING = Row(0, [])


@dataclass(eq=False)
class RosterTable:
    rows: list[Row] = field(default_factory=list)
    heading: Row = _NO_HEADING

    @property
    def has_heading(self) -> bool:
        return bool(self.heading.cells)

    @cached_property
    def body(self) -> list[Row]:
        """The rows by which its columns are judged."""
        rows = [row for row in self.rows if not is_label(row)]
        return [row for row in rows if row.is_wide] if most(row.is_wide for row in rows) else rows

    @cached_property
    def layout(self) -> ColumnLayout:
        if self.has_heading:
            return by_headings(self.heading, self.body)
        return ColumnLayout(by_content(self.body or self.rows), frozenset(), {})

    @cached_property
    def meanings(self) -> dict[str, list[int]]:
        return meanings(self.heading.cells)

    @property
    def has_headed_names(self) -> bool:
        return bool(self.body and NAMES & self.layout.certain)


def split_tables(rows: Sequence[Row]) -> list[RosterTable]:
    """The first has no headings. Headings that are repeated, as on each page of a report, go on with their table."""
    current = RosterTable()
    tables = {"": current}
    for index, row in enumerate(rows):
        if row.text in tables or _heads_people(rows, index, current) or _heads_other_things(rows, index, current):
            current = tables.setdefault(row.text, RosterTable(heading=row))
        else:
            current.rows.append(row)
    return list(tables.values())


def main_table(tables: Sequence[RosterTable]) -> RosterTable:
    """The first of those whose headings explain most, unless a long list comes before any headings."""
    if len(tables[0].body) >= _ROWS_ABOVE:
        return tables[0]
    return max(tables, key=lambda one: (one.has_headed_names, bool(one.body), count_headings(one.heading.cells)))


def _heads_people(rows: Sequence[Row], index: int, current: RosterTable) -> bool:
    row, below = rows[index], rows[index + 1 : index + _ROWS_ABOVE]
    found = meanings(row.cells)
    plain = found.keys() & {"first_name", "surname", "name", "email", "id"}
    if len(plain) > 1:
        return True
    if not (plain or "person" in found) or (current.has_heading and not _opens_a_block(rows, index)):
        return False
    if not row.is_wide:
        # "Trainees" over a table is its title.
        return not most(other.is_wide for other in below)
    if plain:
        return True
    if current.has_heading:
        # "Attendee" beside a name is a role. Beside "Score" it is a heading.
        others = [cell for cell in row.filled if not is_role_or_group(cell)]
        return not has_figures(row.text) and any(has_only(cell, *LABELS) for cell in others)
    # "Players, 4" is a count, and "Trainee" beside a name is a role, which others have too.
    column = found["person"][0]
    is_a_role = any(is_role_or_group(other.cell(column)) for other in rows if other.text != row.text)
    return not is_a_role and not (len(row.filled) == 2 and row.filled[1].isdigit())


def _heads_other_things(rows: Sequence[Row], index: int, current: RosterTable) -> bool:
    """Labels, or words where the addresses were: "Day, Topic, Room" after a list of people."""
    row, following = rows[index], rows[index + 1 : index + 2]
    if not (current.rows and following and _opens_a_block(rows, index) and row.is_wide and following[0].is_wide):
        return False
    if has_figures(row.text) or "@" in row.text + following[0].text or ":" in row.text:
        return False
    recent = current.rows[-_ROWS_ABOVE:]
    filled = [column for column, cell in enumerate(row.cells) if not is_nothing(cell)]
    are_labels = most(has_only(cell, *LABELS) for cell in row.filled)
    return are_labels or any(most("@" in other.cell(column) for other in recent) for column in filled)


def _opens_a_block(rows: Sequence[Row], index: int) -> bool:
    return follows_a_gap(rows, index) or not rows[index - 1].is_wide


def follows_a_gap(rows: Sequence[Row], index: int) -> bool:
    return index > 0 and rows[index].number > rows[index - 1].number + 1
