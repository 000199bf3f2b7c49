"""A folder that has lost something never starts as if it had not."""

import asyncio
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from tests.driving.browser import Browser
from tests.driving.server import MANAGE, Server
from tests.migrated import migrated_folder
from tests.operations.tools import require

DATABASE, SECRET = "stud-tutor.sqlite3", "secret-key"

# Dies just before the migration is recorded, which is after its tables are made.
KILLED_IN_MIGRATION = """
import os, sys
from django.db.migrations.recorder import MigrationRecorder
from tutor.ops.cli import main

record = MigrationRecorder.record_applied
def die_or_record(self, app, name):
    if app == os.environ["DIE_IN"] and name.startswith(os.environ["DIE_AT"]):
        os._exit(9)
    record(self, app, name)
MigrationRecorder.record_applied = die_or_record
main()
"""


@pytest.fixture(scope="module")
def used_folder(tmp_path_factory):
    """It has been served, has a visitor who is signed in, and has school.zip beside it."""
    with Server(migrated_folder(tmp_path_factory.mktemp("used") / "data")) as server:
        asyncio.run(start_a_drill(server))
        server.run("backup", "school.zip")
    with closing(sqlite3.connect(server.folder / DATABASE)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return server.folder


async def start_a_drill(server):
    browser = Browser(server.url)
    await browser.get("/")
    (await browser.post("/start/drill/", {"drill": "bring-in"})).expect(302)
    browser.close()


@pytest.fixture
def server(used_folder, new_installation):
    server = new_installation()
    shutil.copytree(used_folder, server.folder)
    return server


def refusal(server):
    with pytest.raises(RuntimeError):
        server.start()
    assert "Traceback" not in server.output
    assert "/invitation/" not in server.output
    return server.output


def people(server):
    with closing(sqlite3.connect(server.folder / DATABASE)) as database:
        return database.execute("SELECT count(*) FROM accounts_user").fetchone()[0]


def spoil_the_people(path):
    with closing(sqlite3.connect(path)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'accounts_user'").fetchone()
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def leave_no_tables(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=WAL")


def forget_the_markers(folder):
    """Folders of the first release have none."""
    for marker in folder.glob(".had-*"):
        marker.unlink()


LOSSES = {
    "is empty": lambda path: path.write_bytes(b""),
    "is missing": lambda path: path.unlink(),
    "has lost its tables": leave_no_tables,
    "is damaged (file is not a database": lambda path: path.write_text("a letter\n" * 100),
    "is damaged (database disk image": lambda path: os.truncate(path, 3 * 4096),
    "is damaged": spoil_the_people,
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("fault", LOSSES)
def test_a_lost_or_damaged_database_stops_the_start_and_is_left_alone(server, fault):
    LOSSES[fault](database := server.folder / DATABASE)
    before = database.exists() and database.read_bytes()

    said = refusal(server)

    assert f"{database} {fault}" in said
    assert "stud-tutor restore FILE" in said
    assert "begin afresh" in said
    assert (database.exists() and database.read_bytes()) == before


@pytest.mark.exhaustive
def test_an_emptied_database_is_not_backed_up_and_can_be_restored(server, used_folder):
    forget_the_markers(server.folder)
    (server.folder / DATABASE).write_bytes(b"")

    assert "is empty" in server.run("backup", "nightly.zip", check=False).stderr
    assert "is empty" in refusal(server)
    server.run("restore", used_folder.parent / "school.zip")

    with server:
        assert people(server) == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("has_markers", [True, False])
def test_a_missing_secret_key_is_replaced_only_when_asked(server, has_markers):
    if not has_markers:
        forget_the_markers(server.folder)
    (server.folder / SECRET).unlink()

    server.run("backup", "nightly.zip")
    said = refusal(server)

    assert "secret-key is missing" in said
    assert not (server.folder / SECRET).exists()
    assert "stud-tutor new_secret" in said
    server.run("new_secret")
    with server:
        assert people(server) == 1


@pytest.mark.exhaustive
def test_a_folder_that_was_filled_but_never_served_needs_no_key_yet(new_installation):
    (server := new_installation()).run("migrate")
    server.run("shell", "-c", "from tutor.accounts.actions import new_trainee; new_trainee('Anna').save()")
    assert not (server.folder / SECRET).exists()

    with server:
        assert "is sound" in server.run("new_secret", check=False).stderr


def bound_by_permissions(server):
    """Root is not, until it gives up its capabilities."""
    if os.geteuid() == 0:
        server.program = [require(shutil.which("setpriv"), "setpriv"), "--bounding-set=-all", *MANAGE]


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["", DATABASE])
def test_what_is_read_only_is_named(server, name):
    bound_by_permissions(server)
    (server.folder / name).chmod(0o500)

    assert f"{server.folder / name} is read-only" in refusal(server)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "spoil", "said"),
    [
        (DATABASE, LOSSES["is empty"], "damaged"),
        (DATABASE, spoil_the_people, "damaged"),
        (DATABASE, LOSSES["is missing"], "database is missing"),
        (DATABASE, lambda path: path.chmod(0o400), "read-only"),
        ("", lambda path: path.chmod(0o500), "read-only"),
        (SECRET, LOSSES["is missing"], "key is missing"),
    ],
)
def test_health_does_not_say_ok_after_a_loss_while_running(server, run, name, spoil, said):
    bound_by_permissions(server)
    with server:
        spoil(server.folder / name)
        health = run(Browser(server.url).get("/health/"))

    assert health.status == 503
    assert said in health.text


@pytest.mark.parametrize(
    ("command", "app", "migration", "on_postgresql"),
    [
        pytest.param("serve", "accounts", "0001", False, marks=pytest.mark.exhaustive),
        pytest.param("serve", "accounts", "0002", True, marks=pytest.mark.exhaustive),
        pytest.param("serve", "accounts", "0001", True, marks=pytest.mark.sweep),
        pytest.param("serve", "accounts", "0002", False, marks=pytest.mark.sweep),
        pytest.param("migrate", "accounts", "0001", False, marks=pytest.mark.sweep),
        pytest.param("migrate", "accounts", "0001", True, marks=pytest.mark.sweep),
    ],
)
def test_a_first_start_that_is_killed_can_be_repeated(
    new_installation, request, command, app, migration, on_postgresql
):
    url = request.getfixturevalue("postgres").new_database() if on_postgresql else ""
    server = new_installation(DIE_IN=app, DIE_AT=migration, DATABASE_URL=url, PYTHONPATH=str(settings.ASSETS))
    server.program = [sys.executable, "-c", KILLED_IN_MIGRATION]
    options = ["--port", str(server.port)] if command == "serve" else []
    assert server.run(command, *options, check=False).returncode == 9

    server.program = MANAGE
    with server:
        assert "/invitation/" in server.output


@pytest.mark.exhaustive
def test_a_restore_that_cannot_write_its_secret_changes_nothing_and_can_be_repeated(new_installation, used_folder):
    server, backup = new_installation(), used_folder.parent / "school.zip"
    (server.folder / SECRET).mkdir(parents=True)

    assert "secret key cannot be written" in server.run("restore", backup, check=False).stderr
    (server.folder / SECRET).rmdir()
    server.run("restore", backup)

    assert (server.folder / SECRET).read_text() == (used_folder / SECRET).read_text()
    assert people(server) == 1


@pytest.fixture
def own_folder(used_folder, settings, tmp_path):
    settings.DATA_FOLDER = shutil.copytree(used_folder, tmp_path / "own")
    settings.STATIC_ROOT = settings.DATA_FOLDER / "static"
    (settings.DATA_FOLDER / "before-upgrade-20260101-090000.sqlite3").write_text("a copy")
    settings.PACKAGE = tmp_path / "program"
    settings.PACKAGE.mkdir()
    (settings.PACKAGE / "cli.py").write_text("the program")
    return settings.DATA_FOLDER


@pytest.mark.exhaustive
def test_a_backup_is_never_written_over_the_installation_s_own_files(own_folder, tmp_path):
    (tmp_path / "soft.zip").symlink_to(own_folder / DATABASE)
    (tmp_path / "hard.zip").hardlink_to(own_folder / SECRET)
    (tmp_path / "alias").symlink_to(own_folder)
    names = [DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal", SECRET, ".had-database"]
    names += ["before-upgrade-20260101-090000.sqlite3", "static/staticfiles.json", f"static/../{DATABASE}"]
    others = ["soft.zip", "hard.zip", f"alias/{DATABASE}-wal", "program/cli.py"]

    for target in [*(own_folder / name for name in names), *(tmp_path / name for name in others)]:
        before = target.exists() and target.read_bytes()
        with pytest.raises(CommandError, match="installation's own files"):
            call_command("backup", target)
        assert (target.exists() and target.read_bytes()) == before


@pytest.mark.exhaustive
def test_a_backup_is_not_put_in_place_of_a_pipe(own_folder, tmp_path):
    os.mkfifo(tmp_path / "pipe")

    with pytest.raises(CommandError, match="folder or a device"):
        call_command("backup", tmp_path / "pipe")


@pytest.mark.exhaustive
def test_a_backup_may_be_kept_in_the_data_folder(own_folder, transactional_db):
    for _ in range(2):
        call_command("backup", own_folder / "school.zip")

    assert (own_folder / "school.zip").read_bytes().startswith(b"PK")
