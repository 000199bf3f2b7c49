"""An instructor's long work, and one of their trainees who goes on drilling meanwhile, for benchmarks.waiting."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from benchmarks.drilling import start_drill
from benchmarks.history import give_history
from tests.driving.browser import Browser, Reply
from tests.driving.cast import answer_form, enrol
from tests.driving.server import Server
from tutor.accounts.models import User
from tutor.courses.actions import begin_assignment
from tutor.courses.models import Assignment, WorkKind
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.library.items import Scenario, write_item
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.models import Attempt, Exclusion, Progress
from tutor.stud.phh import write_hand

_EXPORTS = 4
_PATIENCE_SECONDS = 1800
_BETWEEN_PAGES_SECONDS = 0.05


class Trainee:
    """Goes round four pages, far faster than a person would, and notes how long each takes."""

    def __init__(self, server: Server, user: User, runner: asyncio.Runner) -> None:
        self.browser, self.user, self.runner, self.rng = Browser(server.url), user, runner, Random(1)
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.errors = 0
        runner.run(self.browser.sign_in(str(user.code)))
        self.sitting = ""

    def go_round(self) -> None:
        if not self.sitting:
            self.sitting = self.runner.run(start_drill(self.browser, "first-to-act"))
        self._time("question", self.browser.get(self.sitting, htmx=True))
        attempt = self.user.attempts.latest("pk")
        form = answer_form(attempt.question.read(), self.rng)
        self._time("answer", self.browser.post(f"{self.sitting}{attempt.number}/", form, htmx=True))
        self._time("progress", self.browser.get("/me/"))
        self._time("home", self.browser.get("/"))
        if attempt.number == attempt.sitting.length:
            self.sitting = ""

    def take_timings(self) -> dict[str, list[float]]:
        taken, self.seconds = self.seconds, defaultdict(list)
        return taken

    def _time(self, page: str, request: Awaitable[Reply]) -> None:
        async def timed() -> None:
            await asyncio.sleep(_BETWEEN_PAGES_SECONDS)
            began = time.perf_counter()
            self.errors += (await request).status != 200
            self.seconds[page].append(time.perf_counter() - began)

        self.runner.run(timed())


class LongWork(ABC):
    def __init__(self, server: Server, trainees: int, answers: int) -> None:
        self.server = server
        self.school_class, self.instructor, self.trainees = enrol(trainees)
        give_history(self.trainees, answers)

    @abstractmethod
    def work(self) -> None:
        """Returns when all of it is done."""

    @abstractmethod
    def own_figures(self) -> dict[str, float]:
        """Taken afterwards. They show that the work was really done."""

    def measure(self, quiet_rounds: int) -> dict[str, float]:
        with asyncio.Runner() as runner, ThreadPoolExecutor(1) as instructor:
            trainee = Trainee(self.server, self.trainees[0], runner)
            # The first rounds load templates, which would flatter the ratio.
            for rounds in (min(quiet_rounds, 5), quiet_rounds):
                for _ in range(rounds):
                    trainee.go_round()
                quiet = trainee.take_timings()
            began, working = time.perf_counter(), instructor.submit(self.work)
            while not (trainee.seconds and working.done()):
                trainee.go_round()
            working.result()
            seconds, busy = time.perf_counter() - began, trainee.take_timings()
            trainee.browser.close()
        usual = {page: median(times) for page, times in quiet.items()}
        return {
            "errors": trainee.errors,
            "work_seconds": round(seconds, 1),
            "pages_meanwhile": sum(map(len, busy.values())),
            "slowest_page_ms": round(1000 * max(map(max, busy.values()))),
            "slowest_vs_quiet": round(max(max(busy[page]) / usual[page] for page in usual), 1),
            "median_vs_quiet": round(max(median(busy[page]) / usual[page] for page in usual), 1),
            "slowest_when_quiet": round(max(max(quiet[page]) / usual[page] for page in usual), 1),
        }

    async def instructor_s_browser(self) -> Browser:
        browser = Browser(self.server.url, patience=_PATIENCE_SECONDS)
        await browser.sign_in(str(self.instructor.code))
        return browser


class Exports(LongWork):
    def work(self) -> None:
        async def export() -> None:
            browser = await self.instructor_s_browser()
            (await browser.get(self._path("xlsx"))).expect(200)
            browser.close()

        async def all_at_once() -> None:
            await asyncio.gather(*(export() for _ in range(_EXPORTS)))

        asyncio.run(all_at_once())

    def own_figures(self) -> dict[str, float]:
        """The two formats are compared in this process, by CPU time, taking turns."""
        client = Client(SERVER_NAME="localhost")
        client.force_login(self.instructor)
        seconds = defaultdict(list)
        for kind in ("csv", "xlsx") * 3:
            began = time.process_time()
            client.get(self._path(kind)).getvalue()
            seconds[kind].append(time.process_time() - began)
        return {
            "answers_exported": client.get(self._path("csv")).getvalue().count(b"\r\n") - 1,
            "csv_cpu_seconds": round(median(seconds["csv"]), 2),
            "xlsx_vs_csv": round(median(seconds["xlsx"]) / median(seconds["csv"]), 1),
        }

    def _path(self, kind: str) -> str:
        return reverse("export-attempts", args=[self.school_class.pk, kind])


class Void(LongWork):
    def __init__(self, server: Server, trainees: int, answers: int) -> None:
        """Everyone has also done a homework of one question."""
        super().__init__(server, trainees, answers)
        hand = deal_question(Random(1), Room(), "bring-in").hand
        item = write_item(Scenario("To be voided", "bring-in", write_hand(hand)))
        assignment = Assignment.objects.create(
            school_class=self.school_class, kind=WorkKind.SET, title="Homework", stored_items=[item]
        )
        for user in self.trainees:
            self.attempt = begin_assignment(assignment, user).attempts.get()
            give_answer(self.attempt, Given(user, self.attempt.question.keys[0], timezone.now(), 5000))

    def work(self) -> None:
        async def look_and_void() -> None:
            browser, where = await self.instructor_s_browser(), [self.school_class.pk, self.attempt.pk]
            (await browser.get(reverse("attempt", args=where))).expect(200)
            (await browser.post(reverse("settle", args=where), {"void": "1"})).expect(302)
            browser.close()

        asyncio.run(look_and_void())
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while Progress.objects.filter(is_behind=True).exists():
            if time.monotonic() > give_up_at:
                raise TimeoutError("the trainees' records never caught up")
            time.sleep(0.5)
        connection.close()

    def own_figures(self) -> dict[str, float]:
        return {"answers_voided": Attempt.objects.filter(excluded=Exclusion.VOID).count()}
