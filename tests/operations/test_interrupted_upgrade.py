"""The copy that the server names after an upgrade is from before it began, however often it was interrupted."""

import sqlite3
import sys
from contextlib import closing

import pytest
from django.conf import settings

from tests.driving.server import MANAGE
from tests.operations.test_data_folder import KILLED_IN_MIGRATION

pytestmark = pytest.mark.exhaustive


def query(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def interrupt(server):
    server.environment |= {"DIE_IN": "accounts", "DIE_AT": "0003", "PYTHONPATH": str(settings.ASSETS)}
    server.program = [sys.executable, "-c", KILLED_IN_MIGRATION]
    assert server.run("remove_visitors", check=False).returncode == 9
    server.program = MANAGE


def test_the_copy_that_is_named_is_the_first_and_the_upgrade_wipes_names_erased_earlier(new_installation):
    server = new_installation()
    database, applied = server.folder / "stud-tutor.sqlite3", "SELECT app, name FROM django_migrations"
    server.run("migrate", "accounts", "0001")
    with closing(sqlite3.connect(database)) as old:
        old.executescript(
            "PRAGMA secure_delete=OFF; CREATE TABLE gone AS SELECT printf('%.900000c', 'x') || 'Kalnozola'; DROP TABLE gone"
        )
    before = query(database, applied)
    interrupt(server)
    assert query(database, applied) != before

    with server:
        (copy,) = server.folder.glob("before-upgrade-*")

    assert str(copy) in server.output
    assert query(copy, applied) == before
    assert b"Kalnozola" in copy.read_bytes()
    assert b"Kalnozola" not in database.read_bytes()


def test_a_first_start_that_was_interrupted_has_no_copy_from_before(new_installation):
    interrupt(server := new_installation())

    with server:
        assert "copy from before" not in server.output
        assert not list(server.folder.glob("before-upgrade-*"))
