"""Instructors' forms that could hold up a trainee, for benchmarks.waiting."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from random import Random

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from benchmarks.long_work import LongWork
from tests.driving.browser import Browser
from tests.driving.server import Server
from tutor.accounts.models import IdempotencyKey, User
from tutor.accounts.once import FIELD, new_token
from tutor.courses.actions import begin_assignment
from tutor.courses.models import Assignment
from tutor.courses.plan.days import school_days_after
from tutor.courses.plan.outlines import TEMPLATES, make_plan
from tutor.drills.simulated import simulated_answer
from tutor.school.actions import create_class
from tutor.school.models import SchoolClass
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.finish import close
from tutor.sittings.log import Reason
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.start import open_attempt

_AT_ONCE = 8
_DAYS_GONE = 8
_SHARE_DONE, _SHARE_WRONG = 0.9, 0.15


class FormSending(LongWork):
    def send_at_once(self, forms: Iterable[tuple[str, Mapping[str, object]]], status: int = 302) -> None:
        """Each from a browser of its own, which goes on to the page that it is led to."""

        async def send_all() -> None:
            senders = [(await self.instructor_s_browser(), path, form) for path, form in forms]
            await asyncio.gather(*(send(*sender) for sender in senders))

        async def send(browser: Browser, path: str, form: Mapping[str, object]) -> None:
            reply = (await browser.post(path, form)).expect(status)
            if destination := reply.headers.get("location"):
                (await browser.get(destination.partition("#")[0])).expect(200)
            browser.close()

        asyncio.run(send_all())


class Resends(FormSending):
    def __init__(self, server: Server, trainees: int, answers: int) -> None:
        """The form has been sent once, and its key is left as a crash leaves it: with no outcome."""
        super().__init__(server, trainees, answers)
        self.form = reverse("classes"), {"name": "Interrupted", FIELD: new_token()}
        self.send_at_once([self.form])

    def work(self) -> None:
        IdempotencyKey.objects.update(destination="", sent_at=timezone.now())
        self.send_at_once([self.form] * _AT_ONCE, status=409)

    def own_figures(self) -> dict[str, float]:
        return {"classes_made": SchoolClass.objects.filter(name="Interrupted").count()}


class Plans(FormSending):
    def __init__(self, server: Server, trainees: int, answers: int) -> None:
        super().__init__(server, trainees, answers)
        others = [create_class(f"Intake {number}", self.instructor) for number in range(1, _AT_ONCE)]
        self.classes = [self.school_class, *others]

    def work(self) -> None:
        form = {"template": "beginners", "day": timezone.localdate(), "is_first": 1}
        self.send_at_once((reverse("plan-template", args=[one.pk]), form) for one in self.classes)

    def own_figures(self) -> dict[str, float]:
        return {"plans_made": Assignment.objects.filter(is_supervised=True).count()}


class Moves(FormSending):
    def __init__(self, server: Server, trainees: int, answers: int) -> None:
        """A ten-day course on its ninth day. Each trainee has done most of its lessons and drills."""
        super().__init__(server, trainees, answers)
        self.first_day = school_days_after(timezone.localdate(timezone=self.school_class.zone), -_DAYS_GONE)
        make_plan(self.school_class, TEMPLATES["beginners"], self.first_day)
        rng, (*classmates, model) = Random(1), self.trainees
        for assignment in self.school_class.assignments.theory().filter(due_at__lt=timezone.now(), shift_level=""):
            sitting = _work_through(assignment, model, rng)
            _copy_for([user for user in classmates if rng.random() < _SHARE_DONE], sitting)

    def work(self) -> None:
        """A day later, yesterday's missed work is no longer overdue, so every final mark moves, and moves back."""
        path = reverse("plan-days", args=[self.school_class.pk])
        self.send_at_once([(path, {"day": self.first_day, "do": "later"})])
        self.send_at_once([(path, {"day": school_days_after(self.first_day, 1), "do": "earlier"})])

    def own_figures(self) -> dict[str, float]:
        return {
            "answers_behind_the_marks": Attempt.objects.filter(sitting__assignment__isnull=False).count(),
            "final_marks_logged": self.school_class.mark_changes.filter(reason=Reason.REPLANNED).count(),
        }


def _work_through(assignment: Assignment, user: User, rng: Random) -> Sitting:
    sitting = begin_assignment(assignment, user)
    while attempt := open_attempt(sitting):
        answer = simulated_answer(attempt.question.read(), rng, [], _SHARE_WRONG)
        give_answer(attempt, Given(user, answer, timezone.now(), rng.randint(2000, 9000)))
    close(sitting)
    return Sitting.objects.get(pk=sitting.pk)


@transaction.atomic
def _copy_for(users: Sequence[User], sitting: Sitting) -> None:
    attempts = list(sitting.attempts.all())
    for user in users:
        theirs = copy(sitting)
        theirs.pk, theirs.user = None, user
        theirs.save()
        twins = [copy(attempt) for attempt in attempts]
        for twin in twins:
            twin.pk, twin.user, twin.sitting = None, user, theirs
        Attempt.objects.bulk_create(twins)
