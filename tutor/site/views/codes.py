"""One box that takes every kind of code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tutor.accounts import codes
from tutor.accounts.views import wrong_code
from tutor.ui.pages import next_page, page

_CODE_PAGES = {codes.LIVE_CODE: "join-live", codes.CLASS_CODE: "join-class", codes.PERSONAL_CODE: "slip"}


def join(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return page(request, "accounts/code.html", {})
    code = codes.read_code(request.POST.get("code", ""))
    if len(code) not in _CODE_PAGES:
        return wrong_code(request)
    after = next_page(request, "")
    return redirect(reverse(_CODE_PAGES[len(code)], args=[code], query={"next": after} if after else None))
