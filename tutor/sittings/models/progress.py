from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

from django.db import models

from tutor.accounts.models import User
from tutor.mastery.record import Record
from tutor.mastery.stored import read_record
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.models.attempts import Attempt

# SQLite refuses a condition that is nested a thousand deep.
_TRAINEES_A_QUERY = 200


class Progress(models.Model):
    """A trainee's Record. Its row is also the lock under which their attempts and sittings change."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True)
    stored_record = models.JSONField(default=dict)
    # Acts in the box are many, so they are stored in the record a hand at a time. This is the id of the first attempt
    # that it still lacks, and whoever reads the record adds the rest.
    uncredited_from = models.PositiveBigIntegerField(null=True)
    is_behind = models.BooleanField(default=False)  # after a void or a merge, until it has been rebuilt
    revision = models.PositiveIntegerField(default=0)  # lets a rebuild see that another void or rebuild overtook it

    class Meta:
        indexes = [models.Index(fields=["user"], condition=models.Q(is_behind=True), name="behind")]

    def __str__(self) -> str:
        return f"progress of {self.user_id}"

    @cached_property
    def record(self) -> Record:
        return read_record(self.stored_record)


def add_uncredited_acts(rows: Iterable[Progress]) -> list[Progress]:
    """Brings each `record` up to date, and saves nothing. Returns the rows that lacked any."""
    lacking = {progress.pk: progress for progress in rows if progress.uncredited_from}
    theirs = [models.Q(user=user_id, pk__gte=progress.uncredited_from) for user_id, progress in lacking.items()]
    for start in range(0, len(theirs), _TRAINEES_A_QUERY):
        acts = Attempt.objects.filter(reduce(or_, theirs[start : start + _TRAINEES_A_QUERY])).counted()
        for act in acts.select_related("question").order_by("released_at", "pk"):
            lacking[act.user_id].record.add(act.result())
    return list(lacking.values())


def record_of(user: User | None) -> Record:
    rows = list(Progress.objects.filter(user=user)) if user else []
    add_uncredited_acts(rows)
    return rows[0].record if rows else Record()


def class_records(school_class: SchoolClass) -> list[tuple[Enrolment, Record]]:
    rows = Progress.objects.filter(user__enrolments__school_class=school_class)
    add_uncredited_acts(rows)
    records = {progress.pk: progress.record for progress in rows}
    enrolments = school_class.enrolments.filter(user__is_active=True).select_related("user")
    return [(one, records.get(one.user_id) or Record()) for one in enrolments]
