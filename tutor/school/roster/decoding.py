"""From bytes to text. General detectors are trained on prose, and a list of names is too short for them."""

import codecs
import re
from collections import Counter

from django.utils.translation import gettext as _

from tutor.school.roster.rows import RosterError, not_a_roster

ENCODINGS = {
    "cp1257": "Windows-1257",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "mac-roman": "Mac OS Roman",
    "utf-8": "UTF-8",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# Each word votes by the first line that it matches, read as Latin-1. There āčēģīķļņšūž show as âèçìîíïòðûþ.
_VOTES = [
    ("cp1251", 3, r"^[à-ÿ]{3,}$"),
    ("mac-roman", 3, r"[a-z][\x87-\x8a\x8d-\x90\x9f]|[a-z]\x96[aeo]"),
    ("cp1257", 2, r"(?:ait|[yû]t|ien)ë$"),  # Lithuanian surnames
    ("cp1252", 3, r"[ñáàãêôúøæëùý]"),
    ("cp1252", 2, r"[éóüöäåß].*[âèçìîíïòðûþ]|[âèçìîíïòðûþ].*[éóüöäåß]"),
    ("cp1257", 3, r"[ðþ]|ò.|[ìí][eiâçîû]|(?:^|[aeiou])í[aeiou]|è[aeiouâçîû]|viès$|(?<![aeo])ï|ï[aeiouj]"),
    ("cp1252", 2, r"[ao]î|ç[aou]|ç$|[èíìò]|châ|ân(?:[cg]|ia)"),
    ("cp1257", 2, r"[âîûç]"),
    ("cp1252", 1, r"ï"),
]


def decode(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The text, and its encoding if the bytes could be read in another way."""
    known = _declared(data)
    try:
        return data.decode(known or encoding or "utf-8"), "" if known else encoding
    except UnicodeDecodeError as error:
        if known or encoding or _is_mostly_utf8(data):
            row = data.count(b"\n", 0, error.start) + 1
            raise RosterError(
                _("Row {row} has a character that cannot be read. Save the file as UTF-8.").format(row=row)
            ) from None
    for name in _likeliest(data[:100_000]):
        try:
            return data.decode(name), name
        except UnicodeDecodeError:
            continue
    raise not_a_roster()


def _declared(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), ""):
        return marked
    start = data[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _is_mostly_utf8(data: bytes) -> bool:
    text = data[:100_000].decode("utf-8", "replace")
    return len(re.findall(r"[^\x00-\x7f\ufffd]", text)) > text.count("\ufffd")


def _likeliest(data: bytes) -> list[str]:
    text = data.decode("latin-1").lower()
    votes = Counter({"cp1252": 0, "cp1257": 2 if re.search(r"\.lv\b|pasts|uzv.rds", text) else 0})
    for word in set(re.findall(r"[a-z\x80-\x9fß-ÿ-]{1,40}", text)):
        for name, weight, pattern in () if word.isascii() else _VOTES:
            if re.search(pattern, word):
                votes[name] += weight
                break
    return [name for name, _count in votes.most_common()]
