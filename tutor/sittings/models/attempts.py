"""An attempt is a question put to one trainee, and their first answer to it."""

from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from tutor.accounts.models import User
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.planned import HandIdentity, Origin
from tutor.mastery.record import Result
from tutor.school.models import SchoolClass
from tutor.sittings.models.questions import StoredQuestion
from tutor.sittings.models.sittings import Sitting


class Exclusion(models.TextChoices):
    """Why an attempt counts for nothing."""

    VOID = "void", _("Void")
    UNGRADED = "ungraded", _("Not graded")  # no rulebook settles it
    SECOND_VOTE = "second-vote", _("Second vote")
    NOT_REACHED = "not-reached", _("No answer")  # a race ended first, or a placement check left it out
    PROMPTED = "prompted", _("Prompted")  # the box lit it up first
    DEALT_AGAIN = "dealt-again", _("Dealt again")  # the trainee had seen the hand's review


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def waiting(self) -> Self:
        """Those that are still to be asked."""
        return self.filter(answered_at=None, released_at=None).exclude(excluded=Exclusion.VOID)

    def released(self) -> Self:
        """Those that pages and reports list."""
        unlisted = [Exclusion.SECOND_VOTE, Exclusion.NOT_REACHED]
        return self.filter(released_at__isnull=False).exclude(excluded__in=unlisted)

    def marked(self) -> Self:
        """Those that make up a mark, where no answer is a wrong one, and so is a prompted one."""
        return self.filter(released_at__isnull=False, excluded__in=["", Exclusion.PROMPTED])

    def counted(self) -> Self:
        """Those that make up a trainee's record."""
        return self.marked().filter(answered_at__isnull=False, excluded="")

    def seen_by(self, school_class: SchoolClass) -> Self:
        """A trainee's own practice and their work for this class, but not their work for another."""
        ours = models.Q(sitting__school_class=None) | models.Q(sitting__school_class=school_class)
        return self.released().filter(ours, user__in=school_class.enrolments.values("user"))


class Attempt(models.Model):
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="attempts", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="attempts", db_index=False)
    number = models.PositiveIntegerField()
    question = models.ForeignKey(StoredQuestion, models.PROTECT, related_name="attempts")
    # Its Origin.
    item = models.CharField(max_length=16, blank=True)
    real_hand = models.PositiveBigIntegerField(null=True)
    point = models.PositiveSmallIntegerField(null=True)
    step = models.CharField(max_length=80, blank=True, db_default="")
    shown_at = models.DateTimeField(null=True)

    answered_at = models.DateTimeField(null=True)
    answer = models.JSONField(null=True)
    right = models.BooleanField(null=True)
    milliseconds = models.PositiveIntegerField(null=True)
    misconceptions = models.JSONField(default=list)  # those that give this answer, the likeliest first
    day = models.DateField(null=True)
    # From then on it shows in reports and counts. Closing a sitting releases its unanswered questions too.
    released_at = models.DateTimeField(null=True)
    excluded = models.CharField(max_length=12, choices=Exclusion, blank=True)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sitting", "number"], name="one_question_a_place")]
        indexes = [
            models.Index(fields=["user", "id"]),
            models.Index(fields=["user", "day"], name="by_day"),
            models.Index(fields=["user", "id"], condition=models.Q(right=False), name="mistakes"),
            models.Index(fields=["sitting", "number"], condition=models.Q(answered_at=None), name="unanswered"),
            models.Index(fields=["item"], condition=~models.Q(item=""), name="authored"),
        ]

    def __str__(self) -> str:
        return str(self.question)

    @property
    def origin(self) -> Origin:
        return Origin(self.item, self.real_hand, self.point, self.step)

    @property
    def review_address(self) -> str:
        return self.sitting.review_address(self.number)

    @property
    def address_among_mistakes(self) -> str:
        return reverse("question", args=[self.sitting_id, self.number], query={"mistakes": "1"})

    @property
    def is_open(self) -> bool:
        return self.answered_at is None and self.released_at is None

    @property
    def shows_key(self) -> bool:
        """Whether the trainee may see it, once the attempt is released."""
        return self.sitting.shows_keys and not (self.item and self.item in self.sitting.conditions.withheld_items)

    @property
    def is_void(self) -> bool:
        return self.excluded == Exclusion.VOID

    @property
    def is_right_unaided(self) -> bool:
        return bool(self.right) and self.excluded != Exclusion.PROMPTED

    @property
    def verdict(self) -> str:
        if self.excluded:
            return str(Exclusion(self.excluded).label)
        if self.right is None:
            return str(_("No answer"))
        return pgettext("one answer", "Right") if self.right else str(_("Wrong"))

    @property
    def misconception(self) -> Misconception | None:
        return next((MISCONCEPTIONS[slug] for slug in self.misconceptions if slug in MISCONCEPTIONS), None)

    def result(self) -> Result:
        if self.released_at is None or self.day is None:
            raise ValueError("the attempt is not a released answer")
        return Result(
            drill=self.question.drill,
            rule=self.question.rule,
            hand=HandIdentity(self.question.hand_identity),
            right=bool(self.right),
            milliseconds=self.milliseconds or 0,
            at=self.released_at,
            day=self.day,
            traps=list(self.question.content["traps"]),
            fell_for=self.misconceptions,
            is_routine=self.question.is_routine,
        )
