"""Keeps an account to its supervised exam, and that exam to one device. A route that is not named here is closed."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Handler, Request, known_user
from tutor.accounts.middleware import Respond
from tutor.accounts.models import User
from tutor.courses.models import Desk
from tutor.courses.supervision.devices import device_of
from tutor.ui.pages import is_fragment, notice, page

# They show nothing of the rules, or check the device themselves.
_ALWAYS_OPEN = {"sign-in", "sign-out", "slip", "language", "health", "exam-desk", "exam-signal"}
# Open for the exam's own sitting, which the argument names.
_OF_THE_EXAM = {
    **dict.fromkeys(["sitting", "question", "hand-in", "without-the-box"], "sitting_id"),
    **dict.fromkeys(["shift", "box-act", "box-comfort"], "shift_id"),
}


def desks_of(user: User | None) -> list[Desk]:
    """Those of their supervised exams that are unfinished. It costs nothing for one who has never sat any."""
    if user is None or not user.has_sat_supervised:
        return []
    return list(
        Desk.objects.filter(sitting__user=user, sitting__finished_at=None).select_related("sitting__assignment")
    )


def is_at(desk: Desk, request: Request) -> bool:
    return desk.device == device_of(request) and not desk.sitting.clock_stopped_at


class Supervision:
    def __init__(self, respond: Respond) -> None:
        self.respond = respond

    def __call__(self, request: Request) -> HttpResponseBase:
        return self.respond(request)

    def process_view(
        self, request: Request, view: Handler, args: object, arguments: Mapping[str, Any]
    ) -> HttpResponse | None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if route in _ALWAYS_OPEN:
            return None
        desks = [desk for desk in desks_of(known_user(request)) if not desk.sitting.is_overdue(request.arrived_at)]
        asked_for = arguments.get(_OF_THE_EXAM.get(route, ""))
        if desk := next((desk for desk in desks if desk.pk == asked_for), None):
            return _let_in(request, desk)
        # A reopened exam may wait for days, and locks nothing until it is taken up again.
        if desk := next((desk for desk in desks if not desk.sitting.clock_stopped_at), None):
            return _turn_back(request, desk, route, arguments)
        return None


def _let_in(request: Request, desk: Desk) -> HttpResponse | None:
    if is_at(desk, request):
        # base.html then loads the script that reports whether the page is in view.
        request.supervised_sitting = desk.pk
        return None
    if not desk.sitting.clock_stopped_at:
        Desk.objects.filter(pk=desk.pk).update(other_device_at=timezone.now())
    if is_fragment(request):
        return notice(request, _("This exam is open on another device"), _("Reload this page."), 409)
    return redirect("exam-desk", desk.pk)


def _turn_back(request: Request, desk: Desk, route: str, arguments: Mapping[str, Any]) -> HttpResponse:
    is_its_start = route == "assignment" and arguments["assignment_id"] == desk.sitting.assignment_id
    if is_its_start or route == "home":
        return redirect("sitting", desk.pk)
    return page(request, "courses/supervision/locked.html", {"sitting": desk.sitting}, 403)
