"""An event loop for Windows that keeps listening when a phone drops off in the middle of connecting.

The standard one closes the listening socket after any failed accept: https://github.com/python/cpython/issues/93821.
The selector loop is no way out, since on Windows it stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_RETRY_SECONDS = 0.01


class KeepsListening:
    """Mixed in before a proactor."""

    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(_accept_the_next(super().accept, listener))  # type: ignore[misc]


async def _accept_the_next(accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket) -> Any:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(_RETRY_SECONDS)


def loop_for_uvicorn(workers: int) -> str:
    """With several workers uvicorn takes the selector loop, which does not have the fault."""
    return f"{__name__}:windows_loop" if sys.platform == "win32" and workers == 1 else "auto"


if sys.platform == "win32":

    class _Proactor(KeepsListening, asyncio.IocpProactor):
        pass

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
