import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.utils import timezone

from tests.box.seat import Seat
from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.operations.lesson import Lesson, credited
from tests.steps import answer_next, start
from tutor.accounts.models import User
from tutor.classroom import rooms, votes
from tutor.classroom.controls import press
from tutor.ops.backup import write_backup
from tutor.ops.restore import restore_backup

pytestmark = pytest.mark.django_db(transaction=True)


def practise(user):
    (client := Client()).force_login(user)
    answer_next(client, start(client, drill="pots"))


def every_record():
    models = [one for one in apps.get_models(include_auto_created=True) if one.__module__.startswith("tutor.")]
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def empty():
    call_command("flush", interactive=False)


def entries(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.exhaustive
def test_a_backup_goes_to_postgresql_and_back_whole_and_people_stay_signed_in(
    postgres, new_installation, client, run, tmp_path
):
    call_command("demo")
    lesson = Lesson(phones=1)
    rooms.join(lesson.live, lesson.trainees[0])
    press(lesson.live.pk, "next", "0")
    voter, asked = lesson.live.participants.get(), lesson.live.rounds.get()
    votes.vote(voter, voter.user, asked.pk, asked.question, lesson.questions[0].key, timezone.now())
    User.objects.filter(pk=lesson.instructor.pk).update(name="Līga Ozoliņa ♠", audition_date="2030-02-01")
    client.force_login(lesson.instructor)
    before, server = every_record(), new_installation(DATABASE_URL=postgres.new_database())

    call_command("backup", tmp_path / "there.zip")
    server.run("restore", "there.zip")
    server.run("backup", "back.zip")
    empty()
    call_command("restore", tmp_path / "back.zip")

    assert every_record() == before
    assert all(credited(user) for user in User.objects.filter(is_sample=True, role="trainee")[:2])
    with server:
        browser = Browser(server.url)
        browser.cookies["sessionid"] = client.cookies["sessionid"].value
        assert "Līga Ozoliņa ♠" in run(browser.get("/")).text
        sitting = run(browser.post("/start/drill/", {"drill": "bring-in"})).expect(302).headers["location"]
        assert run(browser.get(sitting, htmx=True)).status == 200


@pytest.mark.exhaustive
def test_a_shift_goes_on_from_the_same_act_after_a_restore(client, tmp_path):
    seat = Seat.taken(client, minutes=3, players=2)
    seat.finish_the_hand()
    seat.send("next")
    seat.send(seat.right)
    before = every_record()

    call_command("backup", tmp_path / "school.zip")
    empty()
    call_command("restore", tmp_path / "school.zip")

    assert every_record() == before
    assert seat.send(seat.right)["isRight"]


@pytest.mark.exhaustive
def test_a_backup_is_of_one_moment_and_holds_no_writer_up():
    user, writes = enrol(1)[2][0], []
    practise(user)

    def write():
        practise(user)
        connection.close()

    class Busy(BytesIO):
        """Someone answers as each table is begun."""

        def write(self, data):
            if data.startswith(b"PK\x03\x04"):
                writes.append(pool.submit(write).result(60))
            return super().write(data)

    with ThreadPoolExecutor(1) as pool:
        write_backup(file := Busy())
    assert credited(user) > 10
    empty()
    restore_backup(file)

    # The moment is that of the first table's first row.
    assert credited(user) == 2


@pytest.mark.exhaustive
def test_a_backup_migrates_nothing_and_an_older_one_is_brought_up_to_date(new_installation, tmp_path):
    older = new_installation()
    older.run("migrate", "school")

    older.run("backup", "older.zip")
    call_command("restore", tmp_path / "older.zip")

    assert "practice.Attempt.jsonl" not in entries(tmp_path / "older.zip")
    practise(enrol(1)[2][0])


@pytest.mark.exhaustive
def test_a_backup_of_the_wrong_folder_leaves_the_last_good_one(new_installation, tmp_path):
    (tmp_path / "nightly.zip").write_text("the last good one")

    done = new_installation().run("backup", "nightly.zip", check=False)

    assert "no installation here" in done.stderr
    assert (tmp_path / "nightly.zip").read_text() == "the last good one"


@pytest.fixture
def backup(tmp_path):
    practise(enrol(2)[2][0])
    call_command("backup", tmp_path / "school.zip")
    return tmp_path / "school.zip"


def test_only_its_owner_can_read_a_backup(backup):
    assert backup.stat().st_mode & 0o077 == 0


def test_an_installation_with_records_is_refused(backup):
    enrol(1)
    before = every_record()

    with pytest.raises(CommandError, match="already has records"):
        call_command("restore", backup)

    assert every_record() == before


def repacked(change, method=zipfile.ZIP_DEFLATED):
    def spoil(path):
        files = change(entries(path))
        with zipfile.ZipFile(path, "w", method, compresslevel=4) as archive:
            for name, content in files.items():
                archive.writestr(name, content)

    return spoil


def with_manifest(**changes):
    return repacked(lambda files: files | {"manifest.json": json.dumps(json.loads(files["manifest.json"]) | changes)})


def with_users(change):
    name = "accounts.User.jsonl"
    return repacked(lambda files: files | {name: b"".join(change(files[name].splitlines(keepends=True)))})


def with_a_changed_letter(path):
    repacked(dict, zipfile.ZIP_STORED)(path)
    path.write_bytes(path.read_bytes().replace(b"Trainee 1", b"Trainee 7"))


SPOILT = {
    "not a zip": (lambda path: path.write_text("name,email"), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-300]), "damaged"),
    "a changed letter": (with_a_changed_letter, "damaged"),
    "no tables": (repacked(lambda files: {"manifest.json": files["manifest.json"]}), "damaged"),
    "a missing row": (with_users(lambda rows: rows[1:]), "damaged"),
    "a deep row": (with_users(lambda rows: [b"[" * 100_000]), "damaged"),
    "an endless number": (with_users(lambda rows: [b"[Infinity," + rows[0].partition(b",")[2], *rows[1:]]), "damaged"),
    "a row twice": (with_users(lambda rows: [rows[1], *rows[1:]]), "do not fit"),
    "a lost owner": (with_users(lambda rows: [b"[9999" + rows[0][1:], *rows[1:]]), "do not fit"),
    "too few migrations": (with_manifest(migrations=[["accounts", "0001_initial"]]), "damaged"),
    "an empty secret": (with_manifest(secret=""), "damaged"),
    "a newer format": (with_manifest(version=2), "newer release"),
    "newer tables": (with_manifest(migrations=[["practice", "9999_later"]]), "newer release"),
    "a bomb": (repacked(lambda files: files | {"accounts.User.jsonl": bytes(101 * 2**20)}), "unpacks to more"),
    "packed without bound": (repacked(dict, zipfile.ZIP_BZIP2), "damaged"),
}


@pytest.mark.exhaustive
def test_a_damaged_newer_or_swollen_file_is_refused_with_nothing_changed(backup, subtests):
    whole, sound = every_record(), backup.read_bytes()
    empty()
    before = every_record()

    for name, (spoil, reason) in SPOILT.items():
        with subtests.test(name):
            backup.write_bytes(sound)
            spoil(backup)
            with pytest.raises(CommandError, match=reason):
                call_command("restore", backup)
            assert every_record() == before

    backup.write_bytes(sound)
    call_command("restore", backup)
    assert every_record() == whole
