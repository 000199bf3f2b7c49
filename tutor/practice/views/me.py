"""The Me tab: a trainee's progress and readiness, their table and their goal."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.models import User
from tutor.accounts.views import EARLIER_VISITOR
from tutor.box.advice import ACCURACY_NEEDED, WATCHFULNESS_NEEDED
from tutor.box.charts import shift_charts
from tutor.box.reviewable import past_mistakes
from tutor.practice.forms import GoalForm
from tutor.practice.goal import run_of_days
from tutor.practice.overview import overview, remaining, rule_row
from tutor.practice.readiness import Readiness, readiness_of
from tutor.school.models import class_of
from tutor.school.table import table_name
from tutor.school.table_form import MyTableForm
from tutor.stud.rules import Rule
from tutor.ui.forms import whole_number
from tutor.ui.pages import next_page, page

_MISTAKES_SHOWN = 10


def me(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    readiness = readiness_of(user)
    context = {
        "readiness": readiness,
        "table_name": table_name(readiness.syllabus),
        "goal": GoalForm(user).summary,
        "accuracy_needed": ACCURACY_NEEDED,
        "watchfulness_needed": WATCHFULNESS_NEEDED,
        "work_waits": EARLIER_VISITOR in request.session,
        "has_a_class": user is not None and user.enrolments.exists(),
    }
    if user:
        context |= _record(user, readiness) | _mistakes(user, whole_number(request.GET.get("before", ""), 17))
    return page(request, "practice/me/me.html", context)


def my_table(request: HttpRequest) -> HttpResponse:
    known = known_user(request)
    form = MyTableForm(known, request.POST or None)
    back = next_page(request, reverse("me"))
    if form.is_valid():
        form.save(user_or_new_visitor(request))
        return redirect(back)
    context = {"form": form, "back": back, "school_class": class_of(known), "table_name": table_name(form.syllabus)}
    return page(request, "practice/me/table.html", context)


def my_goal(request: HttpRequest) -> HttpResponse:
    form = GoalForm(known_user(request), request.POST or None)
    back = next_page(request, reverse("me"))
    if form.is_valid():
        form.save(user_or_new_visitor(request))
        return redirect(back)
    return page(request, "practice/me/goal.html", {"form": form, "back": back})


def _record(user: User, readiness: Readiness) -> dict[str, Any]:
    record, table, today = readiness.record, readiness.syllabus, timezone.localdate()
    audition = user.audition_date
    return overview(record, table) | {
        "days": run_of_days(user, today),
        "shifts": shift_charts(user),
        "other_rules": [rule_row(rule, record) for rule in Rule if rule in record.rules and rule not in table.rules],
        "remaining": remaining(record, table, today, audition) if audition and audition >= today else None,
    }


def _mistakes(user: User, before: int | None) -> dict[str, Any]:
    mistakes = past_mistakes(user)
    if before is not None:
        mistakes = mistakes.filter(pk__lt=before)
    found = list(mistakes.select_related("question")[: _MISTAKES_SHOWN + 1])
    return {"mistakes": found[:_MISTAKES_SHOWN], "older": found[-2].pk if len(found) > _MISTAKES_SHOWN else None}
