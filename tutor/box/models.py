"""A shift, and its hands. Each act of a hand is an attempt in the shift's sitting."""

import json
from functools import cached_property, lru_cache

from django.db import models
from django.utils import timezone, translation

from tutor.box.levels import LEVEL_SETTINGS, Level, LevelSettings
from tutor.box.play import PlayedHand, Position
from tutor.drills.incidents.incident import read_incidents
from tutor.drills.syllabus import Syllabus
from tutor.sittings.models import Sitting, StoredHand
from tutor.stud.phh import read_hand


class Shift(models.Model):
    sitting = models.OneToOneField(Sitting, models.CASCADE, primary_key=True, related_name="shift")
    level = models.CharField(max_length=10, choices=Level)
    stored_table = models.JSONField()  # a syllabus with one limit, whose games take turns
    players = models.PositiveSmallIntegerField()
    # It ends with the first hand by which it has had both.
    least_hands = models.PositiveSmallIntegerField(default=1)
    least_minutes = models.PositiveSmallIntegerField(default=0)
    is_unhurried = models.BooleanField(default=False)  # the players wait for the trainee before each move
    calls_in_english = models.BooleanField(default=False)
    is_card_by_card = models.BooleanField(default=False)  # the trainee shuffles, and deals each card by itself
    is_repeat = models.BooleanField(default=False)  # of a hand whose review the trainee has seen
    repeat_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")  # the shift of that review
    unit = models.CharField(max_length=40, blank=True)  # the slug of the unit of the course that it ends
    credit = models.JSONField(default=dict)  # for a real hand, under PHH's names

    def __str__(self) -> str:
        return f"shift {self.pk}"

    @cached_property
    def table(self) -> Syllabus:
        return Syllabus.from_stored(self.stored_table)

    @property
    def level_settings(self) -> LevelSettings:
        return LEVEL_SETTINGS[Level(self.level)]

    @property
    def may_be_unhurried(self) -> bool:
        """In assigned work it is the instructor's to allow: for everyone, or by giving a trainee extra time."""
        return self.sitting.terms.allows_unhurried or bool(self.sitting.extra_time_in_class)

    @property
    def players_wait(self) -> bool:
        """The instructor may have taken that leave back since the trainee chose it."""
        return self.is_unhurried and self.may_be_unhurried

    @property
    def takes_spoken_calls(self) -> bool:
        """A wrong one costs nothing, so they cannot count towards a pass. A unit's hand is kept to its few controls."""
        is_practice = self.sitting.terms.pass_mark is None and not self.unit
        return is_practice and not self.level_settings.app_deals

    def in_the_calls_language(self) -> translation.override:
        return translation.override("en" if self.calls_in_english else translation.get_language())


class DealtHand(models.Model):
    shift = models.ForeignKey(Shift, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    hand = models.ForeignKey(StoredHand, models.PROTECT, related_name="dealings")
    incidents = models.JSONField()  # as write_incidents gives them
    left_to_the_table = models.JSONField(default=list)  # in a unit's hand, the acts that were not yet taught

    # Its Position.
    at = models.PositiveSmallIntegerField(default=0)
    done = models.JSONField(default=list)
    mistakes = models.JSONField(default=list)  # the dealer's own that stayed on the table, as OwnMistake writes them
    is_prompted = models.BooleanField(default=False)
    had_needless_gesture = models.BooleanField(default=False)
    is_over = models.BooleanField(default=False)

    # Counts the shift's messages from the browser. Each names the turn that it follows, so none is taken twice.
    turn = models.PositiveIntegerField(default=0)
    heard_at = models.DateTimeField(default=timezone.now)
    milliseconds = models.PositiveIntegerField(default=0)  # of play, without pauses

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["shift", "number"], name="one_hand_a_place")]

    def __str__(self) -> str:
        return f"hand {self.number} of shift {self.shift_id}"

    @property
    def played_hand(self) -> PlayedHand:
        incidents = json.dumps(self.incidents, sort_keys=True)
        shift, left = self.shift, frozenset(self.left_to_the_table)
        return _played_hand(self.hand.phh, incidents, shift.table, left, is_card_by_card=shift.is_card_by_card)

    @property
    def position(self) -> Position:
        return self.played_hand.position(self.at, self.done, self.mistakes)


@lru_cache(maxsize=128)
def _played_hand(
    phh: str, incidents: str, table: Syllabus, left: frozenset[str], *, is_card_by_card: bool
) -> PlayedHand:
    """Kept, since each of a hand's forty or so messages needs it."""
    hand, planned = read_hand(phh), read_incidents(json.loads(incidents))
    return PlayedHand(
        hand, planned, table.currency, table.chips, is_card_by_card=is_card_by_card, left_to_the_table=left
    )
