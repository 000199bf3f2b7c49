"""The entries of the preview, each ticked or with the reason why it is not."""

import re
from dataclasses import dataclass, field

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from tutor.school.roster.columns import NAMES, Column
from tutor.school.roster.doubts import Doubt
from tutor.school.roster.people import Person, faults_in, read_person
from tutor.school.roster.rows import Row
from tutor.school.roster.tables import RosterTable

_UNLIKE_A_NAME = re.compile(r"[\d:;<>=!?|*\ufffd(]| [-–] |(?:\S+ ){6}")


@dataclass(eq=False)
class RosterEntry:
    row: Row
    person: Person | None  # None where there is nobody to tick
    reason: str = ""  # why it starts unticked
    is_staff: bool = False

    @property
    def text(self) -> str:
        return Truncator(self.row.text).chars(80)

    def doubt(self, doubt: Doubt) -> None:
        self.reason, self.is_staff = str(doubt.value), doubt is Doubt.STAFF


@dataclass
class Roster:
    encoding: str = ""  # empty where there is no doubt
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    first_row: int = 0  # 0 where no row seems to be a trainee
    columns: list[Column] = field(default_factory=list)
    sample: list[Row] = field(default_factory=list)
    entries: list[RosterEntry] = field(default_factory=list)  # every row but headings and those with a fault
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _first_with: dict[object, RosterEntry] = field(default_factory=dict)  # by a name, an address or an id

    @property
    def people(self) -> list[Person]:
        """Those who start ticked, as far as the file itself shows."""
        return [entry.person for entry in self.entries if entry.person and not entry.reason]

    def add(self, row: Row, table: RosterTable, doubt: Doubt | None, *, is_main: bool) -> None:
        """Only a ticked row of the main table can have a fault, and only in a column that was not guessed."""
        entry, person = RosterEntry(row, None), read_person(row, table)
        if doubt:
            entry.doubt(doubt)
        certain = table.layout.certain if is_main and not doubt else frozenset()
        for column, fault in self._faults(row, person).items():
            if certain & (NAMES if column is Column.NAME else {column}):
                self.faults.append(fault)
                return
            if column is Column.NAME:
                self.entries.append(RosterEntry(row, None, entry.reason or str(Doubt.NAMELESS.value)))
                return
            if not doubt:
                self.warnings.append(_("{fault} The trainee is added without it.").format(fault=fault))
            person = person._replace(email="") if column is Column.EMAIL else person._replace(id="")
        entry.person = person
        self.entries.append(entry)
        if doubt in (None, Doubt.STAFF):
            self._count_once(entry, person, table)
        if not entry.reason and _UNLIKE_A_NAME.search(person.name):
            self.warn_of_name(row, person.name)

    def warn_of_name(self, row: Row, name: str) -> None:
        warning = _("Row {row} was taken for a trainee. Check that “{text}” is a name.")
        self.warnings.append(warning.format(row=row.number, text=name[:60]))

    def _faults(self, row: Row, person: Person) -> dict[Column, str]:
        fault = _("Row {row}: {fault}")
        faults = {column: fault.format(row=row.number, fault=text) for column, text in faults_in(person).items()}
        holder = self._first_with.get((Column.ID, person.id.casefold()))
        other = holder.person if holder and not holder.reason else None
        if holder and other and other.name_in_any_order != person.name_in_any_order:
            clash = _("Row {row} has the same id as row {other}, but another name.")
            faults[Column.ID] = clash.format(row=row.number, other=holder.row.number)
        return faults

    def _count_once(self, entry: RosterEntry, person: Person, table: RosterTable) -> None:
        details = {
            Column.ID: person.id.casefold(),
            Column.EMAIL: person.email.casefold(),
            Column.NAME: person.name_in_any_order,
        }
        keys = [(column, value) for column, value in details.items() if value]
        for earlier in filter(None, map(self._first_with.get, keys)):
            known = earlier.person
            if known is None or person.differs_from(known):
                continue
            if _is_repeat(person, known, table, in_another_table=earlier.row not in table.rows):
                earlier.person = known._replace(email=known.email or person.email, id=known.id or person.id)
                if entry.is_staff:
                    earlier.doubt(Doubt.STAFF)
                entry.person, entry.is_staff = None, False
                entry.reason = _("Repeats row {row}, and is counted once.").format(row=earlier.row.number)
                return
            # Relatives and colleagues may share an address, but hardly a first name as well.
            if person.has_address_of(known) and person.first_word == known.first_word and not entry.reason:
                entry.reason = _("Has the address and first name of row {row}.").format(row=earlier.row.number)
        for key in keys:
            self._first_with.setdefault(key, entry)


def _is_repeat(one: Person, other: Person, table: RosterTable, *, in_another_table: bool) -> bool:
    """In a list, a name twice is two people. Among visits or responses, or in a second table, it is one again."""
    if one.name_in_any_order != other.name_in_any_order:
        return one.has_address_of(other) and "joined" in table.meanings
    is_a_log = not table.meanings.keys().isdisjoint(("joined", "sent"))
    return one.has_address_of(other) or bool(one.id and other.id) or is_a_log or in_another_table
