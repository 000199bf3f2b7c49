"""A sitting is one trainee's run of questions, with its mark."""

from datetime import datetime, timedelta
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.syllabus import Syllabus
from tutor.library.items import Recipe
from tutor.rulebook.lessons import LESSONS
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.conditions import Conditions
from tutor.sittings.models.questions import StoredHand
from tutor.sittings.parts import Part, mark_of, share_right
from tutor.sittings.pass_rule import shortfalls_of
from tutor.sittings.shortfalls import Requirement, Shortfall, in_brief, in_sentences
from tutor.sittings.terms import BOX_SHARE, EXAM_WITH_THE_BOX, TERMS, Kind, Terms
from tutor.sittings.titles import shown_title

MAX_NOTE = 300
# The columns from which a finished sitting's mark follows.
MARK_COLUMNS = (
    "kind",
    "right",
    "total",
    "box_right",
    "box_total",
    "weighted_right",
    "weighted_total",
    "paper_length",
    "box_is_due",
    "passed",
)
_TIMED_KINDS = [kind.value for kind, terms in TERMS.items() if terms.can_run_out]
_MAY_RUN_OUT = models.Q(finished_at=None) & (models.Q(kind__in=_TIMED_KINDS) | models.Q(assignment__isnull=False))
# A due date that is days away needs no countdown.
_CLOCK_FROM = timedelta(hours=5)


class Countdown(NamedTuple):
    deadline: datetime
    milliseconds: int


class SittingQuerySet(models.QuerySet["Sitting"]):
    def may_run_out(self) -> Self:
        """The unfinished ones that are timed or assigned. An index holds them."""
        return self.filter(_MAY_RUN_OUT)

    def with_terms(self) -> Self:
        """Ready to be asked for terms and deadlines, with no more queries."""
        enrolments = Enrolment.objects.filter(
            user=models.OuterRef("user"), school_class=models.OuterRef("school_class")
        )
        return self.prefetch_related("assignment").annotate(
            extra_time_in_class=models.Subquery(enrolments.order_by().values("extra_time"))
        )


class Sitting(models.Model):
    """Its questions are either all issued at the start, or dealt one by one, as its kind says."""

    user = models.ForeignKey(User, models.CASCADE, related_name="sittings", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)  # see `kinds.kind_of`
    title = models.CharField(max_length=150, blank=True)  # its assignment's, or its live class's
    title_key = models.CharField(max_length=60, blank=True, default="", db_default="")  # see `sittings.titles`
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True)  # for assigned and live work
    # This package, and those up to `courses`, ask it nothing but through `conditions`.
    assignment = models.ForeignKey("courses.Assignment", models.CASCADE, null=True, related_name="sittings")
    is_another_try = models.BooleanField(default=False)  # given by the instructor, whatever the tries and the date
    stored_syllabus = models.JSONField(default=dict)
    start_key = models.CharField(max_length=32, blank=True, db_default="")  # see `start.Wanted.key`
    subject = models.CharField(max_length=80, blank=True, db_default="")  # a round's, as `Recipe.about` takes it
    lesson = models.CharField(max_length=40, blank=True)
    # The lessons that have since been split off it. It asked their steps too, so finishing it finishes them.
    split_lessons = models.JSONField(default=list, db_default=[])
    whole_hand = models.ForeignKey(StoredHand, models.PROTECT, null=True, related_name="sittings")  # to be saved
    length = models.PositiveIntegerField(null=True)  # None when it is endless
    difficulty = models.PositiveSmallIntegerField(default=0)  # a round's, as an index of DIFFICULTIES
    paper_length = models.PositiveIntegerField(null=True)  # in an exam that ends in the box: the questions before it
    box_is_due = models.BooleanField(default=False)  # hands are still to be dealt in the box, so it cannot be passed

    started_at = models.DateTimeField(default=timezone.now)
    clock_stopped_at = models.DateTimeField(null=True)  # it was closed then, has been reopened, and awaits the trainee
    clock_stood_still = models.DurationField(default=timedelta)
    minutes_added = models.PositiveSmallIntegerField(default=0, db_default=0)  # by the instructor, in the room
    finished_at = models.DateTimeField(null=True)
    ran_out = models.BooleanField(default=False)  # the clock finished it, not the trainee
    keys_shown = models.BooleanField(default=False)  # it has been reviewed since it finished
    was_unhurried = models.BooleanField(default=False, db_default=False)  # some of its box had no time pressure

    # The mark, and the standard that it was marked against.
    right = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    box_right = models.PositiveIntegerField(default=0)  # of what follows the paper, which the two above leave out
    box_total = models.PositiveIntegerField(default=0)
    # Off for a mark from when every act counted alike. It is marked that way again after a void or a new pass mark.
    weighs_duties = models.BooleanField(default=True, db_default=True)
    weighted_right = models.PositiveIntegerField(default=0, db_default=0)  # of its dealing, if that was weighed
    weighted_total = models.PositiveIntegerField(default=0, db_default=0)
    stored_shortfalls = models.JSONField(default=list)  # those that the counts do not show
    passed = models.BooleanField(null=True)
    pass_mark = models.PositiveSmallIntegerField(null=True)
    topic_minimum = models.PositiveSmallIntegerField(default=0)

    objects = SittingQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["user", "kind", "finished_at"]),
            models.Index(fields=["id"], condition=_MAY_RUN_OUT, name="may_run_out"),
        ]

    def __str__(self) -> str:
        if self.title:
            return shown_title(self.title, self.title_key)
        if self.lesson in LESSONS:
            return str(LESSONS[self.lesson].title)
        recipe = Recipe.about(self.subject)
        is_named = recipe.drill or recipe.rule or recipe.misconception in MISCONCEPTIONS
        return recipe.title if is_named else str(self.get_kind_display())

    @property
    def syllabus(self) -> Syllabus:
        """As it was at the start."""
        return Syllabus.from_stored(self.stored_syllabus)

    @property
    def is_assigned(self) -> bool:
        return self.assignment_id is not None

    @property
    def conditions(self) -> Conditions:
        if self.assignment:
            return self.assignment.conditions_of(self)
        return Conditions(EXAM_WITH_THE_BOX if self.paper_length else TERMS[Kind(self.kind)])

    @property
    def terms(self) -> Terms:
        return self.conditions.terms

    @cached_property
    def extra_time_in_class(self) -> int | None:
        return extra_time_of(self.user_id, self.school_class_id)

    @property
    def deadline(self) -> datetime | None:
        """From the terms and the trainee's extra time as they are now."""
        terms = self.terms
        if not terms.minutes:
            return terms.due_at
        start = self.started_at + self.clock_stood_still
        if self.clock_stopped_at:
            start += timezone.now() - self.clock_stopped_at
        extra_time = self.extra_time_in_class if self.school_class_id else extra_time_of(self.user_id)
        return terms.closes_at(start, extra_time or 0, self.minutes_added)

    @property
    def countdown(self) -> Countdown | None:
        now, deadline = timezone.now(), None if self.finished_at else self.deadline
        if deadline is None or deadline - now >= _CLOCK_FROM:
            return None
        return Countdown(deadline, max(0, round((deadline - now) / timedelta(milliseconds=1))))

    def is_overdue(self, now: datetime) -> bool:
        deadline = None if self.finished_at else self.deadline
        return deadline is not None and now > deadline

    @property
    def shows_keys(self) -> bool:
        """Whether the trainee may see the keys of its released attempts."""
        if not self.terms.is_exam:
            return True
        return self.finished_at is not None and not self.conditions.holds_keys

    @property
    def may_be_reopened(self) -> bool:
        """Whether a later due date would give it back. A pass is never put at risk."""
        return self.is_assigned and self.ran_out and not (self.keys_shown or self.passed)

    def review_address(self, number: int) -> str:
        query = {"review": "1"} if self.may_be_reopened else None
        return reverse("question", args=[self.pk, number], query=query)

    @property
    def parts(self) -> list[Part]:
        """Of its stored mark. Dealing scores by the weights of its duties, if it was weighed."""
        accuracy = share_right(self.right, self.total)
        weighed = share_right(self.weighted_right, self.weighted_total)
        if not self.paper_length:
            return [Part(accuracy if weighed is None else weighed, is_finished=not self.box_is_due)]
        dealing = share_right(self.box_right, self.box_total) if weighed is None else weighed
        return [
            Part(accuracy, 100 - BOX_SHARE, Requirement.QUESTIONS),
            Part(dealing, BOX_SHARE, Requirement.DEALING, is_finished=not self.box_is_due),
        ]

    @property
    def last_part(self) -> Part:
        return self.parts[-1]

    @property
    def is_in_parts(self) -> bool:
        return len(self.parts) > 1

    @property
    def is_weighed(self) -> bool:
        """Whether its dealing, if it has any, is marked by the weights of a dealer's duties."""
        return self.pass_mark is not None and self.weighs_duties

    @property
    def mark(self) -> Fraction | None:
        return mark_of(self.parts)

    @property
    def score(self) -> float | None:
        mark = self.mark
        return None if mark is None else float(mark)

    @property
    def is_cut_short(self) -> bool:
        """A shift that closed before its end. The share of its acts that were right is no mark."""
        return self.finished_at is not None and not self.parts[0].is_finished

    @property
    def shortfalls(self) -> list[Shortfall]:
        """All that keeps its stored mark from passing."""
        if self.pass_mark is None:
            return []
        stored = [Shortfall(Requirement(one["requirement"]), one["name"]) for one in self.stored_shortfalls]
        return shortfalls_of(self.parts, self.pass_mark, stored)

    @property
    def reasons_not_passed(self) -> list[str]:
        """A sentence for each. None unless it is finished and failed."""
        has_failed = self.finished_at is not None and self.passed is False
        return in_sentences(self.shortfalls, self.pass_mark or 0) if has_failed else []

    @property
    def why_not_passed(self) -> str:
        return " ".join(self.reasons_not_passed)

    @property
    def why_not_passed_in_brief(self) -> str:
        return in_brief(self.shortfalls, self.pass_mark or 0) if self.reasons_not_passed else ""


def fetch_conditions(sittings: list[Sitting]) -> None:
    """For many at once, in one query."""
    models.prefetch_related_objects(sittings, "assignment")


def extra_time_of(user_id: int, class_id: int | None = None) -> int:
    """In per cent. For their own practice, it is that of the class whose rules they follow."""
    enrolments = Enrolment.objects.filter(user=user_id).order_by("-pk")
    theirs = enrolments.filter(school_class=class_id) if class_id else enrolments.filter(school_class__archived=False)
    return theirs.values_list("extra_time", flat=True).first() or 0
