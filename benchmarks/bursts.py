"""Times many requests that are sent at once."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass

from benchmarks import baseline
from tests.driving.browser import Browser, Reply


@dataclass
class Bursts:
    sent: int = 0
    errors: int = 0
    seconds: float = 0

    @property
    def rate(self) -> float:
        return (self.sent - self.errors) / self.seconds

    async def send(self, requests: Iterable[Awaitable[Reply]]) -> list[Reply]:
        began = time.perf_counter()
        results = await asyncio.gather(*requests, return_exceptions=True)
        self.seconds += time.perf_counter() - began
        self.sent += len(results)
        self.errors += count_errors(results)
        return [one for one in results if isinstance(one, Reply)]

    async def send_to_the_baseline(self, browsers: Iterable[Browser]) -> None:
        await self.send(browser.post(baseline.PATH, htmx=True) for browser in browsers)


def count_errors(results: Sequence[object]) -> int:
    failed = [
        one for one in results if isinstance(one, BaseException) or (isinstance(one, Reply) and one.status != 200)
    ]
    if failed:
        print(f"{len(failed)} failed, the first with {failed[0]!r:.300}", file=sys.stderr)
    return len(failed)
