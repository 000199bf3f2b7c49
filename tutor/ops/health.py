"""What /health/ reports. Anyone may ask, so every check is quick and no answer names a path."""

import os
import sqlite3
import sys
import threading
from contextlib import closing

from django.conf import settings
from django.core.signals import got_request_exception
from django.db import Error, connection
from django.dispatch import receiver

from tutor.ops.data_folder import is_damage, sqlite_file
from tutor.site import environment, secret_key

_DAMAGED, _READ_ONLY = "the database is damaged", "the database is read-only"

met_damage, worker_is_down = threading.Event(), threading.Event()


def trouble() -> str:
    """Nothing, if all is well."""
    try:
        database_trouble = _sqlite_trouble if connection.vendor == "sqlite" else _postgresql_trouble
        return _folder_trouble() or database_trouble() or _worker_trouble()
    except (Error, sqlite3.Error) as error:
        return _DAMAGED if is_damage(error) else "the database does not answer"


@receiver(got_request_exception)
def _note_damage(**kwargs: object) -> None:
    """Reading the whole file would take too long for each check, so one page's finding stands until a restart."""
    if is_damage(sys.exception()):
        met_damage.set()


def _sqlite_trouble() -> str:
    file = sqlite_file()
    if not file.exists():
        return "the database is missing"
    if met_damage.is_set() or not file.stat().st_size:
        return _DAMAGED
    if not os.access(file, os.W_OK):
        return _READ_ONLY
    # A connection of its own, since the server's would answer from what they have already read.
    with closing(sqlite3.connect(file)) as fresh:
        fresh.execute("SELECT 1 FROM django_migrations LIMIT 1")
        for (table,) in fresh.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            fresh.execute(f"SELECT * FROM {connection.ops.quote_name(table)} LIMIT 1").fetchall()
    return ""


def _postgresql_trouble() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_setting('transaction_read_only') = 'on' FROM django_migrations LIMIT 1")
        return _READ_ONLY if cursor.fetchone() == (True,) else ""


def _worker_trouble() -> str:
    return "the worker is not running" if worker_is_down.is_set() else ""


def _folder_trouble() -> str:
    if not os.access(settings.DATA_FOLDER, os.W_OK):
        return "the data folder is read-only"
    if not environment.given_secret() and secret_key.is_lost(settings.DATA_FOLDER):
        return "the secret key is missing"
    return ""
