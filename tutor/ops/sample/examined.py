"""The sample's work at real felt: a practical test in this course, and last year's certificates."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from tutor.accounts.models import User
from tutor.certificates.actions import issue
from tutor.certificates.dates import months_after
from tutor.certificates.models import Certificate
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import USUAL_MONTHS
from tutor.courses.plan.days import end_of
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.tries import enter_mark
from tutor.ops.sample.people import sample_class, sample_trainee
from tutor.school.models import SchoolClass

# One has expired, one soon will, and one has months to go.
_CERTIFIED_DAYS_AGO = (380, 340, 200)


def examine_today(school_class: SchoolClass, trainees: Sequence[User], examiner: User, rng: Random) -> None:
    test = create_test(school_class, "Sample check at the table", due_at=end_of(timezone.localdate()))
    for trainee in trainees:
        enter_mark(test, trainee, examiner, rng.randrange(65, 100, 5))


def add_graduates(examiner: User, rng: Random) -> None:
    school_class = sample_class("Sample graduates (simulated)", examiner)
    test = create_test(school_class, "Sample test at the table")
    name_what_must_be_passed(school_class, [test], school="Sample school (simulated)")
    for number, days_ago in enumerate(_CERTIFIED_DAYS_AGO, 1):
        graduate = sample_trainee(f"graduate {number}", school_class)
        enter_mark(test, graduate, examiner, rng.randrange(85, 100, 5))
        [certificate] = issue(school_class, [graduate.pk], examiner)
        then = timezone.now() - timedelta(days_ago)
        day = timezone.localdate(then)
        test.practical_results.filter(user=graduate).update(started_at=then, finished_at=then)
        Certificate.objects.filter(pk=certificate.pk).update(
            issued_at=then,
            first_issued_at=then,
            passed_on=day,
            issued_on=day,
            house_dated=day,
            expires_on=months_after(day, USUAL_MONTHS),
        )
    SchoolClass.objects.filter(pk=school_class.pk).update(archived=True)
