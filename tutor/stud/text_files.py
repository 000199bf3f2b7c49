"""Bytes become text here, for every file that users bring: rosters, hands, drill sets and house rules."""

from typing import NamedTuple

import chardet

# These leave no sure mark on a file, so they can only be guessed.
CODE_PAGES = {
    "cp1257": "Windows-1257",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
    "mac-roman": "Mac OS Roman",
}
_UNMISTAKABLE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


class Decoded(NamedTuple):
    text: str
    encoding: str  # empty where there is no doubt


class UnreadableLineError(Exception):
    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.number = number


def decode(content: bytes, chosen: str = "", errors: str = "strict") -> Decoded:
    """A `chosen` encoding overrules a guess, but not a byte-order mark or UTF-16."""
    candidates = [*CODE_PAGES, "utf-8", *_UNMISTAKABLE]
    detected = chardet.detect(content, max_bytes=len(content) or 1, include_encodings=candidates, compat_names=False)
    encoding = detected["encoding"] or "utf-8"
    is_in_doubt = encoding in CODE_PAGES and not content.isascii()
    if chosen and encoding not in _UNMISTAKABLE:
        encoding, is_in_doubt = chosen, True
    try:
        return Decoded(content.decode(encoding, errors), encoding if is_in_doubt else "")
    except UnicodeDecodeError as error:
        raise UnreadableLineError(content.count(b"\n", 0, error.start) + 1) from None
