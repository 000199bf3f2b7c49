"""Times the making of a question in each drill: python -m benchmarks.questions [--questions N].

The drills on chips and the rake, and those on bets at spread limit, should be no slower than `payout`.
"""

import argparse
import os
import sys
from itertools import cycle, islice, product
from random import Random
from statistics import fmean, quantiles
from time import perf_counter, process_time

import django

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS

YARDSTICK = "payout"
AT_SPREAD = ("legal-bets", "watch")
# Windows counts process time in ticks that are longer than a question.
clock = perf_counter if sys.platform == "win32" else process_time


def measure(questions: int) -> dict[str, list[float]]:
    """Seconds for each question. The drills take turns, so that a busy machine slows all alike."""
    rng = Random(1)
    rooms = cycle(Room(game, house) for game, house in product(GAMES.values(), PRESETS.values()))
    times: dict[str, list[float]] = {}
    for room in islice(rooms, questions):
        rows = {slug: (slug, room) for slug in DRILLS}
        rows |= {f"{slug}, spread": (slug, room.only(spread=True)) for slug in AT_SPREAD}
        for name, (slug, where) in rows.items():
            start = clock()
            deal_question(rng, where, slug)
            times.setdefault(name, []).append(clock() - start)
    return times


def report(times: dict[str, list[float]]) -> None:
    print(f"{'drill':<20}{'mean ms':>9}{'p99 ms':>9}{'mean / ' + YARDSTICK:>15}")
    for slug, taken in times.items():
        mean, p99 = fmean(taken), quantiles(taken, n=100)[98]
        print(f"{slug:<20}{1000 * mean:>9.2f}{1000 * p99:>9.2f}{mean / fmean(times[YARDSTICK]):>15.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the making of a question in each drill.")
    parser.add_argument("--questions", type=int, default=1500, help="for each drill; at least 100")
    questions = parser.parse_args().questions
    if questions < 100:
        parser.error("a 99th percentile needs at least 100 questions")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutor.site.settings")
    django.setup()
    report(measure(questions))


if __name__ == "__main__":
    main()
