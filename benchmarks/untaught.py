"""A simulation: is a beginner who only presses Continue ever asked about something that no lesson has shown them?

One answers well and one badly in each game, and one more changes game half-way. Each also takes five minutes of
practice a day. What counts as shown and as assumed is decided by tests/driving/notebook.py, and not by the app.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Sequence
from random import Random

import django
from django.db import connection

# These settings bring a data folder of their own, which is deleted at the end.
os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DATABASE_URL="")
django.setup()

from benchmarks.installation import positive
from tests.driving.beginner import Beginner
from tests.migrated import migrated_database
from tutor.accounts.models import User
from tutor.drills import chance
from tutor.drills.syllabus import Syllabus
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS

ERROR_RATES = {"well": 0.05, "badly": 0.5}
CHANGING = "FR then F7S"


def meets_nothing_untaught(games: Sequence[str], answering: str, options: argparse.Namespace) -> bool:
    """Prints what one beginner met. The days are shared out among their games."""
    chance.seeds = Random(f"{options.seed} {games} {answering}")
    beginner = Beginner(
        User.objects.create(username=f"beginner{User.objects.count()}"), chance.new_rng(), ERROR_RATES[answering]
    )
    for day in range(options.days):
        beginner.sit_at(Syllabus(PRESETS[options.rules], (GAMES[games[day * len(games) // options.days]],)))
        beginner.spend_a_day(options.presses)
        beginner.practise()
    asked = ", ".join(f"{count} {kind}" for kind, count in beginner.answered.items())
    facts = {one.fact for one in beginner.met}
    print(f"{' then '.join(games)}, {answering}: {len(facts)} untaught, met {beginner.met.total()} times ({asked})")
    for (fact, where), count in beginner.met.most_common(options.list):
        print(f"  {count:4} x {fact:28}{where}", flush=True)
    return not beginner.met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=positive, default=14)
    parser.add_argument("--presses", type=positive, default=6, help="of Continue, each day")
    parser.add_argument(
        "--games", nargs="+", default=[*GAMES, CHANGING], metavar="CODE", help=f"such as F7S, or '{CHANGING}'"
    )
    parser.add_argument("--answering", nargs="+", choices=ERROR_RATES, default=list(ERROR_RATES))
    parser.add_argument("--rules", default="classic", choices=PRESETS)
    parser.add_argument("--list", type=int, default=10, help="how many findings to print for each beginner")
    parser.add_argument("--seed", default="0")
    options = parser.parse_args()
    shutil.copy(migrated_database(), connection.settings_dict["NAME"])
    verdicts = [
        meets_nothing_untaught(games.split(" then "), answering, options)
        for games in options.games
        for answering in options.answering
    ]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
