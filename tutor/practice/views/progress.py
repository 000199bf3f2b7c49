"""A trainee's own progress, readiness and plan."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.models import USUAL_GOAL, User
from tutor.accounts.views import EARLIER_VISITOR
from tutor.box.advice import ACCURACY_NEEDED, WATCHFULNESS_NEEDED, recent_shifts
from tutor.box.charts import shift_charts
from tutor.box.figures import figures_of
from tutor.box.reviewable import past_mistakes
from tutor.practice.forms import PlanForm
from tutor.practice.overview import overview, remaining
from tutor.practice.readiness import readiness_of
from tutor.school.models import class_of, syllabus_of
from tutor.school.table import table_name
from tutor.sittings.history import lessons_left
from tutor.sittings.models import record_of
from tutor.stud.games import GAMES
from tutor.ui.forms import whole_number
from tutor.ui.pages import next_page, page

_MISTAKES_SHOWN = 10


def progress(request: HttpRequest) -> HttpResponse:
    user, today = known_user(request), timezone.localdate()
    record, syllabus = record_of(user), syllabus_of(user)
    context = overview(record, syllabus) | {
        "syllabus_name": table_name(syllabus),
        "work_waits": EARLIER_VISITOR in request.session,
    }
    if user:
        context |= _mistakes(user, whole_number(request.GET.get("before", ""), 17))
        context["shifts"] = shift_charts(user)
    if user and user.audition_date and user.audition_date >= today:
        context["remaining"] = remaining(record, syllabus, today, user.audition_date)
        context["lessons_left"] = lessons_left(user, syllabus)
    return page(request, "practice/progress.html", context)


def _mistakes(user: User, before: int | None) -> dict[str, Any]:
    mistakes = past_mistakes(user)
    if before is not None:
        mistakes = mistakes.filter(pk__lt=before)
    found = list(mistakes.select_related("question")[: _MISTAKES_SHOWN + 1])
    return {"mistakes": found[:_MISTAKES_SHOWN], "older": found[-2].pk if len(found) > _MISTAKES_SHOWN else None}


def readiness(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    found = readiness_of(user)
    context = {
        "readiness": found,
        "syllabus_name": table_name(found.syllabus),
        "first_gap": next((topic for topic in found.topics if not topic.is_ready), None),
        "box_standard": {"accuracy": ACCURACY_NEEDED, "watchfulness": WATCHFULNESS_NEEDED},
        "latest_shift": next((one for one in figures_of(recent_shifts(user, 1) if user else []) if one.acts), None),
    }
    return page(request, "practice/readiness.html", context)


def plan(request: HttpRequest) -> HttpResponse:
    known = known_user(request)
    syllabus, school_class = syllabus_of(known), class_of(known)
    day = known.audition_date if known else None
    coming = day if day and day >= timezone.localdate() else None
    goal = known.daily_goal if known else USUAL_GOAL
    form = PlanForm(
        syllabus, request.POST or None, rules=syllabus.house.based_on, audition_date=coming, daily_goal=goal
    )
    if school_class:
        form.fields = {name: form.fields[name] for name in ("daily_goal", "audition_date")}
    if not form.is_valid():
        return page(request, "practice/plan.html", {"form": form, "school_class": school_class})
    user = user_or_new_visitor(request)
    user.audition_date = form.cleaned_data["audition_date"]
    user.daily_goal = form.cleaned_data["daily_goal"] or goal
    if not school_class:
        user.syllabus = form.syllabus.stored()
        # Games that were just chosen here must not be narrowed by an older pick on the first page.
        is_still_played = form.syllabus.games == syllabus.games and GAMES.get(user.game) in syllabus.games
        user.game = user.game if is_still_played else ""
    user.save(update_fields=["audition_date", "daily_goal", "syllabus", "game"])
    return redirect(next_page(request, reverse("progress")))
