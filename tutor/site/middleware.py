from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.accounts.middleware import Respond
from tutor.accounts.throttle import QUESTIONS_BY_VISITOR, ThrottledError
from tutor.ui.pages import notice


class Refusals:
    def __init__(self, respond: Respond) -> None:
        self.respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.respond(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ThrottledError):
            return None
        if error.limit is QUESTIONS_BY_VISITOR:
            return notice(
                request,
                _("Make an account to go on"),
                _("That is as much as a visitor can store. An account keeps all of it, and needs no e-mail."),
                429,
            )
        text = _("Try again later. The wait, in minutes, is at most {minutes}.").format(minutes=error.limit.minutes)
        response = notice(request, _("Too many tries"), text, 429)
        response["Retry-After"] = 60 * error.limit.minutes
        return response


def site_context(request: HttpRequest) -> dict[str, object]:
    theme, _dash, colours = request.COOKIES.get("look", "").partition("-")
    return {
        "theme": theme if theme in ("light", "dark") else "",
        "four_colours": bool(colours),
        "other_languages": [(code, name) for code, name in settings.LANGUAGES if code != get_language()],
        "public_url": settings.PUBLIC_URL,
        "reachable": settings.LAN or settings.PUBLIC_URL,
    }
