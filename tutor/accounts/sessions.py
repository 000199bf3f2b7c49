"""A session lasts for a year from its last use. For a visitor it is the only key to their work."""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db import OperationalError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from tutor.accounts.models import User

DEVICE_COOKIE, LOOK_COOKIE = "device", "look"
_RENEWED_ON = "renewed_on"


def set_lasting_cookie(request: HttpRequest, response: HttpResponseBase, name: str, value: str) -> None:
    response.set_cookie(
        name, value, settings.SESSION_COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )


def renew_session(request: HttpRequest, response: HttpResponseBase, user: User) -> None:
    """Once a day, so that reading a page seldom writes. The browser's settings are renewed with it."""
    if request.session.get(_RENEWED_ON) == _today():
        return
    # With a full disk, pages can still be read.
    with suppress(OperationalError):
        User.objects.filter(pk=user.pk, is_active=True).update(last_login=timezone.now())
        _mark_as_renewed(request)
        for name in (DEVICE_COOKIE, LOOK_COOKIE, settings.LANGUAGE_COOKIE_NAME):
            if name in request.COOKIES and name not in response.cookies:
                set_lasting_cookie(request, response, name, request.COOKIES[name])


@receiver(user_logged_in)
def _mark_as_renewed(request: HttpRequest, **signal: Any) -> None:
    """Django saves a session that has changed, and sends its cookie again."""
    request.session[_RENEWED_ON] = _today()


def _today() -> str:
    return timezone.now().date().isoformat()
