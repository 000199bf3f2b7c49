"""A form that creates something does so once, however often it is sent."""

import json
import secrets
import time
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.http.response import HttpResponseRedirectBase
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from tutor.accounts.access import Handler, known_user
from tutor.accounts.models import Receipt
from tutor.ui.pages import is_fragment, notice

FIELD = "once"
KEPT_FOR = timedelta(days=1)
# How long a stranger's repeat is signed in as the person whom their first sending made.
HANDED_OVER_FOR = timedelta(minutes=10)
PATIENCE_SECONDS, POLL_SECONDS = 10, 0.05


def new_token() -> str:
    return secrets.token_urlsafe(16)


def sent_once(view: Handler) -> Handler:
    """For a view that redirects when it has made something. Any other reply leaves the form free to be sent again.

    The view is not put in a transaction, which on SQLite would hold up every other writer while it ran.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not request.POST.get(FIELD):
            return view(request, *args, **kwargs)
        receipt, is_first = _claim(_key(request))
        if not is_first:
            return _repeat(request, receipt)
        was_stranger = known_user(request) is None
        response = None
        try:
            response = view(request, *args, **kwargs)
        finally:
            if isinstance(response, HttpResponseRedirectBase):
                _record(request, receipt, response.url, was_stranger=was_stranger)
            else:
                receipt.delete()
        return response

    return guarded


def _key(request: HttpRequest) -> str:
    """What was filled in is part of it: someone who goes back and changes a form means a second thing."""
    user = known_user(request)
    sender = user.pk if user else request.META.get("CSRF_COOKIE")
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _name, file in request.FILES.items() if not isinstance(file, list)]
    return salted_hmac("tutor.once", json.dumps([sender, request.path, fields, files]), algorithm="sha256").hexdigest()


def _claim(key: str) -> tuple[Receipt, bool]:
    """Waits while another request with this key is under way, and takes its place if that one makes nothing."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        receipt, is_first = Receipt.objects.get_or_create(key=key)
        if is_first or receipt.destination or time.monotonic() >= give_up_at:
            return receipt, is_first
        time.sleep(POLL_SECONDS)


def _record(request: HttpRequest, receipt: Receipt, destination: str, *, was_stranger: bool) -> None:
    receipt.destination = destination
    receipt.newcomer = known_user(request) if was_stranger else None
    waiting: Any = messages.get_messages(request)
    receipt.messages = [(message.level, str(message)) for message in waiting]
    waiting.used = False
    receipt.save()
    Receipt.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    """A browser drops the first reply when it sends again, so this one brings its sign-in and its messages too."""
    if not receipt.destination:
        text = _("It is still being carried out, or was interrupted. See whether it worked before you fill it in anew.")
        return notice(request, _("This form has been sent already"), text, 409)
    if receipt.newcomer and timezone.now() < receipt.sent_at + HANDED_OVER_FOR:
        login(request, receipt.newcomer)
    waiting: Any = messages.get_messages(request)
    already_there = {str(message) for message in waiting}
    waiting.used = False
    for level, text in receipt.messages:
        if text not in already_there:
            messages.add_message(request, level, text)
    if is_fragment(request):
        return HttpResponseClientRedirect(receipt.destination)
    return HttpResponseRedirect(receipt.destination)
