"""The trainee's side of assignments."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.courses import actions
from tutor.courses.errors import RefusedError
from tutor.courses.exams.actions import current_code_of
from tutor.courses.exams.devices import browser_of, remember_browser
from tutor.courses.exams.forms import CodeForm
from tutor.courses.models import Assignment, years_kept
from tutor.courses.standings import standings_of
from tutor.sittings.result import as_minutes
from tutor.ui.pages import notice, page


@signed_in
def assignment(request: Request, assignment_id: int) -> HttpResponse:
    found = get_object_or_404(Assignment.objects.given_to(request.user), pk=assignment_id)
    code_form = _code_form(request, found) if found.is_supervised else None
    if request.method == "POST" and (code_form is None or code_form.is_valid()):
        return _with_device(request, found, _begin(request, found))
    [standing] = standings_of(request.user, [found])
    time_allowed = standing.time_allowed(request.user)
    context = {
        "assignment": found,
        "standing": standing,
        "may_start": standing.may_start and found.has_opened,
        "minutes": None if time_allowed is None else as_minutes(time_allowed),
        "refusal": actions.why_not_open(found),
        "code_form": code_form,
        "years_kept": years_kept() if found.is_supervised else None,
    }
    return _with_device(request, found, page(request, "courses/assignment.html", context))


def _code_form(request: Request, exam: Assignment) -> CodeForm:
    exam_code = current_code_of(exam.pk)
    sent = request.POST if request.method == "POST" else None
    return CodeForm(request.user, [exam_code.code] if exam_code else [], sent, typed=request.GET.get("code", ""))


def _with_device(request: Request, assignment: Assignment, response: HttpResponse) -> HttpResponse:
    return remember_browser(request, response) if assignment.is_supervised else response


def _begin(request: Request, assignment: Assignment) -> HttpResponse:
    spend = partial(spend_questions, request, request.user)
    browser = browser_of(request) if assignment.is_supervised else ""
    try:
        sitting = actions.begin_assignment(assignment, request.user, spend, browser)
    except RefusedError as error:
        return notice(request, _("This assignment cannot be started"), str(error), 403)
    return redirect("sitting", sitting.pk)
