import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.driving.browser import Browser
from tests.driving.server import free_port
from tests.operations.lesson import Lesson, credited
from tests.operations.proxy import find_nginx, nginx
from tests.operations.tools import only_on_postgres

pytestmark = pytest.mark.exhaustive


def test_a_class_goes_on_across_two_servers_behind_the_documented_proxy(serve, run, tmp_path):
    find_nginx()
    lesson, port, plain_port = Lesson(phones=6, questions=3), free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    first, second = serve(STUD_TUTOR_PUBLIC_URL=url), serve(STUD_TUTOR_PUBLIC_URL=url)

    with nginx(tmp_path, port, plain_port, first, second) as tls:
        slip = f"/slip/{lesson.instructor.code}/"
        assert run(Browser(f"http://127.0.0.1:{plain_port}").get(slip)).expect(301).headers["location"] == url + slip
        run(lesson.gather(url, tls=tls))
        run(lesson.teach(1))
        # A buffered stream would have shown nothing until it ended.
        assert not any(phone.streams_lost for phone in lesson.phones)
        run(lesson.ask(2))
        first.kill()
        run(lesson.reveal(2))
        run(lesson.teach(3))
        run(Browser(url, tls).sign_in(lesson.instructor.code))

    assert [credited(user) for user in lesson.trainees] == [3] * 6
    logged = (tmp_path / "nginx.log").read_text()
    assert lesson.instructor.code not in logged
    assert lesson.live.token not in logged


def test_the_instructor_is_on_one_server_and_the_phones_are_on_another(serve, run):
    lesson = Lesson()

    run(lesson.gather(serve().url, serve().url))
    run(lesson.teach(1))
    run(lesson.teach(2))

    assert [credited(user) for user in lesson.trainees] == [2] * 4


@only_on_postgres
def test_two_workers_teach_a_class_and_stop_with_streams_open(serve, run):
    lesson, server = Lesson(phones=12), serve("--workers", "2")

    run(lesson.gather(server.url))
    run(lesson.teach(1))
    server.process.send_signal(signal.SIGTERM)

    assert server.process.wait(60) == 0
    assert "ERROR" not in server.output
    assert [credited(user) for user in lesson.trainees] == [1] * 12


def test_servers_that_start_together_on_an_empty_database_migrate_it_once(postgres, new_installation):
    url = postgres.new_database()
    servers = [new_installation(DATABASE_URL=url) for _ in range(2)]

    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda server: server.start(), servers))

    assert not any("ERROR" in server.output for server in servers)
