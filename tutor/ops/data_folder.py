"""The installation's own files: which they are, and whether they are fit to be used."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from tutor.site import environment, secret_key
from tutor.ui.public_address import choice_file

# An empty file, which tells a folder that has lost its database from one that never had one.
_MARKER = ".had-database"
COPY_PREFIX = "before-upgrade-"
# The moment, in UTC, in the name of a copy or an automatic backup.


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def refuse_read_only() -> None:
    folder = settings.DATA_FOLDER
    advice = "Make it writable for this user, or copy the data folder elsewhere and set STUD_TUTOR_DATA to the copy."
    environment.make_data_folder(folder)
    if not os.access(folder, os.W_OK):
        raise CommandError(f"The data folder {folder} is read-only. {advice}")
    if connection.vendor == "sqlite":
        for file in _with_journals(sqlite_file()):
            if file.exists() and not os.access(file, os.W_OK):
                raise CommandError(f"The database file {file} is read-only. {advice}")


def refuse_lost_database() -> None:
    """Before SQLite opens the file, since it takes a missing or empty one for a new database."""
    file = sqlite_file()
    if file.exists() and not file.stat().st_size:
        raise lost_database("is empty (0 bytes)")
    if not file.exists() and had_database():
        raise lost_database("is missing")


def lost_database(fault: str) -> CommandError:
    return CommandError(
        f"The database {sqlite_file()} {fault}. Nothing was changed.\n"
        f"To restore a backup, rename the data folder {settings.DATA_FOLDER}, then run `stud-tutor restore FILE`.\n"
        f"The automatic backups are in {settings.BACKUP_FOLDER}.\n"
        "To begin afresh with no records, rename the data folder, then start again."
    )


def is_damage(error: BaseException | None) -> bool:
    """Django wraps SQLite's error in one of its own."""
    names = (getattr(one, "sqlite_errorname", "") for one in (error, error and error.__cause__))
    return any(name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) for name in names)


def had_database() -> bool:
    return bool((settings.DATA_FOLDER / _MARKER).exists())


def note_database() -> None:
    (settings.DATA_FOLDER / _MARKER).touch()


def make_database_file() -> None:
    """Only if there is none. It appears with its header written, so a file of 0 bytes always means a loss."""
    file = sqlite_file()
    if file.exists():
        return
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, file.name)
        with closing(sqlite3.connect(draft)) as database:
            database.execute("PRAGMA journal_mode=WAL")
        # A link never replaces a file. Where it fails, SQLite makes its own.
        with suppress(OSError):
            os.link(draft, file)


def is_own_file(path: Path) -> bool:
    """Whether it is, or would become, part of the data or the program, by whatever name or link."""
    folder = settings.DATA_FOLDER
    files = [
        *(folder / name for name in (secret_key.FILE, secret_key.MARKER, _MARKER)),
        *_with_journals(folder / environment.DATABASE_FILE),
        *(_with_journals(sqlite_file()) if connection.vendor == "sqlite" else ()),
        *folder.glob(f"{COPY_PREFIX}*.sqlite3"),
        choice_file(),
        *(settings.ASSETS / name for name in ("manage.py", "pyproject.toml", "Makefile")),
        Path(sys.argv[0]),
    ]
    trees = [
        settings.STATIC_ROOT,
        settings.PACKAGE,
        *(settings.ASSETS / name for name in ("templates", "static", "docs")),
    ]
    if sys.prefix != sys.base_prefix and path.exists() and path.suffix != ".zip":
        trees.append(Path(sys.prefix))
    places = {_real(path), _real(path.parent) / path.name}
    return any(_is_same(place, file) for place in places for file in files) or any(
        _is_same(above, tree) for place in places for above in (place, *place.parents) for tree in trees
    )


def _with_journals(database: Path) -> list[Path]:
    """SQLite keeps them beside the file that a link leads to."""
    return [database, *(Path(f"{_real(database)}{ending}") for ending in ("-wal", "-shm", "-journal"))]


def _is_same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    # One is not there yet. Windows and macOS would not tell names apart by case.
    return str(_real(one)).casefold() == str(_real(other)).casefold()


def _real(path: Path) -> Path:
    """Path.resolve() raises on a loop of links."""
    return Path(os.path.realpath(path))
