"""Keeps an account and its browser to their exam, and a supervised exam to one device.

A route that is not named here is closed meanwhile.
"""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Handler, Request, known_user
from tutor.accounts.middleware import Respond
from tutor.courses.exams.devices import browser_of
from tutor.courses.exams.lock import lock_browser, locks, unfinished_exams
from tutor.courses.models import ExamDevice
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind
from tutor.ui.pages import is_fragment, notice, page

# They need no look at the database, or at who is asking.
_FOR_MACHINES = {"health", "manifest"}
# They show nothing of the rules, or check the device themselves.
_ALWAYS_OPEN = {"sign-in", "sign-out", "slip", "language", "look", "exam-device", "exam-signal"}
# On a shared computer, the next trainee must still find the way to an exam of their own.
_OPEN_TO_OTHERS = {"home", "join", "join-class", "assignment"}
# Open for the exam's own sitting, which the argument names.
_OF_THE_EXAM = {
    **dict.fromkeys(["sitting", "question", "hand-in", "without-the-box"], "sitting_id"),
    **dict.fromkeys(["shift", "box-act", "box-preferences"], "shift_id"),
}


class ExamRequest(Request):
    locking_exams: list[Sitting]
    is_locked: bool  # pages then link to nothing that is closed


def is_at(device: ExamDevice, request: Request) -> bool:
    return device.browser == browser_of(request) and not device.sitting.clock_stopped_at


def find_lock(request: ExamRequest) -> tuple[list[Sitting], list[Sitting]]:
    """Notes the lock on the request. Gives the reader's own unfinished exams, and the exams that lock them out."""
    user = known_user(request)
    exams = unfinished_exams(request, user, request.arrived_at)
    request.locking_exams = [exam for exam in exams if locks(exam, request.arrived_at)]
    own = [exam for exam in exams if user and exam.user_id == user.pk]
    # An instructor may need the very browser in which a trainee began.
    binding = [exam for exam in request.locking_exams if exam in own or not (user and user.is_instructor)]
    request.is_locked = bool(binding)
    return own, binding


class Supervision:
    def __init__(self, respond: Respond) -> None:
        self.respond = respond

    def __call__(self, request: ExamRequest) -> HttpResponseBase:
        response = self.respond(request)
        if hasattr(request, "locking_exams"):
            lock_browser(request, response, request.locking_exams)
        return response

    def process_view(
        self, request: ExamRequest, view: Handler, args: object, arguments: Mapping[str, Any]
    ) -> HttpResponse | None:
        route = (request.resolver_match and request.resolver_match.url_name) or ""
        if route in _FOR_MACHINES:
            return None
        own, binding = find_lock(request)
        if route in _ALWAYS_OPEN:
            return None
        asked_for = arguments.get(_OF_THE_EXAM.get(route, ""))
        if exam := next((exam for exam in own if exam.pk == asked_for), None):
            return _let_in(request, exam)
        if exam := next((exam for exam in own if exam in binding), None):
            return _turn_back(request, exam, route, arguments)
        return _turn_another_back(request, route, asked_for) if binding else None


def _let_in(request: Request, exam: Sitting) -> HttpResponse | None:
    device = (
        ExamDevice.objects.filter(sitting=exam).first() if exam.assignment and exam.assignment.is_supervised else None
    )
    if device is None:
        return None
    device.sitting = exam
    if is_at(device, request):
        # base.html then loads the script that reports whether the page is in view.
        request.supervised_sitting = device.pk
        return None
    if not exam.clock_stopped_at:
        ExamDevice.objects.filter(pk=device.pk).update(other_device_at=timezone.now())
    if is_fragment(request):
        return notice(request, _("This exam is open on another device"), _("Reload this page."), 409)
    return redirect("exam-device", device.pk)


def _turn_back(request: Request, exam: Sitting, route: str, arguments: Mapping[str, Any]) -> HttpResponse:
    is_its_start = route == "assignment" and arguments["assignment_id"] == exam.assignment_id
    if is_its_start or route == "home":
        return redirect("sitting", exam.pk)
    return page(request, "courses/exams/locked.html", {"sitting": exam}, 403)


def _turn_another_back(request: Request, route: str, sitting_id: int | None) -> HttpResponse | None:
    """The browser is locked, but its reader is signed out, or is not the one who sits the exam."""
    if route in _OPEN_TO_OTHERS:
        return None
    user = known_user(request)
    if user and sitting_id and route == "sitting" and user.sittings.filter(pk=sitting_id, kind=Kind.EXAM).exists():
        # The result of an exam of their own.
        return None
    return page(request, "courses/exams/locked.html", {}, 403)
