"""Reads the environment variables. A wrong or unsafe one is refused with a hint."""

import ipaddress
import os
import zoneinfo
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

_PREFIX = "STUD_TUTOR_"
_NAMES = ("DATA", "BACKUPS", "PUBLIC_URL", "SECRET_KEY", "TIME_ZONE", "PROXIES", "LAN", "LAN_HOST", "LAN_URL", "DEBUG")
DATABASE_FILE = "stud-tutor.sqlite3"


def _get(name: str) -> str:
    return os.environ.get(_PREFIX + name, "").strip()


def refuse_misspelt_names() -> None:
    for name in (name.removeprefix(_PREFIX) for name in os.environ if name.startswith(_PREFIX)):
        if name not in _NAMES and (meant := get_close_matches(name, _NAMES, n=1)):
            raise ImproperlyConfigured(f"{_PREFIX}{name} is not a setting. Did you mean {_PREFIX}{meant[0]}?")


def flag(name: str) -> bool:
    value = _get(name).lower()
    if value not in ("", "0", "false", "no", "1", "true", "yes"):
        raise ImproperlyConfigured(f"{_PREFIX}{name} must be 1 or 0.")
    return value in ("1", "true", "yes")


def data_folder() -> Path:
    return Path(_get("DATA") or user_data_path("stud-tutor", appauthor=False)).expanduser().resolve()


def backup_folder(data: Path) -> Path:
    return Path(_get("BACKUPS") or data / "backups").expanduser().resolve()


def make_data_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be made: {error.strerror}. Set {_PREFIX}DATA to a folder that you may write to."
        ) from None


def is_strong(secret: str) -> bool:
    return len(secret) >= 50 and len(set(secret)) >= 5


def given_secret() -> str:
    secret = _get("SECRET_KEY")
    if secret and not is_strong(secret):
        raise ImproperlyConfigured(
            f"{_PREFIX}SECRET_KEY needs 50 or more random characters. "
            'Make one with: python -c "import secrets; print(secrets.token_urlsafe(50))"'
        )
    return secret


def lan_host() -> str:
    """`serve --lan` tells its workers where it listens."""
    return _get("LAN_HOST") or "0.0.0.0"


def lan_url() -> str:
    """`serve --lan` passes the address that it found to its workers."""
    return _get("LAN_URL")


def public_url() -> str:
    url = _get("PUBLIC_URL").rstrip("/")
    try:
        parts = urlsplit(url)
        bare = parts.hostname and parts.port != 0 and not (parts.path or set("?#@* ") & set(url))
    except ValueError:
        bare = False
    if url and not (bare and parts.scheme == "https"):
        raise ImproperlyConfigured(
            f"{_PREFIX}PUBLIC_URL must be an HTTPS address with no path, such as https://stud.example.org. "
            "For plain HTTP in a classroom, leave it unset and use `serve --lan`."
        )
    # A browser leaves the default port out of the Origin that forms are checked against.
    return url.lower().removesuffix(":443")


def proxies() -> list[str]:
    networks = [part.strip() for part in (_get("PROXIES") or "127.0.0.1,::1").split(",")]
    try:
        everyone = any(ipaddress.ip_network(network).prefixlen == 0 for network in networks)
    except ValueError:
        everyone = True
    if everyone:
        raise ImproperlyConfigured(
            f"{_PREFIX}PROXIES must list the proxies' own addresses or networks, such as 10.0.0.5,10.0.1.0/24."
        )
    return networks


def time_zone() -> str:
    name = _get("TIME_ZONE") or "UTC"
    try:
        zoneinfo.ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(f"{_PREFIX}TIME_ZONE must be a zone's name, such as Europe/Riga.") from None
    return name


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / DATABASE_FILE,
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # A deferred transaction that turns to writing fails at once when another has written.
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
            },
        }
    # The hint never repeats the address, which holds a password.
    hint = "DATABASE_URL must look like postgres://user:password@host:5432/name, with special characters percent-encoded. Leave it unset for SQLite."
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None, conn_health_checks=True))
    except ValueError:
        raise ImproperlyConfigured(hint) from None
    if config["ENGINE"] != "django.db.backends.postgresql" or not config["NAME"]:
        raise ImproperlyConfigured(hint)
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"')
    options: Any = config.get("OPTIONS", {})
    # Each of the server's few threads keeps a connection. A pool would add only its growing waits after an outage.
    return config | {"OPTIONS": {"connect_timeout": 5} | options}
