from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.contrib.auth import logout
from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.accounts.access import known_user
from tutor.accounts.models import User
from tutor.accounts.sessions import renew_session
from tutor.ui.pages import notice

Respond = Callable[[HttpRequest], HttpResponseBase]
ACCOUNT_IS_GONE = gettext_lazy("The account has just been deleted, or merged into another.")


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones())


def personal_pages(respond: Respond) -> Respond:
    """Shows times in the reader's zone, renews their session, and keeps their pages out of a shared device's cache."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        user = known_user(request)
        if user and not user.time_zone and (zone := request.COOKIES.get("zone")) and zone in zone_names():
            user.time_zone = zone
            User.objects.filter(pk=user.pk, is_active=True).update(time_zone=zone)
        timezone.activate(user.zone if user else timezone.get_default_timezone())
        response = respond(request)
        # The view may have signed them in or out.
        if user := known_user(request):
            renew_session(request, response, user)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware


class VanishedAccounts:
    """A merge or a deletion can take an account away under any view, which then fails in one of many ways."""

    def __init__(self, respond: Respond) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.respond(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, OperationalError | InterfaceError) or (user := known_user(request)) is None:
            return None
        if _is_gone(user.pk):
            logout(request)
            return notice(request, _("You are signed out"), str(ACCOUNT_IS_GONE), 401)
        trainee_id = request.resolver_match and request.resolver_match.kwargs.get("user_id")
        if trainee_id and not isinstance(error, Http404 | PermissionDenied) and _is_gone(trainee_id):
            return notice(request, _("Nothing was saved"), str(ACCOUNT_IS_GONE), 409)
        return None


def _is_gone(user_id: int) -> bool:
    return not User.objects.filter(pk=user_id, is_active=True).exists()
