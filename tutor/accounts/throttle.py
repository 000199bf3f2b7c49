"""Limits on guessing, and on how many rows a stranger can make."""

import hashlib
import ipaddress
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple, TypeVar

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone

from tutor.accounts.models import Counter, User

T = TypeVar("T")


class ThrottledError(Exception):
    def __init__(self, limit: "Limit") -> None:
        self.limit = limit


class Limit(NamedTuple):
    name: str
    most: int
    minutes: int

    def is_spent(self, who: object) -> bool:
        return Counter.objects.filter(key=self._key(who), count__gte=self.most, expires_at__gt=timezone.now()).exists()

    def check(self, who: object) -> None:
        if self.is_spent(who):
            raise ThrottledError(self)

    @transaction.atomic
    def spend(self, who: object, count: int = 1) -> None:
        now, key = timezone.now(), self._key(who)
        if not Counter.objects.filter(key=key, expires_at__gt=now).update(count=F("count") + count):
            Counter.objects.filter(expires_at__lte=now).delete()
            fresh = Counter(key=key, count=count, expires_at=now + timedelta(minutes=self.minutes))
            Counter.objects.bulk_create([fresh], ignore_conflicts=True)

    def take(self, who: object, count: int = 1) -> None:
        self.check(who)
        self.spend(who, count)

    def _key(self, who: object) -> str:
        return hashlib.sha256(f"{self.name}:{who}".encode()).hexdigest()


# A whole class shares one address, so the tight limits are on a browser or an account, and the loose ones on an address.
CODES_BY_BROWSER = Limit("codes-browser", 10, 5)
CODES_BY_ADDRESS = Limit("codes-address", 1000, 10)
EXAM_CODES_BY_ACCOUNT = Limit("exam-codes", 10, 5)
PASSWORDS_BY_ACCOUNT_AND_ADDRESS = Limit("passwords-pair", 5, 10)
PASSWORDS_BY_ACCOUNT = Limit("passwords-account", 50, 60)
PASSWORDS_BY_ADDRESS = Limit("passwords-address", 100, 10)
PASSWORDS_BY_DEVICE = Limit("passwords-device", 10, 60)
PEOPLE_BY_ADDRESS = Limit("people-address", 1500, 24 * 60)
QUESTIONS_BY_VISITOR = Limit("questions-visitor", 2000, 365 * 24 * 60)
QUESTIONS_BY_TRAINEE = Limit("questions-trainee", 10_000, 24 * 60)
VISITORS_QUESTIONS_BY_ADDRESS = Limit("questions-address", 50_000, 24 * 60)


def address_of(request: HttpRequest) -> str:
    """One IPv6 customer holds a whole /64."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        return (
            str(ipaddress.ip_network(f"{address}/64", strict=False))
            if ":" in address and "." not in address
            else address
        )
    except ValueError:
        return address


def spend_questions(request: HttpRequest, user: User, count: int) -> None:
    if user.is_visitor:
        VISITORS_QUESTIONS_BY_ADDRESS.take(address_of(request), count)
    (QUESTIONS_BY_VISITOR if user.is_visitor else QUESTIONS_BY_TRAINEE).take(user.pk, count)


def guess(request: HttpRequest, look_up: Callable[[], T | None]) -> T | None:
    """Looks a code up, unless too many wrong ones have been tried. Right codes cost nothing."""
    get_token(request)
    limits = {CODES_BY_BROWSER: request.META["CSRF_COOKIE"], CODES_BY_ADDRESS: address_of(request)}
    for limit, who in limits.items():
        limit.check(who)
    if (found := look_up()) is None:
        for limit, who in limits.items():
            limit.spend(who)
    return found
