"""TOML that would take far more memory than any real file is refused before it is parsed."""

import pytest
import tomli

from tests.factories import scenario
from tutor.library.hand_upload import MAX_HANDS
from tutor.library.set_file import SetFileError, read_set
from tutor.stud.errors import MalformedError
from tutor.stud.phh import read_document, read_file, read_toml, toml_limits

COSTLY = {
    "a whole number": ("x = " + "1" * 10**6, "number is too long"),
    "a negative number": ("x = -" + "1_" * 10**5 + "1", "number is too long"),
    "a fraction": ("x = 0." + "1" * 10**6, "number is too long"),
    "an exponent": ("x = 1e+" + "1" * 10**6, "number is too long"),
    "hexadecimal": ("x = [0x" + "f" * 10**6 + "]", "number is too long"),
    "a number after awkward quotes": (
        'a = """\\""""" # "\nb = \'\'\'"\'\'\'\'\nx = ' + "1" * 10**6,
        "number is too long",
    ),
    "a key": ("a-" * 10**5 + " = 1", "name is too long"),
    "a string": ("x = '" + "a" * 2 * 10**6 + "'", "in quotes is too long"),
    "a dotted key in quotes": ('"a" . ' * 70 + "a = 1", "nested too deeply"),
    "open lists": ("x = " + "[" * 10**5, "nested too deeply"),
    "values": ("x = [" + "1.0," * 500_000 + "]", "too many fields"),
    "headings": ("".join(f"[{number}]\n" for number in range(60_000)), "too many fields"),
    "dotted keys": ("".join(f"{number}{'.a' * 60} = 1\n" for number in range(1000)), "too many fields"),
}


@pytest.fixture
def no_parser(monkeypatch):
    monkeypatch.setattr(tomli, "loads", lambda *args, **options: pytest.fail("The text reached the parser."))


@pytest.mark.parametrize("shape", COSTLY)
def test_costly_text_never_reaches_the_parser(no_parser, tmp_path, shape):
    text, message = COSTLY[shape]
    (path := tmp_path / "hand.phh").write_text(f"variant = 'F7S'\n{text}")

    with pytest.raises(MalformedError, match=message):
        read_file(path)
    with pytest.raises(SetFileError, match=message):
        read_set(text)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_what_is_in_quotes_or_a_comment_is_only_text(quote):
    text = "1" * 6000 + "a." * 70 + "[" * 60_000

    assert read_toml(f"x = {quote}{text}{quote} # {text}") == {"x": text}


def archive(count):
    hand = scenario("pots").hand
    return "".join(f"[{number}]\n{hand}" for number in range(count))


def test_as_many_hands_as_an_upload_may_hold_are_read():
    assert len(read_document(archive(MAX_HANDS))) == MAX_HANDS


def test_a_command_reads_more_hands_than_a_page_would(monkeypatch, tmp_path):
    monkeypatch.setattr(toml_limits, "MEMORY_BYTES", 100_000)
    (path := tmp_path / "many.phhs").write_text(archive(50))

    assert len(read_file(path)) == 50
    with pytest.raises(MalformedError, match="Split it"):
        read_document(path.read_bytes())
