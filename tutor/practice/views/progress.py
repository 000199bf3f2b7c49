"""A trainee's own progress and plan."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.practice.forms import PlanForm
from tutor.practice.overview import overview, remaining
from tutor.school.models import class_of, syllabus_of
from tutor.sittings.actions import finish_overdue
from tutor.sittings.models import Kind, lessons_left, record_of
from tutor.ui.forms import whole_number
from tutor.ui.pages import page

_MISTAKES_SHOWN = 10


def progress(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    if user:
        finish_overdue(user.sittings.filter(kind=Kind.EXAM))
    record, syllabus = record_of(user), syllabus_of(user)
    context = overview(record, syllabus)
    if user:
        mistakes = user.attempts.counted().reviewable().filter(right=False).order_by("-pk")
        if (before := whole_number(request.GET.get("before", ""), 17)) is not None:
            mistakes = mistakes.filter(pk__lt=before)
        found = list(mistakes[: _MISTAKES_SHOWN + 1])
        context |= {
            "mistakes": found[:_MISTAKES_SHOWN],
            "older": found[-2].pk if len(found) > _MISTAKES_SHOWN else None,
        }
    if user and user.audition_date and user.audition_date >= timezone.localdate():
        context["remaining"] = remaining(record, syllabus, timezone.localdate(), user.audition_date)
        context["lessons_left"] = lessons_left(user, syllabus)
    return page(request, "practice/progress.html", context)


def plan(request: HttpRequest) -> HttpResponse:
    known = known_user(request)
    syllabus, school_class = syllabus_of(known), class_of(known)
    form = PlanForm(
        syllabus, request.POST or None, rules=syllabus.house.based_on, audition_date=known and known.audition_date
    )
    if school_class:
        form.fields = {"audition_date": form.fields["audition_date"]}
    if not form.is_valid():
        return page(request, "practice/plan.html", {"form": form, "school_class": school_class})
    user = user_or_new_visitor(request)
    user.audition_date = form.cleaned_data["audition_date"]
    user.syllabus = user.syllabus if school_class else form.syllabus.stored()
    user.save(update_fields=["audition_date", "syllabus"])
    return redirect("progress")
