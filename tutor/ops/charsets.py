"""Every page is UTF-8, so a form in another charset is refused before it can be misread."""

from collections.abc import Sequence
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
        declared = (request.content_params or {}).get("charset") or "utf-8"
        # Django would read the query string by the declared charset too, and fail again on the error page.
        request.encoding = "utf-8"
        if request.method == "POST" and not (declared.lower() in _UTF8_LABELS and _fields_are_utf8(request)):
            raise NotUtf8Error
        return respond(request)

    return middleware


def with_readable_content_type(headers: Sequence[Header]) -> list[Header]:
    """Django fails on a parameter in an unknown charset as it builds the request, before any middleware runs."""
    others = [header for header in headers if header[0] != b"content-type"]
    try:
        parse_header_parameters(
            b",".join(value for name, value in headers if name == b"content-type").decode("latin-1")
        )
    except (ValueError, LookupError, TypeError):
        return [*others, (b"content-type", b"text/plain; charset=unknown")]
    return list(headers)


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
