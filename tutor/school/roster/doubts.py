"""Why a row of a table starts unticked."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import takewhile

from django.utils.translation import gettext_lazy as _

from tutor.school.roster.columns import NAMES, Column
from tutor.school.roster.labels import (
    is_all_labels,
    is_date,
    is_label,
    is_label_word,
    is_staff_role,
    is_staff_word,
    split_remark,
    words_in,
)
from tutor.school.roster.people import take_apart, text_in
from tutor.school.roster.rows import Row, has_letters, is_nothing
from tutor.school.roster.tables import RosterTable, follows_a_gap, is_title
from tutor.school.roster.vocabulary import (
    GUEST_TAGS,
    MACHINE_WORDS,
    PARTICLES,
    STAFF_TITLES,
    STATISTICS,
    STUDENT_ROLES,
    SUMMARY_TITLES,
    TEST_ACCOUNT_WORDS,
    YES,
    Meaning,
)


class Doubt(Enum):
    STAFF = _("Seems to be an instructor or an organiser.")
    TEST_ACCOUNT = _("Seems to be a test account, a program or a device.")
    CAPTION = _("Seems to be a title, a heading, a total or a note.")
    ABOVE = _("Comes before the first trainee.")
    OTHER_TABLE = _("Is in a table that does not seem to list trainees.")
    NAMELESS = _("Has no name.")


class TableRow:
    """A row, read by the columns of its table."""

    def __init__(self, row: Row, columns: Sequence[Column]) -> None:
        self.row, self.columns = row, columns
        written = take_apart(text_in(row, columns, Column.NAME, Column.SURNAME))
        self.name, self.remark = split_remark(written.name)
        self.words = [word for word in words_in(self.name) if word not in PARTICLES]
        self.has_figures = any(map(str.isdigit, self.name))
        # A number at the end of a sentence is no id.
        student_id = text_in(row, columns, Column.ID) or (written.id if len(self.words) < 5 else "")
        self.is_identified = "@" in row.text or (any(map(str.isdigit, student_id)) and not is_date(student_id))

    @property
    def is_plainly_a_person(self) -> bool:
        if "@" in self.row.text:
            return bool(self.words)
        is_capitalised = len(self.words) > 1 and not any(map(str.islower, self.words))
        return is_capitalised and not self.has_figures and not any(map(is_label_word, self.words))


def doubts_in(table: RosterTable, rows: Sequence[Row], columns: Sequence[Column]) -> dict[int, Doubt]:
    """By the row's number."""
    lines = [TableRow(row, columns) for row in rows]
    are_numbered = 2 * sum(line.has_figures for line in lines) > len(lines)  # "Trainee 1", "Trainee 2"
    are_identified = 3 * sum(line.is_identified for line in lines) >= len(lines)
    staff = _staff_rows(table, lines, columns)
    doubts = dict(_by_position(table, lines))
    for line in lines:
        if has_letters(line.name) and line.row.number in staff:
            doubts[line.row.number] = Doubt.STAFF
        elif _is_test_account(line):
            doubts[line.row.number] = Doubt.TEST_ACCOUNT
        elif is_label(line.row):
            doubts[line.row.number] = Doubt.CAPTION
        elif _is_nameless(line):
            doubts[line.row.number] = Doubt.NAMELESS
        elif _is_caption(line, are_numbered=are_numbered, are_identified=are_identified):
            doubts[line.row.number] = Doubt.CAPTION
    if 2 * sum(doubt is Doubt.CAPTION for doubt in doubts.values()) >= len(lines) > 4:
        # It is mostly a summary, so what is left must look more like a person.
        rest = [line for line in lines if not (line.is_plainly_a_person or line.is_identified)]
        doubts = {line.row.number: Doubt.CAPTION for line in rest} | doubts
    return doubts


def lists_people(table: RosterTable) -> bool:
    """A higher bar, for a table beside the main one."""
    if not (table.may_hold_trainees and table.has_headed_names):
        return False
    return 2 * sum(TableRow(row, table.plan.columns).is_plainly_a_person for row in table.body) >= len(table.body)


def hosts_in(tables_above: Sequence[RosterTable]) -> list[str]:
    """The summary above a meeting's list says who held it, by their role or just by their address. Gives such rows."""
    hosts = []
    for table in tables_above:
        is_a_summary = table.heading is None or (len(table.rows) == 1 and not lists_people(table))
        rows = table.rows if is_a_summary else []
        for row in rows:
            cells = [*row.cells, *(table.heading.cells if table.heading else [])]
            has_role = any(is_staff_word(word) for cell in cells for word in words_in(cell)[:2])
            if has_role or ("@" in row.text and sum("@" in other.text for other in rows) == 1):
                hosts.append(row.text)
    return hosts


def _staff_rows(table: RosterTable, lines: Sequence[TableRow], columns: Sequence[Column]) -> set[int]:
    staff = {line.row.number for line in lines if is_staff_role(line.remark)}
    for index in (index for index, column in enumerate(columns) if column is Column.SKIP):
        cells = {line.row.number: line.row.cell(index) for line in lines}
        heading = table.heading.cell(index) if table.heading else ""
        if index in table.meanings.get(Meaning.ROLE, []):
            staff |= _staff_by_role(cells)
        elif any(map(is_staff_word, words_in(heading))):
            staff |= {line.row.number for line in lines if _is_the_host(line, heading, line.row.cell(index))}
        else:
            found = {number for number, cell in cells.items() if is_staff_role(cell)}
            # "Added by: admin" may stand in every row.
            if 2 * len(found) <= len(lines) or any(cell.casefold() in STUDENT_ROLES for cell in cells.values()):
                staff |= found
    return staff


def _staff_by_role(cells: dict[int, str]) -> set[int]:
    roles = {number: words_in(cell) or [cell] for number, cell in cells.items() if not is_nothing(cell)}
    staff = {number for number, words in roles.items() if any(map(is_staff_word, words))}
    # Among students, any other role is suspect.
    if 2 * sum(_has_one_of(words, STUDENT_ROLES) for words in roles.values()) > len(cells):
        staff |= {number for number, words in roles.items() if not _has_one_of(words, STUDENT_ROLES | GUEST_TAGS)}
    return staff


def _is_the_host(line: TableRow, heading: str, cell: str) -> bool:
    """A column such as "Host" says yes, or gives the row's own name or address."""
    is_own = cell in (line.name, text_in(line.row, line.columns, Column.EMAIL))
    return bool(cell) and (is_own or (is_staff_role(heading) and cell.casefold() in YES))


def _has_one_of(words: Sequence[str], known: frozenset[str]) -> bool:
    return any(word.casefold() in known for word in words)


def _is_nameless(line: TableRow) -> bool:
    """A row of dates or marks, or one called "N/A". An address or an id with no name at all is a fault instead."""
    return all(map(is_nothing, line.name.split())) if has_letters(line.name) else not line.is_identified


def _is_test_account(line: TableRow) -> bool:
    words = set(words_in(f"{line.name} {line.remark}".casefold()))
    is_a_program = _has_one_of(line.words, MACHINE_WORDS) or ".ai" in line.name
    return is_a_program or (len(words) > 1 and words <= TEST_ACCOUNT_WORDS)


def _is_caption(line: TableRow, *, are_numbered: bool, are_identified: bool) -> bool:
    """Such as "Points Possible", "Class average" or a footer, standing where a name would."""
    row, name, words = line.row, line.name, line.words
    if "@" in row.text:
        return False
    if name.startswith("#") or is_date(name) or (len(words) > 1 and is_all_labels(name)):
        return True
    labels, small = list(filter(is_label_word, words)), list(filter(str.islower, words))
    has_both_parts = all(has_letters(text_in(row, line.columns, part)) for part in NAMES)
    if line.is_identified or (has_both_parts and not labels and len(words) < 5):
        return False
    if line.has_figures:
        return not are_numbered
    if labels == words or not set(name).isdisjoint(":;=!?%"):
        return True
    is_a_phrase = bool(small) and name[0].isupper()
    if (small and (labels or len(words) > 3)) or (is_a_phrase and (len(small) > 1 or are_identified)):
        return True
    in_place_of_address = text_in(row, line.columns, Column.EMAIL).rstrip("% ")
    is_a_tally = len(in_place_of_address) < 7 and in_place_of_address[:1].isdigit()
    is_a_statistic = all(word.casefold() in STATISTICS or word in labels for word in words)
    return is_a_tally or is_date(in_place_of_address) or (are_identified and is_a_statistic and len(row.filled) > 1)


def _by_position(table: RosterTable, lines: Sequence[TableRow]) -> Iterator[tuple[int, Doubt]]:
    rows = [line.row for line in lines]
    yield from _under_titles(rows)
    yield from ((number, Doubt.CAPTION) for number in table.titles)
    if table.heading or len(rows) < 3:
        return
    narrow = list(takewhile(lambda row: len(row.filled) == 1 and "@" not in row.text, rows))
    if 2 * len(narrow) < len(rows) and follows_a_gap(rows, len(narrow)):
        yield from ((row.number, Doubt.CAPTION) for row in narrow)
    first, *others = lines[len(narrow) :] or lines
    if _are_unknown_headings(first, [line.row for line in others]):
        yield first.row.number, Doubt.CAPTION
    yield from ((line.row.number, Doubt.CAPTION) for line in _summary_in(lines))


def _are_unknown_headings(first: TableRow, others: Sequence[Row]) -> bool:
    """Words stand over the columns that hold addresses, numbers or dates."""
    over_details = [
        cell
        for index, (column, cell) in enumerate(zip(first.columns, first.row.cells, strict=False))
        if column not in NAMES and 2 * sum(_is_a_detail(row.cell(index)) for row in others) >= len(others)
    ]
    has_words = any(has_letters(cell) and not is_nothing(cell) for cell in over_details)
    return has_words and not (first.is_identified or any(map(_is_a_detail, over_details)))


def _is_a_detail(cell: str) -> bool:
    return "@" in cell or any(map(str.isdigit, cell))


def _summary_in(lines: Sequence[TableRow]) -> Sequence[TableRow]:
    """Pairs of a label and its value, or a gradebook's rows down to "Class average". It ends before any address."""
    top = list(takewhile(lambda line: "@" not in line.row.text, lines))
    pairs = {line.row.filled[0]: index for index, line in enumerate(top) if _is_labelled(line)}
    if len(top) == len(lines):
        return top if 2 * len(pairs) > len(top) > 3 else []
    return top[: max(pairs.values(), default=0)]


def _is_labelled(line: TableRow) -> bool:
    first, *values = line.row.filled
    return bool(values) and first in line.name and any(map(is_label_word, words_in(first)))


def _under_titles(rows: Sequence[Row]) -> Iterator[tuple[int, Doubt]]:
    """From a title such as "Instructors" or "Summary", down to the next empty row or title."""
    doubt, title_at = None, 0
    for index, row in enumerate(rows):
        if is_title(row, STAFF_TITLES):
            doubt, title_at = Doubt.STAFF, index
        elif is_title(row, SUMMARY_TITLES):
            doubt, title_at = Doubt.CAPTION, index
        elif (follows_a_gap(rows, index) and index > title_at + 1) or (len(row.filled) == 1 and is_label(row)):
            doubt = None
        elif doubt:
            yield row.number, doubt
