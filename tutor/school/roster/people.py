"""From one row to one person."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _

from tutor.accounts.models import MAX_NAME
from tutor.school.roster.columns import Column
from tutor.school.roster.rows import RosterError, Row, has_letters, is_nothing

_MAX_ID, _MAX_EMAIL = 60, 254
_NUMBERING = re.compile(r"^(?:[0-9]{1,4}[.)] *|[1-9][0-9]{0,2} +(?:[-–] )?|[-–*] +|[•·▪◦] *)")
_ADDRESS = re.compile(r"(?<![^\s<(\[,;:])[<(\[]?(?:mailto:)?([^\s<>()\[\],;:]+@[^\s<>()\[\],;]+)[>)\]]?")
_ID_BESIDE_NAME = re.compile(r"^([A-Z]{0,3}-?[0-9]{3,}) | \(?([A-Z]{0,3}-?[0-9]{3,})\)?$")
_AS_A_NUMBER = re.compile(r"[1-9][0-9]*[.,]0|[1-9](?:[.,][0-9]+)?E\+([0-9]{2})", re.IGNORECASE)
_EDGES = ' ,;:-–—"'


class CellError(RosterError):
    def __init__(self, column: Column, message: str) -> None:
        super().__init__(message)
        self.column = column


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


def take_apart(text: str) -> Person:
    """A typed line may hold everything: "3. Anna Ozola <anna@example.lv> 0042"."""
    name, email, student_id = _NUMBERING.sub("", text), "", ""
    if address := _ADDRESS.search(name):
        name, email = " ".join(_ADDRESS.sub(" ", name).split()).strip(_EDGES), address[1]
    # What is left must still be a full name, because "Trainee 101" is a name too.
    if (number := _ID_BESIDE_NAME.search(name)) and " " in (rest := name.replace(number[0], "").strip(_EDGES)):
        name, student_id = rest, number[1] or number[2]
    return Person(name.strip(" ,;"), email, student_id)


def text_in(row: Row, columns: Sequence[Column], *kinds: Column) -> str:
    cells = [cell for kind in kinds for column, cell in zip(columns, row.cells, strict=False) if column is kind]
    return " ".join(cell for cell in cells if cell.strip("-–—"))


def read_person(row: Row, columns: Sequence[Column], ignored: Collection[Column] = ()) -> Person:
    inside = take_apart(text_in(row, columns, Column.NAME, Column.SURNAME))
    if not has_letters(inside.name) or inside.name.startswith("#"):
        raise CellError(Column.NAME, _("there is no name."))
    if len(inside.name) > MAX_NAME:
        raise CellError(Column.NAME, _("the name or id is too long."))

    def detail(kind: Column, otherwise: str) -> str:
        if kind in ignored:
            return ""
        text = text_in(row, columns, kind)
        return otherwise if is_nothing(text) else text

    email = detail(Column.EMAIL, inside.email)
    return Person(inside.name, email and _email(email), _id(detail(Column.ID, inside.id)))


def _email(text: str) -> str:
    """The first, if there are several."""
    found = _ADDRESS.search(text.removeprefix("#"))
    # Anything else in front of it may be half of the address, cut off by a stray space.
    address = found[1].rstrip(".") if found and (found.start() == 0 or found[0][0] in "<(") else text
    try:
        validate_email(address if len(address) <= _MAX_EMAIL else "")
    except ValidationError:
        raise CellError(Column.EMAIL, _("“{text}” is not an e-mail address.").format(text=text[:60])) from None
    return address


def _id(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).removeprefix("#")
    if len(text) > _MAX_ID:
        raise CellError(Column.ID, _("the name or id is too long."))
    if not (number := _AS_A_NUMBER.fullmatch(text)):
        return text
    # Excel rounds a number of twelve digits or more when it saves it as CSV.
    if number[1] and int(number[1]) >= 11:
        raise CellError(
            Column.ID,
            _("the spreadsheet has shortened the id to {text}. Save the file as xlsx instead.").format(text=text),
        )
    value = Decimal(text.replace(",", "."))
    return str(int(value)) if value == int(value) else text
