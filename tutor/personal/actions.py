"""A trainee's own data: handing it over, merging it, and erasing it."""

import json
from collections.abc import Iterator

from django.contrib.auth.hashers import make_password
from django.db import transaction

from tutor.accounts.models import User
from tutor.classroom.models import Vote
from tutor.courses.models import Dispute
from tutor.sittings.actions import finish, merge_visitor
from tutor.sittings.crediting import lock_progress, rebuild


def personal_data(user: User) -> Iterator[str]:
    """One JSON object. An answer whose key is still withheld is left out, since its row holds that key."""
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
        "live_answers": Vote.objects.filter(participant__user=user).values(
            "round__live__title", "round__number", "answer", "arrived_at"
        ),
        "sittings": user.sittings.order_by("pk").values(*sittings),
        "attempts": user.attempts.reviewable().order_by("pk").values(*attempts),
    }
    yield '{"format": 1, "person": ' + _json({name: getattr(user, name) for name in person})
    for name, rows in parts.items():
        yield f',\n"{name}": ['
        for index, row in enumerate(rows.iterator(200)):
            yield ("," if index else "") + "\n" + _json(row)
        yield "]"
    yield "}\n"


def answers_given(visitor: User) -> int:
    unrevealed = Vote.objects.filter(participant__user=visitor, round__revealed=False)
    return visitor.attempts.filter(answered_at__isnull=False).count() + unrevealed.count()


@transaction.atomic
def take_over(visitor: User, user: User) -> None:
    """Their place in a live class comes along, unless they are in it already as themselves."""
    visitor.sittings.filter(participant__live__participants__user=user).delete()
    visitor.participations.filter(live__school_class__enrolments__user=user).update(is_guest=False)
    visitor.participations.update(user=user)
    merge_visitor(visitor, user)


@transaction.atomic
def erase(user: User) -> None:
    """Work for a class stays in its reports, under a row that says nothing of who did it."""
    lock_progress([user.pk])
    user.sittings.filter(submission=None).exclude(participant__is_guest=False).delete()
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
