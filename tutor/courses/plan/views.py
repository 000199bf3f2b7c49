"""The plan's one page, and what its forms do."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.courses.changes.final_marks import as_one_change
from tutor.courses.errors import RefusedError
from tutor.courses.exams.leaks import leaks_in
from tutor.courses.forms import ARCHIVED
from tutor.courses.plan import actions
from tutor.courses.plan.course_copy import copy_course
from tutor.courses.plan.days import first_school_day_from, school_days_after
from tutor.courses.plan.forms import AddForm, CopyForm, DayForm, TemplateForm
from tutor.courses.plan.overview import plan_of
from tutor.courses.requirements import required_but_withdrawn
from tutor.jobs.queues import Queue, long_work
from tutor.school.access import own_class
from tutor.school.models import SchoolClass
from tutor.ui.forms import ZONE_HELP
from tutor.ui.pages import page

_STEPS = {"earlier": -1, "later": 1}


@long_work(Queue.PLANS)
@instructors_only
def plan(request: Request, class_id: int) -> HttpResponse:
    school_class, today = own_class(request, class_id), timezone.localdate()
    days = plan_of(school_class, today)
    dated = [day.on for day in days if day.on]
    next_free = school_days_after(dated[-1], 1) if dated else first_school_day_from(today)
    add = AddForm(school_class, request.user, auto_id=False)
    context = {
        "class": school_class,
        "days": days,
        "today": today,
        "next_free": next_free,
        "required_but_withdrawn": required_but_withdrawn(school_class),
        "zone": ZONE_HELP,
        "leaks": leaks_in(school_class),
        # Every day has the same list, so it is drawn once.
        "what_to_add": str(add["what"]),
        "template_form": TemplateForm(initial={"day": max(next_free, first_school_day_from(today))}),
    }
    return page(request, "courses/plan/plan.html", context)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
@sent_once
def add(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = AddForm(school_class, request.user, request.POST)
    if may_change(request, school_class, form) and change_plan(request, school_class, form.save):
        return back_to_plan(school_class, form.cleaned_data["day"])
    return back_to_plan(school_class)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
@sent_once
def shift_days(request: Request, class_id: int) -> HttpResponse:
    school_class, form = own_class(request, class_id), DayForm(request.POST)
    step = _STEPS.get(request.POST.get("do", ""))
    if step and may_change(request, school_class, form):
        first = form.cleaned_data["day"]
        if change_plan(request, school_class, partial(actions.shift_days, school_class, first, step, request.user)):
            return back_to_plan(school_class, school_days_after(first, step))
    return back_to_plan(school_class)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
def change_item(request: Request, class_id: int) -> HttpResponse:
    """Each names the day that it is to end on, so a form that is sent twice does no more than once."""
    school_class, do = own_class(request, class_id), request.POST.get("do", "")
    form = DayForm(request.POST) if do in ("move", *_STEPS) else None
    if not may_change(request, school_class, form):
        return back_to_plan(school_class)
    day = school_days_after(form.cleaned_data["day"], _STEPS.get(do, 0)) if form else None

    def change() -> None:
        item = actions.find_item(school_class, request.POST.get("item", ""))
        if day:
            actions.move(item, day, request.user)
        elif do == "remove":
            item.take_off(request.user)
        elif do == "restore":
            item.put_back(request.user)

    return back_to_plan(school_class, day if change_plan(request, school_class, change) else None)


@long_work(Queue.PLANS, only="POST")
@instructors_only
@sent_once
def copy(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = CopyForm(request.POST or None, initial={"first_day": first_school_day_from(timezone.localdate())})
    if form.is_valid():
        return redirect("people", copy_course(school_class, **form.cleaned_data).pk)
    return page(request, "courses/plan/copy.html", {"class": school_class, "form": form})


def change_plan(request: Request, school_class: SchoolClass, change: Callable[[], None]) -> bool:
    """Whether it was done. If not, the plan says why."""
    try:
        as_one_change(school_class, change, request.user)
    except RefusedError as error:
        messages.error(request, str(error))
        return False
    return True


def may_change(request: Request, school_class: SchoolClass, form: DayForm | None) -> bool:
    """If not, the plan says why."""
    faults: list[Any] = [ARCHIVED] if school_class.archived else []
    if form and not form.is_valid():
        faults += [f"{form[name].label}: {error}" for name, errors in form.errors.items() for error in errors]
    for fault in faults:
        messages.error(request, fault)
    return not faults


def back_to_plan(school_class: SchoolClass, day: date | None = None) -> HttpResponse:
    return redirect(reverse("assignments", args=[school_class.pk], fragment=f"day-{day}" if day else None))
