import time
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.factories import TraineeFactory
from tests.operations.tools import wait_until
from tutor.certificates.models import KeptName
from tutor.ops import tasks
from tutor.ops.automatic_backups import latest_backup
from tutor.ops.backup import save_backup
from tutor.sittings.models import Progress
from tutor.sittings.progress import fall_behind


def leave_a_record_behind():
    with transaction.atomic():
        fall_behind([TraineeFactory().pk])


def is_caught_up():
    return not Progress.objects.filter(is_behind=True).exists()


@pytest.mark.exhaustive
def test_a_server_finishes_what_a_crash_left_and_makes_its_own_backup(serve, settings):
    leave_a_record_behind()
    KeptName.objects.create(user=TraineeFactory(), name="Anna", until=timezone.localdate() - timedelta(2))

    servers = [serve(), serve()]

    wait_until(lambda: is_caught_up() and not KeptName.objects.exists())
    for server in servers:
        settings.BACKUP_FOLDER = server.folder / "backups"
        wait_until(latest_backup)
        assert "Traceback" not in server.output


@pytest.mark.exhaustive
def test_records_catch_up_after_a_long_form_without_waiting_for_the_timetable(serve, run, settings):
    next_run = time.monotonic() + 60
    server, user = serve(), enrol(1).trainees[0]
    settings.BACKUP_FOLDER = server.folder / "backups"
    wait_until(latest_backup)
    leave_a_record_behind()
    run((browser := Browser(server.url)).sign_in(user.code))

    run(browser.post(reverse("delete-account"), {})).expect(200)

    wait_until(is_caught_up)
    assert time.monotonic() < next_run


@pytest.mark.sweep
@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
def test_a_backup_is_restored_beside_a_running_worker(
    transactional_db, new_installation, run, tmp_path, request, database
):
    school_class, instructor, _trainees = enrol(1)
    save_backup(tmp_path / "school.zip")
    url = request.getfixturevalue("postgres").new_database() if database == "PostgreSQL" else ""
    server = new_installation(DATABASE_URL=url)
    server.start()

    server.run("restore", "school.zip")

    server.kill()
    server.start()
    run((browser := Browser(server.url)).sign_in(instructor.code))
    run(browser.get(reverse("export-gradebook", args=[school_class.pk, "csv"]))).expect(200)


def test_a_task_that_fails_stops_no_other_and_leaves_its_error_in_no_table(transactional_db, monkeypatch, caplog):
    def failing():
        raise ValueError("Anna Ozola")

    def next_one():
        done.append(True)
        connection.close()

    done = []
    monkeypatch.setattr(tasks, "TIMETABLE", {failing: 1, next_one: 1})
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    running = tasks.Tasks()

    running.start()
    wait_until(lambda: done)
    running.stop()

    assert "Anna Ozola" in caplog.text
    storage = running._consumer.huey.storage
    assert storage.result_store_size() == 0
    storage.close()
