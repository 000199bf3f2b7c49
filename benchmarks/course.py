"""Do a course's pages keep up with its class? Thirty trainees beside 300, each with 30 assignments done."""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-course-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.urls import reverse

from benchmarks.installation import positive, report
from benchmarks.marked_class import cost_of, marked_class, signed_in
from tutor.ops.database import prepare_database

_SIZES, _RUNS = (30, 300), 7
_ROUTES = {"plan": "assignments", "today": "class", "gradebook": "gradebook"}


def pages_of(class_id: int) -> dict[str, str]:
    pages = {name: reverse(route, args=[class_id]) for name, route in _ROUTES.items()}
    return pages | {"expiry_board": reverse("expiry-board")}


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
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
