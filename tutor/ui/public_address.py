"""The address at which other devices reach this server, for QR codes and links."""

import ipaddress
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def address(request: HttpRequest, path: str) -> str:
    """A page's address for other devices, even when this request came over loopback."""
    return f"{site_address(request)}{path}"


def site_address(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if settings.LAN and (chosen := chosen_address()):
        return chosen
    as_asked = f"{request.scheme}://{request.get_host()}"
    if settings.LAN_URL and is_local(urlsplit(as_asked).hostname or ""):
        return str(settings.LAN_URL)
    return as_asked


def is_local(host: str) -> bool:
    """Whether it means "this device" to whichever device is given it."""
    with suppress(ValueError):
        number = ipaddress.ip_address(host)
        return number.is_loopback or number.is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def chosen_address() -> str:
    """What an instructor picked, or nothing. It is in a file, which every worker sees and no backup carries."""
    with suppress(OSError, ValueError):
        return choice_file().read_text(encoding="utf-8").strip()
    return ""


def choose_address(url: str) -> None:
    choice_file().write_text(url, encoding="utf-8")


def choice_file() -> Path:
    return Path(settings.DATA_FOLDER, "room-address.txt")
