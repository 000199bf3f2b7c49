"""What an examiner watches for, as a school types it and as it is stored."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

MAX_POINTS = 60
MAX_WORDING = 120
_STAR = "*"

_STANDARD = {
    gettext_noop("The deck"): [
        (gettext_noop("Checks a new deck"), False),
        (gettext_noop("Shuffles and cuts as the house does"), False),
        (gettext_noop("Exposes no card"), True),
        (gettext_noop("Keeps the burns apart from the muck"), False),
    ],
    gettext_noop("Dealing the cards"): [
        (gettext_noop("Starts on the left"), False),
        (gettext_noop("Right cards up and down"), False),
        (gettext_noop("Pulls the bets before the burn"), False),
        (gettext_noop("Deals no card early"), True),
    ],
    gettext_noop("Running the game"): [
        (gettext_noop("Finds the bring-in and the high board"), False),
        (gettext_noop("Calls bets, raises and pairs"), False),
        (gettext_noop("Stops action out of turn"), False),
        (gettext_noop("Calls the floor when it is due"), False),
    ],
    gettext_noop("Chips"): [
        (gettext_noop("Counts and cuts cleanly"), False),
        (gettext_noop("Right change"), False),
        (gettext_noop("Right rake"), False),
        (gettext_noop("Right side pots"), True),
    ],
    gettext_noop("Showdown"): [
        (gettext_noop("Right order of showing"), False),
        (gettext_noop("Reads each hand"), False),
        (gettext_noop("Kills the losers first"), False),
        (gettext_noop("Pushes to the right player"), True),
    ],
    gettext_noop("Manner"): [
        (gettext_noop("Heard by the whole table"), False),
        (gettext_noop("Shows empty hands"), False),
        (gettext_noop("Steady pace"), False),
        (gettext_noop("Courteous"), False),
    ],
}
# These are stored in English and shown in the reader's language. A school's own words are shown as written.
_STANDARD_WORDS = frozenset([*_STANDARD, *(text for points in _STANDARD.values() for text, _star in points)])


class ChecklistError(ValueError):
    pass


class Point(NamedTuple):
    part: str
    text: str
    starred: bool = False  # a fault here fails the test

    @property
    def heading(self) -> str:
        return _shown(self.part)

    @property
    def wording(self) -> str:
        return _shown(self.text)


def standard_checklist() -> list[dict[str, Any]]:
    return stored(Point(part, *point) for part, points in _STANDARD.items() for point in points)


def stored(points: Iterable[Point]) -> list[dict[str, Any]]:
    return [point._asdict() for point in points]


def write_checklist(points: Iterable[Point]) -> str:
    parts = []
    for heading, its_points in groupby(points, key=lambda point: point.heading):
        lines = [f"{point.wording} {_STAR}" if point.starred else point.wording for point in its_points]
        parts.append("\n".join([f"{heading}:", *lines] if heading else lines))
    return "\n\n".join(parts)


def read_checklist(typed: str) -> list[Point]:
    """A point a line. A line that ends in a colon heads a part, and one that ends in a star can fail the test."""
    in_english = {_(words): words for words in _STANDARD_WORDS}
    points: list[Point] = []
    part, lacks_points = "", False
    for number, line in enumerate(map(str.strip, typed.splitlines()), 1):
        if not line:
            continue
        words = _words_of(line, number)
        words = in_english.get(words, words)
        if line.endswith(":"):
            _refuse_empty_part(part, lacks_points)
            part, lacks_points = words, True
            continue
        if any((point.part, point.text) == (part, words) for point in points):
            raise ChecklistError(_("Line {number} repeats an earlier point.").format(number=number))
        if len(points) == MAX_POINTS:
            raise ChecklistError(_("A checklist has at most {most} points.").format(most=MAX_POINTS))
        points.append(Point(part, words, line.endswith(_STAR)))
        lacks_points = False
    _refuse_empty_part(part, lacks_points)
    return points


def _words_of(line: str, number: int) -> str:
    # A list that was pasted from a document brings its bullets.
    words = line.removesuffix(":").lstrip("-•* \t").rstrip("* \t")
    if not words:
        raise ChecklistError(_("Line {number} has no words.").format(number=number))
    if len(words) > MAX_WORDING:
        text = _("Line {number} is longer than {most} characters.")
        raise ChecklistError(text.format(number=number, most=MAX_WORDING))
    return words


def _refuse_empty_part(part: str, lacks_points: bool) -> None:
    if lacks_points:
        raise ChecklistError(_("The part “{part}” has no points under it.").format(part=_shown(part)))


def _shown(words: str) -> str:
    return _(words) if words in _STANDARD_WORDS else words
