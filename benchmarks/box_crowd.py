"""Trainees who deal in the box over HTTP, for benchmarks.box."""

import asyncio
import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from random import Random
from typing import Any

from benchmarks.bursts import count_errors
from tests.driving.browser import Browser
from tests.driving.server import Server
from tutor.accounts.models import User
from tutor.box.messages import Message, Signal
from tutor.box.models import DealtHand
from tutor.box.simulated import next_message

_THINKING_SECONDS = (0.5, 2.0)
_ERRS = 0.03
# They sit down over this share of the run, which is not timed, so that they are not all at the same street.
_ARRIVING = 0.2
_MESSAGES_ALONE_A_SECOND, _PAUSE_ALONE = 2, 0.05


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


class Trainee:
    def __init__(self, server: Server, user: User, looker: ThreadPoolExecutor) -> None:
        """What is due is looked up on the `looker`, or it would delay the timing of the others' replies."""
        self.browser, self.code, self.looker, self.rng = Browser(server.url), str(user.code), looker, Random(user.pk)
        self.frames: list[dict[str, Any]] = []

    async def sit_down(self) -> None:
        await self.browser.sign_in(self.code)
        started = await self.browser.post("/box/", {"level": "solo", "minutes": 30})
        self.address = started.expect(302).headers["location"]

    async def send_one(self, pause: float | None = None) -> float:
        """The seconds that the reply took. Without a `pause`, it first watches the table and thinks, as a person does."""
        message = await asyncio.get_running_loop().run_in_executor(self.looker, self._message)
        seconds = self._human_pause(message) if pause is None else pause
        await asyncio.sleep(seconds)
        form = message._asdict() | {"word": str(message.word), "played": round(1000 * seconds)}
        began = time.perf_counter()
        reply = await self.browser.post(f"{self.address}act/", form, htmx=True)
        took = time.perf_counter() - began
        self.frames = json.loads(reply.expect(200).text)["frames"]
        return took

    def _message(self) -> Message:
        hands = DealtHand.objects.filter(shift=int(self.address.split("/")[2])).select_related("hand", "shift")
        return next_message(hands.latest("number"), self.rng, _ERRS)

    def _human_pause(self, message: Message) -> float:
        watched = sum(frame["lasts"] for frame in self.frames[:-1] if frame["count"] <= message.shown) / 1000
        return float(watched) + (0.6 if message.word is Signal.SEEN else self.rng.uniform(*_THINKING_SECONDS))


def crowd_ratio(server: Server, alone: User, crowd: Sequence[User], seconds: int) -> float:
    async def measure(looker: ThreadPoolExecutor) -> float:
        first, *others = trainees = [Trainee(server, user, looker) for user in (alone, *crowd)]
        for trainee in trainees:
            await trainee.sit_down()
        quiet = [await first.send_one(_PAUSE_ALONE) for _ in range(_MESSAGES_ALONE_A_SECOND * seconds)]
        busy = await _deal_together(others, seconds)
        for trainee in trainees:
            trainee.browser.close()
        return percentile_95(busy) / percentile_95(quiet)

    # Or the looker could keep a reply that has arrived waiting for 5 ms.
    sys.setswitchinterval(0.0002)
    with ThreadPoolExecutor(1) as looker:
        return asyncio.run(measure(looker))


async def _deal_together(trainees: Sequence[Trainee], seconds: int) -> list[float]:
    start, times = time.monotonic(), []

    async def deal(trainee: Trainee) -> None:
        await asyncio.sleep(trainee.rng.uniform(0, _ARRIVING * seconds))
        while time.monotonic() < start + seconds:
            took = await trainee.send_one()
            if time.monotonic() > start + _ARRIVING * seconds:
                times.append(took)

    if count_errors(await asyncio.gather(*map(deal, trainees), return_exceptions=True)):
        raise SystemExit("The crowd lost a reply.")
    return times
