"""From a file to people, with every fault and doubt named."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from tutor.school.roster.columns import Column, by_content, by_headings, count_headings, width
from tutor.school.roster.decoding import ENCODINGS, decode
from tutor.school.roster.delimited import text_rows
from tutor.school.roster.layout import count_titles, find_headings, is_label
from tutor.school.roster.people import Person, read_person
from tutor.school.roster.rows import RosterError, Row, not_a_roster
from tutor.school.roster.workbook import workbook_sheets

MAX_ROSTER_BYTES = 5 * 2**20
_OTHER_FORMATS = (b"\xd0\xcf\x11\xe0\xa1", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
_UNLIKE_A_NAME = re.compile(r"[\d:;<>=!?|*\ufffd(]| [-–] |(?:\S+ ){6}")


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
        rows = _choose_sheet(roster, workbook_sheets(content), sheet)
    else:
        rows = _choose_encoding(roster, content, encoding)
    if not rows:
        raise RosterError(_("There are no names in it."))
    heading = find_headings(rows)
    if heading and 0 < first_row <= heading.number:
        heading = None
    body = _choose_rows(roster, rows, heading, first_row)
    _choose_columns(roster, body, heading, columns)
    if body and not {Column.NAME, Column.SURNAME} & set(roster.columns):
        roster.faults.append(_("No column holds the names. Choose which one does."))
    else:
        _read_people(roster, body)
    return roster


def _choose_sheet(roster: Roster, sheets: dict[str, list[Row]], chosen: str) -> list[Row]:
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


def _choose_rows(roster: Roster, rows: list[Row], heading: Row | None, chosen: int) -> list[Row]:
    start = chosen or (heading.number + 1 if heading else rows[count_titles(rows)].number)
    body, left_out = [], []
    for row in rows:
        if heading and row.text.casefold() == heading.text.casefold():
            continue
        if row.number == chosen or (row.number >= start and not is_label(row)):
            body.append(row)
            continue
        is_plainly_a_title = heading and (len(row.filled) < len(heading.filled) or is_label(row))
        if row.number >= start or not (chosen or is_plainly_a_title):
            left_out.append(row)
    roster.first_row = body[0].number if body else start
    doubt = _("Row {row} was taken for a title or a total, and left out: “{text}”.")
    roster.doubts += [doubt.format(row=row.number, text=row.text[:60]) for row in left_out]
    if not (heading or chosen) and _first_stands_out(body):
        roster.doubts.append(_check_the_name(body[0], body[0].text))
    return body


def _first_stands_out(body: list[Row]) -> bool:
    if len(body) < 3:
        return False
    first, second, third = body[:3]
    is_set_apart = second.number - first.number > third.number - second.number
    return is_set_apart or len(first.filled) == 1 < min(len(second.filled), len(third.filled))


def _choose_columns(roster: Roster, body: list[Row], heading: Row | None, chosen: Sequence[Column]) -> None:
    roster.sample = [*filter(None, [heading]), *body[:3]]
    if chosen:
        roster.columns = [*chosen, *[Column.SKIP] * width(body)][: width([*roster.sample, *body])]
    elif heading:
        roster.columns, guessed = by_headings(heading, body)
        if guessed:
            roster.doubts.append(_("Some headings were not recognised, so their columns were guessed."))
        if wider := next((row for row in body if len(row.cells) > len(heading.cells)), None):
            roster.doubts.append(_("Row {row} has more cells than there are headings.").format(row=wider.number))
    else:
        roster.columns = by_content(body)
        if sum(any(row.cell(index) for row in body) for index in range(width(body))) > 1:
            roster.doubts.append(_("No headings were recognised, so the columns were guessed from what is in them."))


def _read_people(roster: Roster, body: list[Row]) -> None:
    seen: dict[object, tuple[Person, Row]] = {}
    for place, row in enumerate(body):
        try:
            person = read_person(row, roster.columns)
        except RosterError as fault:
            roster.faults.append(_("Row {row}: {fault}").format(row=row.number, fault=fault))
            continue
        if person is None:
            continue
        key = person.id.casefold() or (person.email and (person.name.casefold(), person.email.casefold())) or place
        earlier, other = seen.setdefault(key, (person, row))
        numbers = {"row": row.number, "other": other.number}
        if other is row:
            roster.people.append(person)
            if _UNLIKE_A_NAME.search(person.name):
                roster.doubts.append(_check_the_name(row, person.name))
        elif earlier.name.casefold() != person.name.casefold():
            roster.faults.append(_("Row {row} has the same id as row {other}, but another name.").format(**numbers))
        else:
            roster.doubts.append(_("Row {row} repeats row {other}, and is counted once.").format(**numbers))
    if not roster.people and not roster.faults:
        roster.faults.append(_("There are no names in it."))


def _check_the_name(row: Row, name: str) -> str:
    return _("Row {row} was taken for a trainee. Check that “{text}” is a name.").format(row=row.number, text=name[:60])
