"""The terms on which a sitting is sat: its clock, its pass mark and its feedback. `kinds` has what each kind does."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

from django.db import models
from django.utils.translation import gettext_lazy as _

PASS_MARK, TOPIC_MINIMUM = 80, 50
# For an exam that ends in the box: the time that its hands take, and their share of the mark in per cent.
BOX_MINUTES, BOX_SHARE = 10, 25
_PAPER_MINUTES = 30


class Kind(models.TextChoices):
    DRILL = "drill", _("Drill")
    REAL = "real", _("Real hands")
    ADAPTIVE = "adaptive", _("Practice")
    MISTAKES = "mistakes", _("My mistakes")
    SPEED = "speed", _("Speed run")
    LESSON = "lesson", _("Lesson")
    HAND = "hand", _("A whole hand")
    EXAM = "exam", _("Mock audition")
    SET = "set", _("Drill set")
    LIVE = "live", _("Live class")
    SHIFT = "shift", _("A shift in the box")
    PLACEMENT = "placement", _("Placement check")
    CHECKPOINT = "checkpoint", _("Checkpoint")


class Release(Enum):
    """When an answer's verdict shows, and it begins to count."""

    AT_ONCE = auto()
    AT_HAND_IN = auto()
    AT_REVEAL = auto()


@dataclass(frozen=True)
class Terms:
    release: Release = Release.AT_ONCE
    stops_for_feedback: bool = True  # after each answer
    is_reported_meanwhile: bool = False  # an instructor can open its result before it is finished
    minutes: int | None = None
    due_at: datetime | None = None  # it closes then, if its minutes have not run out before
    pass_mark: int | None = None  # per cent
    topic_minimum: int = 0
    allows_totals: bool = True  # sums may be printed beside the chips of an open question
    allows_unhurried: bool = True  # in the box, the trainee may have the players wait for them

    @property
    def is_exam(self) -> bool:
        """It has no hints, can be handed in early, and its result can be printed."""
        return self.release is Release.AT_HAND_IN

    @property
    def is_led(self) -> bool:
        """An instructor opens each question, and it is answered in the room."""
        return self.release is Release.AT_REVEAL

    @property
    def can_run_out(self) -> bool:
        return bool(self.minutes or self.due_at)

    def closes_at(self, start: datetime, extra_time: int, minutes_added: int = 0) -> datetime | None:
        """Extra time is a share of the minutes, in per cent. It comes last, so the due time never cuts it off."""
        if not self.minutes:
            return self.due_at
        limit = timedelta(minutes=self.minutes)
        ordinary = min(start + limit, self.due_at) if self.due_at else start + limit
        return ordinary + limit * extra_time / 100 + timedelta(minutes=minutes_added)


_UNTIL_HAND_IN = Terms(Release.AT_HAND_IN, stops_for_feedback=False)
# Assigned work has terms of its own.
TERMS = dict.fromkeys(Kind, Terms()) | {
    Kind.SPEED: Terms(stops_for_feedback=False, minutes=3),
    Kind.EXAM: replace(_UNTIL_HAND_IN, minutes=_PAPER_MINUTES, pass_mark=PASS_MARK, topic_minimum=TOPIC_MINIMUM),
    Kind.LIVE: Terms(Release.AT_REVEAL, stops_for_feedback=False, is_reported_meanwhile=True),
    Kind.SHIFT: Terms(is_reported_meanwhile=True),
    Kind.PLACEMENT: _UNTIL_HAND_IN,
}
EXAM_WITH_THE_BOX = replace(TERMS[Kind.EXAM], minutes=_PAPER_MINUTES + BOX_MINUTES)
