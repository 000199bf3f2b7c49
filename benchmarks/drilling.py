"""Trainees who drill on their own, for benchmarks.answering."""

import asyncio
from random import Random

from django.urls import reverse
from django.utils import timezone

from benchmarks.bursts import Bursts
from tests.driving.browser import Browser
from tests.driving.cast import answer_form, enrol, prepare_for_timing
from tests.driving.server import Server
from tutor.accounts.models import User
from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import ROUND
from tutor.sittings.models import Attempt


async def start_drill(browser: Browser, drill: str) -> str:
    """The sitting's address, which deals its next question."""
    form = {"drill": drill, "game": "stud"}
    return (await browser.post("/start/drill/", form)).expect(302).headers["location"]


def plan_and_export(server: Server) -> None:
    """An instructor's long work, which the worker does."""
    school_class, instructor, _trainees = enrol(1)

    async def work() -> None:
        browser = Browser(server.url)
        await browser.sign_in(str(instructor.code))
        form = {"template": "beginners", "day": timezone.localdate(), "is_first": 1}
        made = (await browser.post(reverse("plan-template", args=[school_class.pk]), form)).expect(302)
        (await browser.get(made.headers["location"].partition("#")[0])).expect(200)
        (await browser.get(reverse("export-attempts", args=[school_class.pk, "xlsx"]))).expect(200)
        browser.close()

    asyncio.run(work())


def time_answers(server: Server, count: int, questions: int) -> dict[str, float]:
    """The trainees are spread over every drill. Dealing, answering and the baseline take turns, and are timed apart."""
    trainees, rng, drills = enrol(count).trainees, Random(1), list(DRILLS)
    prepare_for_timing(trainees)
    browsers = {user.pk: Browser(server.url) for user in trainees}
    dealing, answers, baseline, heaviest = Bursts(), Bursts(), Bursts(), 0
    ours = Attempt.objects.filter(user__enrolments__isnull=False)

    async def begin(user: User) -> str:
        return await start_drill(browsers[user.pk], drills[user.pk % len(drills)])

    with asyncio.Runner() as runner:
        for user in trainees:
            runner.run(browsers[user.pk].sign_in(str(user.code)))
        for number in range(questions):
            if number % ROUND == 0:
                sittings = {user.pk: runner.run(begin(user)) for user in trainees}
            asked = runner.run(dealing.send(browsers[pk].get(path, htmx=True) for pk, path in sittings.items()))
            forms = [(one, answer_form(one.question.read(), rng)) for one in ours.filter(answered_at=None)]
            posts = (
                browsers[one.user_id].post(f"{sittings[one.user_id]}{one.number}/", form, htmx=True)
                for one, form in forms
            )
            told = runner.run(answers.send(posts))
            runner.run(baseline.send_to_the_baseline(browsers.values()))
            heaviest = max(
                heaviest, *(len(one.body) + len(other.body) for one, other in zip(asked, told, strict=False))
            )
        for browser in browsers.values():
            browser.close()
    return {
        "answers_sent": answers.sent,
        "answers_stored": ours.counted().count(),
        "answers_right": ours.counted().filter(right=True).count(),
        "errors": dealing.errors + answers.errors + baseline.errors,
        "answers_per_second": round(answers.rate, 1),
        "baseline_per_second": round(baseline.rate, 1),
        "answers_vs_baseline": round(answers.rate / baseline.rate, 3),
        "questions_per_second": round(dealing.rate, 1),
        "question_with_feedback_kb": round(heaviest / 1000, 1),
    }
