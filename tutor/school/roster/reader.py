"""From a file to the entries of the preview, with every fault and warning named."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tutor.school.roster.columns import NAMES, Column, ColumnLayout
from tutor.school.roster.delimited import text_rows
from tutor.school.roster.doubts import Doubt, doubts_in, doubts_in_file
from tutor.school.roster.entries import Roster, RosterEntry
from tutor.school.roster.headings import count_headings
from tutor.school.roster.rows import RosterError, Row, not_a_roster
from tutor.school.roster.tables import RosterTable, main_table, split_tables
from tutor.school.roster.words import has_only
from tutor.school.roster.workbook import read_workbook
from tutor.stud.text_files import CODE_PAGES, UnreadableLineError, decode

MAX_ROSTER_BYTES = 5 * 2**20
ENCODINGS = {**CODE_PAGES, "utf-8": "UTF-8"}
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0\xa1", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_ROWS_TO_JUDGE_A_SHEET = 60


def read_roster(
    content: bytes | str, encoding: str = "", columns: Sequence[Column] = (), first_row: int = 0, sheet: str = ""
) -> Roster:
    """The other arguments are the instructor's choices, which overrule what is found."""
    if len(content) > MAX_ROSTER_BYTES:
        raise RosterError(_("The file is larger than {size} MB.").format(size=MAX_ROSTER_BYTES // 2**20))
    source = Roster()
    if isinstance(content, str):
        rows = text_rows(content)
    elif content.startswith(b"PK\x03\x04"):
        rows = _choose_sheet(source, content, sheet)
    elif content.startswith(_OTHER_FORMATS):
        raise not_a_roster()
    else:
        rows = text_rows(_decode(source, content, encoding))
    if not rows:
        raise RosterError(_("There are no names in it."))
    roster = _read_rows(rows, columns, first_row=0)
    # The preview sends back the row that was found, which is no choice.
    if first_row and first_row != roster.first_row:
        roster = _read_rows(rows, columns, first_row)
    roster.encoding, roster.sheet, roster.sheets = source.encoding, source.sheet, source.sheets
    roster.warnings[:0] = source.warnings
    return roster


def _decode(roster: Roster, content: bytes, chosen: str) -> str:
    try:
        text, roster.encoding = decode(content, chosen)
    except UnreadableLineError as line:
        refusal = _("Row {row} has a character that cannot be read. Save the file as UTF-8.")
        raise RosterError(refusal.format(row=line.number)) from None
    if roster.encoding and not chosen:
        warning = _("The file does not say how its letters are encoded. It was read as {encoding}: check the accents.")
        roster.warnings.append(warning.format(encoding=ENCODINGS[roster.encoding]))
    return text


def _choose_sheet(roster: Roster, content: bytes, chosen: str) -> list[Row]:
    sheets, has_formats = read_workbook(content)
    if not has_formats:
        roster.warnings.append(
            _("The workbook has too many formats to read them. Check that no id has lost its leading zeros.")
        )
    if chosen and chosen not in sheets:
        raise RosterError(_("There is no sheet named “{sheet}”.").format(sheet=chosen[:60]))
    roster.sheets = list(sheets)
    roster.sheet = chosen or max(sheets, key=lambda name: _likeness(name, sheets[name]), default="")
    if len(sheets) > 1 and not chosen:
        roster.warnings.append(
            _("The workbook has several sheets. Only “{sheet}” was read.").format(sheet=roster.sheet)
        )
    return sheets.get(roster.sheet, [])


def _likeness(name: str, rows: list[Row]) -> tuple[bool, bool, int]:
    """Sheets with headings and mostly trainees tie, so that the one that was open wins."""
    table = main_table(split_tables(rows[:_ROWS_TO_JUDGE_A_SHEET]))
    ticked = len(table.rows) - len(doubts_in(table))
    is_for_trainees = ticked > 0 and not has_only(name, "staff_titles")
    if table.has_headed_names and 2 * ticked > len(table.body):
        return is_for_trainees, True, min(2, count_headings(table.heading.cells))
    return is_for_trainees, False, ticked


def _read_rows(rows: list[Row], columns: Sequence[Column], first_row: int) -> Roster:
    tables = split_tables(rows)
    if first_row and any(table.heading.number == first_row for table in tables):
        # The instructor says that what was taken for headings is a person.
        tables = [RosterTable(rows)]
    main = next((table for table in tables if any(row.number == first_row for row in table.rows)), main_table(tables))
    main.body = [row for row in main.body if row.number >= first_row]
    main.layout = _with_choices(main.layout, columns)
    doubts = doubts_in_file(rows, tables, main)
    doubts |= {row.number: Doubt.ABOVE for table in tables for row in table.rows if row.number < first_row}
    doubts.pop(first_row, None)
    roster = Roster(columns=main.layout.columns)
    for table in tables:
        for row in table.rows:
            roster.add(row, table, doubts.get(row.number), is_main=table is main)
        if table.heading.number in doubts:
            roster.entries.append(RosterEntry(table.heading, None, str(doubts[table.heading.number].value)))
    roster.entries.sort(key=lambda entry: entry.row.number)
    roster.first_row = min((row.number for row in main.rows if row.number not in doubts), default=first_row)
    roster.sample = [main.heading, *[row for row in main.body if row.number >= roster.first_row][:3]]
    if not (main.has_heading or first_row) and _first_stands_out(main.rows) and main.rows[0].number not in doubts:
        roster.warn_of_name(main.rows[0], main.rows[0].text)
    if not columns:
        roster.warnings += _warnings_of_columns(main)
    if main.body and not NAMES & set(roster.columns):
        roster.faults = [_("No column holds the names. Choose which one does.")]
    elif not roster.faults and not any(entry.person for entry in roster.entries):
        roster.faults = [_("There are no names in it.")]
    return roster


def _first_stands_out(rows: Sequence[Row]) -> bool:
    if len(rows) < 3:
        return False
    first, second, third = rows[:3]
    is_set_apart = second.number - first.number > third.number - second.number
    return is_set_apart or (second.is_wide and third.is_wide and not first.is_wide)


def _with_choices(found: ColumnLayout, chosen: Sequence[Column]) -> ColumnLayout:
    """A guess that the instructor has left as it was is still a guess."""
    if not chosen:
        return found
    columns = [*chosen, *[Column.SKIP] * len(found.columns)][: len(found.columns)]
    changed = {index for index, column in enumerate(columns) if column != found.columns[index]}
    spares = {index: spare for index, spare in found.spares.items() if changed.isdisjoint((index, spare))}
    return ColumnLayout(columns, found.certain | {columns[index] for index in changed}, spares)


def _warnings_of_columns(table: RosterTable) -> list[str]:
    if not table.has_heading:
        warning = _("No headings were recognised, so the columns were guessed from what is in them.")
        return [warning] if any(row.is_wide for row in table.body) else []
    warnings = []
    if set(table.layout.columns) - table.layout.certain - {Column.SKIP, Column.ID}:
        warnings.append(_("Some headings were not recognised, so their columns were guessed."))
    if wider := next((row for row in table.body if len(row.cells) > len(table.heading.cells)), None):
        warnings.append(_("Row {row} has more cells than there are headings.").format(row=wider.number))
    return warnings
