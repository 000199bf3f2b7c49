"""The server's side of its worker: starts it, keeps it running, passes long requests to it, and stops it.

The new process imports this module before Django is set up, so it may import no model.
"""

import asyncio
import logging
import multiprocessing
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

import django

from tutor.jobs.queues import WORKER_QUEUES, Queue
from tutor.ops.health import met_damage
from tutor.ops.worker_messages import CANCEL, LongRequest, ReplyEnd

# A fork would copy the server's connections, and Windows has none.
_PROCESSES = multiprocessing.get_context("spawn")
_LOOK_SECONDS, _STOPPING_SECONDS = 1, 5

logger = logging.getLogger(__name__)


class WorkerProcess:
    """Only the server's event loop uses it."""

    def __init__(self) -> None:
        self._turns = {queue: asyncio.Lock() for queue in WORKER_QUEUES}

    def start(self) -> None:
        pipes = {queue: _PROCESSES.Pipe() for queue in WORKER_QUEUES}
        self._pipes = {queue: ours for queue, (ours, _theirs) in pipes.items()}
        self._starting, starting = _PROCESSES.Pipe()
        its_ends = [theirs for _ours, theirs in pipes.values()]
        self._process = _PROCESSES.Process(target=_main, args=[its_ends, starting], daemon=True)
        self._process.start()
        # Once only the worker holds its ends, its death ends any wait for it.
        for end in (*its_ends, starting):
            end.close()

    async def started(self) -> None:
        await asyncio.to_thread(wait, [self._starting])

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            self._replace_if_dead()

    def stop(self) -> None:
        self._process.terminate()
        self._process.join(_STOPPING_SECONDS)
        self._process.kill()

    async def serve(
        self, queue: Queue, request: LongRequest, keep: Callable[[Any], Awaitable[None]], hung_up: asyncio.Task[None]
    ) -> bool:
        """Gives each message of the reply to `keep`. Whether the reply is whole."""
        async with self._turns[queue]:
            # A form that was sent is still acted on.
            if hung_up.done() and request.scope["method"] != "POST":
                return False
            self._replace_if_dead()
            process, pipe = self._process, self._pipes[queue]

            def cancel(_task: object) -> None:
                with suppress(OSError):
                    pipe.send(CANCEL)

            try:
                await asyncio.to_thread(pipe.send, request)
                hung_up.add_done_callback(cancel)
                while not isinstance(message := await asyncio.to_thread(pipe.recv), ReplyEnd):
                    await keep(message)
            except (EOFError, OSError):
                # It has died. Its pipes close a moment before the next request could see that.
                process.join(_LOOK_SECONDS)
                return False
            except asyncio.CancelledError:
                # The server is stopping.
                cancel(None)
                raise
            finally:
                hung_up.remove_done_callback(cancel)
        if message.met_damage:
            met_damage.set()
        return message.is_whole

    def _replace_if_dead(self) -> None:
        if not self._process.is_alive():
            logger.warning("The worker ended with status %s, and is started again.", self._process.exitcode)
            self.start()


def _main(pipes: list[Connection], starting: Connection) -> None:
    # Ctrl-C reaches both processes, and the server stops the worker when its requests are done.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    django.setup()
    from tutor.ops import worker

    worker.run(pipes, when_ready=starting.close)
