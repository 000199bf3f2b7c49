from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from tutor.accounts.middleware import Respond
from tutor.ops.views import health

# The gateway's key, in the ASGI scope, for the moment when the whole request was in.
ARRIVED_AT = "tutor.arrived_at"


def arrival(respond: Respond) -> Respond:
    """First of all. A load balancer asks for the health route by address and over plain HTTP, so no check precedes it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path == "/health/":
            return health(request)
        request.arrived_at = request.META.get("asgi.scope", {}).get(ARRIVED_AT) or timezone.now()  # type: ignore[attr-defined]
        return respond(request)

    return middleware
