from datetime import datetime
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.authoring.items import Item, has_fixed_questions, read_item
from tutor.school.models import SchoolClass
from tutor.sittings.models import Attempt, Kind, Sitting


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def given_to(self, user: User) -> Self:
        theirs = models.Q(for_everyone=True) | models.Q(pk__in=user.assignments.values("pk"))
        opened = models.Q(opens_at=None) | models.Q(opens_at__lte=timezone.now())
        return self.filter(theirs, opened, school_class__in=SchoolClass.objects.attended_by(user))


class Assignment(models.Model):
    """A lesson, a set, or with neither a mixed exam. It keeps its own copy of a set's items."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=150)
    lesson = models.CharField(max_length=40, blank=True)
    stored_items = models.JSONField(default=list)
    as_exam = models.BooleanField(default=False)
    for_everyone = models.BooleanField(default=True)
    trainees = models.ManyToManyField(User, related_name="assignments")
    opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    accepts_late = models.BooleanField(default=True)
    minutes = models.PositiveSmallIntegerField(null=True)
    tries = models.PositiveSmallIntegerField(null=True)
    pass_mark = models.PositiveSmallIntegerField(default=80)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def items(self) -> list[Item]:
        return [read_item(stored) for stored in self.stored_items]

    @property
    def is_mixed_exam(self) -> bool:
        return not self.lesson and not self.stored_items

    @property
    def kind(self) -> Kind:
        return Kind.LESSON if self.lesson else Kind.EXAM if self.as_exam or self.is_mixed_exam else Kind.SET

    @property
    def review_at(self) -> datetime | None:
        return self.due_at if self.as_exam and has_fixed_questions(self.items) else None

    def is_past_due(self, at: datetime | None = None) -> bool:
        return self.due_at is not None and (at or timezone.now()) > self.due_at

    @property
    def is_closed(self) -> bool:
        return self.is_past_due() and not self.accepts_late


class Submission(models.Model):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="submissions")
    sitting = models.OneToOneField(Sitting, models.CASCADE, related_name="submission")

    def __str__(self) -> str:
        return f"submission {self.pk}"


class VoidedQuestion(models.Model):
    """An authored question that this class is no longer asked."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="voided_questions")
    origin = models.CharField(max_length=30)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school_class", "origin"], name="voided_once")]

    def __str__(self) -> str:
        return self.origin


class Dispute(models.Model):
    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for the instructor")
        KEPT = "kept", _("The key stands")
        VOIDED = "voided", _("The question is void")

    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="dispute")
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="disputes")
    text = models.TextField()
    reply = models.TextField(blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    raised_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"dispute {self.pk}"
