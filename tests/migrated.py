"""Empty SQLite databases, with every migration applied or with the tables that one migration finds."""

import hashlib
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import django
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from tests.driving.server import Server

_CHECKOUT = Path(__file__).resolve().parents[1]
_KEPT = _CHECKOUT / ".pytest_cache" / "migrated"


@cache
def migrated_database():
    """It is kept between runs, because migrating takes seconds."""
    kept = _KEPT / f"{_fingerprint()}.sqlite3"
    if not kept.exists():
        _KEPT.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_KEPT) as folder:
            data, whole = Path(folder, "data"), Path(folder, "whole.sqlite3")
            Server(data).run("migrate", "--skip-checks")
            with closing(sqlite3.connect(data / "stud-tutor.sqlite3")) as database:
                database.execute("VACUUM INTO ?", [str(whole)])
            # In one step, since another worker may be reading it.
            whole.replace(kept)
    return kept


def migrated_folder(folder):
    """Makes a data folder whose server has no migrations to run, for a test that is not about the first start."""
    folder.mkdir()
    shutil.copy(migrated_database(), folder / "stud-tutor.sqlite3")
    return folder


@contextmanager
def tables_before(app, migration):
    """Gives the models of that time, on a database in memory, and a function that migrates and gives the new."""
    loader = MigrationLoader(None)
    state = loader.project_state((app, migration), at_end=False)
    usual = connections["default"]
    database = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}})["default"]

    def migrate():
        with database.schema_editor() as editor:
            return loader.get_migration(app, migration).apply(state.clone(), editor).apps

    connections["default"] = database
    try:
        with database.schema_editor() as editor:
            for model in state.apps.get_models():
                editor.create_model(model)
        yield state.apps, migrate
    finally:
        connections["default"] = usual
        database.connection.close()


def _fingerprint():
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(_CHECKOUT.glob("tutor/**/migrations/*.py")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]
