"""Server-sent events, outside Django's request machinery, which would hold a thread and a connection for each.

One watcher in each process polls the version column, so several servers need nothing but the database.
"""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings
from django.db import Error, connection

from tutor.classroom.frames import Frame, frame_of
from tutor.classroom.models import LiveClass

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Channel = tuple[str, str, bool]  # a stream key, a language, and whether totals are printed beside the chips

_STREAM_PATH = re.compile(r"/stream/([0-9a-f]{24})/([^/]+)(/no-totals)?")
POLL_SECONDS, HEARTBEAT_SECONDS = 0.1, 5
_HEADERS = [(b"content-type", b"text/event-stream"), (b"cache-control", b"no-store"), (b"x-accel-buffering", b"no")]

logger = logging.getLogger(__name__)


def channel_at(path: str) -> Channel | None:
    """None for an address that is no stream's."""
    if not (match := _STREAM_PATH.fullmatch(path)):
        return None
    key, language, no_totals = match.groups()
    return (key, language, not no_totals) if language in dict(settings.LANGUAGES) else None


@dataclass(eq=False)
class _Listener:
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    frame: Frame | None = None
    done: bool = False

    def end(self) -> None:
        self.done = True
        self.woken.set()


class Hub:
    def __init__(self) -> None:
        self._channels: dict[Channel, set[_Listener]] = {}
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._watcher: asyncio.Task[None] | None = None

    async def serve(self, channel: Channel, receive: Receive, send: Send) -> None:
        listener = _Listener()
        self._channels.setdefault(channel, set()).add(listener)
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        hang_up = asyncio.create_task(_end_on_hang_up(receive, listener))
        try:
            await _relay(listener, send)
        finally:
            hang_up.cancel()
            self._channels[channel].discard(listener)
            if not self._channels[channel]:
                del self._channels[channel]

    def end_all(self) -> None:
        for listeners in self._channels.values():
            for listener in listeners:
                listener.end()

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        beat_at = loop.time()
        while self._channels:
            began = loop.time()
            frames = await loop.run_in_executor(self._thread, _present_frames, list(self._channels))
            beat = began > beat_at + HEARTBEAT_SECONDS
            beat_at = began if beat else beat_at
            for channel, frame in frames.items():
                for listener in self._channels.get(channel, ()):
                    if frame is None:
                        listener.end()
                    elif beat or listener.frame is not frame:
                        listener.frame = frame
                        listener.woken.set()
            await asyncio.sleep(began + POLL_SECONDS - loop.time())


async def _relay(listener: _Listener, send: Send) -> None:
    """A slow phone skips to the latest frame, so nothing queues up for it."""
    await listener.woken.wait()
    await send({"type": "http.response.start", "status": 200 if listener.frame else 404, "headers": _HEADERS})
    sent = None
    while listener.frame and not listener.done:
        listener.woken.clear()
        frame = listener.frame
        data = frame.message() if frame is not sent else "{}"
        await send({"type": "http.response.body", "body": f"data: {data}\n\n".encode(), "more_body": True})
        sent = frame
        await listener.woken.wait()
    await send({"type": "http.response.body"})


async def _end_on_hang_up(receive: Receive, listener: _Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()


def _present_frames(channels: list[Channel]) -> dict[Channel, Frame | None]:
    """None ends a channel's streams. While the database is away they go quiet. Either way, the phones poll."""
    try:
        watched = LiveClass.objects.filter(stream_key__in={key for key, *_ in channels})
        versions = dict(watched.values_list("stream_key", "version"))
    except Error as error:
        logger.warning("The live classes cannot be read: %s", error)
        connection.close()
        time.sleep(1)
        return {}
    frames: dict[Channel, Frame | None] = {}
    for channel in channels:
        key, language, totals = channel
        try:
            frames[channel] = frame_of(key, versions[key], language, totals) if key in versions else None
        except Exception:
            # One class's fault must not silence the others.
            logger.exception("A live class cannot be shown")
            frames[channel] = None
    return frames
