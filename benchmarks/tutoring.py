"""A simulation: how soon does the progress page name a trainee's misconception?

Each simulated trainee holds one misconception, or none, and errs at random on 5% of questions.
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutor.site.settings")
django.setup()

from tests.driving.tutoring import SYLLABUS, Trainee, drill, practise
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.mastery.record import Record

NAMED_IN_ITS_DRILL, NAMED_IN_PRACTICE, WRONGLY_TOLD = 0.9, 0.95, 0.05


class Named(NamedTuple):
    share: float
    missed: Counter[str]


def named_first(slugs: Collection[str], each: int, rng: Random, train: Callable[[Trainee, str], Record]) -> Named:
    holders = [slug for slug in slugs for _ in range(each)]
    missed = Counter(slug for slug in holders if train(Trainee(rng, [slug]), slug).misconceptions()[:1] != [slug])
    return Named(1 - missed.total() / len(holders), missed)


def run(options: argparse.Namespace, *, adaptive: bool) -> bool:
    """Prints the three figures, and says whether they meet their targets."""
    rng, each = Random(options.seed), options.each
    print("The scheduler" if adaptive else "Questions chosen at random")
    in_drill = named_first(
        options.only or MISCONCEPTIONS, each, rng, lambda one, slug: drill(one, slug, 25, adaptive=adaptive)
    )
    report("named first after 25 questions of its own drill", *in_drill)
    in_practice = named_first(
        options.only or SYLLABUS.misconceptions, each, rng, lambda one, slug: practise(one, 50, adaptive=adaptive)[50]
    )
    report("named first after 50, over the whole syllabus", *in_practice)
    clear = [practise(Trainee(rng), 300, adaptive=adaptive)[300].misconceptions() for _ in range(options.clear)]
    told = sum(map(bool, clear)) / len(clear)
    report("hold none, and are told of one after 300", told, Counter(slugs[0] for slugs in clear if slugs))
    return in_drill.share >= NAMED_IN_ITS_DRILL and in_practice.share >= NAMED_IN_PRACTICE and told < WRONGLY_TOLD


def report(label: str, share: float, failures: Counter[str]) -> None:
    worst = ", ".join(f"{slug} ({count})" for slug, count in failures.most_common(5))
    print(f"  {label:50}{share:>7.1%}   {worst and 'wrong most often: ' + worst}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=5, help="trainees for each misconception")
    parser.add_argument("--clear", type=int, default=60, help="trainees who hold none")
    parser.add_argument(
        "--only", nargs="+", choices=SYLLABUS.misconceptions, metavar="SLUG", help="these misconceptions"
    )
    parser.add_argument("--seed", default="0")
    parser.add_argument("--no-baseline", action="store_true", help="leave out the run with questions chosen at random")
    options = parser.parse_args()
    print(f"Simulation: {options.each} trainees for each misconception, and {options.clear} who hold none")
    met = run(options, adaptive=True)
    if not options.no_baseline:
        run(options, adaptive=False)
    sys.exit(not met)


if __name__ == "__main__":
    main()
