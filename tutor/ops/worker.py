"""The worker: a second process, which serves the long requests that its server passes on, and runs the tasks.

A thread would not do. Python runs one thread of a process at a time, so a page that gives up its turn for each query
would have to win it back from an export each time.
"""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from io import BytesIO
from multiprocessing.connection import Connection
from threading import Event, Thread
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from tutor.jobs.cancellation import Cancelled, cancellation
from tutor.ops.data_folder import refuse_lost_database
from tutor.ops.exchange import LARGE_BODY_BYTES
from tutor.ops.health import met_damage
from tutor.ops.tasks import Tasks
from tutor.ops.worker_messages import CANCEL, LongRequest, ReplyEnd
from tutor.sittings.upkeep import catch_up_everyone

# Python's default is 5 ms, which a thread that holds SQLite's write lock would lose to an export at each query.
_SWITCH_SECONDS = 0.0002

logger = logging.getLogger(__name__)


def run(pipes: list[Connection], when_ready: Callable[[], None]) -> None:
    """Until the server stops it, or is gone. Each pipe carries the requests of one queue."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    if connection.vendor == "sqlite":
        refuse_lost_database()
    stopping, site, tasks = Event(), WSGIHandler(), Tasks()
    connection.close()
    tasks.start()
    # These replace huey's handlers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: stopping.set())
    for pipe in pipes:
        Thread(target=_QueueServer(pipe, site, tasks).listen, args=[stopping], daemon=True).start()
    when_ready()
    stopping.wait()
    tasks.stop()


class _QueueServer:
    def __init__(self, pipe: Connection, site: Callable[..., Any], tasks: Tasks) -> None:
        self._pipe, self._site, self._tasks = pipe, site, tasks

    def listen(self, stopping: Event) -> None:
        """The view runs on another thread, so that this one can hear that it is cancelled."""
        view_thread, cancelled = ThreadPoolExecutor(1), Event()
        with suppress(EOFError, OSError):
            while True:
                message = self._pipe.recv()
                if message == CANCEL:
                    cancelled.set()
                else:
                    cancelled = Event()
                    view_thread.submit(self._serve, message, cancelled)
        cancelled.set()
        stopping.set()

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
        self._pipe.send(ReplyEnd(is_whole, met_damage.is_set()))
        if request.scope["method"] == "POST":
            # It may have been a void or a merge, whose trainees should not wait for the timetable.
            self._tasks.enqueue(catch_up_everyone)
        if len(request.body) > LARGE_BODY_BYTES:
            gc.collect()

    def _send_reply(self, request: LongRequest) -> None:
        environ = build_environ(request.scope, BytesIO(request.body))  # type: ignore[arg-type]
        with closing(self._site(environ, self._send_head)) as response:
            for piece in response:
                self._pipe.send({"type": "http.response.body", "body": piece})

    def _send_head(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        self._pipe.send({"type": "http.response.start", "status": int(status[:3]), "headers": encoded})
