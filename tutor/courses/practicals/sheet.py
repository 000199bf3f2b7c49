"""What an examiner has tapped and typed during one try. Values go in and values come out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import models
from django.utils.translation import pgettext_lazy

from tutor.courses.practicals.checklist import Point

CLOCK, NOTE, STEP = "clock", "note", "step"
RUNNING, STOPPED = "running", "stopped"
_IN_THE_HAND = "act-"


class Verdict(models.TextChoices):
    PASS = "pass", pgettext_lazy("a point of a checklist", "Pass")
    FAULT = "fault", pgettext_lazy("a point of a checklist", "Fault")
    UNSEEN = "unseen", pgettext_lazy("a point of a checklist", "Did not come up")


class Tap(NamedTuple):
    value: str
    at: int  # milliseconds after the try began


class JudgedPoint(NamedTuple):
    number: int
    point: Point
    verdict: Verdict | None
    note: str


class SheetScore(NamedTuple):
    right: int
    total: int
    starred_faults: int


def verdict_name(number: int) -> str:
    return f"point-{number}"


def note_name(number: int) -> str:
    return f"{NOTE}-{number}"


def act_name(act: str) -> str:
    return _IN_THE_HAND + act


class Sheet:
    """An entry for each field of the examiner's form that has been touched."""

    def __init__(self, points: Sequence[Point], stored: Mapping[str, tuple[str, int]]) -> None:
        self.points = points
        self.entries = {name: Tap(*entry) for name, entry in stored.items()}

    def taking(self, taps: Mapping[str, Tap]) -> "Sheet":
        """The later tap wins, so one that is sent twice, or held up on its way, undoes nothing."""
        newer = {name: tap for name, tap in taps.items() if name not in self.entries or tap.at >= self.entries[name].at}
        return Sheet(self.points, self.entries | newer)

    def without_notes(self) -> "Sheet":
        return Sheet(self.points, {name: entry for name, entry in self.entries.items() if not name.startswith(NOTE)})

    def value(self, name: str) -> str:
        return self.entries[name].value if name in self.entries else ""

    @property
    def values(self) -> dict[str, str]:
        return {name: entry.value for name, entry in self.entries.items()}

    @property
    def note(self) -> str:
        return self.value(NOTE)

    @property
    def judged(self) -> list[JudgedPoint]:
        return [
            JudgedPoint(number, point, self._verdict(number), self.value(note_name(number)))
            for number, point in enumerate(self.points, 1)
        ]

    @property
    def tally(self) -> SheetScore:
        """Every point that came up weighs the same."""
        right = sum(one.verdict is Verdict.PASS for one in self.judged)
        faults = [one.point for one in self.judged if one.verdict is Verdict.FAULT]
        return SheetScore(right, right + len(faults), sum(point.starred for point in faults))

    @property
    def faulted_acts(self) -> list[str]:
        faulted = [name for name, value in self.values.items() if value and name.startswith(_IN_THE_HAND)]
        return [name.removeprefix(_IN_THE_HAND) for name in faulted]

    def clock_at(self, at: int) -> int:
        """In milliseconds. The clock's entry says whether it runs, and what it showed when it was tapped."""
        if CLOCK not in self.entries:
            return 0
        entry = self.entries[CLOCK]
        state, shown = entry.value.split()
        return int(shown) + (max(0, at - entry.at) if state == RUNNING else 0)

    def stopping_the_clock(self, at: int) -> "Sheet":
        return self.taking({CLOCK: Tap(f"{STOPPED} {self.clock_at(at)}", at)})

    def _verdict(self, number: int) -> Verdict | None:
        return Verdict(value) if (value := self.value(verdict_name(number))) else None
