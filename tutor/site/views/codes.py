"""One box that takes every kind of code."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts import codes
from tutor.accounts.access import known_user
from tutor.accounts.throttle import guess
from tutor.accounts.views import wrong_code
from tutor.classroom.models import LiveClass
from tutor.courses.exams.actions import exam_with_code
from tutor.courses.models import Assignment
from tutor.ui.pages import next_page, notice, page

_CODE_PAGES = {codes.LIVE_CODE: "join-live", codes.CLASS_CODE: "join-class", codes.PERSONAL_CODE: "slip"}


def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "accounts/code.html", {})
    code = codes.read_code(request.POST.get("code", ""))
    if len(code) not in _CODE_PAGES:
        return wrong_code(request)
    if len(code) == codes.EXAM_CODE:
        found = guess(request, partial(_exam_or_live_class, code))
        if found is None:
            return wrong_code(request)
        if isinstance(found, Assignment):
            return _to_the_exam(request, found, code)
    after = next_page(request, "")
    return redirect(reverse(_CODE_PAGES[len(code)], args=[code], query={"next": after} if after else None))


def _exam_or_live_class(code: str) -> Assignment | LiveClass | None:
    """Their codes are of one length."""
    return exam_with_code(code) or LiveClass.objects.running().filter(code=code).only("pk").first()


def _to_the_exam(request: HttpRequest, exam: Assignment, code: str) -> HttpResponse:
    """Its page fills the code in, after asking a stranger to sign in. The clock waits for a tap there."""
    user = known_user(request)
    if user and not user.is_visitor and not Assignment.objects.given_to(user).filter(pk=exam.pk).exists():
        text = _("That code is for an exam that was not given to you. Check with your instructor.")
        return notice(request, _("This assignment cannot be started"), text, 403)
    address = reverse("assignment", args=[exam.pk], query={"code": codes.write_code(code)})
    return redirect(address if user and not user.is_visitor else reverse("sign-in", query={"next": address}))
