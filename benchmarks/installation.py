"""A throwaway installation for a benchmark: its server, and Django in this process on the same database."""

import argparse
import json
import os
import resource
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import django
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.db import connection

from tests.driving.server import Server


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def shared_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--database-url", default="", help="an empty PostgreSQL database, which is emptied again")
    parser.add_argument("--workers", type=positive, default=1)
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    return parser


@contextmanager
def installation(database_url: str, workers: int) -> Iterator[Server]:
    """Models can be imported inside this, and not before."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_000)), hard))
    environment = {"DJANGO_SETTINGS_MODULE": "benchmarks.baseline.settings", "DATABASE_URL": database_url}
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "data"), "--workers", str(workers))
        server.environment |= environment
        os.environ.update(environment, STUD_TUTOR_DATA=str(server.folder))
        django.setup()
        with server:
            if get_user_model().objects.exists():
                sys.exit("That database has records. Give the benchmark an empty one.")
            try:
                yield server
            finally:
                server.kill()
                call_command("flush", interactive=False, verbosity=0)
                connection.close()


def footprint(server: Server) -> dict[str, int]:
    """Over all of the server's processes, its worker included, unless the name says otherwise."""

    def total(name: str) -> int:
        return sum(server.status(name, pid) for pid in server.pids())

    return {
        "threads": total("Threads"),
        "database_connections": _connections(server),
        "memory_mb": round(total("VmRSS") / 1024),
        "peak_memory_mb": round(total("VmHWM") / 1024),
        "first_process_peak_memory_mb": round(server.status("VmHWM") / 1024),
    }


def report(figures: Mapping[str, object], *, as_json: bool) -> None:
    print(json.dumps(figures) if as_json else "\n".join(f"{name:32}{value}" for name, value in figures.items()))


def _is_write_ahead_log(descriptor: Path) -> bool:
    try:
        return descriptor.readlink().name.endswith(".sqlite3-wal")
    except FileNotFoundError:
        # It was closed after it had been listed.
        return False


def _connections(server: Server) -> int:
    if connection.vendor == "sqlite":
        files = (file for pid in server.pids() for file in Path(f"/proc/{pid}/fd").iterdir())
        return sum(map(_is_write_ahead_log, files))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity"
            " WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return int(cursor.fetchone()[0])
