"""The trainee's side of assignments."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.courses import actions
from tutor.courses.models import Assignment
from tutor.courses.standing import standings_of
from tutor.sittings.result import as_minutes
from tutor.ui.pages import notice, page


@signed_in
def assignment(request: Request, assignment_id: int) -> HttpResponse:
    found = get_object_or_404(Assignment.objects.given_to(request.user), pk=assignment_id)
    if request.method == "POST":
        return _begin(request, found)
    [standing] = standings_of(request.user, [found])
    time_allowed = standing.time_allowed(request.user)
    context = {
        "assignment": found,
        "standing": standing,
        "minutes": None if time_allowed is None else as_minutes(time_allowed),
        "refusal": actions.why_not_open(found),
    }
    return page(request, "courses/assignment.html", context)


def _begin(request: Request, assignment: Assignment) -> HttpResponse:
    try:
        sitting = actions.begin_assignment(assignment, request.user, partial(spend_questions, request, request.user))
    except actions.NotOpenError as error:
        return notice(request, _("This assignment cannot be started"), str(error), 403)
    return redirect("sitting", sitting.pk)
