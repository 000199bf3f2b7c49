"""Why a row starts unticked. The rules can be wrong, and the preview's ticks put them right."""

import re
from collections.abc import Collection, Iterator, Sequence
from enum import Enum

from django.utils.translation import gettext_lazy as _

from tutor.school.roster.columns import NAMES, Column
from tutor.school.roster.people import Person, read_person, text_in
from tutor.school.roster.rows import Row, has_figures, has_letters, is_nothing, most
from tutor.school.roster.tables import RosterTable, follows_a_gap
from tutor.school.roster.words import (
    LABELS,
    has_any,
    has_only,
    is_date,
    is_label,
    is_one_of,
    is_staff_role,
    reads_as_label,
    words_in,
)

# As in "Anna Ozola (group B)", "Anna Ozola - evening shift" and "Anna Ozola 2".
_REMARKED = re.compile(r"((?:\d+[.)] *)?[^\d\s]+ \D+?)( \(.*| [-–] .*|, .*| \d+)")
_DETAIL = re.compile(r"[@\d]")
_MOST_WORDS_IN_A_NAME = 4
_TALLY = re.compile(r"\d[\d.,]{0,5} ?%?")


class Doubt(Enum):
    STAFF = _("Seems to be an instructor or an organiser.")
    TEST_ACCOUNT = _("Seems to be a test account, a program or a device.")
    CAPTION = _("Seems to be a title, a heading, a total or a note.")
    ABOVE = _("Comes before the first trainee.")
    OTHER_TABLE = _("Is in a table that does not seem to list trainees.")
    NAMELESS = _("Has no name.")


def doubts_in_file(rows: Sequence[Row], tables: Sequence[RosterTable], main: RosterTable) -> dict[int, Doubt]:
    """By the row's number."""
    doubts = _under_titles(rows, headings={table.heading.text for table in tables})
    if all(row.number in doubts for row in main.body):
        # A file's only list is read whatever its title.
        doubts = {}
    for table in tables:
        if table is main or _lists_people(table):
            doubts |= doubts_in(table)
        else:
            doubt = Doubt.OTHER_TABLE if table.has_heading else Doubt.ABOVE
            doubts |= {row.number: doubt for row in [table.heading, *table.rows] if row.cells}
    return dict.fromkeys(_hosts(main, tables[: tables.index(main)]), Doubt.STAFF) | doubts


def doubts_in(table: RosterTable) -> dict[int, Doubt]:
    people = [(row, read_person(row, table)) for row in table.rows]
    are_numbered = most(has_figures(person.name) for _row, person in people)  # "Trainee 1", "Trainee 2"
    are_identified = 3 * sum(_is_identified(row, person) for row, person in people) >= len(people)
    staff = _staff_rows(table, people)
    doubts = {row.number: Doubt.CAPTION for row in _preamble(table)}
    for row, person in people:
        name = _split_remark(person.name)[0]
        if has_letters(name) and row.number in staff:
            doubts[row.number] = Doubt.STAFF
        elif _is_a_test_account(name):
            doubts[row.number] = Doubt.TEST_ACCOUNT
        elif is_label(row) or ("@" not in row.text and reads_as_label(name)):
            doubts[row.number] = Doubt.CAPTION
        elif _is_nameless(row, person):
            doubts[row.number] = Doubt.NAMELESS
        elif _is_bare(row, person, table) and _is_a_note(row, person, are_numbered, are_identified):
            doubts[row.number] = Doubt.CAPTION
    return dict.fromkeys(_rest_of_a_summary(people, doubts), Doubt.CAPTION) | doubts


def _rest_of_a_summary(people: Sequence[tuple[Row, Person]], doubts: dict[int, Doubt]) -> list[int]:
    """The more of a table is captions, the more a row must look like a person."""
    captions = sum(doubts.get(row.number) is Doubt.CAPTION or has_any(row.cell(0), *LABELS) for row, _person in people)
    share = captions / len(people) if len(people) > 4 else 0
    unidentified = [(row, person.name) for row, person in people if not _is_identified(row, person)]
    return [row.number for row, name in unidentified if share > 2 / 3 or (share >= 1 / 2 and " " not in name)]


def _lists_people(table: RosterTable) -> bool:
    """A higher bar, for a table beside the main one."""
    people = [row for row in table.body if "@" in row.text or _is_plainly_a_name(read_person(row, table).name)]
    return table.has_headed_names and 2 * len(people) >= len(table.body)


def _under_titles(rows: Sequence[Row], headings: Collection[str]) -> dict[int, Doubt]:
    """The titles of tables, and what follows a title such as "Instructors", down to the next empty row or title."""
    doubts, doubt, title_at = {}, None, 0
    for index, row in enumerate(rows):
        if row.text in headings and follows_a_gap(rows, index - 1) and not rows[index - 1].is_wide:
            doubts[rows[index - 1].number] = Doubt.CAPTION
        if has_only(row.text, "staff_titles", "summary_titles"):
            doubt, title_at = Doubt.STAFF if has_any(row.text, "staff_titles") else Doubt.CAPTION, index
        elif row.text in headings and index == title_at + 1:
            title_at = index
        elif (follows_a_gap(rows, index) and index > title_at + 1) or (not row.is_wide and is_label(row)):
            doubt = None
        elif doubt and row.text not in headings:
            doubts[row.number] = doubt
    return doubts


def _hosts(main: RosterTable, tables_above: Sequence[RosterTable]) -> Iterator[int]:
    """The summary above a meeting's list says who held it, by their role or as its only address."""
    summaries = [table for table in tables_above if len(table.rows) == 1 or not table.has_heading]
    texts = [f"{table.heading.text} {row.text}" for table in summaries for row in table.rows]
    has_one_address = sum("@" in text for text in texts) == 1
    hosts = _spaced(" | ".join(text for text in texts if has_any(text, "staff") or (has_one_address and "@" in text)))
    for row in main.rows:
        name, email, _id = read_person(row, main)
        if (" " in name and _spaced(name) in hosts) or (email and _spaced(email) in hosts):
            yield row.number


def _spaced(text: str) -> str:
    """With a space on either side of each word or address, so that a part of one is not found in it."""
    return re.sub(r"[\s<>(),;:]+", " ", f" {text.casefold()} ")


def _staff_rows(table: RosterTable, people: Sequence[tuple[Row, Person]]) -> set[int]:
    written = {row.number: text_in(row, table.layout, Column.NAME, Column.SURNAME) for row in table.rows}
    staff = {number for number, name in written.items() if is_staff_role(_split_remark(name)[1])}
    for index in (index for index, column in enumerate(table.layout.columns) if column is Column.SKIP):
        heading = table.heading.cell(index)
        cells = {row.number: row.cell(index) for row in table.rows if not is_nothing(row.cell(index))}
        students = {number for number, cell in cells.items() if has_any(cell, "students")}
        if index in table.meanings.get("role", []):
            staff |= {number for number, cell in cells.items() if has_any(cell, "staff")}
            # Among students, any other role is suspect.
            if 2 * len(students) > len(people):
                staff |= {number for number, cell in cells.items() if not has_any(cell, "students", "guests")}
        elif has_any(heading, "staff"):
            # A column such as "Host" says yes, or gives the row's own name or address.
            staff |= {number for number, cell in cells.items() if is_staff_role(heading) and has_only(cell, "yes")}
            staff |= {row.number for row, person in people if cells.get(row.number) in person}
        elif students or not most(is_staff_role(row.cell(index)) for row in table.rows):
            # Otherwise it is like "Added by", which may say "admin" in every row.
            staff |= {number for number, cell in cells.items() if is_staff_role(cell)}
    return staff


def _is_a_test_account(name: str) -> bool:
    is_a_program = has_any(name, "machines") or ".ai" in name.casefold()
    return is_a_program or (len(words_in(name)) > 1 and has_only(name, "test_accounts"))


def _is_nameless(row: Row, person: Person) -> bool:
    """A row of dates or marks, or one called "N/A". An address or an id with no name at all is a fault instead."""
    return all(map(is_nothing, person.name.split())) if has_letters(person.name) else not _is_identified(row, person)


def _is_bare(row: Row, person: Person, table: RosterTable) -> bool:
    """Whether nothing but its one cell of words says that it is a person."""
    return not (_is_identified(row, person) or all(has_letters(text_in(row, table.layout, part)) for part in NAMES))


def _is_a_note(row: Row, person: Person, are_numbered: bool, are_identified: bool) -> bool:
    """A footer, a count or a statistic, standing where a name would."""
    name = _split_remark(person.name)[0]
    if has_figures(name):
        return not are_numbered
    is_a_tally = bool(_TALLY.fullmatch(person.email)) or is_date(person.email)
    is_a_statistic = are_identified and has_only(name, "statistics", *LABELS) and has_figures(row.text)
    if is_a_tally or is_a_statistic or not set(name).isdisjoint("#:;=!?%"):
        return True
    if name.islower():
        return len(_small_words(name)) > _MOST_WORDS_IN_A_NAME
    return len(_small_words(name)) > (0 if are_identified else 1)


def _preamble(table: RosterTable) -> list[Row]:
    """What stands over a table without known headings: titles set apart, unknown headings, or labelled figures."""
    rows = table.rows
    if table.has_heading or not (table.body and table.body[0].is_wide):
        return []
    top = rows.index(table.body[0])
    first_address = next((index for index, row in enumerate(rows) if "@" in row.text), 0)
    for index in reversed(range(first_address)):
        if rows[index].is_wide and reads_as_label(rows[index].filled[0]):
            return rows[: index + 1]
    if _are_unknown_headings(table.body[0], table.body[1:]):
        return rows[: top + 1]
    return rows[:top] if follows_a_gap(rows, top) else []


def _are_unknown_headings(first: Row, others: Sequence[Row]) -> bool:
    """Words stand over a column of addresses, numbers or dates."""
    worded = [index for index, cell in enumerate(first.cells) if has_letters(cell) and not is_nothing(cell)]
    is_over_details = any(most(_DETAIL.search(row.cell(index)) for row in others) for index in worded)
    return is_over_details and not _DETAIL.search(first.text)


def _split_remark(text: str) -> tuple[str, str]:
    found = _REMARKED.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def _is_identified(row: Row, person: Person) -> bool:
    return "@" in row.text or (has_figures(person.id) and not is_date(person.id))


def _is_plainly_a_name(name: str) -> bool:
    return " " in name and not (_small_words(name) or has_figures(name) or has_any(name, *LABELS))


def _small_words(name: str) -> list[str]:
    return [word for word in words_in(name) if word.islower() and not is_one_of(word, "particles")]
