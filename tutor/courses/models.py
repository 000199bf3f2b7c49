from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.codes import EXAM_CODE
from tutor.accounts.models import MAX_NAME, User
from tutor.box.levels import Level
from tutor.box.shifts import ShiftOptions
from tutor.library.house_mismatches import Mismatch, mismatches
from tutor.library.items import Item, Recipe, fixed_questions, is_fixed, read_item
from tutor.library.voided import without_voided
from tutor.school.models import SchoolClass
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.terms import TERMS, TOPIC_MINIMUM, Kind, Terms
from tutor.sittings.titles import in_the_readers_language

_A_ROUND = 10


def a_round_of(drill: str) -> Recipe:
    """A drill that is assigned by itself."""
    return Recipe(_A_ROUND, drill=drill)


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def given_to(self, user: User) -> Self:
        """In an archived class too, where only their marks are left to see."""
        theirs = models.Q(for_everyone=True) | models.Q(pk__in=user.assignments.values("pk"))
        opened = models.Q(opens_at=None) | models.Q(opens_at__lte=timezone.now())
        on_offer = opened & models.Q(withdrawn=False)
        begun = models.Q(pk__in=user.sittings.exclude(assignment=None).values("assignment"))
        return self.filter(theirs, on_offer | begun, school_class__in=user.enrolments.values("school_class"))

    def keeping_secret(self, questions: Collection[str]) -> list["Assignment"]:
        """The exams that ask any of these fixed questions and can still be sat, unless their keys are released."""
        if not questions:
            return []
        exams = self.filter(as_exam=True, keys_released=False).select_related("school_class")
        return [exam for exam in exams if not exam.fixed_questions.isdisjoint(questions) and exam.can_still_be_sat]


class Assignment(models.Model):
    """A lesson, a set, a shift, or with none of these a mixed exam. It keeps its own copy of a set's items."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=150)
    lesson = models.CharField(max_length=40, blank=True)
    stored_items = models.JSONField(default=list)
    shift_level = models.CharField(max_length=10, blank=True)  # a Level
    shift_minutes = models.PositiveSmallIntegerField(default=0)  # none is one hand
    shift_rotates = models.BooleanField(default=False)
    as_exam = models.BooleanField(default=False)
    questions_only = models.BooleanField(default=False)  # a mixed exam without its hands in the box
    hides_totals = models.BooleanField(default=False)
    allows_unhurried = models.BooleanField(default=False)  # in the box, anyone may choose No time pressure
    is_recertification = models.BooleanField(default=False)  # no part of the course's plan or final mark
    is_supervised = models.BooleanField(default=False)  # an exam that is sat in the room, with a code
    for_everyone = models.BooleanField(default=True)
    trainees = models.ManyToManyField(User, related_name="assignments")
    opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    accepts_late = models.BooleanField(default=True)
    minutes = models.PositiveSmallIntegerField(null=True)
    tries = models.PositiveSmallIntegerField(null=True)
    pass_mark = models.PositiveSmallIntegerField(default=80)
    another_try_for = models.ManyToManyField(User, related_name="other_tries")  # until they start it
    withdrawn = models.BooleanField(default=False)  # nobody can begin it any more, and its marks stay
    keys_released = models.BooleanField(default=False)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return in_the_readers_language(self.title)

    @property
    def items(self) -> list[Item]:
        return [read_item(stored) for stored in self.stored_items]

    @property
    def is_mixed_exam(self) -> bool:
        return not (self.lesson or self.stored_items or self.shift_level)

    @property
    def shift(self) -> ShiftOptions | None:
        """What a new try deals. One that has begun keeps its own level and length."""
        if not self.shift_level:
            return None
        rotates = self.shift_rotates and len(self.school_class.syllabus.games) > 1
        return ShiftOptions.assigned(Level(self.shift_level), self.shift_minutes, rotates=rotates)

    @property
    def ends_in_the_box(self) -> bool:
        return self.is_mixed_exam and not self.questions_only and self.school_class.syllabus.has_the_core

    @property
    def kind(self) -> Kind:
        if self.shift_level:
            return Kind.SHIFT
        return Kind.LESSON if self.lesson else Kind.EXAM if self.as_exam or self.is_mixed_exam else Kind.SET

    @cached_property
    def terms(self) -> Terms:
        return replace(
            TERMS[self.kind],
            minutes=self.minutes,
            due_at=None if self.accepts_late else self.due_at,
            pass_mark=self.pass_mark,
            topic_minimum=min(TOPIC_MINIMUM, self.pass_mark) if self.is_mixed_exam else 0,
            keys_wait_for_class=self.as_exam and any(map(is_fixed, self.items)),
            allows_totals=not self.hides_totals,
            allows_unhurried=self.allows_unhurried,
        )

    @property
    def terms_of_another_try(self) -> Terms:
        return replace(self.terms, due_at=None)

    def hands_under_other_rules(self) -> list[Mismatch]:
        """Re-keying makes a new question, so one that is void is left alone, and stays void."""
        found = mismatches(self.items, self.school_class.syllabus.house)
        asked = without_voided([one.item for one in found], self.school_class) if found else []
        return [one for one in found if one.item in asked]

    def is_past_due(self, at: datetime | None = None) -> bool:
        return self.due_at is not None and (at or timezone.now()) > self.due_at

    @property
    def has_opened(self) -> bool:
        return self.opens_at is None or self.opens_at <= timezone.now()

    @property
    def is_closed(self) -> bool:
        return self.withdrawn or self.school_class.archived or (self.is_past_due() and not self.accepts_late)

    @cached_property
    def can_still_be_sat(self) -> bool:
        """It makes no difference that all have sat it, since someone may yet join the class."""
        if not self.is_closed:
            return True
        members = User.objects.filter(enrolments__school_class=self.school_class_id, is_active=True)
        unfinished = self.sittings.filter(finished_at=None, user__in=members).with_terms()
        if any(not sitting.is_overdue(timezone.now()) for sitting in unfinished):
            return True
        return not self.school_class.archived and members.filter(other_tries=self).exists()

    @cached_property
    def fixed_questions(self) -> set[str]:
        return set(fixed_questions(self.items).values())

    @cached_property
    def holds_keys(self) -> bool:
        """An exam keeps its keys while it, or any class's exam that shares a question, can still be sat."""
        if self.keys_released or not self.terms.keys_wait_for_class:
            return False
        return self.can_still_be_sat or self.shares_questions_with_an_open_exam

    @property
    def shares_questions_with_an_open_exam(self) -> bool:
        return bool(Assignment.objects.exclude(pk=self.pk).keeping_secret(self.fixed_questions))

    @cached_property
    def withheld_items(self) -> set[str]:
        """Practice shows keys at once, so it leaves out these, which an exam keeps secret."""
        return set() if self.as_exam else secret_items(self.items)


def secret_items(items: Iterable[Item]) -> set[str]:
    """The digests of those that an exam keeps secret."""
    questions = fixed_questions(items)
    exams = Assignment.objects.keeping_secret(set(questions.values()))
    return {digest for digest, question in questions.items() if any(question in exam.fixed_questions for exam in exams)}


class Door(models.Model):
    """The code that lets trainees into a supervised exam. It exists from when the instructor opens the exam."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=EXAM_CODE)
    closes_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"door {self.pk}"


class Desk(models.Model):
    """The device on which one trainee sits a supervised exam, and what its page has reported."""

    sitting = models.OneToOneField(Sitting, models.CASCADE, primary_key=True, related_name="+")
    device = models.CharField(max_length=64)  # a digest of its cookie
    move_code = models.CharField(max_length=EXAM_CODE, blank=True)  # it brings the exam to another device, once
    moves = models.PositiveSmallIntegerField(default=0)
    other_device_at = models.DateTimeField(null=True)  # when another last asked for the exam
    heard_at = models.DateTimeField(default=timezone.now)
    sent_at = models.BigIntegerField(default=0)  # of the last signal, by the device's clock, to put signals in order
    away_since = models.DateTimeField(null=True)
    was_idle = models.BooleanField(default=False)  # the page was not touched for a while before it was left
    absences = models.JSONField(default=list)  # each has "at", "seconds" and "was_idle"
    ended_by_name = models.CharField(max_length=MAX_NAME, blank=True)  # the instructor, if one finished it early

    def __str__(self) -> str:
        return f"desk {self.pk}"


class DisputeQuerySet(models.QuerySet["Dispute"]):
    def raised_in(self, school_class: SchoolClass) -> Self:
        """By those who are still in it."""
        theirs = self.filter(school_class=school_class, attempt__user__enrolments__school_class=school_class)
        return theirs.select_related("attempt__question")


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

    objects = DisputeQuerySet.as_manager()

    def __str__(self) -> str:
        return f"dispute {self.pk}"
