"""A class at the end of its course, with real answers behind its marks, and what a request about it costs."""

import time
from collections.abc import Sequence
from copy import copy
from datetime import timedelta
from itertools import cycle
from random import Random
from typing import NamedTuple

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.driving.cast import Cast, enrol, prepare_for_timing
from tutor.accounts.models import User
from tutor.certificates.actions import issue
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Assignment
from tutor.courses.plan.new_items import OnDay
from tutor.courses.practicals.tries import enter_mark
from tutor.drills.simulated import simulated_answer
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.start import note_shown

# How often each of the trainees who really answer makes an error.
_ERROR_RATES = (0.0, 0.15, 0.4)
_A_DAY = 3


class Cost(NamedTuple):
    cpu_seconds: float
    queries: int
    kilobytes: int


@transaction.atomic
def marked_class(size: int, days: int = 10) -> Cast:
    """Three drills a day, a practical test, a log and certificates. Three trainees answer, and the rest copy them."""
    cast = enrol(size)
    school_class, instructor, trainees = cast
    prepare_for_timing(trainees)
    plan = [OnDay(school_class, timezone.localdate() - timedelta(ago)) for ago in range(days)]
    drills = [day.drill("bring-in") for day in plan for _ in range(_A_DAY)]
    for day in plan:
        day.goal(10)
    practical, rng = plan[0].practical(), Random(0)
    for drill in drills:
        originals = [_sit(drill, user, rate, rng) for user, rate in zip(trainees, _ERROR_RATES, strict=False)]
        _copy(originals, trainees[len(originals) :])
    for user in trainees:
        enter_mark(practical, user, instructor, rng.randint(80, 100))
    for user in trainees[::10]:
        give_another_try(drills[0], user, instructor)
    name_what_must_be_passed(school_class, [practical], school="Benchmark")
    if len(issue(school_class, [user.pk for user in trainees], instructor)) != size:
        raise RuntimeError("not everyone was certified")
    return cast


def signed_in(user: User) -> Client:
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)
    return client


def cost_of(client: Client, path: str) -> Cost:
    with CaptureQueriesContext(connection) as made:
        began = time.process_time()
        response = client.get(path)
        body, seconds = response.getvalue(), time.process_time() - began
    if response.status_code != 200:
        raise RuntimeError(f"{path} gave {response.status_code}")
    return Cost(seconds, len(made), len(body) // 1000)


def _sit(assignment: Assignment, user: User, error_rate: float, rng: Random) -> Sitting:
    sitting = begin_assignment(assignment, user)
    for attempt in sitting.attempts.order_by("number"):
        note_shown(attempt)
        answer = simulated_answer(attempt.question.read(), rng, [], error_rate)
        give_answer(attempt, Given(user, answer, timezone.now(), rng.randint(2000, 9000)))
    return Sitting.objects.get(pk=sitting.pk, finished_at__isnull=False)


def _copy(originals: Sequence[Sitting], trainees: Sequence[User]) -> None:
    answers = {original: list(original.attempts.all()) for original in originals}
    copies = []
    for user, original in zip(trainees, cycle(originals)):
        sitting = copy(original)
        sitting.pk, sitting.user = None, user
        sitting.save()
        for attempt in map(copy, answers[original]):
            attempt.pk, attempt.sitting, attempt.user = None, sitting, user
            copies.append(attempt)
    Attempt.objects.bulk_create(copies)
