from django.db import models

from tutor.accounts.models import User
from tutor.sittings.models.sittings import MAX_NOTE, Sitting


class MarkingTask(models.Model):
    """A finished sitting that must be marked again, because one of its questions was voided.

    It is a row of ours, and not one in huey's queue, so that it commits with the void, is deleted with the writing of
    the new mark, and goes into a backup.
    """

    sitting = models.OneToOneField(Sitting, models.CASCADE, primary_key=True, related_name="marking_task")
    # For the log of changed marks.
    voided_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    note = models.CharField(max_length=MAX_NOTE, blank=True)

    def __str__(self) -> str:
        return f"marking of sitting {self.pk}"
