"""From rows to people, with every fault and doubt named."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from tutor.accounts.models import MAX_NAME
from tutor.school.roster.cells import ENCODINGS, RosterError, Row, read_sheet
from tutor.school.roster.columns import Column, by_content, by_headings

_TITLE = re.compile(
    r"[0-9]{2}|:|^#|\b(class|group|roster|list|course|school|trainees|students|report|export(ed)?|intake|saraksts|grupa|kurs[si]|klase|skola)\b",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(#|(grand )?totals?\b|count\b|kopā\b|skaits\b|(generated|exported|printed|source|notes?)\b.*[:0-9]|[-=_* ]+$)",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^([0-9]{1,4}[.)] *|[0-9]{1,4} +|[-•*] +)")
_ADDRESS = re.compile(r" *[<(]?(?:mailto:)?([^\s<>(),;]+@[^\s<>(),;]+)[>)]?")
_NOTHING = {"-", "–", "—", "n/a", "na", "null", "none", "nav", "#n/a"}


class Person(NamedTuple):
    name: str
    email: str = ""
    id: str = ""

    def differs_from(self, other: "Person") -> bool:
        """Whether an id, or failing that an address, shows that they are two people."""
        ours, theirs = (self.id, other.id) if self.id and other.id else (self.email, other.email)
        return bool(ours and theirs and ours.casefold() != theirs.casefold())


@dataclass
class Roster:
    columns: list[Column]
    first_row: int
    sample: list[Row]
    encoding: str  # empty where there is no doubt
    people: list[Person] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def read_roster(content: bytes | str, encoding: str = "", columns: Sequence[Column] = (), first_row: int = 0) -> Roster:
    """The last three arguments are the instructor's choices, which overrule what is found."""
    rows, guessed = read_sheet(content, encoding)
    heading, found = _headings(rows)
    first_row = first_row or (heading.number + 1 if heading else _after_titles(rows))
    body = [row for row in rows if row.number >= first_row and not _is_furniture(row, heading)]
    if not body:
        raise RosterError(_("There are no names in it."))
    chosen = list(columns or found or by_content(body))
    chosen += [Column.SKIP] * (max(len(row.cells) for row in body) - len(chosen))
    roster = Roster(chosen, first_row, [*filter(None, [heading]), *body[:3]], guessed)
    if guessed and not encoding:
        doubt = _("The file does not say how its letters are encoded. It was read as {encoding}: check the accents.")
        roster.doubts.append(doubt.format(encoding=ENCODINGS[guessed]))
    if not heading and not columns:
        if len(chosen) > 1:
            roster.doubts.append(_("No headings were recognised, so the columns were guessed from what is in them."))
        if rows[0].number < first_row:
            roster.doubts.append(_("The rows before row {row} were taken for a title.").format(row=first_row))
    if {Column.NAME, Column.SURNAME} & set(chosen):
        _read_people(
            roster, body, lone_heading=bool(heading and len(heading.cells) == 1 and set(chosen[1:]) <= {Column.SKIP})
        )
    else:
        roster.faults.append(_("No column holds the names. Choose which one does."))
    return roster


def _headings(rows: list[Row]) -> tuple[Row | None, list[Column] | None]:
    """A title such as "Trainees" can look like a heading, so the row that explains most columns wins."""
    best: tuple[int, Row | None, list[Column] | None] = (0, None, None)
    for index, row in enumerate(rows[:30]):
        columns = by_headings(row, rows[index + 1 :]) or []
        known = sum(column is not Column.SKIP for column in columns)
        wider_below = len(row.cells) == 1 and all(
            len(other.cells) > 1 and "@" in "".join(other.cells) for other in rows[index + 1 :][:3]
        )
        if (
            known
            and not wider_below
            and (known > best[0] or (best[1] and index == rows.index(best[1]) + 1 and known == best[0]))
        ):
            best = (known, row, columns)
    return best[1], best[2]


def _after_titles(rows: list[Row]) -> int:
    widths = sorted(sum(map(bool, row.cells)) for row in rows)
    for row, following in pairwise(rows[:11]):
        text = _ADDRESS.sub("", _NUMBERING.sub("", " ".join(row.cells)))
        narrower = sum(map(bool, row.cells)) < max(2, widths[len(widths) // 2])
        set_apart = widths[len(widths) // 2] > 1 and (following.number > row.number + 1 or by_headings(row, []))
        if not (narrower and (_TITLE.search(text) or set_apart)):
            return row.number
    return rows[min(10, len(rows) - 1)].number if rows else 1


def _is_furniture(row: Row, heading: Row | None) -> bool:
    """A total, a comment, or the headings again on a new page."""
    filled = [cell for cell in row.cells if cell]
    is_footer = bool(_FOOTER.match(filled[0])) and not any(re.search(r"[^\W\d]{3}", cell) for cell in filled[1:])
    return is_footer or bool(heading and row.cells == heading.cells)


def _read_people(roster: Roster, body: list[Row], *, lone_heading: bool) -> None:
    seen: dict[object, tuple[Person, int]] = {}
    for row in body:
        try:
            if lone_heading and len(row.cells) == 2 and "@" not in row.cells[1]:
                # Under a lone heading, "Ozola, Anna" is one name.
                row = Row(row.number, [", ".join(row.cells)])
            person = _person(row, roster.columns)
        except RosterError as fault:
            roster.faults.append(_("Row {row}: {fault}").format(row=row.number, fault=fault))
            continue
        if person is None:
            continue
        key = person.id.casefold() or (person.email and (person.name.casefold(), person.email.casefold())) or row.number
        earlier, number = seen.setdefault(key, (person, row.number))
        if number == row.number:
            roster.people.append(person)
        elif earlier.name.casefold() != person.name.casefold():
            roster.faults.append(
                _("Row {row} has the same id as row {other}, but another name.").format(row=row.number, other=number)
            )
        else:
            roster.doubts.append(
                _("Row {row} repeats row {other}, and is counted once.").format(row=row.number, other=number)
            )
    if not roster.people and not roster.faults:
        roster.faults.append(_("There are no names in it."))


def _person(row: Row, columns: Sequence[Column]) -> Person | None:
    def part(*kinds: Column) -> str:
        cells = [cell for kind in kinds for column, cell in zip(columns, row.cells, strict=False) if column is kind]
        return " ".join(cell for cell in cells if cell)

    name = _NUMBERING.sub("", part(Column.NAME, Column.SURNAME))
    email, student_id = ("" if text.casefold() in _NOTHING else text for text in (part(Column.EMAIL), part(Column.ID)))
    if inside := _ADDRESS.search(name):
        name, email = _ADDRESS.sub("", name).strip(' ,;-–"'), email or inside[1]
    if not (name or email or student_id):
        return None
    if not any(char.isalpha() for char in name):
        raise RosterError(_("there is no name."))
    if len(name) > MAX_NAME or len(student_id) > 60:
        raise RosterError(_("the name or id is too long."))
    if email:
        email = found[1] if (found := _ADDRESS.search(email)) and " " not in email.strip() else email
        try:
            validate_email(email if len(email) <= 254 else "")
        except ValidationError:
            raise RosterError(_("“{text}” is not an e-mail address.").format(text=email[:60])) from None
    return Person(name, email, student_id)
