"""The console and the phones of a live class, doing over HTTP what the modules in static/js/live do."""

import asyncio
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tests.driving.browser import PATIENCE_SECONDS, Browser, Reply


class Console:
    def __init__(self, browser: Browser, live_id: int) -> None:
        self.browser, self.path, self._controls = browser, f"/console/{live_id}/", ""

    async def open(self, code: str) -> None:
        await self.browser.sign_in(code)
        self._controls = (await self.browser.get(self.path)).expect(200).text

    async def press(self, button: str) -> None:
        form = {"press": button, "step": _find('name="step" value="([0-9]+)"', self._controls)}
        self._controls = (await self.browser.post(self.path, form, htmx=True)).expect(200).text

    async def tally(self) -> str:
        return str(json.loads((await self.browser.get(f"{self.path}state/", htmx=True)).expect(200).text)["tally"])


class Phone:
    def __init__(self, browser: Browser, token: str) -> None:
        self.browser, self.path = browser, f"/live/{token}/"
        self.frame: dict[str, Any] = {}
        self.shown_at = 0.0
        self.streams_lost = 0
        self._changed = asyncio.Event()
        self._listener: asyncio.Task[None] | None = None

    async def join(self, code: str) -> None:
        await self.browser.sign_in(code)
        (await self.browser.get(self.path)).expect(200)
        (await self.browser.post(self.path)).expect(302)
        page = (await self.browser.get(self.path)).expect(200).text
        self._listener = asyncio.create_task(self._listen(_find('data-stream="([^"]+)"', page)))
        await self.state()

    async def sees(self, state: str, number: int) -> float:
        """When the stream brought that round in that state. It never polls, so a dead stream is noticed."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (self.frame.get("state"), self.frame.get("round")) != (state, number):
                self._changed.clear()
                await self._changed.wait()
        return self.shown_at

    async def answer(self, number: int, form: Mapping[str, object]) -> Reply:
        return await self.browser.post(f"{self.path}answer/", {"round": number, **form}, htmx=True)

    async def state(self) -> dict[str, Any]:
        reply = await self.browser.get(f"{self.path}state/?version={self.frame.get('version', -1)}", htmx=True)
        return dict(json.loads(reply.expect(200).text))

    def leave(self) -> None:
        if self._listener:
            self._listener.cancel()
        self.browser.close()

    async def _listen(self, path: str) -> None:
        while True:
            with suppress(OSError):
                async for message in self.browser.events(path):
                    if "frame" in message:
                        self.frame, self.shown_at = message["frame"], time.perf_counter()
                        self._changed.set()
            self.streams_lost += 1
            await asyncio.sleep(0.5)


def _find(pattern: str, page: str) -> str:
    if (found := re.search(pattern, page)) is None:
        raise LookupError(f"the page has no {pattern}")
    return found[1]
