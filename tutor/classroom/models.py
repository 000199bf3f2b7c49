import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from tutor.accounts.codes import LIVE_CODE, new_code, write_code
from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.drills.words.cards import card_sign
from tutor.school.models import SchoolClass
from tutor.school.names import name_in
from tutor.sittings.models import Attempt, Sitting, StoredQuestion
from tutor.sittings.models.attempts import AttemptQuerySet
from tutor.sittings.titles import shown_title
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
    title_key = models.CharField(max_length=60, blank=True, default="", db_default="")  # see `sittings.titles`
    code = models.CharField(max_length=LIVE_CODE, unique=True, null=True, default=new_live_code)
    token = models.CharField(max_length=24, unique=True, default=new_token)  # in the QR code
    stream_key = models.CharField(max_length=24, unique=True, default=new_token)  # only for those who are let in
    length = models.PositiveIntegerField()  # of its plan
    asked = models.PositiveIntegerField(default=0)  # places of the plan used so far
    round_number = models.PositiveIntegerField(default=0)
    step = models.PositiveIntegerField(
        default=0
    )  # counts presses; a console sends it back, so a stale one does nothing
    version = models.PositiveIntegerField(default=0)  # rises whenever the public view changes
    seconds = models.PositiveSmallIntegerField(null=True)
    allows_guests = models.BooleanField(default=False)
    shows_scores = models.BooleanField(default=False)
    locked = models.BooleanField(default=False)
    homework = models.ForeignKey(Assignment, models.SET_NULL, null=True)
    started_at = models.DateTimeField(default=timezone.now)
    pressed_at = models.DateTimeField(default=timezone.now)  # a room that is left alone is ended
    ended_at = models.DateTimeField(null=True)

    objects = LiveClassQuerySet.as_manager()

    def __str__(self) -> str:
        return shown_title(self.title, self.title_key)

    @property
    def written_code(self) -> str:
        return write_code(self.code or "")

    def current_round(self) -> "Round | None":
        return self.rounds.select_related("question").filter(number=self.round_number).first()

    @property
    def attempts(self) -> AttemptQuerySet:
        """Each has the number of its round."""
        return Attempt.objects.filter(sitting__participant__live=self)


class PlannedQuestion(models.Model):
    live = models.ForeignKey(LiveClass, models.CASCADE, related_name="plan", db_index=False)
    place = models.PositiveIntegerField()  # counted from 1
    question = models.ForeignKey(StoredQuestion, models.PROTECT, related_name="live_plans")
    item = models.CharField(max_length=16, blank=True)  # the digest of the authored question

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "place"], name="one_plan_a_place")]

    def __str__(self) -> str:
        return f"place {self.place}"


class Participant(models.Model):
    live = models.ForeignKey(LiveClass, models.CASCADE, related_name="participants")
    user = models.ForeignKey(User, models.CASCADE, related_name="participations")
    sitting = models.OneToOneField(Sitting, models.CASCADE)  # holds their answers
    is_guest = models.BooleanField()
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "user"], name="present_once")]

    def __str__(self) -> str:
        """A guest is named for a card, which reads the same in every language and offends nobody."""
        if self.is_guest:
            return f"{card_sign(DECK[self.pk * 15 % len(DECK)])} {self.pk % 9973}"
        return name_in(self.live.school_class, self.user)

    def name_among(self, names: Mapping[int, str]) -> str:
        """As the class's lists have it, which tell namesakes apart."""
        return str(self) if self.is_guest else names.get(self.user_id) or str(self)


class Round(models.Model):
    live = models.ForeignKey(LiveClass, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    question = models.ForeignKey(StoredQuestion, models.PROTECT, related_name="rounds")
    item = models.CharField(max_length=16, blank=True)
    is_repeat = models.BooleanField(default=False)  # of the round before it, after discussion
    seconds = models.PositiveSmallIntegerField(null=True)
    opened_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True)  # from the timer, or from being closed
    paused_at = models.DateTimeField(null=True)
    stood_still = models.DurationField(default=timedelta)  # in pauses and outages, which are charged to nobody
    running_at = models.DateTimeField(null=True)  # when a server last saw its clock running
    reveal_wanted = models.BooleanField(default=False)  # it is waiting for someone's extra time
    ended_at = models.DateTimeField(null=True)  # revealed, skipped or repeated
    revealed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["live", "number"], name="one_round_a_number")]

    def __str__(self) -> str:
        return f"round {self.number}"

    @property
    def first_number(self) -> int:
        """Of the round whose votes count."""
        return self.number - 1 if self.is_repeat else self.number

    def votes(self, number: int | None = None) -> AttemptQuerySet:
        """Those of everyone in the room, in this round or in the one with that number."""
        present = Attempt.objects.filter(sitting__participant__live=self.live_id, sitting__participant__removed=False)
        return present.filter(number=number or self.number, answered_at__isnull=False)

    def stand_still(self, time: timedelta) -> None:
        self.stood_still += time
        self.deadline = self.deadline and self.deadline + time

    def time_taken(self, at: datetime) -> timedelta:
        return min(at, self.paused_at or at) - self.opened_at - self.stood_still

    def deadline_with(self, extra_time: int) -> datetime | None:
        return self.deadline and self.deadline + timedelta(seconds=(self.seconds or 0) * extra_time / 100)

    def closed_at(self, now: datetime, extra_time: int) -> datetime | None:
        """When it stopped taking the answers of someone with that extra time. None while it still takes them."""
        deadline = self.deadline_with(extra_time)
        return deadline if deadline and deadline <= (self.paused_at or now) else self.ended_at

    def accepts(self, at: datetime, extra_time: int = 0) -> bool:
        deadline = self.deadline_with(extra_time)
        in_time = deadline is None or min(at, self.paused_at or at) <= deadline
        return in_time and (self.ended_at is None or at < self.ended_at)


def extra_times(live: LiveClass) -> dict[int, int]:
    """By user, for those in the class who have any."""
    return dict(live.school_class.enrolments.filter(extra_time__gt=0).values_list("user_id", "extra_time"))
