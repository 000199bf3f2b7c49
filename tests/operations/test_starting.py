import socket
import sqlite3
from contextlib import closing
from unittest import mock

import pytest
from django.core.management import CommandError
from django.db import OperationalError

from tests.operations.laptop import WIFI, laptop, serve_in_name
from tests.operations.tools import only_on_sqlite


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


@pytest.mark.exhaustive
def test_an_older_database_is_copied_before_it_is_migrated_and_a_newer_one_is_refused(new_installation):
    server = new_installation()
    database, classroom = (
        server.folder / "stud-tutor.sqlite3",
        "SELECT 1 FROM django_migrations WHERE app = 'classroom'",
    )
    server.run("migrate", "accounts", "0001")
    sql(database, "INSERT INTO accounts_counter VALUES ('kept', 1, '2100-01-01')")

    for _ in range(2):
        with server:
            (copy,) = server.folder.glob("before-upgrade-*")

    assert str(copy) in server.output
    assert sql(copy, "SELECT key FROM accounts_counter") == [("kept",)]
    assert sql(database, classroom)
    assert not sql(copy, classroom)

    sql(database, "INSERT INTO django_migrations (app, name, applied) VALUES ('practice', '9999_later', '2100-01-01')")
    before = dump(database)
    with pytest.raises(RuntimeError, match="newer release"):
        server.start()
    assert dump(database) == before


@pytest.mark.exhaustive
def test_a_postgresql_database_that_is_not_there_gets_a_hint_without_its_password(postgres, new_installation):
    server = new_installation(DATABASE_URL=postgres.url("missing"))

    with pytest.raises(RuntimeError, match="Check DATABASE_URL"):
        server.start()

    assert "never-in-a-log" not in server.output


def test_it_listens_on_loopback_alone_unless_told_otherwise(own_settings):
    assert serve_in_name()[0]["host"] == "127.0.0.1"


def test_lan_listens_on_every_address(own_settings):
    with laptop(WIFI):
        assert serve_in_name("--lan")[0]["host"] == "0.0.0.0"


def test_a_host_beyond_loopback_needs_a_public_address(own_settings):
    with pytest.raises(CommandError, match="STUD_TUTOR_PUBLIC_URL"):
        serve_in_name("--host", "0.0.0.0")


@only_on_sqlite
def test_several_workers_need_postgresql(own_settings):
    with pytest.raises(CommandError, match="needs PostgreSQL"):
        serve_in_name("--workers", "2")


def test_a_first_start_on_a_full_disk_gets_a_hint(own_settings):
    full = mock.patch("tutor.accounts.models.Invitation.save", side_effect=OperationalError("the disk is full"))

    with full, pytest.raises(CommandError, match="cannot be used: the disk is full"):
        serve_in_name()


def test_a_port_in_use_gets_a_hint(own_settings):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="choose another"):
        serve_in_name("--port", taken.getsockname()[1])
