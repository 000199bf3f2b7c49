from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.middleware import Respond
from tutor.ops.views import health
from tutor.ui.forms import MAX_UPLOAD_BYTES
from tutor.ui.pages import notice

# The gateway's keys in the ASGI scope: the moment when the whole request was in, and that its body was refused.
ARRIVED_AT, TOO_LARGE = "tutor.arrived_at", "tutor.too_large"

MAX_FORM_BYTES = 2**19
_LARGEST_ID = 2**63 - 1


def arrival(respond: Respond) -> Respond:
    """A load balancer asks for the health route by address and over plain HTTP, so no check precedes it."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path == "/health/":
            return health(request)
        request.arrived_at = _scope(request).get(ARRIVED_AT) or timezone.now()  # type: ignore[attr-defined]
        return respond(request)

    return middleware


class Limits:
    """Keeps from every view a body that is too large, and an address that no database could look up."""

    def __init__(self, respond: Respond) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.respond(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, parts: Mapping[str, object]
    ) -> HttpResponse | None:
        if "\0" in request.path or any(isinstance(part, int) and part > _LARGEST_ID for part in parts.values()):
            raise Http404
        if _scope(request).get(TOO_LARGE):
            return notice(request, _("That is too large to send"), _advice(request.content_type or ""), 413)
        return None


def body_limit(content_type: str) -> int:
    return MAX_FORM_BYTES + (MAX_UPLOAD_BYTES if _takes_a_file(content_type) else 0)


def _takes_a_file(content_type: str) -> bool:
    return content_type.lower().startswith("multipart/")


def _advice(content_type: str) -> str:
    if _takes_a_file(content_type):
        text = _("Nothing was saved. A file or a pasted text may be {size} MB at most. Go back and send less.")
        return text.format(size=MAX_UPLOAD_BYTES // 2**20)
    text = _("Nothing was saved. A form may hold {size} KB of text at most. Go back and shorten it.")
    return text.format(size=MAX_FORM_BYTES // 2**10)


def _scope(request: HttpRequest) -> Mapping[str, Any]:
    scope: Mapping[str, Any] = request.META.get("asgi.scope", {})
    return scope
