"""Does the auditor's export need more queries as a school grows? Three classes beside thirty."""

import argparse
import os
import tempfile
from pathlib import Path

import django

_FOLDER = tempfile.TemporaryDirectory(prefix="stud-tutor-audit-")
os.environ.update(DJANGO_SETTINGS_MODULE="tutor.site.settings", STUD_TUTOR_DATA=_FOLDER.name, DATABASE_URL="")
django.setup()

from django.urls import reverse

from benchmarks.installation import positive, report
from benchmarks.marked_class import cost_of, marked_class, signed_in
from tutor.ops.database import prepare_database

_CLASSES = (3, 30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trainees", type=positive, default=30, help="in each class")
    parser.add_argument("--days", type=positive, default=10, help="of each course, each with three assignments")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    prepare_database()
    Path(_FOLDER.name, "static").mkdir()
    casts = [marked_class(options.trainees, options.days) for _ in range(max(_CLASSES))]
    auditor, figures = casts[0].instructor, dict[str, float]()
    for count in _CLASSES:
        auditor.classes_taught.set(cast.school_class for cast in casts[:count])
        cost = cost_of(signed_in(auditor), reverse("audit"))
        figures |= {f"queries_{count}": cost.queries, f"kb_{count}": cost.kilobytes}
    report(figures, as_json=options.json)


if __name__ == "__main__":
    main()
