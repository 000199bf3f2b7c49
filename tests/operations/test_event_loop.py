"""The loop that Windows uses, over a proactor that fails as Windows does."""

import asyncio
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest import mock

import pytest

from tutor.ops.event_loop import KeepsListening, loop_for_uvicorn


class FailsOnce:
    def __init__(self):
        self.accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        future = self.loop.create_future()
        if self.accepts == 1:
            future.set_exception(OSError(22, "The specified network name is no longer available"))
        elif self.accepts == 2:
            future.set_result((mock.Mock(), ("127.0.0.1", 50000)))
        return future

    def recv_into(self, connection, buffer):
        return self.loop.create_future()

    def select(self, timeout):
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


class Mended(KeepsListening, FailsOnce):
    pass


@pytest.mark.parametrize(("proactor", "survives"), [(Mended, True), (FailsOnce, False)])
def test_the_next_phone_gets_in_after_a_failed_accept(proactor, survives):
    protocol, listener = mock.Mock(spec=asyncio.Protocol), socket.create_server(("127.0.0.1", 0))

    async def serve():
        server = await asyncio.get_running_loop().create_server(lambda: protocol, sock=listener)
        async with asyncio.timeout(30):
            while listener.fileno() != -1 and not protocol.connection_made.called:
                await asyncio.sleep(0)
        outcome = listener.fileno() != -1, protocol.connection_made.called
        server.close()
        return outcome

    with asyncio.Runner(loop_factory=lambda: BaseProactorEventLoop(proactor())) as runner:
        assert runner.run(serve()) == (survives, survives)


@pytest.mark.parametrize(("platform", "loop"), [("win32", "tutor.ops.event_loop:windows_loop"), ("linux", "auto")])
def test_only_windows_gets_that_loop(platform, loop):
    with mock.patch("tutor.ops.event_loop.sys", platform=platform):
        assert loop_for_uvicorn(1) == loop
