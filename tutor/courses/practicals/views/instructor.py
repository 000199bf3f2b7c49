"""A class's practical tests, and the weights of its final mark."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.models import User
from tutor.accounts.once import sent_once
from tutor.courses.access import own_test
from tutor.courses.changes.terms import change_terms, weigh, withdraw
from tutor.courses.errors import RefusedError
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.practicals.actions import create_test, usual_checklist
from tutor.courses.practicals.checklist import standard_checklist
from tutor.courses.practicals.forms import PracticalTestForm, WeightingForm
from tutor.courses.practicals.models import practice_share_of
from tutor.jobs.queues import Queue, long_work
from tutor.school.access import own_class
from tutor.ui.pages import next_page, page


@instructors_only
def tests(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    members = school_class.enrolments.filter(user__is_active=True).values("user")
    finished = Q(practical_results__finished_at__isnull=False, practical_results__user__in=members)
    marked = Count("practical_results__user", filter=finished, distinct=True)
    context = {
        "class": school_class,
        "tests": school_class.assignments.practicals().annotate(marked=marked).order_by("withdrawn", "pk"),
        "members": members.count(),
        "practice_share": practice_share_of(school_class),
    }
    return page(request, "courses/practicals/tests.html", context)


@long_work(Queue.PLANS, only="POST")
@instructors_only
@sent_once
def edit(request: Request, class_id: int, test_id: int | None = None) -> HttpResponse:
    school_class = own_class(request, class_id)
    if test_id is None:
        test = Assignment(school_class=school_class, kind=WorkKind.PRACTICAL, checklist=usual_checklist(school_class))
    else:
        test = own_test(request, class_id, test_id)
    form = PracticalTestForm(test, request.POST or None)
    if "standard" in request.POST:
        form = form.with_checklist(standard_checklist())
    elif form.is_valid():
        try:
            test = _save(test, request.user, **form.cleaned_data)
        except RefusedError as error:
            messages.error(request, str(error))
            return redirect("practicals", class_id)
        return redirect(next_page(request, "") or test.address)
    context = {"class": school_class, "test": test, "form": form, "is_begun": test.is_begun}
    return page(request, "courses/practicals/edit.html", context)


def _save(test: Assignment, by: User, **fields: Any) -> Assignment:
    if test.pk is None:
        return create_test(test.school_class, by=by, **fields)
    return change_terms(test, by=by, **fields)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
@sent_once
def withdraw_test(request: Request, class_id: int, test_id: int) -> HttpResponse:
    test = own_test(request, class_id, test_id)
    try:
        if "restore" in request.POST:
            change_terms(test, by=request.user, withdrawn=False)
        else:
            withdraw(test, request.user)
    except RefusedError as error:
        messages.warning(request, str(error))
    return redirect("practicals", class_id)


@long_work(Queue.PLANS, only="POST")
@instructors_only
def weights(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = WeightingForm(request.POST or None, initial={"practice_share": practice_share_of(school_class)})
    if form.is_valid():
        weigh(school_class, by=request.user, **form.cleaned_data)
        messages.success(request, _("The weights are saved."))
        return redirect("gradebook", class_id)
    return page(request, "courses/practicals/weights.html", {"class": school_class, "form": form})
