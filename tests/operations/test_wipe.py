"""An erased name is in none of SQLite's files."""

import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.factories import EnrolmentFactory, TraineeFactory
from tests.operations.tools import wait_until
from tutor.accounts.models import User
from tutor.certificates.models import KeptName
from tutor.privacy.erasure import erase
from tutor.privacy.retention import erase_expired_names
from tutor.privacy.wipe import wipe_after_commit, wipe_erased
from tutor.site.backup_files import latest_backup

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL looks after its own files"),
]

NAME = "Zigfrīda Kalnozola"


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path


def is_on_disk(text):
    """Read by another process, since closing the file in this one would drop SQLite's locks on it."""
    file = Path(connection.settings_dict["NAME"])
    files = list(file.parent.glob(f"{file.name}*"))
    return text.encode() in subprocess.check_output(["cat", *files])


def test_deleting_an_account_wipes_its_name_address_and_id(client):
    user = TraineeFactory(name=NAME, username="zigfrida", email="kalnozola@example.org")
    EnrolmentFactory(user=user, listed_name=NAME, student_id="STAFF-90417")
    classmate = EnrolmentFactory(listed_name="Anna Ozola")
    traces = [NAME, "zigfrida", user.email, "STAFF-90417", user.sort_name]
    client.force_login(user)
    assert all(map(is_on_disk, traces))

    client.post(reverse("delete-account"), {"sure": "on"})

    assert not any(map(is_on_disk, traces))
    assert classmate.school_class.enrolments.get().listed_name == "Anna Ozola"
    assert TraineeFactory().pk > classmate.user_id


def test_a_kept_name_is_wiped_when_its_period_ends():
    KeptName.objects.create(user=TraineeFactory(), name=NAME, until=timezone.localdate() - timedelta(1))
    assert is_on_disk(NAME)

    erase_expired_names()

    assert not is_on_disk(NAME)


def test_stale_copies_in_the_unused_part_of_a_page_are_wiped():
    """SQLite leaves them when it moves rows between pages. Here one is left by turning `secure_delete` off."""
    _before, user, _after = TraineeFactory(), TraineeFactory(name=NAME), TraineeFactory()
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as database:
        database.execute("PRAGMA secure_delete=OFF")
        database.execute("DELETE FROM accounts_user WHERE id = ?", [user.pk])
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert is_on_disk(NAME)

    with transaction.atomic():
        wipe_after_commit()

    assert not is_on_disk(NAME)
    assert User.objects.count() == 2


def test_a_long_export_only_delays_the_wipe(tmp_path):
    user = TraineeFactory(name=NAME)
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as export:
        export.execute("BEGIN")
        export.execute("SELECT count(*) FROM accounts_user").fetchall()
        erase(user)
        assert is_on_disk(NAME)

    wipe_erased()

    assert not is_on_disk(NAME)
    assert not list(tmp_path.iterdir())


@pytest.mark.exhaustive
def test_a_real_server_and_its_worker_hold_back_no_wipe(serve, run, settings):
    server, user = serve(), enrol(1).trainees[0]
    settings.BACKUP_FOLDER = server.folder / "backups"
    wait_until(latest_backup)
    User.objects.filter(pk=user.pk).update(name=NAME)
    run((browser := Browser(server.url)).sign_in(user.code))
    assert is_on_disk(NAME)

    run(browser.post(reverse("delete-account"), {"sure": "on"})).expect(302)

    assert not is_on_disk(NAME)
