from functools import cached_property

from django.db import models

from tutor.accounts.models import User
from tutor.mastery.record import Record
from tutor.mastery.stored import read_record
from tutor.school.models import Enrolment, SchoolClass


class Progress(models.Model):
    """A trainee's Record. Its row is also the lock under which their attempts and sittings change."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    stored_record = models.JSONField(default=dict)
    is_behind = models.BooleanField(default=False)  # after a void or a merge, until it has been rebuilt
    revision = models.PositiveIntegerField(default=0)  # lets a rebuild see that another void or rebuild overtook it

    class Meta:
        indexes = [models.Index(fields=["user"], condition=models.Q(is_behind=True), name="behind")]

    def __str__(self) -> str:
        return f"progress of {self.user_id}"

    @cached_property
    def record(self) -> Record:
        return read_record(self.stored_record)


def record_of(user: User | None) -> Record:
    progress = Progress.objects.filter(user=user).first() if user else None
    return progress.record if progress else Record()


def class_records(school_class: SchoolClass) -> list[tuple[Enrolment, Record]]:
    rows = Progress.objects.filter(user__enrolments__school_class=school_class)
    records = {progress.pk: progress.record for progress in rows}
    enrolments = school_class.enrolments.filter(user__is_active=True).select_related("user")
    return [(one, records.get(one.user_id) or Record()) for one in enrolments]
