"""A browser is known by a cookie of its own, which outlasts signing out."""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse

# Under another name, an exam that is under way during an upgrade would lose its browser.
COOKIE = "desk"


def browser_of(request: HttpRequest) -> str:
    """A browser without the cookie is given one, which `remember_browser` then sends."""
    token = request.COOKIES.setdefault(COOKIE, secrets.token_urlsafe(24))
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def remember_browser(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """The page that asks for the code sets it too, so that a start whose reply is lost still knows its browser."""
    browser_of(request)
    response.set_cookie(
        COOKIE,
        request.COOKIES[COOKIE],
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
