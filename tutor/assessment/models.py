from collections.abc import Iterable
from datetime import datetime, timedelta
from fractions import Fraction

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import MAX_NAME, User
from tutor.assessment.checklist import Point, standard_checklist
from tutor.assessment.sheet import Sheet
from tutor.school.models import SchoolClass
from tutor.sittings.log import Marked
from tutor.sittings.shortfalls import Requirement, Shortfall, in_brief, in_sentences
from tutor.sittings.titles import in_the_readers_language

USUAL_PRACTICE_SHARE = 60


class PracticalTest(models.Model):
    """Work at a real table. With an empty checklist, it only takes plain marks."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="practical_tests")
    title = models.CharField(max_length=150)
    pass_mark = models.PositiveSmallIntegerField(default=80)
    checklist = models.JSONField(default=standard_checklist)
    due_at = models.DateTimeField(null=True)
    withdrawn = models.BooleanField(default=False)  # nobody new takes it, and its marks stay

    # The scripted hand.
    players = models.PositiveSmallIntegerField(null=True)  # None when there is no such hand
    game = models.CharField(max_length=8, blank=True)
    limit = models.CharField(max_length=100, blank=True)  # see ui.limits.limit_id
    hand_seed = models.PositiveIntegerField(null=True)  # set when everyone is to deal the same hand

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return in_the_readers_language(self.title)

    @property
    def address(self) -> str:
        return reverse("practical", args=[self.school_class_id, self.pk])

    @property
    def points(self) -> list[Point]:
        return [Point(**point) for point in self.checklist]

    @property
    def takes_new_tries(self) -> bool:
        return not (self.withdrawn or self.school_class.archived)

    def is_past_due(self, at: datetime | None = None) -> bool:
        return self.due_at is not None and (at or timezone.now()) > self.due_at


class PracticalResult(models.Model):
    """One try. It has its own copy of the checklist and of the hand, so an edit of the test leaves it alone."""

    test = models.ForeignKey(PracticalTest, models.CASCADE, related_name="results")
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

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"practical result {self.pk}"

    @property
    def address(self) -> str:
        return reverse("practical-result", args=[self.test.school_class_id, self.pk])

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

    @property
    def marked(self) -> Marked:
        return Marked(self.score, self.passed, self.pass_mark)

    def judge_by(self, pass_mark: int) -> None:
        self.pass_mark = pass_mark
        self.passed = not self.starred_faults and 100 * self.right >= pass_mark * self.total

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
        if self.passed is not False or self.finished_at is None:
            return []
        missed = {
            Requirement.NO_STARRED_FAULT: self.starred_faults > 0,
            Requirement.MARK: 100 * self.right < (self.pass_mark or 0) * self.total,
        }
        return [Shortfall(requirement) for requirement, is_missed in missed.items() if is_missed]


def best_result(tries: Iterable[PracticalResult]) -> PracticalResult | None:
    finished = [one for one in tries if one.finished_at]
    return max(finished, key=lambda one: (bool(one.passed), one.mark or 0), default=None)


class Weighting(models.Model):
    """How much of a class's final mark comes from its practical tests. Theory has the rest."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="weighting")
    practice_share = models.PositiveSmallIntegerField(default=USUAL_PRACTICE_SHARE)  # per cent

    def __str__(self) -> str:
        return f"weighting {self.pk}"


def practice_share_of(school_class: SchoolClass) -> int:
    chosen = Weighting.objects.filter(school_class=school_class).first()
    return chosen.practice_share if chosen else USUAL_PRACTICE_SHARE
