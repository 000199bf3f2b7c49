"""A certificate's dates. Its months are counted from the day on which the course was passed."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple, Self

from django.utils import timezone

from tutor.certificates.dates import months_after
from tutor.certificates.models import Certificate
from tutor.courses.standings import Standing
from tutor.school.models import SchoolClass


class Dates(NamedTuple):
    """These fields of a `Certificate`."""

    time_zone: str
    passed_on: date | None
    first_issued_at: datetime
    issued_on: date
    expires_on: date

    @classmethod
    def starting(cls, passed: datetime, months: int, school_class: SchoolClass) -> Self:
        zone, now = school_class.zone, timezone.now()
        passed_on = timezone.localdate(passed, zone)
        return cls(zone.key, passed_on, now, timezone.localdate(now, zone), months_after(passed_on, months))

    @classmethod
    def of(cls, certificate: Certificate) -> Self:
        return cls(*(getattr(certificate, name) for name in cls._fields))


def passed_at(marks: Sequence[Standing]) -> datetime:
    """When the last of these, which are all passed, was first passed. It moves once all have been passed again.

    So a better try at one old lesson renews nothing.
    """
    passes = sorted((moment, index) for index, mark in enumerate(marks) for moment in mark.passed_at)
    completed, passed = [], set()
    for moment, index in passes:
        passed.add(index)
        if len(passed) == len(marks):
            completed.append(moment)
            passed.clear()
    return completed[-1]
