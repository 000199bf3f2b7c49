"""From one row to one person."""

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from tutor.accounts.models import MAX_NAME
from tutor.school.roster.columns import Column, ColumnLayout
from tutor.school.roster.headings import read_heading
from tutor.school.roster.rows import Row, has_figures, has_letters, is_nothing
from tutor.school.roster.tables import RosterTable
from tutor.school.roster.words import has_only, is_staff_role

_MAX_ID, _MAX_EMAIL = 60, 254
_NUMBERING = re.compile(r"^(?:[0-9]{1,4}[.)] *|[1-9][0-9]{0,2} +(?:[-–] )?|[-–*] +|[•·▪◦] *)")
_ADDRESS = re.compile(r"(?<![^\s<(\[,;:])[<(\[]?(?:mailto:)?([^\s<>()\[\],;:]+@[^\s<>()\[\],;]+)[>)\]]?")
_ID_BESIDE_NAME = re.compile(r"^([A-Z]{0,3}-?[0-9]{3,}) | \(?([A-Z]{0,3}-?[0-9]{3,})\)?$")
_BRACKETS = re.compile(r" \(([^()]+)\)")
_SURNAME_FIRST = re.compile(r"^([^,]+), (?![JS]r\b|[IV]+$)([^,]+)$")
_AS_A_NUMBER = re.compile(r"[1-9][0-9]*[.,]0|[1-9](?:[.,][0-9]+)?E\+(?:0[0-9]|10)", re.IGNORECASE)
# Excel rounds a number of twelve digits or more when it saves it as CSV.
_ROUNDED = re.compile(r"[1-9](?:[.,][0-9]+)?E\+(?:1[1-9]|[2-9][0-9])", re.IGNORECASE)
_EDGES = ' ,;:-–—"'


class Person(NamedTuple):
    name: str
    email: str = ""
    id: str = ""

    @property
    def id_key(self) -> str:
        """One export puts "#" before an id, and a spreadsheet drops its leading zeros."""
        return self.id.casefold().lstrip("#0") or self.id

    @property
    def name_in_any_order(self) -> tuple[str, ...]:
        return tuple(sorted(self.name.casefold().replace(",", " ").replace("’", "'").split()))

    @property
    def first_word(self) -> str:
        return self.name.casefold().partition(" ")[0]

    def has_address_of(self, other: "Person") -> bool:
        return bool(self.email) and self.email.casefold() == other.email.casefold()

    def differs_from(self, other: "Person") -> bool:
        """Whether an id, or failing that an address, shows that they are two people."""
        ours, theirs = (self.id_key, other.id_key) if self.id and other.id else (self.email, other.email)
        return bool(ours and theirs and ours.casefold() != theirs.casefold())


def text_in(row: Row, layout: ColumnLayout, *kinds: Column) -> str:
    indexes = [index for kind in kinds for index, column in enumerate(layout.columns) if column is kind]
    cells = [row.cell(layout.spares.get(index, index) if is_nothing(row.cell(index)) else index) for index in indexes]
    return " ".join(cell for cell in cells if cell.strip("-–—"))


def read_person(row: Row, table: RosterTable) -> Person:
    """What the row says, sound or not."""
    inside = _taken_apart(text_in(row, table.layout, Column.NAME, Column.SURNAME))
    email, student_id = (text_in(row, table.layout, kind) for kind in (Column.EMAIL, Column.ID))
    return Person(
        _plain_name(inside.name, table),
        _first_address(inside.email if is_nothing(email) else email),
        _plain_id(inside.id if is_nothing(student_id) else student_id),
    )


def faults_in(person: Person) -> dict[Column, str]:
    faults = {}
    if not has_letters(person.name) or person.name.startswith("#"):
        faults[Column.NAME] = _("there is no name.")
    if len(person.name) > MAX_NAME or len(person.id) > _MAX_ID:
        faults[Column.NAME if len(person.name) > MAX_NAME else Column.ID] = _("the name or id is too long.")
    if person.email and not _is_an_address(person.email):
        faults[Column.EMAIL] = _("“{text}” is not an e-mail address.").format(text=person.email[:60])
    if _ROUNDED.fullmatch(person.id):
        fault = _("the spreadsheet has shortened the id to {text}. Save the file as xlsx instead.")
        faults[Column.ID] = fault.format(text=person.id)
    return faults


def _taken_apart(text: str) -> Person:
    """A typed line may hold everything: "3. Anna Ozola <anna@example.lv> 0042"."""
    name, email, student_id = _NUMBERING.sub("", text), "", ""
    if address := _ADDRESS.search(name):
        name, email = " ".join(_ADDRESS.sub(" ", name).split()).strip(_EDGES), address[1]
    number = _ID_BESIDE_NAME.search(name)
    rest = name.replace(number[0], "").strip(_EDGES) if number else ""
    # What is left must be a full name: "Trainee 101" is a name too, and a sentence may end in a date.
    if number and 2 <= len(rest.split()) <= 4 and not has_figures(rest):
        name, student_id = rest, number[1] or number[2]
    return Person(name.strip(" ,;"), email, student_id)


def _plain_name(name: str, table: RosterTable) -> str:
    for bracket in _BRACKETS.finditer(name):
        if is_staff_role(bracket[1]) or has_only(bracket[1], "guests"):
            name = name.replace(bracket[0], "")
    if "joined" in table.meanings and (other := _BRACKETS.search(name)):
        # Someone who renames themselves in a meeting has both names: "Anna Ozola (iPhone)".
        name = max(name.replace(other[0], ""), other[1], key=lambda one: " " in one)
    columns = table.layout.columns
    if Column.NAME in columns and Column.SURNAME not in columns:
        heading = read_heading(table.heading.cell(columns.index(Column.NAME)))
        if heading and (heading.is_qualified or heading.meaning == "person"):
            # A register lists people as "Ozola, Anna".
            return _SURNAME_FIRST.sub(r"\2 \1", name)
    return name


def _first_address(text: str) -> str:
    found = _ADDRESS.search(text.removeprefix("#"))
    # Anything else in front of it may be half of the address, cut off by a stray space.
    return found[1].rstrip(".") if found and (found.start() == 0 or found[0][0] in "<(") else text


def _is_an_address(text: str) -> bool:
    try:
        validate_email(text)
    except ValidationError:
        return False
    return len(text) <= _MAX_EMAIL


def _plain_id(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).removeprefix("#")
    if _AS_A_NUMBER.fullmatch(text) and (value := Decimal(text.replace(",", "."))) == int(value):
        return str(int(value))
    return text
