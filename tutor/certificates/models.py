import secrets
from datetime import date
from typing import Self
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from tutor.accounts.codes import new_code
from tutor.accounts.models import MAX_NAME, User
from tutor.courses.models import MAX_TITLE, Assignment
from tutor.school.models import SchoolClass
from tutor.sittings.models.sittings import MAX_NOTE
from tutor.ui.templatetags.figures import when

MAX_MARKS = 40  # as many as fit on the page
_SUFFIX_LENGTH = 6


class Status(models.TextChoices):
    VALID = "valid", _("Valid")
    EXPIRED = "expired", _("Expired")
    REVOKED = "revoked", _("Revoked")


def new_token() -> str:
    return secrets.token_hex(16)


def new_serial_suffix() -> str:
    """A restore takes the count back, so the count alone could give two people one number."""
    return new_code(_SUFFIX_LENGTH)


class CertificateQuerySet(models.QuerySet["Certificate"]):
    def named(self) -> Self:
        return self.filter(erased_at=None)

    def in_charge_of(self, user: User) -> Self:
        """The first instructor answers for the whole school."""
        return self.named() if user.is_founder else self.named().filter(school_class__instructors=user)

    def visible_to(self, user: User) -> Self:
        return self.in_charge_of(user) if user.is_instructor else self.named().filter(user=user)


class Certificate(models.Model):
    """It has its own copy of all that it says. It can be revoked, and its name erased, and nothing else."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    serial_suffix = models.CharField(max_length=_SUFFIX_LENGTH, blank=True, default=new_serial_suffix)
    # The revoked certificate whose dates it keeps.
    replaces = models.OneToOneField("self", models.SET_NULL, null=True, related_name="replacement")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="certificates")
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="certificates")

    name = models.CharField(max_length=MAX_NAME)
    student_id = models.CharField(max_length=60, blank=True)
    school = models.CharField(max_length=MAX_TITLE)
    course = models.CharField(max_length=MAX_TITLE)
    games = models.JSONField(default=list)
    wording = models.JSONField(default=dict)  # by language: the games, the topics and the rulebook
    house_version = models.PositiveIntegerField()
    house_dated = models.DateField()
    marks = models.JSONField(default=list)  # see `actions._Drafter._printed`
    final_percent = models.PositiveSmallIntegerField(null=True)
    final_was_changed = models.BooleanField(default=False)  # the log had a line on it
    examiner = models.CharField(max_length=MAX_NAME)
    issued_at = models.DateTimeField(default=timezone.now)  # when its marks were read
    first_issued_at = models.DateTimeField(default=timezone.now)  # earlier, if it was revoked and issued again

    # Its days are those of its class's zone, so that no reader's moves them.
    time_zone = models.CharField(max_length=60, blank=True)  # blank to follow the class
    passed_on = models.DateField(null=True)  # None on one whose months were counted from its issue
    issued_on = models.DateField()
    expires_on = models.DateField()  # the last day on which it is valid

    revoked_at = models.DateTimeField(null=True)
    revoked_by_name = models.CharField(max_length=MAX_NAME, blank=True)
    revoked_because = models.CharField(max_length=MAX_NOTE, blank=True)
    erased_at = models.DateTimeField(null=True)  # the row stays, so that every serial number is accounted for

    objects = CertificateQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.serial

    @property
    def serial(self) -> str:
        count = f"{self.issued_on.year}-{self.pk:05}"
        return f"{count}-{self.serial_suffix}" if self.serial_suffix else count

    @property
    def zone(self) -> ZoneInfo:
        if not self.time_zone and self.school_class:
            return self.school_class.zone
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    @property
    def valid_from(self) -> date:
        return self.passed_on or self.issued_on

    @property
    def status(self) -> Status:
        if self.revoked_at:
            return Status.REVOKED
        return Status.EXPIRED if self.days_left < 0 else Status.VALID

    @property
    def days_left(self) -> int:
        return (self.expires_on - timezone.localdate(timezone=self.zone)).days

    @property
    def words(self) -> dict[str, str]:
        return dict(self.wording.get(translation.get_language()) or self.wording[settings.LANGUAGE_CODE])

    @property
    def house_rules(self) -> str:
        return _("{rulebook}, version {number} of {day}").format(
            rulebook=self.words["rulebook"], number=self.house_version, day=when(self.house_dated, "day")
        )

    @property
    def public_path(self) -> str:
        return reverse("verify", args=[self.token])


class Renewal(models.Model):
    """The exam whose pass earns a certificate's successor."""

    certificate = models.OneToOneField(Certificate, models.CASCADE, related_name="renewal")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="renewals")

    def __str__(self) -> str:
        return f"renewal {self.pk}"


class KeptName(models.Model):
    """A deleted account whose supervised exams and certificates still bear its name."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="kept_name")
    name = models.CharField(max_length=MAX_NAME)
    student_id = models.CharField(max_length=60, blank=True)
    deleted_at = models.DateTimeField(default=timezone.now)
    until = models.DateField(db_index=True)

    def __str__(self) -> str:
        return self.name
