"""What the engine refuses, in words that a caller can translate."""

from collections.abc import Callable
from typing import NamedTuple


class NamedSeat(NamedTuple):
    """A player in a message. A command names them as PHH does, and a page by their seat."""

    number: int


class StudError(Exception):
    """A sentence and its values, kept apart so that the sentence can be looked up in a catalogue.

    A value may itself be a StudError: that is how a fault is given its place in a record.
    """

    def __init__(self, sentence: str, /, **values: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.values = values

    def worded(self, translate: Callable[[str], str], name_seat: Callable[[int], str] = "p{}".format) -> str:
        def word(value: object) -> object:
            if isinstance(value, StudError):
                return value.worded(translate, name_seat)
            return name_seat(value.number) if isinstance(value, NamedSeat) else value

        return translate(self.sentence).format(**{name: word(value) for name, value in self.values.items()})

    def __str__(self) -> str:
        return self.worded(str)


class MalformedError(StudError):
    """The text or value cannot be read."""


class IllegalError(StudError):
    """It can be read, but the rules do not allow it."""


class IllegalActionError(IllegalError):
    """An action of a record is not allowed. The values are its `number`, its `text` and the `error`."""


def quoted(value: object, limit: int = 60) -> str:
    """Someone's input, cut short and with control characters escaped, for use in a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and value.bit_length() > 3 * limit:
        return "…"
    text = str(value)
    text = text if len(text) <= limit else text[:limit] + "…"
    return repr(text) if isinstance(value, str) else text


def in_field(name: str, error: MalformedError) -> MalformedError:
    return MalformedError("Field {name}: {error}", name=name, error=error)
