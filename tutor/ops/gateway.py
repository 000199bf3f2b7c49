"""The ASGI application: streams go to the hub, and everything else to Django on a small pool of threads."""

import asyncio
import gc
import signal
import threading
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver
from django.utils import timezone, translation
from django.utils.translation import gettext as _

THREADS = 4
MAX_FORM_BYTES, MAX_UPLOAD_BYTES = 2**19, 8 * 2**20
_BODY_SECONDS = 120
# A reply of up to so many pieces waits here for a slow reader, and not in a thread.
_REPLY_PIECES = 2000

# Django must be set up before anything that has models is imported.
_django: Any = WSGIMiddleware(get_wsgi_application(), workers=THREADS, send_queue_size=_REPLY_PIECES)  # type: ignore[arg-type]

from tutor.classroom.streams import STREAM_PATH, Hub, Message, Receive, Send  # noqa: E402
from tutor.ops.middleware import ARRIVED_AT  # noqa: E402

_hub = Hub()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif (stream := STREAM_PATH.fullmatch(scope["path"])) and stream[2] in dict(settings.LANGUAGES):
        await _hub.serve((stream[1], stream[2]), receive, send)
    else:
        await _request(scope, receive, send)


async def _request(scope: Message, receive: Receive, send: Send) -> None:
    """Reads the whole body first, so that a stalled upload holds no thread."""
    headers = dict(scope["headers"])
    limit = MAX_UPLOAD_BYTES if headers.get(b"content-type", b"").startswith(b"multipart/") else MAX_FORM_BYTES
    body, more, size = bytearray(), True, int(headers.get(b"content-length", 0))
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while more and size <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return
                body += message.get("body", b"")
                more, size = message.get("more_body", False), max(size, len(body))
    except TimeoutError:
        return await _refuse(send, 408, "")
    if size > limit:
        with translation.override("lv" if headers.get(b"accept-language", b"").startswith(b"lv") else "en"):
            return await _refuse(
                send, 413, _("That is too large to send. A file may be 5 MB at most. Go back and choose a smaller one.")
            )

    async def replay() -> Message:
        return {"type": "http.request", "body": bytes(body)}

    # Stamped once the body is in, or an answer could be begun before a reveal and finished after it.
    scope[ARRIVED_AT] = timezone.now()
    if body and b"content-length" not in headers:
        scope["headers"] = [*scope["headers"], (b"content-length", str(len(body)).encode())]
    await _django(scope, replay, send)


async def _refuse(send: Send, status: int, text: str) -> None:
    await send(
        {"type": "http.response.start", "status": status, "headers": [(b"content-type", b"text/plain; charset=utf-8")]}
    )
    await send({"type": "http.response.body", "body": text.encode()})


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            _end_streams_on(number)
    _settle_in()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _settle_in() -> None:
    """Loads every view, and spares the garbage collector from looking through the program again and again."""
    get_resolver().reverse_dict  # noqa: B018
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def _end_streams_on(number: signal.Signals) -> None:
    """The server waits for its connections before it stops, and a stream never ends by itself."""
    loop, stop_server = asyncio.get_running_loop(), signal.getsignal(number)

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(_hub.end_all)
        if callable(stop_server):
            stop_server(number, frame)

    signal.signal(number, stop)
