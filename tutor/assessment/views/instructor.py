"""A class's practical tests, and the weights of its final mark."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.models import User
from tutor.accounts.once import sent_once
from tutor.assessment import actions
from tutor.assessment.checklist import standard_checklist
from tutor.assessment.final_mark_log import change_and_log
from tutor.assessment.forms import PracticalTestForm, WeightingForm
from tutor.assessment.models import PracticalTest, practice_share_of
from tutor.assessment.tries import RefusedError
from tutor.jobs.queues import Queue, long_work
from tutor.school.access import own_class
from tutor.sittings.log import Cause, Reason
from tutor.ui.pages import next_page, page


@instructors_only
def tests(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    members = school_class.enrolments.filter(user__is_active=True).values("user")
    finished = Q(results__finished_at__isnull=False, results__user__in=members)
    counted = school_class.practical_tests.annotate(marked=Count("results__user", filter=finished, distinct=True))
    context = {
        "class": school_class,
        "tests": counted.order_by("withdrawn", "pk"),
        "members": members.count(),
        "practice_share": practice_share_of(school_class),
    }
    return page(request, "assessment/tests.html", context)


@long_work(Queue.PLANS, only="POST")
@instructors_only
@sent_once
def edit(request: Request, class_id: int, test_id: int | None = None) -> HttpResponse:
    school_class = own_class(request, class_id)
    if test_id is None:
        test = PracticalTest(school_class=school_class, checklist=actions.usual_checklist(school_class))
    else:
        test = get_object_or_404(school_class.practical_tests, pk=test_id)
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
    context = {"class": school_class, "test": test, "form": form, "is_begun": test.pk and test.results.exists()}
    return page(request, "assessment/edit.html", context)


def _save(test: PracticalTest, by: User, why: str = "", **fields: Any) -> PracticalTest:
    cause = Cause(Reason.REPLANNED, by, why)
    if test.pk is None:
        return change_and_log(test.school_class, cause, partial(actions.create_test, test.school_class, **fields))
    change_and_log(test.school_class, cause, partial(actions.change_test, test, by, why, **fields))
    return test


@long_work(Queue.PLANS, only="POST")
@instructors_only
def weights(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = WeightingForm(request.POST or None, initial={"practice_share": practice_share_of(school_class)})
    if form.is_valid():
        actions.weigh(school_class, by=request.user, **form.cleaned_data)
        messages.success(request, _("The weights are saved."))
        return redirect("gradebook", class_id)
    return page(request, "assessment/weights.html", {"class": school_class, "form": form})
