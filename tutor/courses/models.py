from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Self

from django.core.validators import BaseValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.codes import EXAM_CODE
from tutor.accounts.models import MAX_NAME, User
from tutor.box.levels import Level
from tutor.box.shifts import ShiftOptions
from tutor.courses.conditions import AssignedConditions
from tutor.courses.practicals.checklist import Point
from tutor.library.house_mismatches import Mismatch, mismatches
from tutor.library.items import Item, Recipe, fixed_questions, is_fixed, read_item
from tutor.library.voided import without_voided
from tutor.school.models import SchoolClass
from tutor.sittings.models import Attempt, MarkChange, Sitting
from tutor.sittings.terms import PASS_MARK, TERMS, TOPIC_MINIMUM, Kind, Terms
from tutor.sittings.titles import shown_title

MAX_TITLE = 100
USUAL_MONTHS = 12
USUAL_YEARS = 5
_A_ROUND = 10


def a_round_of(drill: str) -> Recipe:
    """A drill that is assigned by itself."""
    return Recipe(_A_ROUND, drill=drill)


def _between(least: int, most: int) -> list[BaseValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class WorkKind(models.TextChoices):
    LESSON = "lesson"
    SET = "set"  # a drill set, or a round of one drill
    SHIFT = "shift"
    EXAM = "exam"  # on the whole syllabus
    RECERTIFICATION = "recertification"  # such an exam, but no part of the course's plan or final mark
    PRACTICAL = "practical"  # at a real table, marked by an examiner


_SAT_AS = {WorkKind.LESSON: Kind.LESSON, WorkKind.SET: Kind.SET, WorkKind.SHIFT: Kind.SHIFT}


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def theory(self) -> Self:
        """All that a trainee does in the app."""
        return self.exclude(kind=WorkKind.PRACTICAL)

    def practicals(self) -> Self:
        return self.filter(kind=WorkKind.PRACTICAL)

    def recertifications(self) -> Self:
        return self.filter(kind=WorkKind.RECERTIFICATION)

    def of_the_course(self) -> Self:
        return self.exclude(kind=WorkKind.RECERTIFICATION)

    def theory_first(self) -> Self:
        return self.alias(is_last=models.Q(kind=WorkKind.PRACTICAL)).order_by("is_last", "pk")

    def begun(self) -> Self:
        return self.filter(models.Q(sittings__isnull=False) | models.Q(practical_results__isnull=False))

    def given_to(self, user: User) -> Self:
        """Their theory. In an archived class too, where only their marks are left to see."""
        theirs = models.Q(for_everyone=True) | models.Q(pk__in=user.assignments.values("pk"))
        opened = models.Q(opens_at=None) | models.Q(opens_at__lte=timezone.now())
        on_offer = opened & models.Q(withdrawn=False)
        begun = models.Q(pk__in=user.sittings.exclude(assignment=None).values("assignment"))
        return self.theory().filter(theirs, on_offer | begun, school_class__in=user.enrolments.values("school_class"))

    def keeping_secret(self, questions: Collection[str]) -> list["Assignment"]:
        """The exams that ask any of these fixed questions and can still be sat, unless their keys are released."""
        if not questions:
            return []
        exams = self.filter(as_exam=True, keys_released=False).select_related("school_class")
        return [exam for exam in exams if not exam.fixed_questions.isdisjoint(questions) and exam.can_still_be_sat]


class Assignment(models.Model):
    """Graded work of any kind."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=20, choices=WorkKind)
    title = models.CharField(max_length=150)
    title_key = models.CharField(max_length=60, blank=True, default="", db_default="")  # see `sittings.titles`
    for_everyone = models.BooleanField(default=True)
    trainees = models.ManyToManyField(User, related_name="assignments")
    opens_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True)
    accepts_late = models.BooleanField(default=True)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True, validators=_between(1, 600))
    tries = models.PositiveSmallIntegerField(null=True, blank=True, validators=_between(1, 99))
    pass_mark = models.PositiveSmallIntegerField(default=PASS_MARK, validators=[MaxValueValidator(100)])
    hides_totals = models.BooleanField(default=False)
    allows_unhurried = models.BooleanField(default=False)  # in the box, anyone may choose No time pressure
    another_try_for = models.ManyToManyField(User, related_name="other_tries")  # until they start it
    is_required = models.BooleanField(default=False)  # it must be passed for the certificate
    withdrawn = models.BooleanField(default=False)  # nobody can begin it any more, and its marks stay

    # Of a lesson.
    lesson = models.CharField(max_length=40, blank=True)

    # Of a set.
    stored_items = models.JSONField(default=list)  # its own copy
    as_exam = models.BooleanField(default=False)

    # Of a shift.
    shift_level = models.CharField(max_length=10, blank=True)  # a Level
    shift_minutes = models.PositiveSmallIntegerField(default=0)  # none is one hand
    shift_rotates = models.BooleanField(default=False)

    # Of an exam.
    questions_only = models.BooleanField(default=False)  # on the whole syllabus, without its hands in the box
    is_supervised = models.BooleanField(default=False)  # it is sat in the room, with a code
    keys_released = models.BooleanField(default=False)

    # Of a practical test.
    checklist = models.JSONField(default=list)  # while it is empty, the test takes only plain marks
    players = models.PositiveSmallIntegerField(null=True)  # in its scripted hand; None when it has none
    game = models.CharField(max_length=8, blank=True)
    limit = models.CharField(max_length=100, blank=True)  # see ui.limits.limit_id
    hand_seed = models.PositiveIntegerField(null=True)  # set when everyone is to deal the same hand

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return shown_title(self.title, self.title_key)

    @property
    def items(self) -> list[Item]:
        return [read_item(stored) for stored in self.stored_items]

    @property
    def points(self) -> list[Point]:
        return [Point(**point) for point in self.checklist]

    @property
    def is_lesson(self) -> bool:
        return self.kind == WorkKind.LESSON

    @property
    def is_shift(self) -> bool:
        return self.kind == WorkKind.SHIFT

    @property
    def is_practical(self) -> bool:
        return self.kind == WorkKind.PRACTICAL

    @property
    def is_recertification(self) -> bool:
        return self.kind == WorkKind.RECERTIFICATION

    @property
    def is_mixed_exam(self) -> bool:
        return self.kind in (WorkKind.EXAM, WorkKind.RECERTIFICATION)

    @property
    def is_exam(self) -> bool:
        return self.is_mixed_exam or (self.kind == WorkKind.SET and self.as_exam)

    @property
    def is_begun(self) -> bool:
        return Assignment.objects.filter(pk=self.pk).begun().exists()

    @property
    def address(self) -> str:
        """Of its results."""
        return reverse("practical" if self.is_practical else "results", args=[self.school_class_id, self.pk])

    @property
    def edit_address(self) -> str:
        route = "edit-practical" if self.is_practical else "edit-assignment"
        return reverse(route, args=[self.school_class_id, self.pk])

    @property
    def shift(self) -> ShiftOptions | None:
        """What a new try deals. One that has begun keeps its own level and length."""
        if not self.is_shift:
            return None
        rotates = self.shift_rotates and len(self.school_class.syllabus.games) > 1
        return ShiftOptions.assigned(Level(self.shift_level), self.shift_minutes, rotates=rotates)

    @property
    def ends_in_the_box(self) -> bool:
        return self.is_mixed_exam and not self.questions_only and self.school_class.syllabus.has_the_core

    @property
    def sitting_kind(self) -> Kind:
        """A practical test has no sittings, and so neither this nor `terms`."""
        return Kind.EXAM if self.is_exam else _SAT_AS[WorkKind(self.kind)]

    @cached_property
    def terms(self) -> Terms:
        return replace(
            TERMS[self.sitting_kind],
            minutes=self.minutes,
            due_at=None if self.accepts_late else self.due_at,
            pass_mark=self.pass_mark,
            topic_minimum=min(TOPIC_MINIMUM, self.pass_mark) if self.is_mixed_exam else 0,
            allows_totals=not self.hides_totals,
            allows_unhurried=self.allows_unhurried,
        )

    @property
    def terms_of_another_try(self) -> Terms:
        return replace(self.terms, due_at=None)

    def name_in(self, line: MarkChange) -> None:
        """The line keeps a copy of its title, since the log outlives it."""
        line.assignment, line.title, line.title_key = self, self.title, self.title_key

    def conditions_of(self, sitting: Sitting) -> AssignedConditions:
        return AssignedConditions(self, sitting)

    def hands_under_other_rules(self) -> list[Mismatch]:
        """Re-keying makes a new question, so one that is void is left alone, and stays void."""
        found = mismatches(self.items, self.school_class.syllabus.house)
        asked = without_voided([one.item for one in found], self.school_class) if found else []
        return [one for one in found if one.item in asked]

    @property
    def time_limits(self) -> tuple[datetime | None, int | None]:
        """All that can end a try: a date after which no work is taken, and its minutes."""
        return None if self.accepts_late else self.due_at, self.minutes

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
    def keys_wait_for_class(self) -> bool:
        """Classmates are asked the very same questions."""
        return self.as_exam and any(map(is_fixed, self.items))

    @cached_property
    def holds_keys(self) -> bool:
        """An exam keeps its keys while it, or any class's exam that shares a question, can still be sat."""
        if self.keys_released or not self.keys_wait_for_class:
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


class Requirements(models.Model):
    """What a course's certificate will say, and what it asks for besides the assignments that are required."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="requirements")
    school = models.CharField(max_length=MAX_TITLE, blank=True)  # none is issued while it is empty
    course = models.CharField(max_length=MAX_TITLE)
    valid_months = models.PositiveSmallIntegerField(default=USUAL_MONTHS)
    final_minimum = models.PositiveSmallIntegerField(null=True)  # per cent
    # The archived course whose holders are recertified in this one.
    continues = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "requirements"

    def __str__(self) -> str:
        return self.course


class ExamCode(models.Model):
    """The code that lets trainees into a supervised exam. It exists from when the instructor opens the exam."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, primary_key=True, related_name="+")
    code = models.CharField(max_length=EXAM_CODE)
    closes_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"exam code {self.pk}"


class ExamDevice(models.Model):
    """The device on which one trainee sits a supervised exam, and what its page has reported."""

    sitting = models.OneToOneField(Sitting, models.CASCADE, primary_key=True, related_name="+")
    browser = models.CharField(max_length=64)  # a digest of its cookie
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
        return f"exam device {self.pk}"


class Candidate(models.Model):
    """Who sat a supervised exam, as they were called then."""

    sitting = models.OneToOneField(Sitting, models.CASCADE, primary_key=True, related_name="candidate")
    name = models.CharField(max_length=MAX_NAME)
    student_id = models.CharField(max_length=60, blank=True)

    def __str__(self) -> str:
        return self.name


class Retention(models.Model):
    """How long a deleted account's name stays on its exams. The installation has one row, once a period is chosen."""

    years = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.years} years"


def years_kept() -> int:
    chosen = Retention.objects.first()
    return chosen.years if chosen else USUAL_YEARS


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
