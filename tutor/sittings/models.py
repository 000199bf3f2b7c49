from datetime import datetime
from functools import cached_property
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.drills.catalogue import ASKED_BY
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.rules import rule_title
from tutor.mastery.record import Record, Result
from tutor.rulebook.lessons import LESSONS, Lesson, lessons_in
from tutor.school.models import Enrolment, SchoolClass
from tutor.stud.rules import Rule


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


class Sitting(models.Model):
    """A run of questions. Either they are all issued at the start, or `source` deals them one by one."""

    user = models.ForeignKey(User, models.CASCADE, related_name="sittings", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=150, blank=True)  # an instructor's
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True)  # for assigned and live work
    source = models.JSONField(default=dict)
    lesson = models.CharField(max_length=40, blank=True)
    phh = models.TextField(blank=True)  # the whole hand, where one is being dealt
    length = models.PositiveIntegerField(null=True)  # None when it is endless
    pass_mark = models.PositiveSmallIntegerField(null=True)  # per cent
    topic_minimum = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)
    review_at = models.DateTimeField(null=True)  # until then, classmates may be sitting the same questions
    finished_at = models.DateTimeField(null=True)
    right = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    passed = models.BooleanField(null=True)

    class Meta:
        indexes = [models.Index(fields=["user", "kind", "finished_at"])]

    def __str__(self) -> str:
        if self.title:
            return self.title
        if self.lesson in LESSONS:
            return str(LESSONS[self.lesson].title)
        if self.source.get("misconception") in MISCONCEPTIONS:
            return str(MISCONCEPTIONS[self.source["misconception"]].name)
        if self.source.get("rule"):
            return rule_title(Rule(self.source["rule"]))
        return str(ASKED_BY[self.source["drill"]].title if self.source.get("drill") else self.get_kind_display())

    @property
    def syllabus(self) -> Syllabus:
        return Syllabus.from_stored(self.source.get("syllabus", {}))

    @property
    def withholds_feedback(self) -> bool:
        return self.kind == Kind.EXAM and self.finished_at is None

    @property
    def withholds_keys(self) -> bool:
        return self.withholds_feedback or (self.review_at is not None and timezone.now() < self.review_at)

    @property
    def score(self) -> float | None:
        return self.right / self.total if self.total else None

    def is_overdue(self, now: datetime) -> bool:
        return self.finished_at is None and self.deadline is not None and now > self.deadline


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def counted(self) -> Self:
        return self.filter(credited_at__isnull=False, voided=False)

    def reviewable(self) -> Self:
        """Those whose key the trainee may see."""
        return self.filter(credited_at__isnull=False).exclude(sitting__review_at__gt=timezone.now())

    def seen_by(self, school_class: SchoolClass) -> Self:
        """A trainee's own practice and their work for this class, but not their work for another."""
        ours = models.Q(sitting__school_class=None) | models.Q(sitting__school_class=school_class)
        return self.filter(ours, user__in=school_class.enrolments.values("user"), credited_at__isnull=False)


class Attempt(models.Model):
    """A question, stored whole as it was issued, and the first answer to it."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="attempts", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="attempts", db_index=False)
    number = models.PositiveIntegerField()
    stored_question = models.JSONField()
    drill = models.CharField(max_length=30)
    rule = models.CharField(max_length=40, blank=True)
    hand = models.CharField(max_length=12)  # a digest, to tell hands apart
    origin = models.CharField(max_length=30, blank=True)  # the authored question, live round or real hand
    traps = models.JSONField(default=list)
    shown_at = models.DateTimeField(null=True)

    answered_at = models.DateTimeField(null=True)
    answer = models.JSONField(null=True)
    right = models.BooleanField(null=True)
    milliseconds = models.PositiveIntegerField(null=True)
    misconceptions = models.JSONField(default=list)  # those that give this answer, the likeliest first
    day = models.DateField(null=True)
    credited_at = models.DateTimeField(null=True)  # later than the answer, where progress would give the key away
    voided = models.BooleanField(default=False)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sitting", "number"], name="one_question_a_place")]
        indexes = [
            models.Index(fields=["user", "id"]),
            models.Index(fields=["user", "id"], condition=models.Q(right=False), name="mistakes"),
            models.Index(fields=["sitting", "number"], condition=models.Q(answered_at=None), name="unanswered"),
        ]

    def __str__(self) -> str:
        return self.stored_question["notes"].get("title") or (rule_title(Rule(self.rule)) if self.rule else self.drill)

    @cached_property
    def question(self) -> Question:
        return Question.from_stored(self.stored_question)

    @property
    def misconception(self) -> object:
        return next((MISCONCEPTIONS[slug].name for slug in self.misconceptions if slug in MISCONCEPTIONS), "")

    def result(self) -> Result:
        if self.credited_at is None or self.day is None:
            raise ValueError("the attempt is not credited")
        return Result(
            self.drill,
            self.rule,
            self.hand,
            bool(self.right),
            self.milliseconds or 0,
            self.credited_at,
            self.day,
            self.traps,
            self.misconceptions,
        )


class Progress(models.Model):
    """The trainee's Record. Its row is also the lock under which their attempts are credited."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    stored_record = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"progress of {self.user_id}"

    @cached_property
    def record(self) -> Record:
        return Record.from_stored(self.stored_record)


def attempt_of(user: User, sitting_id: int, number: int) -> Attempt | None:
    """With its sitting. In SQL, since the ORM takes a tenth of an answer's time to build the join."""
    if max(sitting_id, number) >= 2**63:
        return None
    own = "SELECT * FROM practice_attempt WHERE user_id = %s AND sitting_id = %s AND number = %s"
    for attempt in Attempt.objects.raw(own, [user.pk, sitting_id, number]):
        (attempt.sitting,) = Sitting.objects.raw("SELECT * FROM practice_sitting WHERE id = %s", [sitting_id])
        return attempt
    return None


def record_of(user: User | None) -> Record:
    progress = Progress.objects.filter(user=user).first() if user else None
    return progress.record if progress else Record()


def class_records(school_class: SchoolClass) -> list[tuple[Enrolment, Record]]:
    rows = Progress.objects.filter(user__enrolments__school_class=school_class)
    records = {progress.pk: progress.record for progress in rows}
    enrolments = school_class.enrolments.filter(user__is_active=True).select_related("user")
    return [(one, records.get(one.user_id) or Record()) for one in enrolments]


def lessons_done(user: User | None) -> set[str]:
    if user is None:
        return set()
    return set(
        user.sittings.filter(kind=Kind.LESSON, finished_at__isnull=False).values_list("lesson", flat=True).distinct()
    )


def lessons_left(user: User | None, syllabus: Syllabus) -> list[Lesson]:
    done = lessons_done(user)
    return [lesson for lesson in lessons_in(syllabus) if lesson.slug not in done]


def personal_best(user: User) -> int | None:
    best: int | None = user.sittings.filter(kind=Kind.SPEED, finished_at__isnull=False).aggregate(
        best=models.Max("right")
    )["best"]
    return best
