"""An assignment's own form, and withdrawing a practical test. They are here since each changes the plan."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.assessment.access import own_test
from tutor.courses.actions import save_assignment
from tutor.courses.forms import AssignmentForm
from tutor.courses.models import Assignment
from tutor.planning.editing import put_back, replanning, take_off
from tutor.school.access import own_class
from tutor.ui.pages import page


@instructors_only
@sent_once
def assign(request: Request, class_id: int, assignment_id: int | None = None) -> HttpResponse:
    school_class = own_class(request, class_id)
    if assignment_id is None:
        assignment = Assignment(school_class=school_class)
    else:
        assignment = get_object_or_404(school_class.assignments, pk=assignment_id)
    unused = assignment_id is not None and not assignment.sittings.exists()
    if "delete" in request.POST and unused:
        with replanning(school_class, request.user):
            take_off(assignment)
        return redirect("assignments", class_id)
    form = AssignmentForm(assignment, request.user, request.POST or None, request.GET.get("what", ""))
    if "delete" in request.POST:
        messages.error(request, _("Someone has begun it, so it cannot be removed."))
        return redirect(request.path)
    if form.is_valid():
        with replanning(school_class, request.user):
            saved = save_assignment(assignment, by=request.user, **form.cleaned_data)
        if saved.due_at != assignment.due_at and saved.sittings.filter(ran_out=True, keys_shown=True).exists():
            messages.warning(request, _("Work that had closed stays closed where its keys have been seen."))
        if saved.shift != assignment.shift and saved.sittings.exists():
            messages.warning(request, _("New tries deal the new shift. Those that were begun keep their own."))
        return redirect("assignments", class_id)
    context = {"class": school_class, "assignment": assignment, "form": form, "unused": unused}
    return page(request, "courses/assign.html", context)


@instructors_only
@require_POST
@sent_once
def withdraw_practical(request: Request, class_id: int, test_id: int) -> HttpResponse:
    test = own_test(request, class_id, test_id)
    with replanning(test.school_class, request.user):
        if "restore" in request.POST:
            put_back(test)
        else:
            take_off(test)
    return redirect("practicals", class_id)
