"""The worker: a second process, which serves the long requests that its server passes on, and runs the tasks.

A thread would not do. Python runs one thread of a process at a time, so a page that gives up its turn for each query
would have to win it back from an export each time.
"""

import gc
import json
import logging
import os
import secrets
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from multiprocessing.connection import Connection, Listener, wait
from threading import Event, Thread, Timer
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.wsgi import get_wsgi_application
from django.db import connection

# Django must be set up before anything that has models is imported.
_django: Any = get_wsgi_application()

from tutor.jobs.cancellation import Cancelled, cancellation  # noqa: E402
from tutor.jobs.queues import WORKER_QUEUES  # noqa: E402
from tutor.ops.data_folder import refuse_lost_database  # noqa: E402
from tutor.ops.exchange import LARGE_BODY_BYTES  # noqa: E402
from tutor.ops.health import met_damage  # noqa: E402
from tutor.ops.tasks import Tasks  # noqa: E402
from tutor.ops.worker_messages import CANCEL, LongRequest, ReplyEnd  # noqa: E402
from tutor.sittings.upkeep import catch_up_everyone  # noqa: E402

# Python's default is 5 ms, which a thread that holds SQLite's write lock would lose to an export at each query.
_SWITCH_SECONDS = 0.0002
_CONNECTING_SECONDS, _STOPPING_SECONDS = 60, 4

logger = logging.getLogger(__name__)


def main() -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    if connection.vendor == "sqlite":
        refuse_lost_database()
    tasks = Tasks()
    connection.close()
    lifeline, *pipes = _pipes_to_the_server()
    tasks.start()
    # Ctrl-C and systemd signal both processes, but the server must first finish its requests.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    queues = [_QueueServer(pipe, tasks) for pipe in pipes]
    for queue in queues:
        queue.start()
    wait([lifeline])
    # A view that cannot be cancelled must not go on writing beside the next server's upgrade, or a restore.
    _exit_after(_STOPPING_SECONDS)
    for queue in queues:
        queue.cancelled.set()
    tasks.stop()


def _pipes_to_the_server() -> list[Connection]:
    """The lifeline, which closes when the server stops or dies, and one for each queue. Then nobody can connect."""
    key = secrets.token_hex()
    with Listener(authkey=key.encode()) as listener:
        # The server may die before it connects.
        deadline = _exit_after(_CONNECTING_SECONDS)
        print(json.dumps([listener.address, key]), flush=True)
        pipes = [listener.accept() for _ in range(1 + len(WORKER_QUEUES))]
    deadline.cancel()
    return pipes


def _exit_after(seconds: int) -> Timer:
    """Whatever the other threads are doing. The database rolls back what they had begun."""
    timer = Timer(seconds, os._exit, [1])
    timer.daemon = True
    timer.start()
    return timer


class _QueueServer(Thread):
    """The view runs on another thread, so that this one can hear that it is cancelled."""

    def __init__(self, pipe: Connection, tasks: Tasks) -> None:
        super().__init__(daemon=True)
        self._pipe, self._tasks = pipe, tasks
        self.cancelled = Event()

    def run(self) -> None:
        view_thread = ThreadPoolExecutor(1)
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                if message == CANCEL:
                    self.cancelled.set()
                else:
                    self.cancelled = Event()
                    view_thread.submit(self._serve, message, self.cancelled)

    def _serve(self, request: LongRequest, cancelled: Event) -> None:
        cancellation.set(cancelled)
        is_whole = False
        try:
            self._send_reply(request)
            is_whole = True
        except (Cancelled, ConnectionError):
            pass
        except Exception:
            logger.exception("The reply to %s failed.", request.scope["path"])
        # Long requests are rare, and PostgreSQL allows only so many connections.
        connection.close()
        self._pipe.send(ReplyEnd(is_whole, met_damage.is_set()))
        if request.scope["method"] == "POST":
            # It may have been a void or a merge, whose trainees should not wait for the timetable.
            self._tasks.enqueue(catch_up_everyone)
        if len(request.body) > LARGE_BODY_BYTES:
            gc.collect()

    def _send_reply(self, request: LongRequest) -> None:
        environ = build_environ(request.scope, BytesIO(request.body))  # type: ignore[arg-type]
        with closing(_django(environ, self._send_head)) as response:
            for piece in response:
                self._pipe.send({"type": "http.response.body", "body": piece})

    def _send_head(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        self._pipe.send({"type": "http.response.start", "status": int(status[:3]), "headers": encoded})


if __name__ == "__main__":
    main()
