from contextlib import suppress
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.drills.words.games import game_name
from tutor.library.items import Item, read_item
from tutor.school.models import SchoolClass
from tutor.stud.errors import StudError
from tutor.stud.games import GAMES
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.phh import read_document, read_record

MAX_TITLE = 150


class RealHandQuerySet(models.QuerySet["RealHand"]):
    def removable_by(self, user: User) -> Self:
        """An instructor's own uploads. The first instructor looks after them all."""
        return self.all() if user.is_founder else self.filter(added_by=user)


class RealHand(models.Model):
    fingerprint = models.CharField(max_length=64, unique=True)
    phh = models.TextField()
    names_its_rules = models.BooleanField()
    game = models.CharField(max_length=8, db_index=True)
    event = models.CharField(max_length=300, blank=True)
    transcriber = models.CharField(max_length=200, blank=True)
    label = models.CharField(max_length=60, blank=True)  # its number within the event
    added_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # nobody, if by the command

    objects = RealHandQuerySet.as_manager()

    def __str__(self) -> str:
        return " · ".join(filter(None, [self.event, self.label and f"#{self.label}"])) or f"#{self.pk}"

    def hand(self, house: HouseRules) -> Hand:
        """Under the reader's house rules, unless the record names its own or could not have been played so."""
        fields = read_document(self.phh)
        if not self.names_its_rules:
            with suppress(StudError):
                return read_record({name: value for name, value in fields.items() if name != "_rules"}, house)
        return read_record(fields)

    @property
    def game_name(self) -> str:
        return game_name(GAMES[self.game])

    @property
    def credit(self) -> dict[str, str]:
        return {"event": str(self), "transcriber": self.transcriber}

    @property
    def phh_credit(self) -> dict[str, str]:
        """The same under PHH's names, for `write_hand`."""
        return {"author": self.transcriber, "event": self.event, "hand": self.label}


class DrillSetQuerySet(models.QuerySet["DrillSet"]):
    def visible_to(self, user: User) -> Self:
        """Their own, and those of anyone with whom they share a class."""
        colleagues = User.objects.filter(classes_taught__instructors=user)
        return self.filter(models.Q(owner=user) | models.Q(owner__in=colleagues))

    def ready(self) -> Self:
        return self.filter(status=DrillSet.Status.READY).exclude(stored_items=[])


def sets_on_offer(instructor: User) -> dict[str, "DrillSet"]:
    """Those that can be assigned or asked live, by the value that a form gives them."""
    return {f"set:{one.pk}": one for one in DrillSet.objects.visible_to(instructor).ready().order_by("title")}


class DrillSet(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft", _("Draft")
        READY = "ready", _("Ready to use")
        ARCHIVED = "archived", _("Archived")

    owner = models.ForeignKey(User, models.CASCADE)
    title = models.CharField(max_length=MAX_TITLE)
    description = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    stored_items = models.JSONField(default=list)
    is_sample = models.BooleanField(default=False)  # until someone edits it, and so makes it their own
    changed_at = models.DateTimeField(default=timezone.now)

    objects = DrillSetQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def items(self) -> list[Item]:
        return [read_item(stored) for stored in self.stored_items]

    @property
    def length(self) -> int:
        return sum(item.length for item in self.items)


class VoidedItem(models.Model):
    """An authored question that a class is no longer asked."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="voided_items")
    item = models.CharField(max_length=16)  # its digest

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school_class", "item"], name="item_voided_once")]

    def __str__(self) -> str:
        return self.item
