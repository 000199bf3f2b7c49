"""Do pages slow down as attempts pile up? Small and large histories side by side, in a throwaway database."""

import argparse
import os
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import Random

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-scale-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tutor.accounts.models import Role, User
from tutor.drills.planned import Planned
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.mastery.scheduler import next_question
from tutor.ops.database import prepare_database
from tutor.rulebook.lessons import LESSONS
from tutor.school.actions import create_class
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.actions import mark_answer, new_attempt, start_sitting
from tutor.sittings.crediting import rebuild
from tutor.sittings.models import Attempt, Kind, Progress, Sitting

_PRACTISED, _A_SITTING = 1000, 20


@transaction.atomic
def trainee_with(attempts: int, like: User | None = None) -> User:
    """Up to a thousand simulated attempts, or those of `like`, repeated as often as it takes."""
    user, rng, record = User.objects.create(role=Role.TRAINEE, name="Trainee"), Random(0), Record()
    if like is None:
        sitting = start_sitting(user, Kind.DRILL)
        for number in range(1, min(attempts, _PRACTISED) + 1):
            at = timezone.now() - timedelta(days=(min(attempts, _PRACTISED) - number) / 14)
            attempt = new_attempt(sitting, number, Planned(next_question(record, Syllabus(), LESSONS, at, rng)))
            mark_answer(
                attempt, simulated_answer(attempt.question, rng, ["ace-low"], 0.15), at, rng.randint(2000, 9000), user
            )
            attempt.credited_at = at
            attempt.save()
            record.add(attempt.result())
    source = (like or user).sittings.earliest("pk").pk
    copied = ", ".join(
        f'"{field.column}"' for field in Attempt._meta.concrete_fields if field.name not in ("id", "sitting", "user")
    )
    missing = attempts - user.attempts.count()
    sittings = Sitting.objects.bulk_create(
        Sitting(user=user, kind=Kind.ADAPTIVE, finished_at=timezone.now()) for _ in range(missing // _A_SITTING)
    )
    with connection.cursor() as cursor:
        for index, sitting in enumerate(sittings):
            first = index * _A_SITTING % _PRACTISED
            cursor.execute(
                f"INSERT INTO practice_attempt (sitting_id, user_id, {copied}) SELECT %s, %s, {copied} FROM practice_attempt WHERE sitting_id = %s AND number > %s AND number <= %s",
                [sitting.pk, user.pk, source, first, first + _A_SITTING],
            )
    if like is None:
        rebuild([user.pk])
    else:
        Progress.objects.create(user=user, stored_record=like.progress.stored_record)
    return user


def class_with(attempts: int, instructor: User) -> SchoolClass:
    school_class, first = create_class(str(attempts), instructor), trainee_with(attempts // 30)
    for user in [first, *(trainee_with(attempts // 30, first) for _ in range(29))]:
        Enrolment.objects.create(school_class=school_class, user=user)
    return school_class


def browser(user: User) -> Client:
    client = Client(SERVER_NAME="localhost")
    client.force_login(user)
    return client


def fetch(client: Client, path: str, **headers: str) -> None:
    if (status := client.get(path, headers=headers).status_code) != 200:
        raise RuntimeError(f"{path} gave {status}")


def ask_next(client: Client, user: User) -> None:
    sitting = start_sitting(user, Kind.ADAPTIVE)
    fetch(client, f"/practice/{sitting.pk}/", **{"HX-Request": "true"})


def compare(title: str, small: Callable[[], None], large: Callable[[], None]) -> bool:
    times: list[list[float]] = [[], []]
    queries = [0, 0]
    for _ in range(41):
        for side, work in enumerate((small, large)):
            with CaptureQueriesContext(connection) as made:
                began = time.perf_counter()
                work()
                times[side].append(time.perf_counter() - began)
            queries[side] = len(made)
    before, after = map(statistics.median, times)
    print(
        f"{title}: {before * 1000:.1f} ms and {after * 1000:.1f} ms, ratio {after / before:.2f}; queries {queries[0]} and {queries[1]}"
    )
    return after <= 2 * before and queries[1] <= queries[0]


def export_peak(client: Client, school_class: SchoolClass, kind: str) -> int:
    tracemalloc.start()
    for _chunk in client.get(f"/classes/{school_class.pk}/attempts.{kind}"):
        pass
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--attempts", type=int, default=100_000, help="behind one trainee; the larger class has ten times as many"
    )
    parser.add_argument("--xlsx", action="store_true", help="trace the xlsx export too, which takes a long while")
    options = parser.parse_args()
    many = options.attempts
    prepare_database()
    trainees = [(browser(user), user) for user in (trainee_with(100), trainee_with(many))]
    met = [
        compare(f"Next question, 100 and {many} attempts", *(partial(ask_next, *one) for one in trainees)),
        compare(
            f"Progress page, 100 and {many} attempts", *(partial(fetch, client, "/progress/") for client, _ in trainees)
        ),
    ]
    instructor = User.objects.create(role=Role.INSTRUCTOR)
    client, classes = browser(instructor), [class_with(size, instructor) for size in (many, 10 * many)]
    met.append(
        compare(
            f"Class page, {many} and {10 * many} attempts",
            *(partial(fetch, client, f"/classes/{one.pk}/") for one in classes),
        )
    )
    for kind in ("csv", "xlsx") if options.xlsx else ("csv",):
        before, after = (export_peak(client, one, kind) for one in classes)
        print(
            f"Export of every answer as {kind}, peak memory: {before / 2**20:.1f} MB and {after / 2**20:.1f} MB, ratio {after / before:.2f}"
        )
        met.append(after <= 2 * before)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
