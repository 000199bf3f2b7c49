"""An empty SQLite database with every migration applied. It is kept between runs, because migrating takes seconds."""

import hashlib
import shutil
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

import django

from tests.driving.server import Server

_CHECKOUT = Path(__file__).resolve().parents[1]
_KEPT = _CHECKOUT / ".pytest_cache" / "migrated"


@cache
def migrated_database():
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


def _fingerprint():
    digest = hashlib.sha256(django.__version__.encode())
    for path in sorted(_CHECKOUT.glob("tutor/*/migrations/*.py")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]
