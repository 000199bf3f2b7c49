"""The ASGI application. Streams go to the hub, long work to the worker, and the rest to a few threads."""

import asyncio
import gc
import signal
import threading
from types import FrameType
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application
from django.urls import Resolver404, get_resolver
from django.utils import timezone

# Django must be set up before anything that has models is imported.
_django: Any = get_wsgi_application()

from tutor.classroom.streams import Hub, Message, Receive, Send, channel_at  # noqa: E402
from tutor.jobs.queues import WORKER_QUEUES, Queue, queue_of  # noqa: E402
from tutor.ops.charsets import with_readable_content_type  # noqa: E402
from tutor.ops.clock_watch import ClockWatch  # noqa: E402
from tutor.ops.exchange import LARGE_BODY_BYTES, HungUpError, Reply, hang_up, read_body  # noqa: E402
from tutor.ops.middleware import ARRIVED_AT  # noqa: E402
from tutor.ops.worker_messages import LongRequest  # noqa: E402
from tutor.ops.worker_process import WorkerProcess  # noqa: E402

THREADS = 4

_pool: Any = WSGIMiddleware(_django, workers=THREADS)
_act_thread: Any = WSGIMiddleware(_django, workers=1)
_worker = WorkerProcess()
_hub = Hub()


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif channel := channel_at(scope["path"]):
        await _hub.serve(channel, receive, send)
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
        queue = _queue_for(scope)
        if queue in WORKER_QUEUES:
            await _pass_to_worker(queue, LongRequest(scope, (await body())["body"]), reply, receive)
        else:
            await (_act_thread if queue is Queue.ACTS else _pool)(scope, body, reply.keep)
        await reply.deliver(send)


def _let_go_of_upload(scope: Message) -> None:
    """A request is left in reference cycles, and the collector counts objects, not bytes, so uploads would pile up."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > LARGE_BODY_BYTES:
        gc.collect()


def _queue_for(scope: Message) -> Queue | None:
    try:
        return queue_of(get_resolver().resolve(scope["path"]).func, scope["method"])
    except Resolver404:
        return None


async def _pass_to_worker(queue: Queue, request: LongRequest, reply: Reply, receive: Receive) -> None:
    hung_up = asyncio.create_task(hang_up(receive))
    try:
        if not await _worker.serve(queue, request, reply.keep, hung_up):
            reply.replace_with_error()
    finally:
        hung_up.cancel()


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            _end_streams_on(number)
    _worker.launch()
    _settle_in()
    _worker.connect()
    clocks = ClockWatch()
    # The first request must find an outage accounted for.
    await clocks.look()
    background = [asyncio.create_task(clocks.keep_looking()), asyncio.create_task(_worker.keep_running())]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in background:
        task.cancel()
    _worker.stop()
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
