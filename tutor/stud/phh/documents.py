"""From a file as people save it to a TOML table, within limits."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Any

import tomli

from tutor.stud.errors import MalformedError, quoted
from tutor.stud.phh.toml_limits import refuse_costly, too_deep, too_long_a_number
from tutor.stud.text_files import UnreadableLineError, decode

MAX_FILE_BYTES = 64 * 2**20
_PHH_FIELD = re.compile(r"""^[ \t]*+["']?(?:variant|antes|starting_stacks|actions)["']?[ \t]*+=""", re.MULTILINE)


def read_bytes(path: Path) -> bytes:
    """Enough of the file to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise MalformedError("The file cannot be opened: {reason}.", reason=error.strerror) from None


def read_file(path: Path) -> dict[str, Any]:
    """For a command, which may be given a whole archive of hands."""
    return read_document(read_bytes(path), any_number_of_hands=True)


def read_document(data: bytes | str, *, any_number_of_hands: bool = False) -> dict[str, Any]:
    """The TOML table of a file of hands. A hand history in another format is told so."""
    # Asked first, since a failed parse holds on to its memory while its error is handled.
    may_be_phh = len(data) > MAX_FILE_BYTES or bool(_PHH_FIELD.search(_mended(data, errors="replace")))
    try:
        return read_toml(data, any_number_of_hands=any_number_of_hands)
    except MalformedError:
        if may_be_phh:
            raise
    raise MalformedError(
        "This is not PHH. Expected lines such as variant = 'F7S' and actions = [...]. A poker site's own hand history, as text or JSON, must be converted to PHH first."
    )


def read_toml(data: bytes | str, *, any_number_of_hands: bool = False) -> dict[str, Any]:
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError("The file is too large. Expected at most {size} MB.", size=MAX_FILE_BYTES // 2**20)
    text = _mended(data)
    refuse_costly(text, any_number_of_hands=any_number_of_hands)
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        raise _not_toml(text, error) from None
    except RecursionError:
        raise too_deep() from None
    except (ValueError, ArithmeticError):
        raise too_long_a_number() from None


def _not_toml(text: str, error: tomli.TOMLDecodeError) -> MalformedError:
    """The parser gives its reason only in English, so the place is told in our own words.

    It is quoted too, because a curly quote or a stray mark is hard to find by its column.
    """
    is_at_the_end = error.pos >= len(text)
    line = text.rstrip().count("\n") + 1 if is_at_the_end else error.lineno
    if "overwrite" in error.msg or "twice" in error.msg:
        return MalformedError("A field or heading is repeated on line {line}. Expected each only once.", line=line)
    if is_at_the_end:
        return MalformedError("The text ends too soon. Expected a value, or a closing quote or bracket.")
    if found := text[error.pos :].partition("\n")[0]:
        return MalformedError(
            "Expected TOML, but found {found} on line {line}, at column {column}. Check the quotes, commas and brackets.",
            found=quoted(found, limit=20),
            line=line,
            column=error.colno,
        )
    return MalformedError(
        "Line {line} ends too soon. Expected a name, = and a value, with its quotes closed.", line=line
    )


def _mended(data: bytes | str, errors: str = "strict") -> str:
    text = data if isinstance(data, str) else _decode(data, errors)
    # A byte-order mark turns up in the middle when files are joined, and Ctrl-Z ends old Windows files.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    # Text that is pasted from a web page or an e-mail has no-break spaces, which TOML refuses.
    return text.replace("\xa0", " ")


def _decode(data: bytes, errors: str) -> str:
    """No code page is guessed: among English field names the guess is mostly wrong, and no preview would show it."""
    try:
        return decode(data, "utf-8", errors).text
    except UnreadableLineError as line:
        raise MalformedError(
            "Line {line} is not readable text. Expected a file saved as UTF-8.", line=line.number
        ) from None
