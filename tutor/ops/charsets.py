"""Every page is UTF-8, so a form in another charset is refused before it can be misread."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from urllib.parse import unquote_to_bytes

from django.http import HttpRequest, HttpResponseBase
from django.utils.http import parse_header_parameters

from tutor.accounts.middleware import Respond
from tutor.site.errors import NotUtf8Error

_UTF8_LABELS = ("utf-8", "utf8", "us-ascii")
_REPLACEMENT = "\N{REPLACEMENT CHARACTER}"

Header = tuple[bytes, bytes]


def utf8_only(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Django would read the query string by the declared charset too, and fail again on the error page.
        request.encoding = "utf-8"
        if request.method == "POST" and not (_means_utf8(request.content_params or {}) and _fields_are_utf8(request)):
            raise NotUtf8Error
        return respond(request)

    return middleware


def with_readable_content_type(headers: Sequence[Header]) -> list[Header]:
    """Django uses a charset as it builds the request, and may fail before any middleware runs.

    So another charset is given a name that Django ignores, and that `utf8_only` refuses.
    """
    content_type = b",".join(value for name, value in headers if name == b"content-type").decode("latin-1")
    with suppress(ValueError, LookupError, TypeError):
        _kind, parameters = parse_header_parameters(content_type)
        if _means_utf8(parameters):
            return list(headers)
    others = [header for header in headers if header[0] != b"content-type"]
    return [*others, (b"content-type", b"text/plain; charset=unknown")]


def _means_utf8(parameters: Mapping[str, str]) -> bool:
    return (parameters.get("charset") or "utf-8").lower() in _UTF8_LABELS


def _fields_are_utf8(request: HttpRequest) -> bool:
    """A browser declares no charset. An uploaded file may be in any, and is left to its own reader."""
    if request.content_type == "application/x-www-form-urlencoded":
        try:
            unquote_to_bytes(request.body).decode()
        except UnicodeDecodeError:
            return False
    elif request.content_type == "multipart/form-data" and _REPLACEMENT.encode() not in request.body:
        # Nobody sent that character, so it can only stand for bytes that Django could not decode.
        return not any(_REPLACEMENT in value for _name, values in request.POST.lists() for value in values)
    return True
