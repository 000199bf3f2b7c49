"""Trying a password, within limits that a classmate cannot use to lock its owner out.

A browser that has given an account's password keeps a signed mark of that, and gets a few tries of its own. This is
OWASP's "device cookie".
"""

import secrets
from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from tutor.accounts import throttle
from tutor.accounts.models import User
from tutor.accounts.sessions import DEVICE_COOKIE, set_lasting_cookie

T = TypeVar("T")
# A classroom's computer serves several people.
_MOST_MARKS = 12


def try_password(request: HttpRequest, username: str, check: Callable[[], T]) -> T:
    """Raises ThrottledError in place of checking. A right password costs nothing."""
    limits = _limits(request, username)
    for limit, who in limits.items():
        limit.check(who)
    if not (outcome := check()):
        for limit, who in limits.items():
            limit.spend(who)
    return outcome


def remember_device(request: HttpRequest, response: HttpResponse, user: User) -> None:
    """Only for a browser that has just given the password: whoever could gather marks would gather tries."""
    own = _own_mark(request, user) or _mark(user, secrets.token_hex(8))
    marks = [own, *(mark for mark in _marks(request) if mark != own)][:_MOST_MARKS]
    set_lasting_cookie(request, response, DEVICE_COOKIE, "|".join(marks))


def _limits(request: HttpRequest, username: str) -> dict[throttle.Limit, str]:
    user = User.objects.filter(username=username).first()
    if user and (mark := _own_mark(request, user)) and not throttle.PASSWORDS_BY_DEVICE.is_spent(mark):
        return {throttle.PASSWORDS_BY_DEVICE: mark}
    address = throttle.address_of(request)
    return {
        throttle.PASSWORDS_BY_ACCOUNT_AND_ADDRESS: f"{username} {address}",
        throttle.PASSWORDS_BY_ACCOUNT: username,
        throttle.PASSWORDS_BY_ADDRESS: address,
    }


def _mark(user: User, nonce: str) -> str:
    """It names nobody, and a change of password voids it."""
    signature = salted_hmac("tutor.device", f"{nonce}:{user.pk}:{user.password}", algorithm="sha256")
    return f"{nonce}.{signature.hexdigest()[:32]}"


def _marks(request: HttpRequest) -> list[str]:
    marks = request.COOKIES.get(DEVICE_COOKIE, "").split("|")[:_MOST_MARKS]
    return [mark for mark in marks if mark.isascii() and mark.replace(".", "").isalnum()]


def _own_mark(request: HttpRequest, user: User) -> str | None:
    for mark in _marks(request):
        if constant_time_compare(mark, _mark(user, mark.partition(".")[0])):
            return mark
    return None
