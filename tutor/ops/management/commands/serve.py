import errno
import os
import socket
from contextlib import suppress
from io import StringIO
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from tutor.accounts.actions import invite_founder
from tutor.ops.automatic_backups import prepare_backup_folder
from tutor.ops.database import database_errors, prepare_database
from tutor.ops.event_loop import loop_for_uvicorn
from tutor.ops.network import Address, listens_everywhere, own_addresses
from tutor.ops.static_files import prepare_static_files
from tutor.privacy.wipe import COPIES_KEPT_DAYS
from tutor.site import environment, secret_key
from tutor.ui import public_address

_OPEN_FILES = 10_000


class Command(BaseCommand):
    help = "Create the data folder, bring the database up to date, and serve the app."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--lan", action="store_true", help="serve the local network over plain HTTP")
        parser.add_argument("--host", default="", help="the one address to listen on, with --lan or behind a proxy")
        parser.add_argument("--workers", type=int, default=1, help="processes; more than one needs PostgreSQL")

    def handle(self, *args: Any, port: int, lan: bool, host: str, workers: int, **options: Any) -> None:
        lan, host = lan or settings.LAN, host.strip("[]")
        _check(port, lan, host, workers)
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        _check_free(host, port)
        self._prepare()
        with database_errors():
            token = invite_founder()
        here = settings.PUBLIC_URL or Address(_from_this_computer(host)).url(port)
        self.stdout.write(f"Stud Tutor is at {here}/  (Ctrl-C stops it)\nIts data folder is {settings.DATA_FOLDER}")
        self.stdout.write(f"Daily backups are kept for {COPIES_KEPT_DAYS} days in {settings.BACKUP_FOLDER}")
        if lan:
            self._open_to_the_room(host, port)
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
            loop=loop_for_uvicorn(workers),
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.PUBLIC_URL),
            forwarded_allow_ips=settings.PROXIES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )

    def _prepare(self) -> None:
        try:
            if copy := prepare_database():
                self.stdout.write(f"The database was upgraded. A copy from before is at {copy}")
                self.stdout.write(f"That copy is deleted when it is {COPIES_KEPT_DAYS} days old.")
            _check_secret()
            prepare_static_files()
            prepare_backup_folder()
        except OSError as error:
            raise CommandError(
                f"The data folder {settings.DATA_FOLDER} cannot be used: {error.strerror}. "
                "Check its free space, and that this user may write to it."
            ) from None

    def _open_to_the_room(self, host: str, port: int) -> None:
        urls = [one.url(port) for one in own_addresses(host)]
        if (chosen := public_address.chosen_address()) in urls:
            urls.sort(key=lambda url: url != chosen)
        else:
            public_address.choice_file().unlink(missing_ok=True)
        url = urls[0] if urls else ""
        # This process has read its settings already, and workers will read theirs from the environment.
        settings.LAN, settings.LAN_HOST, settings.LAN_URL, settings.ALLOWED_HOSTS = True, host, url, ["*"]
        os.environ.update(STUD_TUTOR_LAN="1", STUD_TUTOR_LAN_HOST=host, STUD_TUTOR_LAN_URL=url)
        if not urls:
            self.stdout.write(
                "This computer is on no network. Join the classroom's, then start again."
                if listens_everywhere(host)
                else f"No phone can reach {host}. Leave --host out, or name this computer's address on the network."
            )
            return
        segno.make(url).terminal(drawing := StringIO(), compact=True)
        self.stdout.write(drawing.getvalue())
        self.stdout.write("Phones on this network: " + " or ".join(f"{one}/" for one in urls))
        if len(urls) > 1:
            self.stdout.write(f"QR codes name the first. An instructor can choose another at {reverse('room-address')}")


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
        if error.errno in (errno.EADDRNOTAVAIL, socket.EAI_NONAME):
            raise CommandError(f"--host {host} is not one of this computer's addresses.") from None
        raise CommandError(
            f"Cannot listen on port {port} ({error.strerror}). If Stud Tutor is not running already, choose another with --port."
        ) from None


def _check_secret() -> None:
    """Reads the key, or makes the first. Sessions show that there was one, even where the folder does not."""
    folder = settings.DATA_FOLDER
    with database_errors():
        if not (environment.given_secret() or (folder / secret_key.FILE).exists()) and Session.objects.exists():
            raise secret_key.refusal(folder, "is missing")
    str(settings.SECRET_KEY)


def _from_this_computer(host: str) -> str:
    if listens_everywhere(host):
        return "::1" if ":" in host else "127.0.0.1"
    return host


def _allow_many_files() -> None:
    """Each phone holds a socket or two, and macOS allows 256 by default."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
