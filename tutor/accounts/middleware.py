from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from tutor.accounts.access import known_user
from tutor.accounts.models import User

Respond = Callable[[HttpRequest], HttpResponseBase]


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones())


def personal_pages(respond: Respond) -> Respond:
    """Shows times in the reader's zone, and keeps their pages out of a shared device's cache."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        user = known_user(request)
        if user and not user.time_zone and (zone := request.COOKIES.get("zone")) and zone in zone_names():
            user.time_zone = zone
            User.objects.filter(pk=user.pk).update(time_zone=zone)
        timezone.activate(user.zone if user else timezone.get_default_timezone())
        response = respond(request)
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
