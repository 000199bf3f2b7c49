"""From a file to people, with every fault and doubt named."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from tutor.school.roster.columns import NAMES, Column, Plan, count_headings, width
from tutor.school.roster.decoding import ENCODINGS, decode
from tutor.school.roster.delimited import text_rows
from tutor.school.roster.gathering import Gathering, Reason
from tutor.school.roster.layout import count_titles, find_headings, is_label
from tutor.school.roster.people import Person
from tutor.school.roster.rows import RosterError, Row, not_a_roster
from tutor.school.roster.tables import Table, main_table, split_tables
from tutor.school.roster.workbook import read_workbook

MAX_ROSTER_BYTES = 5 * 2**20
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0\xa1", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")


@dataclass
class Roster:
    encoding: str = ""  # empty where there is no doubt
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    first_row: int = 1
    columns: list[Column] = field(default_factory=list)
    sample: list[Row] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # a sentence for each row that is neither headings nor a person


def read_roster(
    content: bytes | str, encoding: str = "", columns: Sequence[Column] = (), first_row: int = 0, sheet: str = ""
) -> Roster:
    """The other arguments are the instructor's choices, which overrule what is found."""
    if len(content) > MAX_ROSTER_BYTES:
        raise RosterError(_("The file is larger than {size} MB.").format(size=MAX_ROSTER_BYTES // 2**20))
    roster = Roster()
    if isinstance(content, str):
        rows = text_rows(content)
    elif content.startswith(b"PK\x03\x04"):
        rows = _choose_sheet(roster, content, sheet)
    else:
        rows = _choose_encoding(roster, content, encoding)
    if not rows:
        raise RosterError(_("There are no names in it."))
    reading = _read_rows(rows, columns, first_row=0)
    # The preview sends back the row that was found, which is no choice.
    if first_row and (first_row != reading.first_row or not reading.people):
        reading = _read_rows(rows, columns, first_row)
    return replace(
        reading,
        encoding=roster.encoding,
        sheet=roster.sheet,
        sheets=roster.sheets,
        doubts=roster.doubts + reading.doubts,
    )


def _choose_sheet(roster: Roster, content: bytes, chosen: str) -> list[Row]:
    sheets, has_formats = read_workbook(content)
    if not has_formats:
        roster.doubts.append(
            _("The workbook has too many formats to read them. Check that no id has lost its leading zeros.")
        )

    def likeness(name: str) -> tuple[int, int]:
        """Sheets with headings tie, so that the one that was open wins."""
        heading = find_headings(sheets[name])
        if heading and heading is not sheets[name][-1]:
            return min(2, count_headings(heading.cells)), 0
        return 0, sum(not is_label(row) for row in sheets[name])

    if chosen and chosen not in sheets:
        raise RosterError(_("There is no sheet named “{sheet}”.").format(sheet=chosen[:60]))
    roster.sheet, roster.sheets = chosen or max(sheets, key=likeness, default=""), list(sheets)
    if len(sheets) > 1 and not chosen:
        roster.doubts.append(_("The workbook has several sheets. Only “{sheet}” was read.").format(sheet=roster.sheet))
    return sheets.get(roster.sheet, [])


def _choose_encoding(roster: Roster, content: bytes, chosen: str) -> list[Row]:
    if content.startswith(_OTHER_FORMATS):
        raise not_a_roster()
    text, roster.encoding = decode(content, chosen)
    if roster.encoding and not chosen:
        doubt = _("The file does not say how its letters are encoded. It was read as {encoding}: check the accents.")
        roster.doubts.append(doubt.format(encoding=ENCODINGS[roster.encoding]))
    return text_rows(text)


def _read_rows(rows: list[Row], columns: Sequence[Column], first_row: int) -> Roster:
    tables = _tables(rows, first_row)
    main = next((table for table in tables if any(row.number == first_row for row in table.rows)), None)
    main = main or main_table(tables)
    start = first_row
    if not (main.heading or first_row):
        start = main.rows[count_titles(main.rows)].number
    gathering = Gathering()
    for table in tables:
        for row in table.asides:
            gathering.leave_out(row, Reason.TITLE)
        for row in table.rows:
            if row.number < start or not (table.heading or table is main):
                gathering.leave_out(row, Reason.ABOVE)
    main.narrow(start, insisted=first_row)
    plan = _with_choices(main, columns)
    has_names = bool(NAMES & set(plan.columns)) or not main.body
    if has_names:
        _gather(gathering, tables, main, plan, first_row)
    roster = Roster(
        first_row=min((row.number for row in gathering.rows_read), default=start or rows[0].number),
        columns=plan.columns,
        sample=[*filter(None, [main.heading]), *_first_people(main, gathering)],
        people=[entry.person for entry in gathering.entries],
        faults=gathering.faults,
        doubts=gathering.doubts + ([] if columns else _doubts_of_columns(main, plan)),
        left_out=[text for _number, text in sorted(gathering.left_out.items())],
    )
    if not has_names:
        roster.faults.append(_("No column holds the names. Choose which one does."))
    elif not roster.people and not roster.faults:
        roster.faults.append(_("There are no names in it."))
    return roster


def _tables(rows: list[Row], first_row: int) -> list[Table]:
    tables = split_tables(rows, find_headings(rows))
    if any(row and row.number == first_row for table in tables for row in (table.heading, *table.asides)):
        # The instructor says that what was taken for headings is a person.
        return [Table(None, rows)]
    return tables


def _gather(gathering: Gathering, tables: list[Table], main: Table, plan: Plan, first_row: int) -> None:
    if not (main.heading or first_row) and _first_stands_out(main.body):
        gathering.doubt_name(main.body[0], main.body[0].text)
    for table in tables:
        rows = [row for row in table.rows if row.number not in gathering.left_out]
        if table is main:
            gathering.read(table, plan, rows, insisted=first_row)
        elif table.lists_people:
            # The instructor cannot choose this table's columns, so nothing in them may stop the import.
            gathering.read(table, table.plan._replace(guessed=frozenset(Column)), rows, insisted=0)
        else:
            for row in [*filter(None, [table.heading]), *rows]:
                gathering.leave_out(row, Reason.OTHER_TABLE)


def _first_people(table: Table, gathering: Gathering) -> list[Row]:
    return [row for row in table.body if row.number not in gathering.left_out][:3]


def _first_stands_out(body: list[Row]) -> bool:
    if len(body) < 3:
        return False
    first, second, third = body[:3]
    is_set_apart = second.number - first.number > third.number - second.number
    return is_set_apart or len(first.filled) == 1 < min(len(second.filled), len(third.filled))


def _with_choices(table: Table, chosen: Sequence[Column]) -> Plan:
    """A guess that the instructor has left as it was is still a guess."""
    found = table.plan
    if not chosen:
        return found
    columns = [*chosen, *[Column.SKIP] * len(found.columns)][: len(found.columns)]
    changed = {index for index, column in enumerate(columns) if column != found.columns[index]}
    return Plan(
        columns,
        guessed=found.guessed - {columns[index] for index in changed},
        spares={index: spare for index, spare in found.spares.items() if changed.isdisjoint((index, spare))},
    )


def _doubts_of_columns(table: Table, plan: Plan) -> list[str]:
    doubts = []
    if table.heading is None:
        if sum(any(row.cell(index) for row in table.body) for index in range(width(table.body))) > 1:
            doubts.append(_("No headings were recognised, so the columns were guessed from what is in them."))
        return doubts
    if plan.guessed - {Column.ID}:
        doubts.append(_("Some headings were not recognised, so their columns were guessed."))
    if wider := next((row for row in table.body if len(row.cells) > len(table.heading.cells)), None):
        doubts.append(_("Row {row} has more cells than there are headings.").format(row=wider.number))
    return doubts
