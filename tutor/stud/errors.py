"""What the engine refuses, in words that a caller can translate."""

from collections.abc import Callable


class StudError(Exception):
    """A sentence and its values, kept apart so that the sentence can be looked up in a catalogue.

    A value may itself be a StudError: that is how a fault is given its place in a record.
    """

    def __init__(self, sentence: str, /, **values: object) -> None:
        super().__init__(sentence)
        self.sentence = sentence
        self.values = values

    def worded(self, translate: Callable[[str], str]) -> str:
        values = {
            name: value.worded(translate) if isinstance(value, StudError) else value
            for name, value in self.values.items()
        }
        return translate(self.sentence).format(**values)

    def __str__(self) -> str:
        return self.worded(str)


class MalformedError(StudError):
    """The text or value cannot be read."""


class IllegalError(StudError):
    """It can be read, but the rules do not allow it."""


def quoted(value: object, limit: int = 60) -> str:
    """Someone's input, cut short and with control characters escaped, for use in a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, int) and value.bit_length() > 3 * limit:
        return "…"
    text = str(value)
    text = text if len(text) <= limit else text[:limit] + "…"
    return repr(text) if isinstance(value, str) else text
