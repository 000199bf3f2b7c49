"""An assignment's own form, and withdrawing a practical test. They are here since each changes the plan."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.assessment.access import own_test
from tutor.assessment.tries import RefusedError
from tutor.courses.actions import RemovedError, save_assignment
from tutor.courses.forms import AssignmentForm
from tutor.courses.models import Assignment
from tutor.jobs.queues import Queue, long_work
from tutor.planning.actions import put_back, replan, take_off
from tutor.school.access import own_class
from tutor.ui.pages import page


@long_work(Queue.PLANS, only="POST")
@instructors_only
@sent_once
def assign(request: Request, class_id: int, assignment_id: int | None = None) -> HttpResponse:
    school_class = own_class(request, class_id)
    if assignment_id is None:
        return _edit(request, Assignment(school_class=school_class))
    try:
        return _edit(request, get_object_or_404(school_class.assignments, pk=assignment_id))
    except RemovedError as error:
        messages.warning(request, str(error))
        return redirect("assignments", class_id)


def _edit(request: Request, assignment: Assignment) -> HttpResponse:
    school_class, by = assignment.school_class, request.user
    back = redirect("certificates" if assignment.is_recertification else "assignments", school_class.pk)
    unused = assignment.pk is not None and not assignment.sittings.exists()
    if "delete" in request.POST:
        if not unused:
            messages.error(request, _("Someone has begun it, so it cannot be removed."))
            return redirect(request.path)
        replan(school_class, by, partial(take_off, assignment, by))
        return back
    form = AssignmentForm(assignment, by, request.POST or None, request.GET.get("what", ""))
    if form.is_valid():
        save = partial(save_assignment, assignment, by=by, **form.cleaned_data)
        saved = replan(school_class, by, save, form.cleaned_data.get("why", ""))
        if saved.due_at != assignment.due_at and saved.sittings.filter(ran_out=True, keys_shown=True).exists():
            messages.warning(request, _("Work that had closed stays closed where its keys have been seen."))
        if saved.shift != assignment.shift and saved.sittings.exists():
            messages.warning(request, _("New tries deal the new shift. Those that were begun keep their own."))
        return back
    context = {"class": school_class, "assignment": assignment, "form": form, "unused": unused}
    return page(request, "courses/assign.html", context)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
@sent_once
def withdraw_practical(request: Request, class_id: int, test_id: int) -> HttpResponse:
    test = own_test(request, class_id, test_id)
    change = put_back if "restore" in request.POST else take_off
    try:
        replan(test.school_class, request.user, partial(change, test, request.user))
    except RefusedError as error:
        messages.warning(request, str(error))
    return redirect("practicals", class_id)
