"""Do a course's pages and changes keep up with its class? Thirty trainees beside 300, each with 30 assignments done."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-course-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from benchmarks.installation import positive, report
from benchmarks.marked_class import cost_of, marked_class, signed_in
from tests.driving.cast import Cast
from tutor.courses.models import Assignment
from tutor.courses.plan.items import name_of
from tutor.courses.plan.new_items import OnDay
from tutor.ops.database import prepare_database
from tutor.sittings.models import MarkChange

_SIZES, _RUNS, _MOVES = (30, 300), 7, 9
_ROUTES = {"plan": "assignments", "today": "class", "gradebook": "gradebook"}


def pages_of(class_id: int) -> dict[str, str]:
    pages = {name: reverse(route, args=[class_id]) for name, route in _ROUTES.items()}
    return pages | {"expiry_board": reverse("expiry-board")}


def moves_in(casts: Sequence[Cast]) -> dict[str, float]:
    """One drill goes to and fro: between days to come, and across today, when everyone has done it or nobody has."""
    today = timezone.localdate()
    ahead, across = (today + timedelta(3), today + timedelta(4)), (today + timedelta(3), today - timedelta(3))
    done = [cast.school_class.assignments.theory().latest("pk") for cast in casts]
    missed = [OnDay(cast.school_class, ahead[0]).drill("pots") for cast in casts]
    cases = {"move_ahead": (missed, ahead), "move_done": (done, across), "move_missed": (missed, across)}
    clients, figures = [signed_in(cast.instructor) for cast in casts], {}
    for name, (drills, days) in cases.items():
        runs = [
            [cpu_to_move(client, drill, day) for client, drill in zip(clients, drills, strict=True)]
            for day in islice(cycle(days), _MOVES)
        ]
        for figure, parts in ((f"{name}_ratio", 1), (f"{name}_with_plan_ratio", 2)):
            small, large = (statistics.median(sum(run[side][:parts]) for run in runs) for side in range(len(_SIZES)))
            figures[figure] = round(large / small, 1)
    return figures | {"final_marks_logged": MarkChange.objects.filter(reason=MarkChange.Reason.REPLANNED).count()}


def cpu_to_move(client: Client, work: Assignment, day: date) -> tuple[float, float]:
    """Seconds for the move, and for the plan to which it leads."""
    form = {"item": name_of(work), "do": "move", "day": day}
    began = time.process_time()
    response = client.post(reverse("plan-item", args=[work.school_class_id]), form)
    seconds = time.process_time() - began
    if not response["Location"].endswith(f"#day-{day}"):
        raise RuntimeError(f"{work} was not moved")
    return seconds, cost_of(client, response["Location"]).cpu_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=positive, default=10, help="of the course, each with three assignments")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    prepare_database()
    Path(_FOLDER.name, "static").mkdir()
    casts = [marked_class(size, options.days) for size in _SIZES]
    classes = [(signed_in(cast.instructor), pages_of(cast.school_class.pk)) for cast in casts]
    figures: dict[str, float] = {}
    for name in classes[0][1]:
        runs = [[cost_of(client, pages[name]) for client, pages in classes] for _ in range(_RUNS)]
        small, large = (statistics.median(run[side].cpu_seconds for run in runs) for side in range(len(_SIZES)))
        figures[f"{name}_ratio"] = round(large / small, 1)
        for size, cost in zip(_SIZES, runs[-1], strict=True):
            figures |= {f"{name}_queries_{size}": cost.queries, f"{name}_kb_{size}": cost.kilobytes}
    figures |= moves_in(casts)
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
