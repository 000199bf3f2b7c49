"""Do pages slow down as attempts pile up? Small and large histories side by side, in a throwaway database."""

import argparse
import os
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-scale-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.history import give_history
from tests.driving.cast import Cast, enrol
from tutor.accounts.models import User
from tutor.ops.database import prepare_database
from tutor.school.models import SchoolClass
from tutor.sittings.start import start_sitting
from tutor.sittings.terms import Kind


def class_with(attempts: int, trainees: int) -> Cast:
    cast = enrol(trainees)
    give_history(cast.trainees, max(attempts // trainees, 1))
    return cast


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
    Path(_FOLDER.name, "static").mkdir()
    trainees = [(browser(user), user) for size in (100, many) for user in class_with(size, 1).trainees]
    met = [
        compare(f"Next question, 100 and {many} attempts", *(partial(ask_next, *one) for one in trainees)),
        compare(f"Progress page, 100 and {many} attempts", *(partial(fetch, client, "/me/") for client, _ in trainees)),
    ]
    casts = [class_with(size, 30) for size in (many, 10 * many)]
    classes = [(browser(cast.instructor), cast.school_class) for cast in casts]
    met.append(
        compare(
            f"Class page, {many} and {10 * many} attempts",
            *(partial(fetch, client, f"/classes/{one.pk}/") for client, one in classes),
        )
    )
    for kind in ("csv", "xlsx") if options.xlsx else ("csv",):
        before, after = (export_peak(client, one, kind) for client, one in classes)
        print(
            f"Export of every answer as {kind}, peak memory: {before / 2**20:.1f} MB and {after / 2**20:.1f} MB, ratio {after / before:.2f}"
        )
        met.append(after <= 2 * before)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
