from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import MAX_NAME, User
from tutor.school.models import SchoolClass
from tutor.sittings.changed_terms import in_words
from tutor.sittings.models.sittings import MAX_NOTE, Sitting
from tutor.sittings.titles import shown_title
from tutor.ui.templatetags.figures import percent


class MarkChange(models.Model):
    """One line of the log of what became of marks after they were given.

    It outlives whatever it refers to, so it has its own copy of their names. The trainee's is the exception: that
    must go when they are erased.
    """

    class Reason(models.TextChoices):
        VOID = "void", _("A question was voided.")
        PASS_MARK = "pass-mark", _("The pass mark was changed.")
        ANOTHER_TRY = "another-try", _("Another try was given.")
        TRIED_AGAIN = "tried-again", _("The extra try was finished.")
        REOPENED = "reopened", _("It was reopened with more time.")
        EDITED = "edited", _("The result was edited.")
        TERMS = "terms", _("The terms were changed.")
        WEIGHTS = "weights", _("The weights of the final mark were changed.")
        REPLANNED = "replanned", _("Work was added, moved, withdrawn or given to other trainees.")
        REQUIRED = "required", _("It must now be passed for the certificate.")
        NOT_REQUIRED = "not-required", _("It need no longer be passed for the certificate.")
        FINAL_MINIMUM = "final-minimum", _("The lowest final mark for the certificate was changed.")
        MERGED = "merged", _("The work of a second account was merged in.")
        ERASED = "erased", _("The name and certificates were erased.")
        PERIOD_ENDED = "period-ended", _("The name and certificates were erased when their period ended.")

    OF_FINAL_MARKS = (Reason.WEIGHTS, Reason.REPLANNED)
    OF_ERASURES = (Reason.ERASED, Reason.PERIOD_ENDED)

    changed_at = models.DateTimeField(default=timezone.now)
    reason = models.CharField(max_length=20, choices=Reason)
    note = models.CharField(max_length=MAX_NOTE, blank=True)  # why, in the instructor's words
    changed_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    changed_by_name = models.CharField(max_length=MAX_NAME, blank=True)  # empty where that is nobody, or is not known

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="mark_changes")
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="mark_changes")
    class_name = models.CharField(max_length=100, blank=True)
    title = models.CharField(max_length=150, blank=True)
    title_key = models.CharField(max_length=60, blank=True, default="", db_default="")  # see `sittings.titles`
    assignment = models.ForeignKey("courses.Assignment", models.SET_NULL, null=True, related_name="mark_changes")
    sitting = models.ForeignKey(Sitting, models.SET_NULL, null=True, related_name="mark_changes")

    score_before = models.FloatField(null=True)
    score_after = models.FloatField(null=True)
    passed_before = models.BooleanField(null=True)
    passed_after = models.BooleanField(null=True)
    pass_mark_before = models.PositiveSmallIntegerField(null=True)
    pass_mark_after = models.PositiveSmallIntegerField(null=True)
    terms = models.JSONField(default=list)  # see `changed_terms`

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"change of mark {self.pk}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("A line of the log is never edited.")
        super().save(**options)

    @property
    def work(self) -> str:
        return shown_title(self.title, self.title_key)

    @property
    def is_for_everyone(self) -> bool:
        """It names no trainee, since it changed what is asked of them all."""
        reasons = self.Reason
        return self.reason in (reasons.TERMS, reasons.REQUIRED, reasons.NOT_REQUIRED, reasons.FINAL_MINIMUM)

    @property
    def terms_in_words(self) -> list[str]:
        return [in_words(change) for change in self.terms]

    @property
    def moves_mark(self) -> bool:
        """As marks are shown, in whole per cents."""
        return (percent(self.score_before), self.passed_before) != (percent(self.score_after), self.passed_after)

    @property
    def shows_marks(self) -> bool:
        return not self.is_for_everyone and self.reason not in self.OF_ERASURES

    @property
    def moves_pass_mark(self) -> bool:
        return None not in (self.pass_mark_before, self.pass_mark_after) and (
            self.pass_mark_before != self.pass_mark_after
        )
