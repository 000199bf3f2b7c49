"""What the words in a cell say about it. The words themselves are in words.toml."""

import re
from functools import lru_cache
from pathlib import Path

import tomli

from tutor.school.roster.rows import Row, has_figures

WORDS = {
    kind: text.split()
    for table in tomli.loads(Path(__file__).with_name("words.toml").read_text("utf-8")).values()
    for kind, text in table.items()
}
_SETS = {kind: frozenset(words) for kind, words in WORDS.items()}
LABELS = ("labels", "titles", "staff_titles", "summary_titles")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{2,4}\b.*|\d\d?[ -][A-Z][a-z]{2}\b[ \d-]*")


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text) or text.split()


def is_one_of(word: str, *kinds: str) -> bool:
    return any(word in _SETS[kind] or word.casefold() in _SETS[kind] for kind in kinds)


@lru_cache(maxsize=1024)
def has_any(text: str, *kinds: str) -> bool:
    return any(is_one_of(word, *kinds) for word in words_in(text))


def has_only(text: str, *kinds: str) -> bool:
    return bool(text) and all(is_one_of(word, *kinds) for word in words_in(text))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_staff_role(text: str) -> bool:
    return has_any(text, "staff") and has_only(text, "staff", "beside_staff")


def is_role_or_group(cell: str) -> bool:
    is_a_role = has_only(cell, "students", "person", "forms_of_address") and not has_figures(cell)
    return is_a_role or is_staff_role(cell) or has_any(cell, "groups")


def reads_as_label(text: str) -> bool:
    """As "Class list", "Spring intake" and "Played on" do, and "Jimmy Page" does not."""
    words = words_in(text)
    labels = [word for word in words if is_one_of(word, *LABELS)]
    is_a_phrase = any(map(str.islower, labels)) and not text.islower()
    return has_any(text, "titles") or is_a_phrase or 0 < len(labels) >= min(2, len(words))


def is_label(row: Row) -> bool:
    """A title, a total, a comment or the name of a group, whichever column holds the names."""
    first = row.filled[0]
    opening, colon, _value = first.partition(":")
    if first.startswith("# ") or row.text.endswith(":") or (colon and has_any(opening, *LABELS)):
        return True
    return has_only(first.split()[0], "sign_offs") or ("@" not in row.text and has_only(row.text, *LABELS))
