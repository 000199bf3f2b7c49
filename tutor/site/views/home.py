"""The first page."""

from datetime import timedelta
from typing import Any

from django.db.models import F
from django.http import HttpResponse
from django.utils import timezone

from tutor.accounts.access import known_user
from tutor.accounts.models import User
from tutor.accounts.views import EARLIER_VISITOR
from tutor.classroom.models import LiveClass
from tutor.courses.exams.middleware import ExamRequest
from tutor.courses.models import Assignment, Dispute
from tutor.courses.plan.models import class_goals
from tutor.courses.standings import standings_of
from tutor.drills.catalogue import DRILLS
from tutor.library.models import RealHand
from tutor.practice.goal import week_of
from tutor.practice.path import path_of
from tutor.practice.readiness import readiness_of
from tutor.school.models import SchoolClass, class_of
from tutor.school.table import my_table
from tutor.school.table_form import table_picker
from tutor.site.next_step import Adviser
from tutor.sittings.models import MarkChange
from tutor.ui.pages import page

_DISPUTES_LISTED = 3
_NEWS_FOR = timedelta(days=14)


def home(request: ExamRequest) -> HttpResponse:
    user = known_user(request)
    class_work = _class_work(user) if user and not user.is_visitor else {}
    if request.is_locked:
        return page(request, "site/home_locked.html", class_work)
    table, readiness = my_table(user), readiness_of(user)
    path = path_of(user, table, readiness)
    adviser = Adviser(user, table, class_work.get("standings", []), path, readiness, timezone.now())
    context = {
        "next_step": adviser.next_step(),
        "is_new": not (path.behind or readiness.record.overall.attempts or class_work.get("standings")),
        "path": path,
        "week": week_of(user, timezone.localdate(), class_goals(user)),
        "drills": DRILLS.values(),
        "has_real_hands": RealHand.objects.exists(),
        "school_class": class_of(user),
        "work_waits": EARLIER_VISITOR in request.session,
    }
    return page(request, "site/home.html", table_picker(user) | class_work | context)


def _class_work(user: User) -> dict[str, Any]:
    given = Assignment.objects.given_to(user).select_related("school_class")
    standings = standings_of(user, list(given.order_by(F("due_at").asc(nulls_last=True), "pk")))
    present = [one for one in standings if not one.assignment.school_class.archived]
    classes = SchoolClass.objects.attended_by(user)
    disputes = Dispute.objects.filter(school_class__in=classes, attempt__user=user).select_related("attempt__question")
    changes = MarkChange.objects.filter(sitting__user=user, changed_at__gt=timezone.now() - _NEWS_FOR)
    changes = changes.filter(reason__in=[MarkChange.Reason.VOID, MarkChange.Reason.PASS_MARK])
    return {
        "standings": sorted(present, key=lambda one: one.is_settled),
        "earlier_standings": [one for one in standings if one.best and one.assignment.school_class.archived],
        "running": LiveClass.objects.running().filter(school_class__in=classes).order_by("-pk").first(),
        "certificates": user.certificates.defer("marks", "wording").order_by("-pk"),
        "disputes": disputes.order_by("-pk")[:_DISPUTES_LISTED],
        "mark_changes": [one for one in changes.select_related("sitting") if one.passed_before != one.passed_after],
    }
