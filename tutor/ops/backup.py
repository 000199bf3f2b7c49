"""Every record in one zip, which restores into either database. docs/backups.md describes it."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, Any

from django.apps import apps
from django.apps.registry import Apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from tutor.ops.database import Migration, applied_migrations, prepare_database
from tutor.site import environment

FORMAT, VERSION = "stud-tutor-backup", 1
MAX_ROW_BYTES = 16 * 2**20
# Records shrink about twentyfold. Beyond these, a zip is built to fill a disk or waste a day.
MAX_RATIO, ALWAYS_ALLOWED_BYTES = 300, 100 * 2**20
_MANIFEST = "manifest.json"
# A server that has only been started has these, and is still empty.
_INCIDENTAL = ("accounts.Invitation", "accounts.Counter", "sessions.Session")


class BackupError(Exception):
    pass


def write_backup(file: IO[bytes]) -> None:
    """It migrates nothing, so a backup before an upgrade is of the tables as they are."""
    loader = MigrationExecutor(connection).loader
    if not (applied := applied_migrations(loader)):
        raise BackupError("There is no installation here. Check STUD_TUTOR_DATA and DATABASE_URL.")
    models = _models(loader.project_state(applied).apps)
    ours = {model._meta.app_label for model in models}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, _snapshot():
        tables = {}
        for model in models:
            columns = [field.attname for field in model._meta.concrete_fields]
            count = 0
            with archive.open(f"{model._meta.label}.jsonl", "w", force_zip64=True) as entry:
                for row in model._base_manager.order_by("pk").values_list(*columns).iterator(500):
                    entry.write(json.dumps(row, default=lambda moment: moment.isoformat()).encode() + b"\n")
                    count += 1
            tables[model._meta.label] = {"columns": columns, "rows": count}
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "made_at": timezone.now().isoformat(),
            "migrations": sorted({app: name for app, name in applied if app in ours}.items()),
            "tables": tables,
            # A visitor is known only by a session, which is signed with this.
            "secret": None if environment.given_secret() else str(settings.SECRET_KEY),
        }
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=1))


def restore_backup(file: IO[bytes]) -> None:
    """The file is read through, and the database found empty, before anything is changed."""
    damage = (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        RecursionError,
        NotImplementedError,
        RuntimeError,
        OSError,
        ArithmeticError,
    )
    try:
        archive = zipfile.ZipFile(file)
        if sum(entry.file_size for entry in archive.infolist()) > max(
            ALWAYS_ALLOWED_BYTES, MAX_RATIO * file.seek(0, 2)
        ):
            raise BackupError(f"The file unpacks to more than {MAX_RATIO} times its size, which no backup does.")
        # The other methods are unpacked with no limit on memory, whatever size the entry claims.
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in archive.infolist()):
            raise ValueError
        manifest = json.loads(archive.open(_MANIFEST).read(2**20))
        migrations = _known_migrations(manifest)
        if manifest["secret"] is not None and not environment.is_strong(manifest["secret"].strip()):
            raise ValueError
        # The tables as they were when the backup was made. Later migrations then bring them forward.
        models = _models(MigrationExecutor(connection).loader.project_state(migrations).apps)
        if {model._meta.label for model in models} != set(manifest["tables"]):
            raise ValueError
        for model in models:
            if sum(1 for _ in _rows(archive, manifest, model)) != manifest["tables"][model._meta.label]["rows"]:
                raise ValueError
    except (*damage, ValidationError):
        raise BackupError("The file is damaged, or is not a Stud Tutor backup.") from None
    _refuse_records()
    prepare_database()
    MigrationExecutor(connection).migrate(migrations)
    try:
        _load(archive, manifest, models)
    except (IntegrityError, DataError, TypeError, ValueError, OverflowError):
        raise BackupError("The file is damaged: its records do not fit together.") from None
    finally:
        prepare_database()
    if manifest["secret"] and not environment.given_secret():
        environment.replace_secret(settings.DATA_FOLDER, manifest["secret"])


@transaction.atomic
def _load(archive: zipfile.ZipFile, manifest: dict[str, Any], models: list[type[Model]]) -> None:
    _refuse_records()
    for model in models:
        if model._meta.label in _INCIDENTAL:
            model._base_manager.all().delete()
        rows = _rows(archive, manifest, model)
        while batch := list(islice(rows, 500)):
            model._base_manager.bulk_create(batch)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _models(registry: Apps) -> list[type[Model]]:
    return [
        model
        for model in registry.get_models(include_auto_created=True)
        if model._meta.app_label not in ("auth", "contenttypes")
    ]


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as it stood at one moment, without holding up anyone who is writing."""
    if connection.vendor == "postgresql":
        with transaction.atomic(durable=True), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # atomic() would begin an IMMEDIATE transaction, which is a write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _known_migrations(manifest: dict[str, Any]) -> list[Migration]:
    if manifest["format"] != FORMAT or manifest["version"] < 1 or not manifest["migrations"]:
        raise ValueError
    newer = BackupError("This backup was made by a newer release of Stud Tutor. Upgrade, then restore it.")
    if manifest["version"] > VERSION:
        raise newer
    migrations = [(app, name) for app, name in manifest["migrations"]]
    if not set(migrations) <= set(MigrationExecutor(connection).loader.disk_migrations):
        raise newer
    return migrations


def _refuse_records() -> None:
    tables = connection.introspection.table_names()
    for model in _models(apps):
        if model._meta.label not in _INCIDENTAL and model._meta.db_table in tables and model._base_manager.exists():
            raise BackupError(
                "This installation already has records. Restore into a new data folder or an empty database."
            )


def _rows(archive: zipfile.ZipFile, manifest: dict[str, Any], model: type[Model]) -> Iterator[Model]:
    """Reading to the end checks the entry's checksum."""
    fields = {field.attname: field for field in model._meta.concrete_fields}
    columns = manifest["tables"][model._meta.label]["columns"]
    if sorted(columns) != sorted(fields):
        raise ValueError
    with archive.open(f"{model._meta.label}.jsonl") as entry:
        while line := entry.readline(MAX_ROW_BYTES):
            yield model(
                **{name: fields[name].to_python(value) for name, value in zip(columns, json.loads(line), strict=True)}
            )
