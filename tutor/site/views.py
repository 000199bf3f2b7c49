"""The first page, and the box that takes every kind of code."""

from datetime import timedelta
from typing import Any

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tutor.accounts import codes
from tutor.accounts.access import known_user
from tutor.accounts.models import User
from tutor.accounts.views import EARLIER_VISITOR, wrong_code
from tutor.classroom.models import LiveClass
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standing import standings_of
from tutor.drills.catalogue import DRILLS
from tutor.school.models import SchoolClass, class_of
from tutor.school.picking import table_picker
from tutor.school.table import my_table
from tutor.sittings.history import lessons_left
from tutor.sittings.models import MarkChange
from tutor.ui.pages import next_page, page

_CODE_PAGES = {codes.LIVE_CODE: "join-live", codes.CLASS_CODE: "join-class", codes.PERSONAL_CODE: "slip"}
_DISPUTES_LISTED = 3
_NEWS_FOR = timedelta(days=14)


def home(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    context = table_picker(user) | {
        "drills": DRILLS.values(),
        "next_lesson": next(iter(lessons_left(user, my_table(user))), None),
        "school_class": class_of(user),
        "work_waits": EARLIER_VISITOR in request.session,
    }
    if user and not user.is_visitor:
        context |= _class_work(user)
    return page(request, "site/home.html", context)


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
        "disputes": disputes.order_by("-pk")[:_DISPUTES_LISTED],
        "mark_changes": [one for one in changes.select_related("sitting") if one.passed_before != one.passed_after],
    }


def join(request: HttpRequest) -> HttpResponse:
    """One box for every kind of code."""
    if request.method != "POST":
        return page(request, "accounts/code.html", {})
    code = codes.read_code(request.POST.get("code", ""))
    if len(code) not in _CODE_PAGES:
        return wrong_code(request)
    after = next_page(request, "")
    return redirect(reverse(_CODE_PAGES[len(code)], args=[code], query={"next": after} if after else None))
