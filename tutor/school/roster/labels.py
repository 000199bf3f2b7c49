"""Text that is not a name: titles, totals, dates and roles."""

import re

from tutor.school.roster.rows import Row
from tutor.school.roster.vocabulary import LABEL_WORDS, ROLE_QUALIFIERS, SIGN_OFFS, STAFF_ROLES, TITLE_WORDS

_MONTH = r"(?:jan|feb|mar|apr|ma[iy]|j[uū][nl]|aug|sep|o[ck]t|nov|dec)\w*\.?"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d.*|\d\d?[./]\d\d?[./]\d{{2,4}}\.?(?:,? \d\d?:.*)?|\d\d?\.?[ -]{_MONTH}(?:[ -]\d{{2,4}})?"
    rf"|{_MONTH} \d\d?(?:, \d{{4}})?",
    re.IGNORECASE,
)
# As in "Anna Ozola (group B)", "Anna Ozola - evening shift" and "Anna Ozola 2".
_REMARK = re.compile(r"((?:\d+[.)] *)?[^\d\s]+ \D+?)( \(.*| [-–] .*|, .*| \d+)")


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", text)


def split_remark(text: str) -> tuple[str, str]:
    """A full name, and whatever was added after it."""
    found = _REMARK.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def is_label_word(word: str) -> bool:
    return word.casefold() in LABEL_WORDS


def is_all_labels(text: str) -> bool:
    words = words_in(text)
    return bool(words) and all(map(is_label_word, words))


def is_staff_role(text: str) -> bool:
    """Whether that is all that it says."""
    words = [word for word in words_in(text) if word.casefold() not in ROLE_QUALIFIERS]
    return bool(words) and all(map(is_staff_word, words)) and "@" not in text


def is_staff_word(word: str) -> bool:
    return word in STAFF_ROLES or word.casefold().removesuffix("enrollment") in STAFF_ROLES


def is_label(row: Row) -> bool:
    """A title, a total, a comment or the name of a group, whichever column holds the names."""
    first, *others = row.filled
    opening, colon, _value = first.partition(":")
    if first.startswith("# ") or row.text.endswith(":") or (colon and any(map(is_label_word, words_in(opening)))):
        return True
    if opening.casefold().split(" ")[0].rstrip(",") in SIGN_OFFS:
        return True
    if "@" in row.text:
        return False
    if others:
        return is_all_labels(row.text)
    words = words_in(split_remark(first)[0])
    known = [word for word in words if is_label_word(word)]
    return bool(known) and (
        len(known) >= min(2, len(words))
        or any(word.casefold() in TITLE_WORDS for word in known)
        or (known[0].islower() and not first.islower())
    )
