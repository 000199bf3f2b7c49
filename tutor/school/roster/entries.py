"""From the rows of tables to the entries of the preview, each ticked or with the reason why it is not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from tutor.school.roster.columns import NAMES, Column, Plan
from tutor.school.roster.doubts import Doubt, doubts_in
from tutor.school.roster.headings import read_heading
from tutor.school.roster.labels import is_staff_role, words_in
from tutor.school.roster.people import CellError, Person, read_person
from tutor.school.roster.rows import Row, is_nothing
from tutor.school.roster.tables import RosterTable
from tutor.school.roster.vocabulary import GUEST_TAGS, Meaning

_UNLIKE_A_NAME = re.compile(r"[\d:;<>=!?|*\ufffd(]| [-–] |(?:\S+ ){6}")
_SURNAME_FIRST = re.compile(r"([^,]+), (?![JS]r\b|[IV]+$)([^,]+)")
_BRACKETS = re.compile(r" \(([^()]+)\)")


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
class Entries:
    found: list[RosterEntry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    first_row: int = 0  # of a trainee, with or without a fault
    _alike: dict[object, list[tuple[RosterEntry, Person, RosterTable]]] = field(default_factory=dict)

    def read(self, table: RosterTable, plan: Plan, overruled: dict[int, Doubt | None]) -> None:
        """`overruled` has what is already settled about some rows, by their numbers. None makes a row a trainee's."""
        rows = [_filled_in(row, plan) for row in table.rows]
        doubts = doubts_in(table, rows, plan.columns) | overruled
        for written, row in zip(table.rows, rows, strict=True):
            entry, doubt = RosterEntry(written, None), doubts.get(row.number)
            row = _with_plain_name(row, table, plan)
            if doubt:
                entry.doubt(doubt)
            else:
                self.first_row = min(self.first_row or row.number, row.number)
            entry.person = self._person(entry, row, plan)
            if entry.person and (entry.is_staff or not doubt):
                self._compare_with_earlier(entry, entry.person, table, plan)
            if entry.person or entry.reason:
                self.found.append(entry)
            if entry.person and not entry.reason and _UNLIKE_A_NAME.search(entry.person.name):
                self.warn_of_name(row, entry.person.name)

    def untick(self, hosts: Sequence[str]) -> None:
        """Those whose address or full name stands in one of these texts."""
        named = _spaced(" | ".join(hosts))
        for entry in self.found:
            marks = [] if entry.reason else [text for text in (entry.person or ())[:2] if "@" in text or " " in text]
            if any(_spaced(mark) in named for mark in marks):
                entry.doubt(Doubt.STAFF)

    def warn_of_name(self, row: Row, name: str) -> None:
        warning = _("Row {row} was taken for a trainee. Check that “{text}” is a name.")
        self.warnings.append(warning.format(row=row.number, text=name[:60]))

    def _do_without(self, fault: str) -> None:
        self.warnings.append(_("{fault} The trainee is added without it.").format(fault=fault))

    def _person(self, entry: RosterEntry, row: Row, plan: Plan) -> Person | None:
        """Only a ticked row can have a fault, and only in a column that was not guessed."""
        certain = set() if entry.reason else set(plan.columns) - plan.guessed
        ignored: set[Column] = set()
        while True:
            try:
                return read_person(row, plan.columns, ignored)
            except CellError as error:
                fault = _("Row {row}: {fault}").format(row=row.number, fault=error)
                if certain & (NAMES if error.column is Column.NAME else {error.column}):
                    self.faults.append(fault)
                    return None
                if error.column is Column.NAME:
                    entry.reason = entry.reason or str(Doubt.NAMELESS.value)
                    return None
                if not entry.reason:
                    self._do_without(fault)
                ignored.add(error.column)

    def _compare_with_earlier(self, entry: RosterEntry, person: Person, table: RosterTable, plan: Plan) -> None:
        for holder, other, its_table in self._alike.get((Column.ID, person.id.casefold()), [])[:1]:
            if other.name_in_any_order != person.name_in_any_order and not (entry.reason or holder.reason):
                clash = _("Row {row} has the same id as row {other}, but another name.")
                clash = clash.format(row=entry.row.number, other=holder.row.number)
                if Column.ID in set(plan.columns) - plan.guessed and its_table is table:
                    self.faults.append(clash)
                    entry.person = None
                    return
                self._do_without(clash)
                entry.person = person = person._replace(id="")
        for earlier, other, its_table in (one for key in _keys(person) for one in self._alike.get(key, [])):
            known = earlier.person or other
            if _is_repeat(person, known, table, in_another_table=its_table is not table):
                earlier.person = known._replace(email=known.email or person.email, id=known.id or person.id)
                if entry.is_staff:
                    earlier.doubt(Doubt.STAFF)
                entry.person, entry.is_staff = None, False
                entry.reason = _("Repeats row {row}, and is counted once.").format(row=earlier.row.number)
                return
            if _may_be_renamed(person, known) and not entry.reason:
                entry.reason = _("Has the address and first name of row {row}.").format(row=earlier.row.number)
        for key in _keys(person):
            self._alike.setdefault(key, []).append((entry, person, table))


def _spaced(text: str) -> str:
    """With a space on either side of each word or address, so that a part of one is not found in it."""
    return re.sub(r"[\s<>(),;:]+", " ", f" {text.casefold()} ")


def _keys(person: Person) -> list[object]:
    keys = {
        Column.ID: person.id.casefold(),
        Column.EMAIL: person.email.casefold(),
        Column.NAME: person.name_in_any_order,
    }
    return [(column, value) for column, value in keys.items() if value]


def _is_repeat(one: Person, other: Person, table: RosterTable, *, in_another_table: bool) -> bool:
    """In a list, a name twice is two people. Among visits or responses, or in a second table, it is one again."""
    if one.differs_from(other):
        return False
    are_visits, are_responses = Meaning.JOINED in table.meanings, Meaning.SENT in table.meanings
    same_name = one.name_in_any_order == other.name_in_any_order
    if one.has_address_of(other) and (same_name or are_visits):
        return True
    return same_name and (bool(one.id and other.id) or are_visits or are_responses or in_another_table)


def _may_be_renamed(one: Person, other: Person) -> bool:
    """Relatives and colleagues may share an address, but hardly a first name as well."""
    return one.has_address_of(other) and one.first_word == other.first_word and not one.differs_from(other)


def _filled_in(row: Row, plan: Plan) -> Row:
    """A form has one column for the name that it knew and another for the name that it asked for."""
    for index, spare in plan.spares.items():
        if is_nothing(row.cell(index)) and not is_nothing(row.cell(spare)):
            row = row.with_cell(index, row.cell(spare))
    return row


def _with_plain_name(row: Row, table: RosterTable, plan: Plan) -> Row:
    if Column.NAME not in plan.columns:
        return row
    index = plan.columns.index(Column.NAME)
    name = _BRACKETS.sub(lambda found: "" if _is_a_tag(found[1]) else found[0], row.cell(index))
    title = table.heading.cell(index) if table.heading else ""
    heading, in_brackets = read_heading(title), _BRACKETS.search(title)
    if in_brackets and read_heading(in_brackets[1]) and (other := _BRACKETS.search(name)):
        # The heading promises two names, as in "Anna Ozola (iPhone)".
        name = _fuller([name.replace(other[0], ""), other[1]])
    is_from_a_register = heading is not None and (heading.is_qualified or heading.meaning is Meaning.PERSON)
    if is_from_a_register and Column.SURNAME not in plan.columns and (parts := _SURNAME_FIRST.fullmatch(name)):
        name = f"{parts[2]} {parts[1]}"
    return row.with_cell(index, name)


def _is_a_tag(text: str) -> bool:
    return is_staff_role(text) or GUEST_TAGS.issuperset(words_in(text.casefold()) or [text])


def _fuller(names: Sequence[str]) -> str:
    return max(names, key=lambda name: min(2, len(name.split())))
