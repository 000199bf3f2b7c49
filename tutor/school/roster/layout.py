"""Which rows are headings, which are titles or totals, and which are people."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_high

from tutor.school.roster.columns import count_headings, is_headings
from tutor.school.roster.people import take_apart
from tutor.school.roster.rows import Row, has_letters

# A row that begins so is nobody, whatever follows.
_SIGN_OFF = re.compile(
    r"(?:(?:grand |sub)?totals?|kopā|pavisam|generated|exported|printed|prepared|instructor|signature|pasniedzēj[sa]"
    r"|paraksts|sagatavo(?:ja|ts)|izdrukāts|eksportēts)(?![\w@.-])",
    re.IGNORECASE,
)
# Nobody is called any of these.
_TITLE_WORDS = re.compile(
    r"total|group|roster|trainees|students|participants|attendance|report|export|intake|cohort|instructors?"
    r"|kopā|skaits|sarakst[si]|grupas?|dalībniek[iu]|audzēkņ[iu]|kursant[iu]"
)
# Somebody may be called one of these, but not two.
_LABEL_WORDS = re.compile(
    r"class|list|course|school|count|sum|average|page|end|of|notes?|date|source|teacher|trainer|dealers?|casino|poker"
    r"|stud|card|training|morning|evening|shift|week|names?|email|mail|id|number|people|rows|records|updated|created"
    r"|kurs[siu]|klase|skola|datums|lapa|piezīmes?|avots|dīler[iu]|mācības|rīta|vakara|maiņa|skolotāj[sa]"
    r"|points?|possible|maximum|minimum|median|averages|overall|highest|lowest|scores?|grades?"
    r"|weight|range|due|dates|time|duration|present|absent|summary|results?|topics?|room|lessons?|sessions?|quiz|exam"
    r"|assignments?|questions?|title|status|subject|hours|item|description|legend|confidential|downloaded|deviation"
    r"|standard|attended|responses|punkti|maksimāl(?:ais|ie)|vidēj(?:i|ais|ā)|vērtējums|atzīme|stundas?|tēma|laiks"
    r"|kavējumi|apmeklējums|telpa|klases|nodarbība"
)
# As in "Anna Ozola (group B)" and "Anna Ozola - evening shift".
_REMARK = re.compile(r"^([^\d\s]+ \D+?)(?: \(| [-–] |, ).*")
_ROWS_ABOVE = 30


def find_headings(rows: Sequence[Row]) -> Row | None:
    """A title such as "Trainees" can look like headings, so the row that explains most columns wins."""
    best, most = None, 0
    for index, row in enumerate(rows[:_ROWS_ABOVE]):
        below, count = rows[index + 1 :], count_headings(row.cells)
        follows_a_title = count == most and best is rows[index - 1] and len(rows[index - 1].filled) == 1
        if (count > most or follows_a_title) and is_headings(row, rows) and not _is_over_a_table(row, below):
            best, most = row, count
    return best


def _is_over_a_table(row: Row, below: Sequence[Row]) -> bool:
    return len(row.filled) == 1 and 2 * sum(len(other.filled) > 1 for other in below) > len(below)


def is_label(row: Row) -> bool:
    """A title, a total, a comment or the name of a group."""
    first, *others = row.filled
    # An id or a spreadsheet's error may begin with "#" too.
    if re.match(r"#(?!\S*\d|[A-Z/]+[!?0A])", first) and "@" not in "".join(others) and others[-1:] != ["#"]:
        return True
    if _SIGN_OFF.match(first):
        return True
    label, colon, _value = first.partition(":")
    if colon and any(map(is_label_word, words_in(label))):
        return True
    if "@" in row.text:
        return False
    if others:
        words = words_in(row.text)
        return bool(words) and all(map(is_label_word, words))
    words = words_in(take_apart(without_remark(first)).name)
    known = [word for word in words if is_label_word(word)]
    return bool(known) and (
        len(known) >= min(2, len(words))
        or any(_TITLE_WORDS.fullmatch(word.casefold()) for word in known)
        or (known[0].islower() and not first.islower())
    )


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top of a list without headings are not people."""
    if len(rows) < 2:
        return 0
    usual_width = median_high(len(row.filled) for row in rows)
    names_have_figures = 2 * sum(_has_figures(row) for row in rows) > len(rows)
    for count, (row, following) in enumerate(pairwise(rows[:_ROWS_ABOVE])):
        is_narrow, is_set_apart = len(row.filled) < usual_width, following.number > row.number + 1
        is_a_phrase = row.text[0].isupper() and row.text.split()[-1].islower()
        is_lone = len(row.filled) == 1 and "@" not in row.text
        looks_like_one = (
            (_has_figures(row) and (is_narrow or not names_have_figures))
            or (is_set_apart and (is_narrow or is_a_phrase))
            or count_headings(row.cells)
        )
        if not (is_label(row) or (is_lone and looks_like_one)):
            return count
    return min(len(rows), _ROWS_ABOVE) - 1


def _has_figures(row: Row) -> bool:
    """Apart from its number in the list."""
    text = re.sub(r"^\d+[.)]? (?=\D+$)|\S+@\S+", "", row.filled[0])
    return bool(re.search(r"\d\d|:$", text)) and (has_letters(text) or len(row.filled) == 1)


def without_remark(name: str) -> str:
    return _REMARK.sub(r"\1", name)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text)


def is_label_word(word: str) -> bool:
    return bool(_TITLE_WORDS.fullmatch(word.casefold()) or _LABEL_WORDS.fullmatch(word.casefold()))
