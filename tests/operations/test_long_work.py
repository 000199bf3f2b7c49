import os
import signal
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.driving.server import Server
from tests.migrated import migrated_folder
from tests.operations.tools import wait_until

pytestmark = pytest.mark.exhaustive

SLOW_SITE = {"DJANGO_SETTINGS_MODULE": "tests.operations.slow_site.settings"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(migrated_folder(tmp_path_factory.mktemp("slow") / "data"), **SLOW_SITE) as server:
        yield server


@pytest.fixture
def ask(server):
    """Sends a request, and does not wait for the reply."""
    with ExitStack() as stack:

        def send(path, server=server):
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=30)))
            connection.request("GET", path)
            return connection

        yield send


def has(server, name):
    return (server.folder / name).exists()


def test_exports_take_turns_while_pages_and_a_trainee_s_own_download_are_served(server, ask):
    first = ask("/export/turn0/")
    wait_until(lambda: has(server, "turn0.begun"))
    waiting = [ask(f"/export/turn{number}/") for number in range(1, 6)]
    (server.folder / "mine.finish").touch()

    assert [ask(path).getresponse().status for path in ("/rules/", "/own/mine/")] == [200, 200]

    assert [path.name for path in server.folder.glob("turn*")] == ["turn0.begun"]
    for number in range(6):
        (server.folder / f"turn{number}.finish").touch()
    assert all(one.getresponse().read().startswith("\ufeff0\r\n".encode()) for one in (first, *waiting))


def test_an_abandoned_export_stops_and_one_still_waiting_never_begins(server, ask):
    running = ask("/export/running/")
    wait_until(lambda: has(server, "running.begun"))
    ask("/export/waiting/").close()
    ask("/rules/").getresponse()

    running.close()

    (server.folder / "next.finish").touch()
    assert ask("/export/next/").getresponse().status == 200
    wait_until(lambda: has(server, "running.ended"))
    assert not has(server, "waiting.begun")
    assert "Cancelled" not in server.output


def test_a_download_that_nobody_reads_does_not_hold_the_queue(server, ask):
    unread = ask("/large/").getresponse()
    (server.folder / "after.finish").touch()

    assert ask("/export/after/").getresponse().status == 200
    assert len(unread.read()) == 4096 * 8000


def test_an_export_that_fails_half_way_is_an_error_and_not_a_short_file(server, ask):
    export = ask("/export/broken/")
    wait_until(lambda: has(server, "broken.begun"))

    (server.folder / "broken.fail").touch()

    assert export.getresponse().status == 500


def test_a_worker_that_dies_fails_its_request_and_is_replaced_for_the_next(server, ask):
    first = int(ask("/worker-pid/").getresponse().read())
    export = ask("/export/killed/")
    wait_until(lambda: has(server, "killed.begun"))
    waiting = ask("/worker-pid/")

    os.kill(first, signal.SIGKILL)

    assert export.getresponse().status == 500
    assert int(waiting.getresponse().read()) not in (first, server.process.pid)


@pytest.fixture
def own_server(new_installation):
    server = new_installation(**SLOW_SITE)
    migrated_folder(server.folder)
    server.start()
    return server


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize(
    ("send", "number"),
    [(os.killpg, signal.SIGINT), (os.killpg, signal.SIGTERM), (os.kill, signal.SIGTERM), (os.kill, signal.SIGKILL)],
    ids=["Ctrl-C", "systemd", "kill", "crash"],
)
def test_the_worker_ends_with_its_server_in_the_middle_of_an_export(own_server, ask, send, number):
    ask("/export/endless/", own_server)
    wait_until(lambda: has(own_server, "endless.begun"))

    send(own_server.process.pid, number)

    assert own_server.process.wait(30) in ([0] if number == signal.SIGINT else [-number])
    wait_until(lambda: not own_server.pids())
    assert has(own_server, "endless.ended")
    assert "started again" not in own_server.output


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_view_that_cannot_be_cancelled_does_not_outlive_a_crashed_server(own_server, ask):
    ask("/stuck/", own_server)
    wait_until(lambda: has(own_server, "stuck.begun"))

    own_server.process.kill()

    wait_until(lambda: not own_server.pids())


def test_health_reports_a_worker_that_cannot_start_until_it_can(own_server, ask):
    def health():
        return ask("/health/", own_server).getresponse().read().strip()

    (obstacle := own_server.folder / "refuse-to-start").touch()

    os.kill(int(ask("/worker-pid/", own_server).getresponse().read()), signal.SIGKILL)

    wait_until(lambda: health() == b"the worker is not running")
    assert ask("/worker-pid/", own_server).getresponse().status == 500
    obstacle.unlink()
    wait_until(lambda: health() == b"ok")


def test_health_reports_damage_that_the_worker_has_met(own_server, ask):
    assert ask("/damaged/", own_server).getresponse().status == 500
    assert b"damaged" in ask("/health/", own_server).getresponse().read()
