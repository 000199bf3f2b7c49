"""A simulation: how soon does the progress page name a trainee's misconception?

Each simulated trainee holds one Seven-Card Stud misconception, or none, and slips at random on 5% of questions.
"""

import argparse
import os
import sys
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutor.site.settings")
django.setup()

from tests.driving.tutoring import SYLLABUS, practise


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=10, help="trainees for each misconception")
    parser.add_argument("--clear", type=int, default=200, help="trainees who hold none")
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    print(
        f"Simulation: {len(SYLLABUS.misconceptions)} misconceptions × {options.each} trainees, and {options.clear} who hold none"
    )
    print(f"{'':18}{'named first at 50':>20}{'none named at 50':>20}{'none named at 300':>20}")
    met = True
    for adaptive in (True, False):
        rng = Random(options.seed)
        holders = [slug for slug in SYLLABUS.misconceptions for _ in range(options.each)]
        named = sum(
            practise(rng, [slug], 50, adaptive=adaptive)[50].misconceptions()[:1] == [slug] for slug in holders
        ) / len(holders)
        clear = [practise(rng, [], 50, 300, adaptive=adaptive) for _ in range(options.clear)]
        quiet = [sum(not records[stop].misconceptions() for records in clear) / len(clear) for stop in (50, 300)]
        print(
            f"{'the scheduler' if adaptive else 'uniformly random':18}"
            + "".join(f"{share:>20.1%}" for share in (named, *quiet))
        )
        met = met and (not adaptive or (named >= 0.9 and min(quiet) >= 0.95))
    sys.exit(not met)


if __name__ == "__main__":
    main()
