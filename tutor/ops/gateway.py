"""The ASGI application. Streams go to the hub, long work and acts to their lanes, and the rest to a small pool of threads."""

import asyncio
import gc
import signal
import threading
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import Resolver404, get_resolver
from django.utils import timezone

# Django must be set up before anything that has models is imported.
_django: Any = get_wsgi_application()

from tutor.classroom.streams import STREAM_PATH, Hub, Message, Receive, Send  # noqa: E402
from tutor.ops.charsets import with_readable_content_type  # noqa: E402
from tutor.ops.chores import CHORES, Chores  # noqa: E402
from tutor.ops.exchange import HungUpError, Reply, hang_up, read_body  # noqa: E402
from tutor.ops.middleware import ARRIVED_AT  # noqa: E402
from tutor.pacing.lanes import Lane, lane_of  # noqa: E402
from tutor.pacing.yielding import Abandoned, traffic, unwanted  # noqa: E402

THREADS = 4
_LARGE_BODY_BYTES = 2**20

_pool: Any = WSGIMiddleware(_django, workers=THREADS)
_lanes: dict[Lane, Any] = {lane: WSGIMiddleware(_django, workers=1) for lane in Lane}
_turns = {lane: asyncio.Lock() for lane in Lane}
_hub = Hub()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif (stream := STREAM_PATH.fullmatch(scope["path"])) and stream[2] in dict(settings.LANGUAGES):
        await _hub.serve((stream[1], stream[2], not stream[3]), receive, send)
    else:
        await _request(scope, receive, send)
        _let_go_of_upload(scope)


async def _request(scope: Message, receive: Receive, send: Send) -> None:
    """A thread is taken only between the whole request and the whole reply, so a slow client holds none."""
    try:
        body = await read_body(scope, receive)
    except HungUpError:
        return
    except TimeoutError:
        await send({"type": "http.response.start", "status": 408})
        await send({"type": "http.response.body"})
        return
    # Stamped once the body is in, or an answer could be begun before a reveal and finished after it.
    scope[ARRIVED_AT] = timezone.now()
    scope["headers"] = with_readable_content_type(scope["headers"])
    with Reply() as reply:
        lane = _lane_for(scope)
        if lane is None or lane is Lane.ACTS:
            with traffic.serving():
                await (_lanes[lane] if lane else _pool)(scope, body, reply.keep)
        else:
            try:
                await _as_long_work(lane, scope, body, reply, receive)
            except Abandoned:
                return
        await reply.deliver(send)


def _let_go_of_upload(scope: Message) -> None:
    """A request is left in reference cycles, and the collector counts objects, not bytes, so uploads would pile up."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > _LARGE_BODY_BYTES:
        gc.collect()


def _lane_for(scope: Message) -> Lane | None:
    try:
        return lane_of(get_resolver().resolve(scope["path"]).func, scope["method"])
    except Resolver404:
        return None


async def _as_long_work(lane: Lane, scope: Message, body: Receive, reply: Reply, receive: Receive) -> None:
    stop = threading.Event()
    unwanted.set(stop)
    watcher = asyncio.create_task(hang_up(receive))
    watcher.add_done_callback(lambda task: stop.set())
    try:
        async with _turns[lane]:
            # A form that was sent is still acted on.
            if stop.is_set() and scope["method"] != "POST":
                raise Abandoned
            await _lanes[lane](scope, body, reply.keep)
    finally:
        # This also ends the work when the server is stopping.
        watcher.cancel()


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            _end_streams_on(number)
    _settle_in()
    chores = Chores(CHORES)
    await asyncio.to_thread(chores.start)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(chores.stop)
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
