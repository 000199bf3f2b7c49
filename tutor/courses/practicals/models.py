from datetime import datetime, timedelta
from fractions import Fraction

from django.core.validators import MaxValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import MAX_NAME, User
from tutor.courses.models import Assignment
from tutor.courses.practicals.checklist import Point
from tutor.courses.practicals.sheet import Sheet
from tutor.school.models import SchoolClass
from tutor.sittings.parts import Part, share_right
from tutor.sittings.pass_rule import shortfalls_of
from tutor.sittings.shortfalls import Requirement, Shortfall, in_brief, in_sentences

USUAL_PRACTICE_SHARE = 60


class PracticalResult(models.Model):
    """One try at a practical test. It has its own copy of the checklist and of the hand, so an edit of the test leaves it alone."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="practical_results")
    user = models.ForeignKey(User, models.CASCADE, related_name="practical_results")
    examiner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="practicals_examined")
    examiner_name = models.CharField(max_length=MAX_NAME)  # as it was then

    checklist = models.JSONField(default=list)  # empty for a plain mark
    script = models.JSONField(default=dict)
    entries = models.JSONField(default=dict)  # the examiner's taps and notes; see `sheet.py`

    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    # The mark, and the standard that it was marked against. A plain mark is out of 100.
    right = models.PositiveSmallIntegerField(default=0)
    total = models.PositiveSmallIntegerField(default=0)
    starred_faults = models.PositiveSmallIntegerField(default=0)
    pass_mark = models.PositiveSmallIntegerField(null=True)
    passed = models.BooleanField(null=True)

    is_cut_short = False  # as a sitting may be: an examiner must mark every point

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"practical result {self.pk}"

    @property
    def address(self) -> str:
        return reverse("practical-result", args=[self.assignment.school_class_id, self.pk])

    @property
    def sheet(self) -> Sheet:
        return Sheet([Point(**point) for point in self.checklist], self.entries)

    def age(self, at: datetime | None = None) -> int:
        """In milliseconds. Taps are dated by it, so that a phone's wrong clock does no harm."""
        return max(0, ((at or timezone.now()) - self.started_at) // timedelta(milliseconds=1))

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(self.sheet.clock_at(self.age()) // 1000, 60)
        return f"{minutes}:{seconds:02}"

    @property
    def mark(self) -> Fraction | None:
        return Fraction(self.right, self.total) if self.finished_at and self.total else None

    @property
    def score(self) -> float | None:
        return None if self.mark is None else float(self.mark)

    def judge(self) -> None:
        """By its test's pass mark as it is now."""
        self.pass_mark = self.assignment.pass_mark
        self.passed = not self._missed()

    @property
    def verdict(self) -> str:
        if self.finished_at is None:
            return _("Under way")
        return _("Passed") if self.passed else _("Not passed")

    @property
    def why_not_passed(self) -> str:
        return " ".join(in_sentences(self._shortfalls, self.pass_mark or 0))

    @property
    def why_not_passed_in_brief(self) -> str:
        return in_brief(self._shortfalls, self.pass_mark or 0) if self._shortfalls else ""

    @property
    def _shortfalls(self) -> list[Shortfall]:
        return self._missed() if self.passed is False and self.finished_at else []

    def _missed(self) -> list[Shortfall]:
        starred = [Shortfall(Requirement.NO_STARRED_FAULT)] if self.starred_faults else []
        return shortfalls_of([Part(share_right(self.right, self.total))], self.pass_mark or 0, starred)


class Weighting(models.Model):
    """What per cent of a class's final mark comes from its practical tests. Theory has the rest."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="weighting")
    practice_share = models.PositiveSmallIntegerField(default=USUAL_PRACTICE_SHARE, validators=[MaxValueValidator(100)])

    def __str__(self) -> str:
        return f"weighting {self.pk}"


def practice_share_of(school_class: SchoolClass) -> int:
    chosen = Weighting.objects.filter(school_class=school_class).first()
    return chosen.practice_share if chosen else USUAL_PRACTICE_SHARE
