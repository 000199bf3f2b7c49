"""Refuses TOML that would cost the parser far more memory or time than any real file, before it is parsed."""

import re
import sys
from itertools import islice

from tutor.stud.errors import MalformedError

# With these, a text of 5 MB is read or refused in under 100 MB, whatever it holds.
MEMORY_BYTES = 48 * 2**20
MAX_WORD_LENGTH, MAX_QUOTED_LENGTH = 5_000, 1_000_000

# The most that the parser was measured to take for one of each, its own bookkeeping included.
_BYTES_FOR_MARK = {"[": 900, "{": 900, "=": 250, ",": 130}
_BYTES_FOR_KEY_PART, _BYTES_FOR_QUOTED = 2_000, 100
_BYTES_FOR_HAND = 40_000
_IN_EVERY_HAND = ("variant", "antes", "bring_in", "small_bet", "big_bet", "starting_stacks", "actions")
_MAX_OPEN_BRACKETS = 400

# A closing quote is optional, so that no text is scanned twice. The parser reports a missing one.
_STRING_OR_COMMENT = re.compile(
    r'''
    """ (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | \'\'\' (?: [^']++ | '(?!'') )*+ '{0,5}
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    ''',
    re.VERBOSE | re.DOTALL,
)
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{MAX_WORD_LENGTH + 1}}}", re.ASCII)
_DEEP_KEY = re.compile(r"(?<![\w \t.-])(?:[\w \t-]++\.){65}", re.ASCII)
_DOT_IN_KEY = re.compile(r"\.(?=[\w \t-]++[.=\]])", re.ASCII)


def too_deep() -> MalformedError:
    return MalformedError("The text is nested too deeply. Expected plain fields and lists.")


def too_long_a_number() -> MalformedError:
    return MalformedError("A number is too long to read. Expected amounts from 0 to 10^15.")


def refuse_costly(text: str, *, any_number_of_hands: bool) -> None:
    """With `any_number_of_hands`, each hand in the text adds to the memory that is allowed."""
    hands = min(map(text.count, _IN_EVERY_HAND)) if any_number_of_hands else 0
    # Mending the text has held two copies of it, and one emoji makes each four times as large.
    left = max(MEMORY_BYTES - 2 * sys.getsizeof(text), MEMORY_BYTES // 8)
    allowed = left + _BYTES_FOR_HAND * hands
    too_many = MalformedError("The text has too many fields and values to read at once. Split it into smaller files.")
    most_quoted = allowed // _BYTES_FOR_QUOTED
    outline, quoted = _STRING_OR_COMMENT.subn(_stand_in, text, count=most_quoted)
    if quoted == most_quoted:
        raise too_many
    if word := _LONG_WORD.search(outline):
        if word[0].removeprefix("-")[0].isdigit():
            raise too_long_a_number()
        raise MalformedError("A name is too long. Expected at most {limit} characters.", limit=MAX_WORD_LENGTH)
    left_open = sum(map(outline.count, "[{")) - sum(map(outline.count, "]}"))
    if left_open > _MAX_OPEN_BRACKETS or _DEEP_KEY.search(outline):
        raise too_deep()
    needed = sum(size * outline.count(mark) for mark, size in _BYTES_FOR_MARK.items())
    key_parts = sum(1 for _dot in islice(_DOT_IN_KEY.finditer(outline), allowed // _BYTES_FOR_KEY_PART + 1))
    if needed + _BYTES_FOR_KEY_PART * key_parts > allowed:
        raise too_many


def _stand_in(found: re.Match[str]) -> str:
    """One letter, since a string may be part of a dotted key."""
    if found.end() - found.start() > MAX_QUOTED_LENGTH:
        raise MalformedError(
            "A comment or a text in quotes is too long. Expected at most {limit} characters.", limit=MAX_QUOTED_LENGTH
        )
    return "s"
