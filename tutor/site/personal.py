"""A trainee's own data: handing it over, and erasing it."""

import json
from collections.abc import Iterator

from django.contrib.auth.hashers import make_password
from django.db import transaction

from tutor.accounts.models import User
from tutor.courses.models import Dispute
from tutor.practice.actions import finish
from tutor.practice.crediting import lock_progress, rebuild


def personal_data(user: User) -> Iterator[str]:
    """One JSON object. An answer that is not yet credited is left out, since its row holds the key."""
    person = ("name", "username", "email", "role", "created_at", "time_zone", "syllabus", "audition_date")
    sittings = ("id", "kind", "title", "lesson", "started_at", "finished_at", "right", "total", "passed")
    attempts = (
        "sitting_id",
        "number",
        "stored_question",
        "answer",
        "right",
        "answered_at",
        "milliseconds",
        "misconceptions",
        "voided",
    )
    parts = {
        "classes": user.enrolments.values("school_class__name", "student_id", "extra_time", "joined_at"),
        "disputes": Dispute.objects.filter(attempt__user=user).values("text", "reply", "status", "raised_at"),
        "sittings": user.sittings.order_by("pk").values(*sittings),
        "attempts": user.attempts.filter(credited_at__isnull=False).order_by("pk").values(*attempts),
    }
    yield '{"format": 1, "person": ' + _json({name: getattr(user, name) for name in person})
    for name, rows in parts.items():
        yield f',\n"{name}": ['
        for index, row in enumerate(rows.iterator(200)):
            yield ("," if index else "") + "\n" + _json(row)
        yield "]"
    yield "}\n"


@transaction.atomic
def erase(user: User) -> None:
    """Assigned work stays in the gradebook, under a row that says nothing of who did it."""
    lock_progress([user.pk])
    user.sittings.filter(submission=None).delete()
    if not user.sittings.exists():
        user.delete()
        return
    for sitting in user.sittings.filter(finished_at=None):
        finish(sitting)
    Dispute.objects.filter(attempt__user=user).delete()
    user.enrolments.exclude(school_class__in=user.sittings.values("school_class")).delete()
    user.enrolments.update(student_id="", extra_time=0)
    User(pk=user.pk, role=user.role, is_active=False, is_sample=user.is_sample, password=make_password(None)).save()
    rebuild([user.pk])


def _json(value: object) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)
