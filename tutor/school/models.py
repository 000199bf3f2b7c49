from typing import Any, Self
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone

from tutor.accounts.alphabet import ListedSortNameField
from tutor.accounts.codes import CLASS_CODE, new_code, write_code
from tutor.accounts.models import MAX_NAME, User
from tutor.drills.syllabus import Syllabus
from tutor.stud.house import HouseRules, read_house_rules

MAX_TRAINEES = 2000


def new_class_code() -> str:
    return new_code(CLASS_CODE)


class SchoolClassQuerySet(models.QuerySet["SchoolClass"]):
    def taught_by(self, user: User) -> Self:
        return self.filter(instructors=user)

    def attended_by(self, user: User) -> Self:
        return self.filter(enrolments__user=user, archived=False)


class SchoolClass(models.Model):
    name = models.CharField(max_length=100)
    instructors = models.ManyToManyField(User, related_name="classes_taught")
    # Colleagues share their drill sets, so nobody becomes one without accepting.
    invited = models.ManyToManyField(User, related_name="classes_offered")
    code = models.CharField(max_length=CLASS_CODE, unique=True, default=new_class_code)
    open_to_join = models.BooleanField(default=True)
    archived = models.BooleanField(default=False)
    is_sample = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=60, blank=True)  # blank for the server's
    stored_syllabus = models.JSONField(default=dict)
    # The house's own paragraph number and note, by the id of the rule that they belong to.
    stored_notes = models.JSONField(default=dict)

    objects = SchoolClassQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def syllabus(self) -> Syllabus:
        return Syllabus.from_stored(self.stored_syllabus)

    @property
    def zone(self) -> ZoneInfo:
        """The one in which its dates are typed, shown and printed, wherever the reader is."""
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    @property
    def written_code(self) -> str:
        return write_code(self.code)

    def places(self) -> list["Membership"]:
        """Its members, and then those who were removed, without deleted accounts."""
        return [
            *self.enrolments.filter(user__is_active=True).select_related("user"),
            *self.removals.filter(user__is_active=True).select_related("user"),
        ]


class HouseVersion(models.Model):
    """A class's house rules and notes as they stood at one save. It never changes."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="house_versions")
    number = models.PositiveIntegerField()
    saved_at = models.DateTimeField(default=timezone.now)
    saved_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    stored_house = models.JSONField()
    stored_notes = models.JSONField(default=dict)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["school_class", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"version {self.number}"

    @property
    def house(self) -> HouseRules:
        return read_house_rules(self.stored_house)


class Membership(models.Model):
    """What a class knows of one trainee."""

    # The reverse names are `enrolments` and `removals`.
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="%(class)ss")
    user = models.ForeignKey(User, models.CASCADE, related_name="%(class)ss")
    # As on the roster, as typed on joining, or as an instructor has put it since. The trainee cannot change it.
    listed_name = models.CharField(max_length=MAX_NAME, blank=True)
    sort_name = ListedSortNameField(default="", editable=False)
    student_id = models.CharField(max_length=60, blank=True)
    extra_time = models.PositiveSmallIntegerField(default=0)  # per cent, on all timed work
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        ordering = ["sort_name", "pk"]

    def __str__(self) -> str:
        return self.name_on_record

    def save(self, *, update_fields: Any = None, **options: Any) -> None:
        if self._state.adding and not self.listed_name and self.user.is_active:
            self.listed_name = str(self.user)
        if update_fields and "listed_name" in update_fields:
            update_fields = [*update_fields, "sort_name"]
        super().save(update_fields=update_fields, **options)

    @property
    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("listed_name", "student_id", "extra_time", "joined_at")}

    @property
    def name_on_record(self) -> str:
        """Their one name in the class. Only a deleted account is listed under none."""
        return self.listed_name or str(self.user)


class Enrolment(Membership):
    """A present member."""

    class Meta(Membership.Meta):
        constraints = [models.UniqueConstraint(fields=["school_class", "user"], name="enrolled_once")]


class Removal(Membership):
    """The place of someone whom an instructor has removed. Only an instructor can give it back."""

    class Meta(Membership.Meta):
        constraints = [models.UniqueConstraint(fields=["school_class", "user"], name="removed_once")]


def class_of(user: User | None) -> SchoolClass | None:
    """The class whose rules a trainee follows: the one that they joined last."""
    if user is None or user.is_visitor:
        return None
    return SchoolClass.objects.attended_by(user).order_by("-enrolments__pk").first()


def syllabus_of(user: User | None) -> Syllabus:
    if school_class := class_of(user):
        return school_class.syllabus
    return Syllabus.from_stored(user.syllabus if user else {})
