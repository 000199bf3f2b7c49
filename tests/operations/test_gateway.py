import signal
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from tests.driving.browser import Browser
from tests.operations.lesson import Lesson
from tutor.accounts.codes import CLASS_CODE
from tutor.classroom import streams
from tutor.classroom.frames import frame_of

FORM, UPLOAD = "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"


@pytest.fixture
def server(idle_server):
    return idle_server


def begin_post(server, kind, framing):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    client.sendall(f"POST /join/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={'a' * 32}\r\n".encode())
    client.sendall(f"Content-Type: {kind}\r\n{framing}\r\n\r\n".encode())
    return client


def status_of(client):
    return int(client.makefile("rb").readline().split()[1])


def test_stalled_uploads_hold_nobody_up(server, run):
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(begin_post(server, UPLOAD, "Content-Length: 100000")).sendall(b"--x\r\n")

        assert run(Browser(server.url).get("/")).status == 200


@pytest.mark.parametrize(("kind", "size"), [(FORM, 2**19 + 1), (UPLOAD, 6 * 2**20), (UPLOAD, 10**12)])
def test_a_body_over_the_limit_is_refused_before_any_of_it_is_sent(server, kind, size):
    with begin_post(server, kind, f"Content-Length: {size}") as client:
        assert status_of(client) == 413


@pytest.mark.parametrize(("kind", "said", "unsaid"), [(FORM, "512 KB of text", "A file"), (UPLOAD, "5 MB", "512 KB")])
def test_the_refusal_names_the_limit_that_was_passed(server, kind, said, unsaid):
    with begin_post(server, kind, f"Content-Length: {10**7}") as client:
        (response := HTTPResponse(client)).begin()
        page = response.read().decode()

    assert said in page
    assert unsaid not in page


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.exhaustive
def test_large_uploads_do_not_pile_up_in_memory(server):
    body = b'--x\r\nContent-Disposition: form-data; name="a"; filename="a"\r\n\r\n' + b"1" * 5 * 2**20 + b"\r\n--x--"
    before = server.status("VmRSS")

    for _ in range(30):
        with begin_post(server, UPLOAD, f"Content-Length: {len(body)}") as client:
            client.sendall(body)
            assert status_of(client) == 403

    assert server.status("VmRSS") - before < 100 * 1024


def test_a_body_of_unstated_length_is_refused_as_it_passes_the_limit(server):
    with begin_post(server, FORM, "Transfer-Encoding: chunked") as client:
        client.sendall(b"%x\r\n" % 2**20 + b"a" * (2**19 + 1))

        assert status_of(client) == 413


def test_a_form_of_unstated_length_is_read_whole(server):
    body = b"code=" + b"A" * CLASS_CODE + b"&csrfmiddlewaretoken=" + b"a" * 32
    with begin_post(server, FORM, "Transfer-Encoding: chunked") as client:
        client.sendall(b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body))

        assert status_of(client) == 302


def test_the_stream_of_no_class_is_not_found(server, run):
    assert run(Browser(server.url).get(f"/stream/{'0' * 24}/en")).status == 404


@pytest.mark.exhaustive
def test_ctrl_c_ends_open_streams_instead_of_waiting_for_them(serve, run):
    lesson, server = Lesson(), serve()
    run(lesson.gather(server.url))

    server.process.send_signal(signal.SIGINT)

    assert server.process.wait(30) == 0
    # The server logs an error when it has had to give up waiting.
    assert "ERROR" not in server.output
    assert "Traceback" not in server.output


def test_a_class_that_cannot_be_shown_does_not_silence_another(db, monkeypatch):
    broken, sound = Lesson().live, Lesson().live

    def frame_or_fault(key, *others):
        if key == broken.stream_key:
            raise ZeroDivisionError
        return frame_of(key, *others)

    monkeypatch.setattr(streams, "frame_of", frame_or_fault)

    frames = streams._present_frames([(broken.stream_key, "en", True), (sound.stream_key, "en", True)])

    assert frames[broken.stream_key, "en", True] is None
    assert "Waiting" in frames[sound.stream_key, "en", True].html
