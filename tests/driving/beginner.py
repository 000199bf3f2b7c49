"""A simulated beginner, who opens the app each day and presses its main button."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random
from typing import NamedTuple

import time_machine
from bs4 import BeautifulSoup, Tag
from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone

from tests.driving.forms import form_for
from tests.driving.notebook import Notebook
from tutor.accounts.models import User
from tutor.box.models import DealtHand
from tutor.box.shifts import deal_next
from tutor.box.simulated import deal_to_the_end
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.terms import Kind

# Far more than any lesson has. It turns a circle of pages from a hang into an error.
_MOST_PAGES = 400
_DRAWING = re.compile(r"<svg.*?</svg>", re.DOTALL)
_A_PAGE = timedelta(seconds=10)
# The trainee chooses to sit these, and they may ask anything.
_CHECKS = (Kind.EXAM, Kind.PLACEMENT)


class Untaught(NamedTuple):
    fact: str
    where: str  # the kind of sitting or the lesson, and what was asked


@dataclass
class Beginner:
    user: User
    rng: Random
    error_rate: float
    notebook: Notebook = field(default_factory=Notebook)
    met: Counter[Untaught] = field(default_factory=Counter)
    answered: Counter[str] = field(default_factory=Counter)  # by the kind of sitting

    def __post_init__(self) -> None:
        self._client = Client(SERVER_NAME="localhost")
        self._client.force_login(self.user)
        self._now = timezone.now().replace(hour=9)

    def sit_at(self, table: Syllabus) -> None:
        self.user.syllabus = table.stored()
        self.user.save(update_fields=["syllabus"])

    def spend_a_day(self, presses: int) -> None:
        """Continue so many times, each followed to its end, and then a look at their progress."""
        with time_machine.travel(self._now) as self._clock:
            for _ in range(presses):
                self._open(reverse("home"))
                self._follow(self._page.select_one("#next-step .primary"))
            self._open(reverse("me"))
        self._now += timedelta(days=1)

    def practise(self) -> None:
        """The five-minute button."""
        with time_machine.travel(self._now) as self._clock:
            self._open(reverse("start-practice"), {})
            self._follow(None)

    def _follow(self, button: Tag | None) -> None:
        if button:
            self._press(button)
        for _ in range(_MOST_PAGES):
            if form := self._page.select_one("form[data-answer]"):
                self._answer(Attempt.objects.get(pk=form["data-answer"]))
            elif self._page.select_one("[data-box]"):
                self._deal(Sitting.objects.get(pk=self._route.kwargs["shift_id"]))
            elif not self._is_at_an_end() and (button := self._page.select_one("main .primary")):
                self._press(button)
            else:
                return
        raise RuntimeError(f"{self._address} never comes to an end")

    def _is_at_an_end(self) -> bool:
        if self._route.url_name in ("sitting", "shift"):
            [pk] = self._route.kwargs.values()
            return Sitting.objects.get(pk=pk).finished_at is not None
        return self._route.url_name == "home"

    def _answer(self, attempt: Attempt) -> None:
        question, sitting = attempt.question.read(), attempt.sitting
        if teaching := self._page.select_one(".teaching"):
            self.notebook.read(_words(teaching), question.rule or "")
        self._meet(question, sitting)
        # Half of their errors come from a wrong rule, so that there are misconceptions to name.
        holds = list(MISCONCEPTIONS) if self.rng.random() < self.error_rate / 2 else []
        answer = simulated_answer(question, self.rng, holds, self.error_rate / 2)
        self._open(self._address, form_for(question, answer))

    def _deal(self, sitting: Sitting) -> None:
        """The box's page is a script, so its messages are sent without it."""
        while not sitting.finished_at:
            dealt = DealtHand.objects.filter(shift=sitting.pk).latest("number")
            if dealt.is_over:
                deal_next(dealt, self.user, self.rng)
            else:
                deal_to_the_end(dealt, self.user, self.rng, errs=self.error_rate / 2, delay=2500)
            sitting.refresh_from_db()
        for act in sitting.attempts.select_related("question"):
            if act.question.is_act and (question := act.question.read()).situation.detail["duty"] != "let-be":
                self._meet(question, sitting)
        self._open(self._address)

    def _meet(self, question: Question, sitting: Sitting) -> None:
        self.answered[sitting.kind] += 1
        if sitting.kind not in _CHECKS:
            asked = question.situation.detail.get("duty") or question.situation.drill
            where = f"{sitting.lesson or sitting.kind}: {asked} on {question.rule}"
            self.met.update(Untaught(fact, where) for fact in self.notebook.untaught_in(question))

    def _press(self, button: Tag) -> None:
        if button.name == "a":
            self._open(button["href"])
            return
        form = button.find_parent("form")
        sent = [*form.select("input[type=hidden][name], input[checked]"), *([button] if button.get("name") else [])]
        address = button.get("formaction") or form.get("action") or self._address
        self._open(address, {one["name"]: one.get("value", "") for one in sent})

    def _open(self, address: str, form: dict[str, object] | None = None) -> None:
        self._clock.shift(_A_PAGE)
        client = self._client
        response = client.get(address, follow=True) if form is None else client.post(address, form, follow=True)
        if response.status_code != 200:
            raise RuntimeError(f"{address} gave {response.status_code}")
        # Most of a page is its drawings, which take long to parse and have no words.
        self._page = BeautifulSoup(_DRAWING.sub("", response.text), "html.parser")
        self._address = response.request["PATH_INFO"]
        self._route = resolve(self._address)
        for teaching in self._page.select(".teaching, .slide-words"):
            self.notebook.read(_words(teaching))
        named = self.notebook.untaught_named_in(_words(self._page))
        self.met.update(Untaught(fact, f"a misconception named at {self._route.url_name}") for fact in named)


def _words(element: Tag) -> str:
    return " ".join(element.get_text().split())
