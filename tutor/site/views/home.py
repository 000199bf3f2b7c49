"""The Learn tab: the stretch of the path that a trainee is on, and the whole of it."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from tutor.accounts.access import known_user
from tutor.accounts.models import User
from tutor.accounts.views import EARLIER_VISITOR
from tutor.classroom.models import LiveClass
from tutor.courses.exams.middleware import ExamRequest
from tutor.courses.models import Dispute
from tutor.courses.plan.models import class_goals
from tutor.drills.syllabus import Syllabus
from tutor.practice.goal import run_of_days, week_of
from tutor.practice.path import FROM_HOLDEM
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.school.models import SchoolClass, class_of
from tutor.school.table import table_name
from tutor.site.next_step import Adviser, NextStep
from tutor.site.step_pictures import picture_of
from tutor.site.stops import stop_at, stretch_around
from tutor.sittings.models import MarkChange
from tutor.ui.pages import page

_DISPUTES_LISTED = 3
_NEWS_FOR = timedelta(days=14)


def home(request: ExamRequest) -> HttpResponse:
    user, today = known_user(request), timezone.localdate()
    adviser = Adviser(user, timezone.now())
    if request.is_locked:
        theory = [work for work in adviser.work if not work.assignment.is_practical]
        return page(request, "site/home_locked.html", {"assigned": theory})
    next_step, school_class = adviser.next_step(), class_of(user)
    context = {
        "next_step": next_step,
        "stretch": stretch_around(next_step, adviser),
        "picture": picture_of(next_step, adviser.table),
        "path": adviser.path,
        "is_new": not (adviser.path.is_begun or school_class),
        "from_holdem": FROM_HOLDEM,
        "first_lesson": _way_back(next_step, adviser.table),
        "week": week_of(user, today, class_goals(user)),
        "run_of_days": run_of_days(user, today),
        "school_class": school_class,
        "work_waits": EARLIER_VISITOR in request.session,
    }
    return page(request, "site/home.html", context | (_news(user) if user and not user.is_visitor else {}))


def whole_path(request: HttpRequest) -> HttpResponse:
    adviser = Adviser(known_user(request), timezone.now())
    path = adviser.path
    context = {
        "units": [(unit, [stop_at(step, adviser) for step in unit.steps]) for unit in path.units],
        "current": stop_at(path.current, adviser),
        "other_lessons": [stop_at(step, adviser) for step in path.other_lessons()],
        "table_name": table_name(adviser.table),
    }
    return page(request, "site/whole_path.html", context)


def _way_back(next_step: NextStep, table: Syllabus) -> Lesson | None:
    """The first lesson, for a newcomer whom another way in has led elsewhere."""
    first = next(iter(lessons_in(table)), None)
    is_next = first and next_step.step and next_step.step.subject == first.slug
    return None if is_next else first


def _news(user: User) -> dict[str, Any]:
    classes, since = SchoolClass.objects.attended_by(user), timezone.now() - _NEWS_FOR
    changes = MarkChange.objects.filter(sitting__user=user, changed_at__gt=since)
    changes = changes.filter(reason__in=[MarkChange.Reason.VOID, MarkChange.Reason.PASS_MARK])
    disputes = Dispute.objects.filter(school_class__in=classes, attempt__user=user, raised_at__gt=since)
    return {
        "running": LiveClass.objects.running().filter(school_class__in=classes).order_by("-pk").first(),
        "mark_changes": [one for one in changes.select_related("sitting") if one.passed_before != one.passed_after],
        "new_certificates": user.certificates.filter(issued_at__gt=since, revoked_at=None).only("course", "user"),
        "disputes": disputes.select_related("attempt__question").order_by("-pk")[:_DISPUTES_LISTED],
        "has_marks": user.enrolments.exists() or user.certificates.exists(),
    }
