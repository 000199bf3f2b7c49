"""The server's side of its worker: starts it, keeps it running, passes long requests to it, and stops it."""

import asyncio
import json
import logging
import os
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import Client, Connection

from tutor.classroom.streams import Send
from tutor.jobs.queues import WORKER_QUEUES, Queue
from tutor.ops.health import met_damage, worker_is_down
from tutor.ops.worker_messages import CANCEL, LongRequest, ReplyEnd

# -P keeps the current folder out of its imports.
_COMMAND = (sys.executable, "-P", "-m", "tutor.ops.worker")
_LOOK_SECONDS, _STOPPING_SECONDS = 1, 5

logger = logging.getLogger(__name__)


class WorkerProcess:
    """Only the server's event loop uses it."""

    def __init__(self) -> None:
        self._turns = {queue: asyncio.Lock() for queue in WORKER_QUEUES}
        self._starting = asyncio.Lock()
        self._lifeline: Connection | None = None
        self._pipes: dict[Queue, Connection] = {}

    def launch(self) -> None:
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        self._process = subprocess.Popen(_COMMAND, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)

    def connect(self) -> None:
        """Waits for the line that says where it listens. If it dies first, there are no pipes."""
        assert self._process.stdout
        self._pipes = {}
        with self._process.stdout, suppress(ValueError, EOFError, OSError):
            address, key = json.loads(self._process.stdout.readline())
            self._lifeline = Client(address, authkey=key.encode())
            self._pipes = {queue: Client(address, authkey=key.encode()) for queue in WORKER_QUEUES}
        if self._pipes:
            worker_is_down.clear()
        else:
            worker_is_down.set()

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            await self._replace_if_dead()

    def stop(self) -> None:
        if self._lifeline:
            self._lifeline.close()
        try:
            self._process.wait(_STOPPING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    async def serve(self, queue: Queue, request: LongRequest, keep: Send, hung_up: asyncio.Task[None]) -> bool:
        """Gives each message of the reply to `keep`. Whether the reply is whole."""
        async with self._turns[queue]:
            # A form that was sent is still acted on.
            if hung_up.done() and request.scope["method"] != "POST":
                return False
            await self._replace_if_dead()
            process, pipe = self._process, self._pipes.get(queue)
            if pipe is None:
                return False
            try:
                end = await _exchange(pipe, request, keep, hung_up)
            except (EOFError, OSError):
                # A dying process closes its pipes a moment before the next request could see that it is dead.
                process.kill()
                await asyncio.to_thread(process.wait)
                return False
        if end.met_damage:
            met_damage.set()
        return end.is_whole

    async def _replace_if_dead(self) -> None:
        async with self._starting:
            if (status := self._process.poll()) is not None:
                logger.warning("The worker ended with status %s, and is started again.", status)
                self.launch()
                await asyncio.to_thread(self.connect)


async def _exchange(pipe: Connection, request: LongRequest, keep: Send, hung_up: asyncio.Task[None]) -> ReplyEnd:
    def cancel(_task: object) -> None:
        with suppress(OSError):
            pipe.send(CANCEL)

    await asyncio.to_thread(pipe.send, request)
    hung_up.add_done_callback(cancel)
    try:
        while not isinstance(message := await asyncio.to_thread(pipe.recv), ReplyEnd):
            await keep(message)
    finally:
        hung_up.remove_done_callback(cancel)
    return message
