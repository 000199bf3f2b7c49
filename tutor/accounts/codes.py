"""Codes that people read off a slip or a screen, and type."""

import secrets

# No 0, O, 1, I, L or U, which are misread.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
# Their lengths tell the kinds apart, so that one box takes them all.
LIVE_CODE, CLASS_CODE, PERSONAL_CODE = 6, 8, 12
# It is typed only on its exam's own page.
EXAM_CODE = 6


def new_code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(char for char in typed[:100].upper() if char.isascii() and char.isalnum())


def write_code(code: str) -> str:
    group = 3 if len(code) == LIVE_CODE else 4
    return "-".join(code[start : start + group] for start in range(0, len(code), group))
