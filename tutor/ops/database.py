"""Brings the database up to date, safely and as often as anyone likes."""

import gc
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.db import Error, connection, migrations, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.utils import timezone

from tutor.ops import data_folder
from tutor.site.backup_files import STAMP_FORMAT

MIGRATION_LOCK, BACKUP_LOCK, TASK_TABLES_LOCK = 0x57_0D, 0x57_0E, 0x57_0F
_DJANGOS_OWN = ("auth", "contenttypes", "sessions")

Migration = tuple[str, str]


def prepare_database() -> Path | None:
    """If it upgrades an SQLite database, it returns the copy from before the upgrade began."""
    with database_errors():
        data_folder.refuse_read_only()
        if connection.vendor != "sqlite":
            with one_at_a_time(MIGRATION_LOCK):
                migrate()
            return None
        data_folder.refuse_lost_database()
        data_folder.make_database_file()
        _refuse_damage()
        executor = MigrationExecutor(connection)
        applied = applied_migrations(executor.loader)
        if not applied and data_folder.had_database():
            raise data_folder.lost_database("has lost its tables")
        is_behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
        began_with = _upgrade_began_with()
        if began_with is not None and began_with < len(applied):
            copy = _copy_with(began_with)
        elif is_behind:
            copy = _copy_sqlite() if applied else None
            note_upgrade(len(applied))
        else:
            data_folder.note_database()
            return None
        finish_upgrade()
        return copy


def note_upgrade(migrations_applied: int) -> None:
    """Until `finish_upgrade`, the SQLite file itself says that it is half-migrated, and where it began."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(f"PRAGMA user_version = {migrations_applied + 1}")


def finish_upgrade() -> None:
    migrate()
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # The pages that are free, or only partly used, may hold names that were erased without being wiped.
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA user_version = 0")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        data_folder.note_database()


def _upgrade_began_with() -> int | None:
    with connection.cursor() as cursor:
        (noted,) = cursor.execute("PRAGMA user_version").fetchone()
    return noted - 1 if noted else None


def migrate(targets: list[Migration] | None = None) -> None:
    """Forward to the targets, or all the way."""
    executor = _WholeSteps(connection)
    applied_migrations(executor.loader)
    # The collection before each step then need not look through the whole program.
    gc.freeze()
    try:
        # Stock `migrate`, if killed, can leave an app's first tables made but not recorded. fake_initial records them.
        executor.migrate(targets or executor.loader.graph.leaf_nodes(), fake_initial=True)
    finally:
        gc.unfreeze()


class _WholeSteps(MigrationExecutor):
    """Django records most migrations only after committing them, and a kill between the two cannot be got past."""

    def apply_migration(
        self, state: ProjectState, migration: migrations.Migration, *args: Any, **kwargs: Any
    ) -> ProjectState:
        # Each step leaves dead model classes, and a server never gives back the memory in which they piled up.
        gc.collect()
        if not migration.atomic:
            return super().apply_migration(state, migration, *args, **kwargs)
        with changing_tables():
            return super().apply_migration(state, migration, *args, **kwargs)


@contextmanager
def changing_tables() -> Iterator[None]:
    """A transaction in which tables may be altered. SQLite needs its foreign keys off from before it begins."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def applied_migrations(loader: MigrationLoader) -> list[Migration]:
    """Refuses a database that has any which this release does not."""
    applied = sorted(loader.applied_migrations)
    if unknown := [key for key in applied if key not in loader.disk_migrations and key[0] not in _DJANGOS_OWN]:
        raise CommandError(
            f"This database was last used by a newer release of Stud Tutor (it has {'.'.join(unknown[0])}). "
            "Nothing was changed. Upgrade Stud Tutor, or go back to a copy from before."
        )
    return [key for key in applied if key in loader.disk_migrations]


@contextmanager
def database_errors() -> Iterator[None]:
    try:
        yield
    except (Error, sqlite3.Error) as error:
        cause = str(error).strip().rstrip(".")
        if data_folder.is_damage(error):
            raise data_folder.lost_database(f"is damaged ({cause})") from None
        hint = (
            "Check the data folder and its free space."
            if connection.vendor == "sqlite"
            else "Check DATABASE_URL, and that PostgreSQL is running."
        )
        raise CommandError(f"The database cannot be used: {cause}. {hint}") from None


@contextmanager
def one_at_a_time(lock: int) -> Iterator[None]:
    """Several servers and workers may share PostgreSQL."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [lock])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [lock])


def _refuse_damage() -> None:
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        (finding,) = cursor.fetchone()
    if finding != "ok":
        raise data_folder.lost_database(f"is damaged ({finding.splitlines()[-1]})")


def _copy_with(migrations_applied: int) -> Path | None:
    """There is none if it was a first start or a restore that was interrupted, or if someone has deleted it."""
    for copy in sorted(data_folder.sqlite_file().parent.glob(f"{data_folder.COPY_PREFIX}*.sqlite3"), reverse=True):
        with suppress(sqlite3.Error), closing(sqlite3.connect(f"{copy.as_uri()}?immutable=1", uri=True)) as database:
            recorded = database.execute("SELECT app, name FROM django_migrations").fetchall()
            if len(set(recorded) & set(MigrationLoader(None).disk_migrations)) == migrations_applied:
                return copy
    return None


def _copy_sqlite() -> Path:
    name = f"{data_folder.COPY_PREFIX}{timezone.now():{STAMP_FORMAT}}.sqlite3"
    copy = data_folder.sqlite_file().with_name(name)
    # Named only once it is whole, so that a full disk leaves nothing that looks like a copy.
    draft = copy.with_suffix(".partial")
    try:
        with closing(sqlite3.connect(draft)) as target:
            connection.connection.backup(target)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)
    return copy
