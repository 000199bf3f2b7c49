"""Takes what has been erased out of SQLite's own files too.

`secure_delete` zeroes a row where it stands, but SQLite leaves stale copies of rows that it has moved between pages,
and its write-ahead log keeps whole old pages. VACUUM would hold up every writer for as long as it takes to copy all
the answers, so only the tables that can hold a name are written afresh.
"""

import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from uuid import uuid4

from django.apps import apps
from django.conf import settings
from django.db import connection, transaction

from tutor.box.models import DealtHand, Shift
from tutor.library.models import RealHand
from tutor.sittings.models import Attempt, Progress, Sitting, StoredHand, StoredQuestion

# Automatic backups and copies from before an upgrade hold an erased name until they are this old.
COPIES_KEPT_DAYS = 30
# Each erasure leaves an empty file until it is wiped, so that a crash or a long export only delays that.
REMINDER_PREFIX = ".to-wipe-"

_LARGE_AND_NAMELESS = (Attempt, DealtHand, Progress, RealHand, Shift, Sitting, StoredHand, StoredQuestion)
# A checkpoint keeps writers out while it waits for readers, so it soon gives up.
_CHECKPOINT_SECONDS = 0.1

_one_at_a_time = threading.Lock()


def wipe_after_commit() -> None:
    """Call it inside the transaction that erases, or after it."""
    if connection.vendor == "sqlite":
        Path(settings.DATA_FOLDER, f"{REMINDER_PREFIX}{uuid4().hex}").touch(0o600)
        transaction.on_commit(wipe_erased, robust=True)


def wipe_erased() -> None:
    """While a long reader such as a backup needs the old pages, it leaves the work for its next call."""
    with _one_at_a_time:
        reminders = list(settings.DATA_FOLDER.glob(f"{REMINDER_PREFIX}*"))
        if not reminders or connection.vendor != "sqlite" or not _empty_the_log():
            return
        _rewrite_tables()
        if _empty_the_log():
            for reminder in reminders:
                reminder.unlink(missing_ok=True)


def _empty_the_log() -> bool:
    with closing(_connect(_CHECKPOINT_SECONDS)) as database:
        is_busy, _pages, _copied = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy


def _rewrite_tables() -> None:
    models = [model for model in apps.get_models() if model not in _LARGE_AND_NAMELESS]
    with closing(_connect(connection.settings_dict["OPTIONS"]["timeout"])) as database:
        database.executescript("PRAGMA foreign_keys=OFF; PRAGMA secure_delete=ON; BEGIN IMMEDIATE")
        for model in models:
            table = connection.ops.quote_name(model._meta.db_table)
            database.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
            database.execute(f"DELETE FROM {table}")
            database.execute(f"INSERT INTO {table} SELECT * FROM kept")
            database.execute("DROP TABLE kept")
        database.execute("COMMIT")


def _connect(timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(connection.settings_dict["NAME"], timeout=timeout, isolation_level=None)
