"""The plan's one page, and what its forms do."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.courses.forms import ARCHIVED
from tutor.courses.leaks import leaks_in
from tutor.planning import editing
from tutor.planning.copying import copy_course
from tutor.planning.days import first_school_day_from, school_days_after
from tutor.planning.forms import AddForm, CopyForm, DayForm, TemplateForm
from tutor.planning.items import items_of, name_of
from tutor.planning.outlines import TEMPLATES, make_plan
from tutor.planning.overview import plan_of
from tutor.school.access import own_class
from tutor.school.models import SchoolClass
from tutor.ui.pages import page

_STEPS = {"earlier": -1, "later": 1}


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
        "leaks": leaks_in(school_class),
        # Every day has the same list, so it is drawn once.
        "what_to_add": str(add["what"]),
        "template_form": TemplateForm(initial={"day": max(next_free, first_school_day_from(today))}),
    }
    return page(request, "planning/plan.html", context)


@instructors_only
@require_POST
@sent_once
def from_template(request: Request, class_id: int) -> HttpResponse:
    school_class, form = own_class(request, class_id), TemplateForm(request.POST)
    if "is_first" in request.POST and items_of(school_class):
        text = _("The class has a plan already, so nothing was added. For a second course, use “Add a whole course”.")
        messages.warning(request, text)
    elif _may_change(request, school_class, form):
        with editing.replanning(school_class, request.user):
            make_plan(school_class, TEMPLATES[form.cleaned_data["template"]], form.cleaned_data["day"])
    return _back(school_class)


@instructors_only
@require_POST
@sent_once
def add(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = AddForm(school_class, request.user, request.POST)
    if not _may_change(request, school_class, form):
        return _back(school_class)
    with editing.replanning(school_class, request.user):
        form.save()
    return _back(school_class, form.cleaned_data["day"])


@instructors_only
@require_POST
@sent_once
def shift_days(request: Request, class_id: int) -> HttpResponse:
    school_class, form = own_class(request, class_id), DayForm(request.POST)
    step = _STEPS.get(request.POST.get("do", ""))
    if not (step and _may_change(request, school_class, form)):
        return _back(school_class)
    try:
        with editing.replanning(school_class, request.user):
            editing.shift_days(school_class, form.cleaned_data["day"], step, request.user)
    except editing.DayIsTakenError:
        text = _("The school day before it has work, so nothing was moved. Move or remove that work first.")
        messages.error(request, text)
        return _back(school_class)
    return _back(school_class, school_days_after(form.cleaned_data["day"], step))


@instructors_only
@require_POST
def change_item(request: Request, class_id: int) -> HttpResponse:
    """Each names the day that it is to end on, so a form that is sent twice does no more than once."""
    school_class, do = own_class(request, class_id), request.POST.get("do", "")
    item = next((one for one in items_of(school_class) if name_of(one) == request.POST.get("item")), None)
    form = DayForm(request.POST) if do in ("move", *_STEPS) else None
    if item is None:
        messages.warning(request, _("That is no longer on the plan."))
    elif _may_change(request, school_class, form):
        if form:
            day = school_days_after(form.cleaned_data["day"], _STEPS.get(do, 0))
            with editing.replanning(school_class, request.user):
                editing.move(item, day, request.user)
            return _back(school_class, day)
        with editing.replanning(school_class, request.user):
            if do == "remove":
                editing.take_off(item)
            elif do == "restore":
                editing.put_back(item)
    return _back(school_class)


@instructors_only
@sent_once
def copy(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = CopyForm(request.POST or None, initial={"first_day": first_school_day_from(timezone.localdate())})
    if form.is_valid():
        return redirect("people", copy_course(school_class, **form.cleaned_data).pk)
    return page(request, "planning/copy.html", {"class": school_class, "form": form})


def _may_change(request: Request, school_class: SchoolClass, form: DayForm | None) -> bool:
    """If not, the plan says why."""
    faults: list[Any] = [ARCHIVED] if school_class.archived else []
    if form and not form.is_valid():
        faults += [f"{form[name].label}: {error}" for name, errors in form.errors.items() for error in errors]
    for fault in faults:
        messages.error(request, fault)
    return not faults


def _back(school_class: SchoolClass, day: date | None = None) -> HttpResponse:
    return redirect(reverse("assignments", args=[school_class.pk], fragment=f"day-{day}" if day else None))
