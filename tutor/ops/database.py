"""Brings the database up to date, safely and as often as anyone likes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

_MIGRATION_LOCK = 0x57_0D
_DJANGOS_OWN = ("auth", "contenttypes", "sessions")

Migration = tuple[str, str]


def prepare_database() -> Path | None:
    """Returns the copy that it made of an SQLite database before migrating it, if it did."""
    with database_errors(), _one_at_a_time():
        executor = MigrationExecutor(connection)
        applied = applied_migrations(executor.loader)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return None
        copy = _copy_sqlite() if applied and connection.vendor == "sqlite" else None
        call_command("migrate", interactive=False, verbosity=0)
        return copy


def applied_migrations(loader: MigrationLoader) -> list[Migration]:
    """Refuses a database that has any which this release does not."""
    applied = sorted(loader.applied_migrations)
    if unknown := [key for key in applied if key not in loader.disk_migrations and key[0] not in _DJANGOS_OWN]:
        raise CommandError(
            f"This database was last used by a newer release of Stud Tutor (it has {'.'.join(unknown[0])}). Nothing was changed. Upgrade Stud Tutor, or go back to a copy from before."
        )
    return [key for key in applied if key in loader.disk_migrations]


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except (Error, sqlite3.Error) as error:
        hint = (
            "Check the data folder and its free space."
            if connection.vendor == "sqlite"
            else "Check DATABASE_URL, and that PostgreSQL is running."
        )
        raise CommandError(f"The database cannot be used: {str(error).strip().rstrip('.')}. {hint}") from None


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Several servers may start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def _copy_sqlite() -> Path:
    original = Path(connection.settings_dict["NAME"])
    copy = original.with_name(f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3")
    # Named only once it is whole, so that a full disk leaves nothing that looks like a copy.
    draft = copy.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(draft)) as target:
            connection.connection.backup(target)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)
    return copy
