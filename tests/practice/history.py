"""Gives a trainee a past, without the time that it takes to answer."""

from datetime import timedelta

from django.utils import timezone

from tutor.mastery.record import Result
from tutor.mastery.stored import write_record
from tutor.rulebook.lessons import lessons_in
from tutor.school.table import my_table
from tutor.sittings.models import Progress, Sitting, record_of
from tutor.sittings.terms import Kind


def finish_lessons(user, lessons, table=None):
    now, stored = timezone.now(), table.stored() if table else {}
    Sitting.objects.bulk_create(
        Sitting(user=user, kind=Kind.LESSON, lesson=lesson.slug, finished_at=now, stored_syllabus=stored)
        for lesson in lessons
    )


def finish_the_course(user):
    """At their table, so that practice may ask about anything."""
    table = my_table(user)
    finish_lessons(user, lessons_in(table), table)


def answered(user, rules, *, days_ago=(0,), right=True, seconds=2, **traps):
    """Each rule once on each of those days, and on a hand of its own."""
    record = record_of(user)
    for days in days_ago:
        at = timezone.now() - timedelta(days)
        for rule in rules:
            record.add(Result("bring-in", rule, f"hand {days}", right, 1000 * seconds, at, at.date(), **traps))
    Progress.objects.update_or_create(user=user, defaults={"stored_record": write_record(record)})


def master(user, rules, days_ago=0, seconds=2):
    answered(user, rules, days_ago=(days_ago + 2, days_ago + 1, days_ago), seconds=seconds)


def sit_checkpoint(user, unit, right=6):
    fields = {"subject": unit.slug, "right": right, "total": 6, "finished_at": timezone.now()}
    Sitting.objects.create(user=user, kind=Kind.CHECKPOINT, **fields)
