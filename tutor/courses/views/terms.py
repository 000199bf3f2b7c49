"""An assignment's own form."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.courses.access import own_assignment
from tutor.courses.changes.terms import change_terms, create_assignment, withdraw
from tutor.courses.errors import RemovedError
from tutor.courses.forms import AssignmentForm
from tutor.courses.models import Assignment
from tutor.jobs.queues import Queue, long_work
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
        return _edit(request, own_assignment(request, class_id, assignment_id))
    except RemovedError as error:
        messages.warning(request, str(error))
        return redirect("assignments", class_id)


def _edit(request: Request, assignment: Assignment) -> HttpResponse:
    school_class, by = assignment.school_class, request.user
    back = redirect("certificates" if assignment.is_recertification else "assignments", school_class.pk)
    unused = assignment.pk is not None and not assignment.is_begun
    if "delete" in request.POST:
        if not unused:
            messages.error(request, _("Someone has begun it, so it cannot be removed."))
            return redirect(request.path)
        withdraw(assignment, by)
        return back
    form = AssignmentForm(assignment, by, request.POST or None, request.GET.get("what", ""))
    if form.is_valid() and assignment.pk is None:
        create_assignment(school_class, by=by, **form.cleaned_data)
        return back
    if form.is_valid():
        saved = change_terms(assignment, by=by, **form.cleaned_data)
        if saved.due_at != assignment.due_at and saved.sittings.filter(ran_out=True, keys_shown=True).exists():
            messages.warning(request, _("Work that had closed stays closed where its keys have been seen."))
        if saved.shift != assignment.shift and saved.sittings.exists():
            messages.warning(request, _("New tries deal the new shift. Those that were begun keep their own."))
        return back
    context = {"class": school_class, "assignment": assignment, "form": form, "unused": unused}
    return page(request, "courses/assign.html", context)
