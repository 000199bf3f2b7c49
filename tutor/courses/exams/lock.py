"""While someone sits an assigned exam, the rest of the site is closed to their account and to their browser."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, HttpResponseBase

from tutor.accounts.models import User
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind

# It lists the exams that lock this browser, so that signing out does not lift the lock.
COOKIE = "exams"
LONGEST_UNTIMED_LOCK = timedelta(hours=2)


def unfinished_exams(request: HttpRequest, user: User | None, now: datetime) -> list[Sitting]:
    """The account's and the browser's. It costs nothing for one who has never sat any."""
    in_browser = _in_browser(request)
    theirs = Q(user=user.pk) if user and user.has_sat_exam else Q()
    if not (in_browser or theirs):
        return []
    exams = Sitting.objects.filter(theirs | Q(pk__in=in_browser), kind=Kind.EXAM, finished_at=None)
    assigned = exams.exclude(assignment=None).select_related("assignment").order_by("-pk")
    return [exam for exam in assigned if not exam.is_overdue(now)]


def locks(exam: Sitting, now: datetime) -> bool:
    """A reopened exam may wait for days, and locks nothing until it is taken up again."""
    if exam.clock_stopped_at:
        return False
    return bool(exam.terms.minutes) or now < exam.started_at + exam.clock_stood_still + LONGEST_UNTIMED_LOCK


def lock_browser(request: HttpRequest, response: HttpResponseBase, exams: Sequence[Sitting]) -> None:
    """To these exams, and no others."""
    ids = [exam.pk for exam in exams]
    if ids == _in_browser(request):
        return
    if not ids:
        response.delete_cookie(COOKIE, samesite="Lax")
        return
    response.set_signed_cookie(
        COOKIE,
        "-".join(map(str, ids)),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _in_browser(request: HttpRequest) -> list[int]:
    ids = request.get_signed_cookie(COOKIE, default="")
    return [int(one) for one in ids.split("-")] if ids else []
