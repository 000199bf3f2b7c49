"""Takes in a whole request and holds a whole reply, on the event loop, where waiting for a client costs nothing."""

import asyncio
import tempfile
from typing import Self

from django.conf import settings

from tutor.classroom.streams import Message, Receive, Send
from tutor.ops.middleware import TOO_LARGE, body_limit

LARGE_BODY_BYTES = 2**20
_BODY_SECONDS = 120
_IN_MEMORY_BYTES, _PIECE_BYTES = 2**20, 2**16


class HungUpError(Exception):
    pass


async def read_body(scope: Message, receive: Receive) -> Receive:
    """Returns a `receive` that gives the body at once. One over its limit is left unread, for Django to refuse."""
    headers = dict(scope["headers"])
    limit = body_limit(headers.get(b"content-type", b"").decode("latin-1"))
    body, more, size = bytearray(), True, int(headers.get(b"content-length", 0))
    async with asyncio.timeout(_BODY_SECONDS):
        while more and size <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise HungUpError
            body += message.get("body", b"")
            more, size = message.get("more_body", False), max(size, len(body))
    if size > limit:
        scope[TOO_LARGE] = True
        body.clear()
    others = [(name, value) for name, value in scope["headers"] if name != b"content-length"]
    scope["headers"] = [*others, (b"content-length", str(len(body)).encode())]

    async def replay() -> Message:
        return {"type": "http.request", "body": bytes(body)}

    return replay


async def hang_up(receive: Receive) -> None:
    """Returns when the client has gone."""
    while (await receive())["type"] != "http.disconnect":
        pass


class Reply:
    """Nothing is sent until all of it is made, so an export that fails half-way is never saved as a short file."""

    def __enter__(self) -> Self:
        self._head: Message = {}
        self._body = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(settings.DATA_FOLDER))
        self._failure: OSError | None = None
        return self

    def __exit__(self, *error: object) -> None:
        self._body.close()

    async def keep(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self._head = message
        elif not self._failure:
            try:
                self._body.write(message.get("body", b""))
            except OSError as error:
                # Raised here, it would leave the view's thread waiting for ever to hand over its next piece.
                self._failure = error

    def replace_with_error(self) -> None:
        self._head = {"type": "http.response.start", "status": 500, "headers": [(b"content-type", b"text/plain")]}
        self._body.seek(0)
        self._body.truncate()
        self._body.write(b"Internal Server Error")

    async def deliver(self, send: Send) -> None:
        if self._failure:
            raise self._failure
        size = self._body.tell()
        self._body.seek(0)
        await send(self._head)
        more = True
        while more:
            piece = self._body.read(_PIECE_BYTES)
            more = self._body.tell() < size
            await send({"type": "http.response.body", "body": piece, "more_body": more})
