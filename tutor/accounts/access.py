"""Who may reach a view. Which rows they may see is each queryset's `visible_to`."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any

from django.contrib.auth import login
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from tutor.accounts.actions import create_visitor
from tutor.accounts.models import User
from tutor.accounts.throttle import PEOPLE_BY_ADDRESS, address_of
from tutor.ui.pages import is_fragment, notice

Handler = Callable[..., HttpResponseBase]


class Request(HttpRequest):
    """A request behind one of the decorators below."""

    user: User
    arrived_at: datetime
    htmx: HtmxDetails
    supervised_sitting: int  # set only on the pages of a supervised exam


def known_user(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def user_or_new_visitor(request: HttpRequest) -> User:
    if user := known_user(request):
        return user
    PEOPLE_BY_ADDRESS.take(address_of(request))
    visitor = create_visitor()
    login(request, visitor)
    return visitor


def signed_in(view: Handler) -> Handler:
    """Visitors count: their browser is signed in, though they have no account."""
    return _only(view, lambda user: True)


def instructors_only(view: Handler) -> Handler:
    return _only(view, lambda user: user.is_instructor)


def founder_only(view: Handler) -> Handler:
    return _only(view, lambda user: user.is_founder)


def _only(view: Handler, may: Callable[[User], bool]) -> Handler:
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        user = known_user(request)
        if user and may(user):
            return view(request, *args, **kwargs)
        if user and not user.is_visitor:
            raise PermissionDenied
        return _ask_to_sign_in(request)

    return checked


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_fragment(request):
        return notice(
            request, _("You are signed out"), _("Sign in again to go on. What you answered before is saved."), 401
        )
    return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
