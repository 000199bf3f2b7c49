"""Responses that many views make."""

from typing import Any

import segno
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.cache import patch_vary_headers
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


def is_fragment(request: HttpRequest) -> bool:
    # A request can be refused before the middleware that sets `htmx` has seen it.
    htmx = getattr(request, "htmx", None) or HtmxDetails(request)
    return bool(htmx) and not htmx.history_restore_request


def frame_for(request: HttpRequest) -> str:
    """The template that a page extends: the whole page, or for htmx only its main part."""
    return "fragment.html" if is_fragment(request) else "base.html"


def page(request: HttpRequest, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    """The template extends `frame`."""
    response = render(request, template, context | {"frame": frame_for(request)}, status=status)
    patch_vary_headers(response, ["HX-Request"])
    return response


def notice(request: HttpRequest, title: str, text: str, status: int) -> HttpResponse:
    return page(request, "notice.html", {"title": title, "text": text}, status)


def leave_for(request: HttpRequest, address: str) -> HttpResponse:
    """A redirect to a page that must be loaded whole, since it brings scripts of its own."""
    return HttpResponseClientRedirect(address) if is_fragment(request) else redirect(address)


def next_page(request: HttpRequest, otherwise: str) -> str:
    wanted = request.GET.get("next", "")
    return wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else otherwise


def as_download(response: HttpResponseBase, name: str) -> HttpResponseBase:
    plain = "".join(char if char.isalnum() or char in " .-_" else "-" for char in name)
    response["Content-Disposition"] = content_disposition_header(True, plain) or "attachment"
    return response


def qr_code(url: str) -> SafeString:
    return mark_safe(
        segno.make(url, error="m").svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr", title=url)
    )
