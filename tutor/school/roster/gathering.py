"""From the rows of tables to a list of people, with an account of every row that is not in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.school.roster import nobody
from tutor.school.roster.columns import NAMES, Column, Plan
from tutor.school.roster.exports import is_attendance, is_log, plain_rows
from tutor.school.roster.layout import is_label
from tutor.school.roster.people import CellError, Person, read_person
from tutor.school.roster.rows import Row
from tutor.school.roster.tables import Table

_UNLIKE_A_NAME = re.compile(r"[\d:;<>=!?|*\ufffd(]| [-–] |(?:\S+ ){6}")
_QUOTED = 80


class Reason(Enum):
    TITLE = auto()
    ABOVE = auto()
    OTHER_TABLE = auto()
    STAND_IN = auto()
    NAMELESS = auto()
    REPEAT = auto()


_SENTENCES = {
    Reason.TITLE: gettext_lazy("Row {row} was taken for a title, a total or a note: “{text}”."),
    Reason.ABOVE: gettext_lazy("Row {row} comes before the first trainee: “{text}”."),
    Reason.OTHER_TABLE: gettext_lazy("Row {row} is in a table that does not seem to list trainees: “{text}”."),
    Reason.STAND_IN: gettext_lazy("Row {row} was taken for a test account or a program: “{text}”."),
    Reason.NAMELESS: gettext_lazy("Row {row} has no name: “{text}”."),
    Reason.REPEAT: gettext_lazy("Row {row} repeats row {other}, and is counted once: “{text}”."),
}


@dataclass
class Entry:
    person: Person
    row: Row
    table: Table


@dataclass
class Gathering:
    entries: list[Entry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    left_out: dict[int, str] = field(default_factory=dict)  # by the row's number
    rows_read: list[Row] = field(default_factory=list)  # those of people, with or without a fault
    _alike: dict[object, list[Entry]] = field(default_factory=dict)

    def leave_out(self, row: Row, reason: Reason, other: int = 0) -> None:
        text = row.text if len(row.text) <= _QUOTED else row.text[:_QUOTED] + "…"
        self.left_out[row.number] = _SENTENCES[reason].format(row=row.number, text=text, other=other)

    def read(self, table: Table, plan: Plan, rows: Sequence[Row], *, insisted: int) -> None:
        """The row whose number is `insisted` is a person on the instructor's word."""
        rows = plain_rows(table.heading, plan, rows)
        usual = nobody.what_is_usual(rows, plan.columns)
        for row in rows:
            reason = _why_nobody(row, plan.columns, usual)
            if reason and (row.number != insisted or reason is Reason.NAMELESS):
                self.leave_out(row, reason)
            elif person := self._person(row, plan):
                self._add(Entry(person, row, table), plan)

    def doubt_name(self, row: Row, name: str) -> None:
        doubt = _("Row {row} was taken for a trainee. Check that “{text}” is a name.")
        self.doubts.append(doubt.format(row=row.number, text=name[:60]))

    def _do_without(self, fault: str) -> None:
        self.doubts.append(_("{fault} The trainee is added without it.").format(fault=fault))

    def _person(self, row: Row, plan: Plan) -> Person | None:
        """What was only guessed to be an address or an id is dropped if it is none."""
        ignored: set[Column] = set()
        while True:
            try:
                return read_person(row, plan.columns, ignored)
            except CellError as error:
                fault = _("Row {row}: {fault}").format(row=row.number, fault=error)
                kinds = NAMES if error.column is Column.NAME else {error.column}
                if kinds & (set(plan.columns) - plan.guessed):
                    self.faults.append(fault)
                    self.rows_read.append(row)
                    return None
                if error.column is Column.NAME:
                    self.left_out[row.number] = f"{fault} “{row.text[:_QUOTED]}”"
                    return None
                self._do_without(fault)
                ignored.add(error.column)

    def _add(self, entry: Entry, plan: Plan) -> None:
        self.rows_read.append(entry.row)
        holder = next(iter(self._alike.get((Column.ID, entry.person.id.casefold()), [])), None)
        if holder and holder.person.name_in_any_order != entry.person.name_in_any_order:
            clash = _("Row {row} has the same id as row {other}, but another name.")
            clash = clash.format(row=entry.row.number, other=holder.row.number)
            if Column.ID in set(plan.columns) - plan.guessed and holder.table is entry.table:
                self.faults.append(clash)
                return
            self._do_without(clash)
            entry.person = entry.person._replace(id="")
        if earlier := self._earlier(entry):
            known, again = earlier.person, entry.person
            earlier.person = known._replace(email=known.email or again.email, id=known.id or again.id)
            self.leave_out(entry.row, Reason.REPEAT, earlier.row.number)
            return
        self.entries.append(entry)
        for key in _keys(entry.person):
            self._alike.setdefault(key, []).append(entry)
        if _UNLIKE_A_NAME.search(entry.person.name):
            self.doubt_name(entry.row, entry.person.name)

    def _earlier(self, entry: Entry) -> Entry | None:
        heading = entry.table.heading
        in_log, in_attendance = is_log(heading), is_attendance(heading)
        for key in _keys(entry.person):
            for earlier in self._alike.get(key, []):
                if _is_repeat(entry, earlier, in_log=in_log, in_attendance=in_attendance):
                    return earlier
        return None


def _why_nobody(row: Row, columns: Sequence[Column], usual: nobody.Usual) -> Reason | None:
    if nobody.is_stand_in(row, columns):
        return Reason.STAND_IN
    if is_label(row):
        return Reason.TITLE
    if nobody.is_nameless(row, columns):
        return Reason.NAMELESS
    return Reason.TITLE if nobody.is_caption(row, columns, usual) else None


def _keys(person: Person) -> list[object]:
    keys = {
        Column.ID: person.id.casefold(),
        Column.EMAIL: person.email.casefold(),
        Column.NAME: person.name_in_any_order,
    }
    return [(column, value) for column, value in keys.items() if value]


def _is_repeat(entry: Entry, earlier: Entry, *, in_log: bool, in_attendance: bool) -> bool:
    """In a list, a name twice is two people. In a log or a second table it is the same one again."""
    one, other = entry.person, earlier.person
    if one.differs_from(other):
        return False
    same_name = one.name_in_any_order == other.name_in_any_order
    same_address = bool(one.email) and one.email.casefold() == other.email.casefold()
    if (one.id and other.id) or (same_address and (same_name or in_attendance)):
        return True
    return same_name and (in_log or entry.table is not earlier.table)
