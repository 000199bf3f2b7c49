import asyncio
from contextlib import suppress

import pytest
from django.db import connection
from django.urls import reverse

from tests.driving.browser import Browser
from tests.driving.cast import enrol
from tests.driving.forms import form_for
from tests.operations.lesson import Lesson, credited
from tests.operations.tools import only_on_sqlite, wait_until
from tutor.drills.planned import Planned
from tutor.ops.backup import write_backup
from tutor.sittings.models import Attempt
from tutor.sittings.start import start_sitting
from tutor.sittings.terms import Kind


@pytest.mark.exhaustive
def test_killing_the_server_again_and_again_loses_no_acknowledged_answer(serve, run):
    lesson, server = Lesson(phones=6, questions=1), serve()
    question = lesson.questions[0]
    form, acknowledged = form_for(question, question.key), set()
    sittings = {
        start_sitting(user, Kind.SET, [Planned(question)] * 60): Browser(server.url) for user in lesson.trainees
    }
    for sitting, browser in sittings.items():
        run(browser.sign_in(sitting.user.code))

    async def answer_until_killed(sitting, browser, last):
        with suppress(OSError):
            for number in range(1, 61):
                if (sitting.pk, number) not in acknowledged:
                    (await browser.post(f"/practice/{sitting.pk}/{number}/", form, htmx=True)).expect(200)
                    acknowledged.add((sitting.pk, number))
                if len(acknowledged) >= last:
                    server.kill()

    async def storm(last):
        await asyncio.gather(*(answer_until_killed(sitting, browser, last) for sitting, browser in sittings.items()))

    for last in (5, 17, 33, 50):
        run(storm(last))
        assert len(acknowledged) >= last
        server.start()

        assert acknowledged <= set(Attempt.objects.counted().values_list("sitting", "number"))
        assert sum(credited(user) for user in lesson.trainees) == Attempt.objects.filter(right=True).count()
        for browser in sittings.values():
            browser.close()


@pytest.mark.exhaustive
def test_a_class_goes_on_after_its_server_is_killed_in_mid_question(serve, run):
    lesson, server = Lesson(), serve()
    run(lesson.gather(server.url))
    run(lesson.ask(1))

    server.kill()
    run(asyncio.to_thread(server.start))

    run(lesson.reveal(1))
    run(lesson.teach(2))
    assert [credited(user) for user in lesson.trainees] == [2] * 4


@pytest.mark.exhaustive
def test_pages_and_streams_recover_when_postgresql_restarts(
    transactional_db, postgres, new_installation, run, tmp_path
):
    lesson, server = Lesson(), new_installation(DATABASE_URL=postgres.new_database())
    with (tmp_path / "lesson.zip").open("wb") as file:
        write_backup(file)
    server.run("restore", "lesson.zip")
    server.start()
    run(lesson.gather(server.url))
    run(lesson.ask(1))
    browser = lesson.console.browser

    postgres.stop()
    try:
        health, page = run(browser.get("/health/")), run(browser.get(f"/slip/{lesson.instructor.code}/"))
        wait_until(lambda: "Error reading from queue" in server.output)
    finally:
        postgres.start()

    assert (health.status, page.status) == (503, 503)
    assert "The records cannot be reached" in page.text
    run(lesson.reveal(1))
    run(lesson.teach(2))
    assert not any(phone.streams_lost for phone in lesson.phones)
    run(browser.get(reverse("export-gradebook", args=[lesson.live.school_class_id, "csv"]))).expect(200)
    assert server.output.count("Error reading from queue") == 1
    assert "/slip/[hidden]" in server.output
    assert lesson.instructor.code not in server.output
    assert "never-in-a-log" not in server.output


@pytest.fixture
def disk(transactional_db):
    """SQLite's own limit on pages fails with the very error of a full disk."""

    def leave_room_for(pages):
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            (used,) = cursor.execute("PRAGMA page_count").fetchone()
            cursor.execute(f"PRAGMA max_page_count = {used + pages}")

    yield leave_room_for
    connection.close()


@only_on_sqlite
def test_a_full_disk_is_owned_up_to_and_saves_no_half_of_an_answer(disk, client):
    question, user = Lesson(phones=0).questions[0], enrol(1)[2][0]
    sitting, form = start_sitting(user, Kind.SET, [Planned(question)] * 200), form_for(question, question.key)
    client.force_login(user)
    client.raise_request_exception = False

    disk(0)
    for number in range(1, 200):
        response = client.post(f"/practice/{sitting.pk}/{number}/", form)
        if response.status_code != 302:
            break

    assert response.status_code == 507
    assert "disk is full" in response.text
    assert credited(user) == user.attempts.filter(right=True).count() == number - 1
    assert [client.get(path).status_code for path in ("/", "/me/", "/rules/")] == [200] * 3
    disk(1000)
    assert client.post(f"/practice/{sitting.pk}/{number}/", form).status_code == 302
    assert credited(user) == number
