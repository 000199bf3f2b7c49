"""One timed live class, for benchmarks.classroom and benchmarks.storage."""

import asyncio
import time
from collections.abc import Awaitable, Iterable
from random import Random
from statistics import median

from benchmarks.bursts import Bursts, count_errors
from benchmarks.installation import footprint
from tests.driving.browser import Browser
from tests.driving.cast import Cast, answer_form, enrol, prepare_for_timing
from tests.driving.room import Console, Phone
from tests.driving.server import Server
from tutor.classroom.rooms import start_live
from tutor.classroom.streams import POLL_SECONDS
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.sittings.models import Attempt

_DRILLS = ("first-to-act", "legal-bets", "bring-in")


def seasoned_class(phones: int) -> Cast:
    cast = enrol(phones)
    prepare_for_timing(cast.trainees)
    return cast


class TimedClass:
    def __init__(self, server: Server, cast: Cast, questions: int, seed: int = 1) -> None:
        self.server, self.rng = server, Random(seed)
        self.questions = [deal_question(self.rng, Room(), _DRILLS[at % len(_DRILLS)]) for at in range(questions)]
        school_class, self.instructor, self.trainees = cast
        self.live = start_live(school_class, "Benchmark", [Planned(question) for question in self.questions])
        self.console = Console(Browser(server.url), self.live.pk)
        self.phones = [Phone(Browser(server.url), self.live.token) for _ in self.trainees]
        self.answers, self.baseline, self.errors = Bursts(), Bursts(), 0
        self.to_last_phone: list[float] = []
        self.to_reveal: list[float] = []

    def measure(self) -> dict[str, float]:
        asyncio.run(self._teach())
        attempts = Attempt.objects.filter(sitting__participant__live=self.live)
        return {
            "phones": len(self.phones),
            "questions": len(self.questions),
            "answers_sent": self.answers.sent,
            "answers_stored": attempts.filter(answered_at__isnull=False).count(),
            "answers_credited": attempts.counted().count(),
            "errors": self.errors + self.answers.errors + self.baseline.errors,
            "answers_per_second": round(self.answers.rate, 1),
            "baseline_per_second": round(self.baseline.rate, 1),
            "answers_vs_baseline": round(self.answers.rate / self.baseline.rate, 3),
            "last_phone_ms": round(1000 * median(self.to_last_phone), 1),
            "reveal_ms": round(1000 * median(self.to_reveal), 1),
            **footprint(self.server),
        }

    async def _teach(self) -> None:
        await self.console.open(str(self.instructor.code))
        await asyncio.gather(*(one.join(str(user.code)) for one, user in zip(self.phones, self.trainees, strict=True)))
        await asyncio.gather(*(phone.sees("waiting", 0) for phone in self.phones))
        watching = asyncio.create_task(self._watch_the_tally())
        for number, question in enumerate(self.questions, 1):
            await self._ask(number, question)
        watching.cancel()
        for phone in self.phones:
            self.errors += phone.streams_lost
            phone.leave()
        self.console.browser.close()

    async def _ask(self, number: int, question: Question) -> None:
        forms = [answer_form(question, self.rng) for _ in self.phones]
        # A press falls anywhere between two of the server's looks for changes.
        await asyncio.sleep(POLL_SECONDS * (1 + self.rng.random()))
        self.to_last_phone.append(await self._press("next", "open", number))
        await self.answers.send(phone.answer(number, form) for phone, form in zip(self.phones, forms, strict=True))
        # Beside each question, so that whatever else the machine is doing slows both alike.
        await self.baseline.send_to_the_baseline(phone.browser for phone in self.phones)
        self.to_reveal.append(await self._press("reveal", "revealed", number))
        await self._each(self._learn_the_result(phone) for phone in self.phones)

    async def _press(self, button: str, state: str, number: int) -> float:
        """Seconds from sending the press until the last phone has the whole frame."""
        began = time.perf_counter()
        await self.console.press(button)
        await self._each(phone.sees(state, number) for phone in self.phones)
        return max(phone.shown_at for phone in self.phones) - began

    async def _learn_the_result(self, phone: Phone) -> None:
        await asyncio.sleep(self.rng.random())
        if not (await phone.state())["saved"]:
            raise LookupError("the phone's answer is not saved")

    async def _watch_the_tally(self) -> None:
        while True:
            await self._each([self.console.tally()])
            await asyncio.sleep(1)

    async def _each(self, steps: Iterable[Awaitable[object]]) -> None:
        failed = count_errors(await asyncio.gather(*steps, return_exceptions=True))
        self.errors += failed
