"""A form that creates something does so once, however often it is sent."""

import json
import secrets
import threading
import time
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.http.response import HttpResponseRedirectBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from tutor.accounts.access import Handler, known_user
from tutor.accounts.models import IdempotencyKey, User
from tutor.ui.pages import is_fragment, notice

FIELD = "once"
KEPT_FOR = timedelta(days=1)
# How long a repeat that came without the first reply's session cookie is given one.
HANDED_OVER_FOR = timedelta(minutes=10)
# A repeat waits for the first sending only while that is this young, since an older one may have died with its server.
AWAITED_FOR = timedelta(seconds=3)
POLL_SECONDS = 0.05
# Waiting holds a thread, and the server has few.
_waiting_threads = threading.BoundedSemaphore(2)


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
        sent, is_first = _claim(_key(request))
        if not is_first:
            return _repeat(request, sent)
        browser, session = _browser(request), request.session.session_key
        response = None
        try:
            response = view(request, *args, **kwargs)
        finally:
            if isinstance(response, HttpResponseRedirectBase):
                if request.session.session_key != session and (user := known_user(request)):
                    sent.newcomer, sent.proof = user, _proof(browser, user)
                _record(request, sent, response.url)
            else:
                sent.delete()
        return response

    return guarded


def forget_messages() -> None:
    """For when a name is erased, since a kept message may hold it. A repeat still leads where the first one did."""
    IdempotencyKey.objects.update(messages=[])


def _key(request: HttpRequest) -> str:
    """What was filled in is part of it: someone who goes back and changes a form means a second thing."""
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _name, file in request.FILES.items() if not isinstance(file, list)]
    return salted_hmac("tutor.once", json.dumps([request.path, fields, files]), algorithm="sha256").hexdigest()


def _browser(request: HttpRequest) -> str:
    return str(request.META.get("CSRF_COOKIE", ""))


def _proof(browser: str, user: User) -> str:
    """It holds for one browser, and only until something signs this person out everywhere."""
    return salted_hmac("tutor.once.proof", f"{browser}:{user.get_session_auth_hash()}", algorithm="sha256").hexdigest()


def _claim(key: str) -> tuple[IdempotencyKey, bool]:
    """Waits briefly for another request with this key, and takes its place if that one makes nothing."""
    sent, is_first = IdempotencyKey.objects.get_or_create(key=key)
    if is_first or not _waiting_threads.acquire(blocking=False):
        return sent, is_first
    try:
        patience = min(sent.sent_at + AWAITED_FOR - timezone.now(), AWAITED_FOR)
        give_up_at = time.monotonic() + patience.total_seconds()
        while not (is_first or sent.destination) and time.monotonic() < give_up_at:
            time.sleep(POLL_SECONDS)
            sent, is_first = IdempotencyKey.objects.get_or_create(key=key)
    finally:
        _waiting_threads.release()
    return sent, is_first


def _record(request: HttpRequest, sent: IdempotencyKey, destination: str) -> None:
    sent.destination = destination
    sent.messages = _waiting_messages(request)
    sent.save()
    IdempotencyKey.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()


def _repeat(request: HttpRequest, sent: IdempotencyKey) -> HttpResponse:
    """A browser drops the first reply when it sends again, so this one brings its sign-in and its messages too."""
    if not sent.destination:
        text = _("It is still being carried out, or was interrupted. See whether it worked before you fill it in anew.")
        return notice(request, _("This form has been sent already"), text, 409)
    if sent.newcomer and known_user(request) != sent.newcomer:
        if not _may_take_over(request, sent, sent.newcomer):
            return _go(request, sent.destination)
        login(request, sent.newcomer)
    already_there = _waiting_messages(request)
    for level, text in sent.messages:
        if (level, text) not in already_there:
            messages.add_message(request, level, text)
    return _go(request, sent.destination)


def _may_take_over(request: HttpRequest, sent: IdempotencyKey, newcomer: User) -> bool:
    is_fresh = timezone.now() < sent.sent_at + HANDED_OVER_FOR
    return is_fresh and constant_time_compare(sent.proof, _proof(_browser(request), newcomer))


def _waiting_messages(request: HttpRequest) -> list[tuple[int, str]]:
    storage: Any = messages.get_messages(request)
    waiting = list(storage)
    storage.used = False
    for message in waiting:
        # Django translates a lazy message only while it is unread, and cannot store it untranslated.
        message.message = str(message.message)
    return [(message.level, message.message) for message in waiting]


def _go(request: HttpRequest, destination: str) -> HttpResponse:
    return HttpResponseClientRedirect(destination) if is_fragment(request) else HttpResponseRedirect(destination)
