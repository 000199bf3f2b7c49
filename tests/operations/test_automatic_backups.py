"""The server backs itself up each day, and old backups and copies expire."""

import errno
import json
import time
import zipfile
from datetime import UTC, datetime, timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.urls import reverse

from tests.factories import InstructorFactory, TraineeFactory
from tutor.accounts.models import User
from tutor.ops import backup
from tutor.ops.automatic_backups import back_up_and_expire, keep_daily_backups, prepare_backup_folder
from tutor.site.backup_files import latest_backup

pytestmark = pytest.mark.django_db(transaction=True)

MORNING = datetime(2031, 3, 3, 9, tzinfo=UTC)


@pytest.fixture
def clock():
    with time_machine.travel(MORNING, tick=False) as traveller:
        yield traveller


@pytest.fixture
def folder(settings, tmp_path):
    settings.SECRET_KEY = "the school's own key"
    settings.DATA_FOLDER, settings.BACKUP_FOLDER = tmp_path, tmp_path / "backups"
    return settings.BACKUP_FOLDER


@pytest.fixture
def quickly(monkeypatch):
    """For the tests of when backups are made and deleted, where their content does not matter."""
    monkeypatch.setattr(backup, "write_backup", lambda file: file.write(b"records"))


def fill_the_disk(monkeypatch):
    def write(file):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backup, "write_backup", write)


def days_in(folder):
    return sorted(path.name.split("-")[1] for path in folder.iterdir())


@pytest.mark.exhaustive
def test_an_automatic_backup_restores_and_says_its_date(folder, clock, settings):
    settings.TIME_ZONE = "Europe/Riga"
    TraineeFactory(name="Līga Ozoliņa")
    back_up_and_expire()
    call_command("flush", interactive=False)
    clock.shift(timedelta(9))

    call_command("restore", latest_backup().path, stdout=(said := StringIO()))

    assert "made on 2031-03-03 at 11:00 (Europe/Riga)" in said.getvalue()
    assert User.objects.get().name == "Līga Ozoliņa"


def test_there_is_one_for_each_day_and_each_is_kept_for_thirty(folder, clock, quickly):
    for _ in range(2 * 40):
        back_up_and_expire()
        clock.shift(timedelta(hours=12))

    assert days_in(folder) == [f"{MORNING + timedelta(day):%Y%m%d}" for day in range(10, 40)]


def test_a_laptop_that_is_opened_earlier_the_next_day_misses_none(folder, clock, quickly):
    back_up_and_expire()
    clock.shift(timedelta(hours=22))
    back_up_and_expire()

    assert days_in(folder) == ["20310303", "20310304"]


def test_one_from_a_wrong_clock_does_not_stop_the_next(folder, clock, quickly):
    clock.shift(timedelta(400))
    back_up_and_expire()
    clock.move_to(MORNING)
    back_up_and_expire()

    assert latest_backup().made_at == MORNING


def test_while_backups_fail_the_last_good_one_stays_and_the_log_says_why(folder, clock, quickly, monkeypatch, caplog):
    for _ in range(2):
        back_up_and_expire()
        clock.shift(timedelta(1))
    clock.shift(timedelta(60))

    with monkeypatch.context() as broken:
        fill_the_disk(broken)
        keep_daily_backups()
    assert days_in(folder) == ["20310304"]
    assert caplog.text.count("No space left on device") == 1

    keep_daily_backups()
    assert days_in(folder) == ["20310504"]


def test_two_installations_in_one_folder_each_keep_their_own(folder, clock, quickly, settings):
    settings.DATA_FOLDER = folder.parent / "data"
    back_up_and_expire()
    first = latest_backup().path
    settings.SECRET_KEY = "another school's key"

    back_up_and_expire()
    assert len(days_in(folder)) == 2

    clock.shift(timedelta(90))
    back_up_and_expire()
    assert set(folder.iterdir()) == {first, latest_backup().path}


def test_backups_from_before_a_new_secret_expire_too(folder, clock, quickly, settings):
    back_up_and_expire()
    settings.SECRET_KEY = "a new key"
    clock.shift(timedelta(30))

    back_up_and_expire()

    assert days_in(folder) == ["20310402"]


def test_old_copies_and_half_written_backups_go_and_other_files_stay(folder, clock, quickly):
    back_up_and_expire()
    clock.shift(timedelta(1))
    old = [
        folder.parent / f"before-upgrade-20310201-090000.{ending}" for ending in ("sqlite3", "sqlite3-wal", "partial")
    ]
    old.append(folder / f"{latest_backup().path.name}x7k2.partial")
    others = [folder.parent / "before-upgrade-20310210-090000.sqlite3", folder / "school-20200101-090000.zip"]
    for path in old + others:
        path.touch()

    back_up_and_expire()

    assert [path for path in old + others if path.exists()] == others


@pytest.mark.parametrize("page", ["classes", "backup"])
def test_the_first_instructor_sees_the_age_of_the_latest(folder, clock, quickly, client, page):
    client.force_login(InstructorFactory(is_founder=True))
    assert "no automatic backup yet" in client.get(reverse(page)).text

    back_up_and_expire()
    clock.shift(timedelta(hours=5))
    fresh = client.get(reverse(page)).text
    clock.shift(timedelta(days=3))
    stale = client.get(reverse(page)).text

    assert "backup: 5\xa0hours" in fresh
    assert "backup: 3\xa0days, 5\xa0hours" in stale
    assert ["If this notice stays" in text for text in (fresh, stale)] == [False, True]


def test_another_instructor_sees_nothing_of_backups(folder, client):
    client.force_login(InstructorFactory())

    assert "automatic backup" not in client.get(reverse("classes")).text
    assert client.get(reverse("backup")).status_code == 403


def test_a_folder_that_is_served_or_cannot_be_made_is_refused(folder, settings):
    folder.touch()
    with pytest.raises(CommandError, match=r"cannot be made.*STUD_TUTOR_BACKUPS"):
        prepare_backup_folder()

    settings.BACKUP_FOLDER = settings.STATIC_ROOT / "backups"
    with pytest.raises(CommandError, match="own files"):
        prepare_backup_folder()


@pytest.mark.exhaustive
def test_a_server_backs_up_by_itself_into_the_folder_that_is_named(serve, tmp_path):
    TraineeFactory()
    elsewhere = tmp_path / "other disk" / "backups"

    server = serve(STUD_TUTOR_BACKUPS=str(elsewhere))
    for _ in range(1200):
        if made := list(elsewhere.glob("*.zip")):
            break
        time.sleep(0.1)

    with zipfile.ZipFile(made[0]) as archive:
        assert json.loads(archive.read("manifest.json"))["tables"]["accounts.User"]["rows"] == 1
    assert str(elsewhere) in server.output
    assert [path for path in (elsewhere, *made, *server.folder.rglob("*")) if path.stat().st_mode & 0o077] == []
