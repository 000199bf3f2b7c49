"""Brings a backup into an installation that has no records: all of it, or nothing."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import IO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.utils import timezone

from tutor.ops import data_folder
from tutor.ops.backup import FORMAT, MANIFEST, VERSION, BackupError, models_of
from tutor.ops.database import (
    MIGRATION_LOCK,
    applied_migrations,
    changing_tables,
    finish_upgrade,
    migrate,
    note_upgrade,
    one_at_a_time,
)
from tutor.site import environment, secret_key

MAX_ROW_BYTES = 16 * 2**20
# Records shrink about twentyfold. Beyond these, a zip is built to fill a disk or waste a day.
MAX_RATIO, ALWAYS_ALLOWED_BYTES = 300, 100 * 2**20
# A server that has only been started has these, and is still empty. Receipt is IdempotencyKey before an upgrade.
_INCIDENTAL = (
    "accounts.Invitation",
    "accounts.Counter",
    "accounts.IdempotencyKey",
    "accounts.Receipt",
    "sessions.Session",
)
_SIGNS_OF_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    RuntimeError,
    OSError,
    ArithmeticError,
    ValidationError,
)


def restore_backup(file: IO[bytes]) -> datetime:
    """Returns the moment at which the backup was made."""
    try:
        backup = _Backup(file)
    except _SIGNS_OF_DAMAGE:
        raise BackupError("The file is damaged, or is not a Stud Tutor backup.") from None
    data_folder.refuse_read_only()
    if connection.vendor == "sqlite":
        data_folder.make_database_file()
    with one_at_a_time(MIGRATION_LOCK):
        with changing_tables():
            _drop_empty_tables()
            migrate(backup.migrations)
            _load(backup)
            note_upgrade(0)
            # Before the commit: the secret without the records does no harm, and the restore can be run again.
            _put_secret(backup.secret)
        # If this is cut short, the next start goes on with it.
        finish_upgrade()
    return backup.made_at


class _Backup:
    """A file that has been read through and found whole."""

    def __init__(self, file: IO[bytes]) -> None:
        self._archive = zipfile.ZipFile(file)
        self._refuse_swelling(file.seek(0, 2))
        manifest = json.loads(self._archive.open(MANIFEST).read(2**20))
        if manifest["format"] != FORMAT or manifest["version"] < 1:
            raise ValueError
        # A loader with no connection leaves the database unopened.
        loader = MigrationLoader(None)
        self.migrations = (
            [(app, name) for app, name in manifest["migrations"]] if manifest["version"] <= VERSION else []
        )
        if manifest["version"] > VERSION or not set(self.migrations) <= set(loader.disk_migrations):
            raise BackupError("This backup was made by a newer release of Stud Tutor. Upgrade, then restore it.")
        self.made_at = datetime.fromisoformat(manifest["made_at"]).astimezone(timezone.get_default_timezone())
        self.secret: str | None = manifest["secret"]
        if not self.migrations or (self.secret is not None and not environment.is_strong(self.secret.strip())):
            raise ValueError
        # The tables as they were when the backup was made. Later migrations then bring them forward.
        self.models = models_of(loader.project_state(self.migrations).apps)
        self._tables = manifest["tables"]
        if {model._meta.label for model in self.models} != set(self._tables):
            raise ValueError
        for model in self.models:
            if sum(1 for _ in self.rows(model)) != self._tables[model._meta.label]["rows"]:
                raise ValueError

    def rows(self, model: type[Model]) -> Iterator[Model]:
        """Reading to the end checks the entry's checksum."""
        fields = {field.attname: field for field in model._meta.concrete_fields}
        columns = self._tables[model._meta.label]["columns"]
        if sorted(columns) != sorted(fields):
            raise ValueError
        with self._archive.open(f"{model._meta.label}.jsonl") as entry:
            while line := entry.readline(MAX_ROW_BYTES):
                values = zip(columns, json.loads(line), strict=True)
                yield model(**{name: fields[name].to_python(value) for name, value in values})

    def _refuse_swelling(self, packed_bytes: int) -> None:
        entries = self._archive.infolist()
        if sum(entry.file_size for entry in entries) > max(ALWAYS_ALLOWED_BYTES, MAX_RATIO * packed_bytes):
            raise BackupError(f"The file unpacks to more than {MAX_RATIO} times its size, which no backup does.")
        # The other methods are unpacked with no limit on memory, whatever size the entry claims.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise ValueError


def _drop_empty_tables() -> None:
    """The backup may be older than they are, and a migration need not be able to run backwards."""
    loader = MigrationExecutor(connection).loader
    registry = loader.project_state(applied_migrations(loader)).apps
    for model in models_of(registry):
        if model._meta.label not in _INCIDENTAL and model._base_manager.exists():
            raise BackupError(
                "This installation already has records. Restore into a new data folder or an empty database."
            )
    with connection.schema_editor() as editor:
        for model in registry.get_models():
            editor.delete_model(model)
    if (recorder := MigrationRecorder(connection)).has_table():
        recorder.flush()


def _load(backup: _Backup) -> None:
    if connection.vendor == "postgresql":
        # A migration that adds a foreign key leaves it checked at once, but rows may point to later ones.
        with connection.cursor() as cursor:
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
    try:
        for model in backup.models:
            rows = backup.rows(model)
            while batch := list(islice(rows, 500)):
                model._base_manager.bulk_create(batch)
        connection.check_constraints()
    except (IntegrityError, DataError, TypeError, ValueError, OverflowError):
        raise BackupError("The file is damaged: its records do not fit together.") from None
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), backup.models):
            cursor.execute(statement)


def _put_secret(secret: str | None) -> None:
    folder = settings.DATA_FOLDER
    if environment.given_secret() or (not secret and (folder / secret_key.FILE).exists()):
        return
    try:
        secret_key.replace(folder, secret or secret_key.new())
    except OSError as error:
        raise BackupError(f"The secret key cannot be written to {folder}: {error.strerror}.") from None
