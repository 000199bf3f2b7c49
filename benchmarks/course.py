"""Do a course's pages keep up with its class? Thirty trainees beside 300, each with 30 assignments done."""

import argparse
import os
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-course-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from benchmarks.installation import report
from tests.driving.cast import enrol, prepare_for_timing
from tutor.certificates.actions import issue
from tutor.certificates.requirements import name_what_must_be_passed
from tutor.ops.database import prepare_database
from tutor.planning.new_items import OnDay
from tutor.sittings.models import Sitting

_SIZES, _DAYS, _A_DAY, _RUNS = (30, 300), 10, 3, 7


def pages_of_a_class(size: int) -> tuple[Client, dict[str, str]]:
    school_class, instructor, trainees = enrol(size)
    prepare_for_timing(trainees)
    days = [OnDay(school_class, timezone.localdate() - timedelta(ago)) for ago in range(_DAYS)]
    work = [day.drill("bring-in") for day in days for _ in range(_A_DAY)]
    for day in days:
        day.goal(10)
    mark = {"finished_at": timezone.now(), "right": 9, "total": 10, "passed": True, "pass_mark": 80}
    Sitting.objects.bulk_create(
        Sitting(user=user, kind=one.kind, school_class=school_class, assignment=one, **mark)
        for user in trainees
        for one in work
    )
    name_what_must_be_passed(school_class, work[:1], school="Benchmark")
    if len(issue(school_class, [user.pk for user in trainees], instructor)) != size:
        raise RuntimeError("not everyone was certified")
    client = Client(SERVER_NAME="localhost")
    client.force_login(instructor)
    routes = {"plan": "assignments", "today": "class", "gradebook": "gradebook"}
    pages = {name: reverse(route, args=[school_class.pk]) for name, route in routes.items()}
    return client, pages | {"expiry_board": reverse("expiry-board")}


def fetch(client: Client, path: str) -> tuple[float, int]:
    """Seconds, and queries."""
    with CaptureQueriesContext(connection) as made:
        began = time.perf_counter()
        if (status := client.get(path).status_code) != 200:
            raise RuntimeError(f"{path} gave {status}")
        return time.perf_counter() - began, len(made)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    prepare_database()
    Path(_FOLDER.name, "static").mkdir()
    classes = [pages_of_a_class(size) for size in _SIZES]
    figures: dict[str, float] = {}
    for name in classes[0][1]:
        runs = [[fetch(client, pages[name]) for client, pages in classes] for _ in range(_RUNS)]
        small, large = (statistics.median(run[side][0] for run in runs) for side in range(len(_SIZES)))
        figures[f"{name}_ratio"] = round(large / small, 1)
        figures |= {
            f"{name}_queries_{size}": queries for size, (_seconds, queries) in zip(_SIZES, runs[-1], strict=True)
        }
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
