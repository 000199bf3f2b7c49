"""Every record in one zip, which restores into either database. docs/reference/backup-files.md has its format."""

import base64
import json
import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time
from pathlib import Path
from typing import IO, Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from tutor.jobs.cancellation import until_cancelled
from tutor.ops.database import applied_migrations
from tutor.site import environment, secret_key

FORMAT, VERSION = "stud-tutor-backup", 1
MANIFEST = "manifest.json"
NO_INSTALLATION = "There is no installation here. Check STUD_TUTOR_DATA and DATABASE_URL."
_UNUSED_APPS = ("auth", "contenttypes")


class BackupError(Exception):
    pass


def save_backup(file: Path) -> None:
    """It gets its name only once it is whole, so that a failure leaves an earlier backup as it was."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=file.name[:50], suffix=".partial")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as opened:
            write_backup(opened)
            opened.flush()
            os.fsync(handle)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def write_backup(file: IO[bytes]) -> None:
    """It migrates nothing, so a backup before an upgrade is of the tables as they are."""
    loader = MigrationExecutor(connection).loader
    if not (applied := applied_migrations(loader)):
        raise BackupError(NO_INSTALLATION)
    models = models_of(loader.project_state(applied).apps)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive, _snapshot():
        tables = {model._meta.label: _write_table(archive, model) for model in models}
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            "made_at": timezone.now().isoformat(),
            "migrations": sorted({app: name for app, name in applied if app not in _UNUSED_APPS}.items()),
            "tables": tables,
            # A visitor is known only by a session, which is signed with this.
            "secret": folder_secret(),
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))


def folder_secret() -> str | None:
    """The data folder's key, if that is the one in use. A backup never makes one, which would hide its loss."""
    if environment.given_secret():
        return None
    try:
        secret = (settings.DATA_FOLDER / secret_key.FILE).read_text(errors="replace").strip()
    except OSError:
        return None
    return secret if environment.is_strong(secret) else None


def models_of(registry: Apps) -> list[type[Model]]:
    every = registry.get_models(include_auto_created=True)
    return [model for model in every if model._meta.app_label not in _UNUSED_APPS]


def _write_table(archive: zipfile.ZipFile, model: type[Model]) -> dict[str, Any]:
    columns = [field.attname for field in model._meta.concrete_fields]
    rows: Any = model._base_manager.order_by("pk").values_list(*columns).iterator(100)
    count = 0
    # An abandoned backup must not leave its cursor open.
    with archive.open(f"{model._meta.label}.jsonl", "w", force_zip64=True) as entry, closing(rows):
        for row in until_cancelled(rows):
            entry.write(json.dumps(row, default=_as_text).encode() + b"\n")
            count += 1
    return {"columns": columns, "rows": count}


def _as_text(value: object) -> str:
    """In the form that the field's to_python() reads back."""
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(value)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as it stood at one moment. On SQLite, atomic() would take the write lock and hold everyone up."""
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
