import os
import socket
from contextlib import suppress
from io import StringIO
from typing import Any

import ifaddr
import segno
import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from tutor.accounts.actions import invite_founder
from tutor.ops.database import database_errors, prepare_database
from tutor.ops.static_files import prepare_static_files

_OPEN_FILES = 10_000


class Command(BaseCommand):
    help = "Create the data folder, bring the database up to date, and serve the app."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="serve the local network over plain HTTP")
        parser.add_argument("--host", default="", help="the address to listen on, for a proxy on another machine")
        parser.add_argument("--workers", type=int, default=1, help="processes; more than one needs PostgreSQL")

    def handle(self, *args: Any, port: int, lan: bool, host: str, workers: int, **options: Any) -> None:
        lan = lan or settings.LAN
        _check(port, lan, host, workers)
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        _check_free(host, port)
        if copy := prepare_database():
            self.stdout.write(f"The database was upgraded. A copy from before is at {copy}")
        str(settings.SECRET_KEY)
        prepare_static_files()
        with database_errors():
            token = invite_founder()
        here = settings.PUBLIC_URL or f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{port}"
        self.stdout.write(f"Stud Tutor is at {here}/  (Ctrl-C stops it)\nIts data folder is {settings.DATA_FOLDER}")
        if lan:
            self._open_to_the_room(port)
        if token:
            self.stdout.write(f"To become the first instructor, open {here}{reverse('invitation', args=[token])}")
        self.stdout.flush()
        connection.close()
        _allow_many_files()
        uvicorn.run(
            "tutor.ops.gateway:application",
            host=host,
            port=port,
            workers=workers,
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.PUBLIC_URL),
            forwarded_allow_ips=settings.PROXIES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )

    def _open_to_the_room(self, port: int) -> None:
        addresses = _own_addresses()
        url = f"http://{addresses[0]}:{port}" if addresses else ""
        # This process has read its settings already, and workers will read theirs from the environment.
        settings.LAN, settings.LAN_URL, settings.ALLOWED_HOSTS = True, url, ["*"]
        os.environ.update(STUD_TUTOR_LAN="1", STUD_TUTOR_LAN_URL=url)
        if not url:
            self.stdout.write("This computer is on no network. Join the classroom's, then start again.")
            return
        segno.make(url).terminal(drawing := StringIO(), compact=True)
        self.stdout.write(drawing.getvalue())
        self.stdout.write("Phones on this network: " + " or ".join(f"http://{one}:{port}/" for one in addresses))


def _check(port: int, lan: bool, host: str, workers: int) -> None:
    if not 0 < port < 2**16 or workers < 1:
        raise CommandError("--port must be from 1 to 65535, and --workers at least 1.")
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError("More than one worker needs PostgreSQL. Set DATABASE_URL, or leave --workers out.")
    if lan and (settings.PUBLIC_URL or settings.DEBUG):
        raise CommandError(
            "--lan serves plain HTTP to everyone nearby. Unset STUD_TUTOR_PUBLIC_URL and STUD_TUTOR_DEBUG."
        )
    if host not in ("", "127.0.0.1", "localhost", "::1") and not (lan or settings.PUBLIC_URL):
        raise CommandError(
            "--host is for a server behind a proxy: set STUD_TUTOR_PUBLIC_URL. For a classroom, use --lan."
        )


def _check_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise CommandError(
            f"Cannot listen on port {port} ({error.strerror}). If Stud Tutor is not running already, choose another with --port."
        ) from None


def _own_addresses() -> list[str]:
    """Private addresses first, and among them the commonest kind of classroom network."""
    found = {str(one.ip) for adapter in ifaddr.get_adapters() for one in adapter.ips if one.is_IPv4}
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."), address)
    )


def _allow_many_files() -> None:
    """Each phone holds a socket or two, and macOS allows 256 by default."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
