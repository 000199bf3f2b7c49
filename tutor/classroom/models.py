import secrets
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Self

from django.db import models
from django.utils import timezone

from tutor.accounts.codes import LIVE_CODE, new_code, write_code
from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.drills.question import Question
from tutor.drills.words.cards import card_sign
from tutor.school.models import SchoolClass
from tutor.sittings.models import Sitting
from tutor.stud.cards import DECK

MAX_PARTICIPANTS = 2000


def new_token() -> str:
    return secrets.token_hex(12)


def new_live_code() -> str:
    return new_code(LIVE_CODE)


class LiveClassQuerySet(models.QuerySet["LiveClass"]):
    def running(self) -> Self:
        return self.filter(ended_at=None)


class LiveClass(models.Model):
    """With its rounds, the whole state of the room. Nothing about it lives only in a process."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="live_classes")
    title = models.CharField(max_length=150)
    code = models.CharField(max_length=LIVE_CODE, unique=True, null=True, default=new_live_code)
    token = models.CharField(max_length=24, unique=True, default=new_token)  # in the QR code
    stream_key = models.CharField(max_length=24, unique=True, default=new_token)  # only for those who are let in
    stored_plan = models.JSONField()  # a question and its origin, for each place
    length = models.PositiveIntegerField()
    asked = models.PositiveIntegerField(default=0)  # places of the plan used so far
    round_number = models.PositiveIntegerField(default=0)
    step = models.PositiveIntegerField(default=0)  # a press names the step that it saw, so it acts once
    version = models.PositiveIntegerField(default=0)  # rises whenever the public view changes
    seconds = models.PositiveSmallIntegerField(null=True)
    allows_guests = models.BooleanField(default=False)
    shows_scores = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    homework = models.ForeignKey(Assignment, models.SET_NULL, null=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    objects = LiveClassQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def written_code(self) -> str:
        return write_code(self.code or "")

    def current_round(self) -> "Round | None":
        return self.rounds.defer("stored_question").filter(number=self.round_number).first()


class Participant(models.Model):
    live = models.ForeignKey(LiveClass, models.CASCADE, related_name="participants")
    user = models.ForeignKey(User, models.CASCADE, related_name="participations")
    sitting = models.OneToOneField(Sitting, models.CASCADE)  # where their answers are credited
    is_guest = models.BooleanField()
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "user"], name="present_once")]

    def __str__(self) -> str:
        """A guest is named for a card, which reads the same in every language and offends nobody."""
        return f"{card_sign(DECK[self.pk * 15 % len(DECK)])} {self.pk % 9973}" if self.is_guest else str(self.user)


class Round(models.Model):
    live = models.ForeignKey(LiveClass, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    stored_question = models.JSONField()
    origin = models.CharField(max_length=30)
    is_repeat = models.BooleanField(default=False)  # of the round before it, after discussion
    seconds = models.PositiveSmallIntegerField(null=True)
    opened_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)  # from the timer, or from being closed
    paused_at = models.DateTimeField(null=True)
    reveal_wanted = models.BooleanField(default=False)  # it is waiting for someone's extra time
    ended_at = models.DateTimeField(null=True)  # revealed, skipped or repeated
    revealed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return f"round {self.number}"

    @property
    def question(self) -> Question:
        return _question(self.pk, self.opened_at)

    def deadline_with(self, extra_time: int) -> datetime | None:
        return self.deadline and self.deadline + timedelta(seconds=(self.seconds or 0) * extra_time / 100)

    def accepts(self, at: datetime, extra_time: int = 0) -> bool:
        deadline = self.deadline_with(extra_time)
        in_time = deadline is None or min(at, self.paused_at or at) <= deadline
        return in_time and (self.ended_at is None or at < self.ended_at)


@lru_cache(maxsize=64)
def _question(round_id: int, opened_at: datetime) -> Question:
    """Read once, not once a phone. A round's question never changes, and the time tells a reused id apart."""
    return Question.from_stored(Round.objects.values_list("stored_question", flat=True).get(pk=round_id))


class Vote(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="votes", db_index=False)
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="votes")
    answer = models.JSONField()
    right = models.BooleanField()
    misconception = models.CharField(max_length=60, blank=True)
    arrived_at = models.DateTimeField()
    milliseconds = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "participant"], name="one_answer_a_round")]

    def __str__(self) -> str:
        return f"vote {self.pk}"


def extra_times(live: LiveClass) -> dict[int, int]:
    """By user, for those in the class who have any."""
    return dict(live.school_class.enrolments.filter(extra_time__gt=0).values_list("user_id", "extra_time"))
