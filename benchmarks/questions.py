"""Times the making of a question against PokerKit's replay of one hand.

python -m benchmarks.questions [HANDS.phhs] [--questions N]
"""

import argparse
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from time import perf_counter, process_time

import django
from pokerkit import HandHistory

from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.script import Script
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.actions import Show
from tutor.stud.dealing import street_due
from tutor.stud.games import Game
from tutor.stud.house import PRESETS, TDA
from tutor.stud.phh import write_hand
from tutor.stud.ruling import ToShow
from tutor.stud.stakes import STAKES

CORE_DRILLS = ("bring-in", "first-to-act", "legal-bets")
MEAN_BOUND, P99_BOUND, ALLOWANCE_FOR_OTHERS = 1, 5, 3
GENERATED_HANDS = 100
# Windows counts process time in ticks that are longer than a question.
clock = perf_counter if sys.platform == "win32" else process_time


def generated_hand(rng: Random) -> str:
    """A whole hand that PokerKit can follow. Most players fold early, as they do in a card room."""
    room = Room(rng.choice(list(Game)), TDA.switched("board_tie", "position"), (STAKES["10/20"],), most_players=6)
    script = Script(rng, room)
    while street_due(script.hand):
        script.deal()
        _keeps_playing, *others = rng.sample(script.hand.live, len(script.hand.live))
        folds = 0.6 if script.hand.street == 3 else 0.25
        script.finish_round(rng.randint(0, 1), [player.seat for player in others if script.chance(folds)])
    while isinstance(ruling := script.hand.ruling, ToShow):
        seat = ruling.order[0]
        script.do(Show(seat, script.hand.player(seat).cards))
    return write_hand(script.hand)


def replay(history: HandHistory) -> None:
    for _state in history:
        pass


def replayable(histories: Sequence[HandHistory]) -> list[HandHistory]:
    """Also warms PokerKit up. It refuses some real hands, which would end early and flatter it."""
    kept = []
    for history in histories:
        try:
            replay(history)
        except (ValueError, KeyError, AssertionError):
            continue
        kept.append(history)
    return kept


def timed(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return clock() - start


def measure(histories: Sequence[HandHistory], questions: int) -> tuple[float, dict[str, list[float]]]:
    """Replays and questions take turns, so that a busy machine slows both alike."""
    rng, hands = Random(1), cycle(histories)
    rooms = cycle(Room(game, house) for game, house in product(Game, PRESETS.values()))
    replays: list[float] = []
    times: dict[str, list[float]] = {slug: [] for slug in DRILLS}
    for _ in range(questions):
        replays.append(timed(partial(replay, next(hands))))
        room = next(rooms)
        for slug, taken in times.items():
            taken.append(timed(partial(deal_question, rng, room, slug)))
    return fmean(replays), times


def report(one_replay: float, times: dict[str, list[float]]) -> bool:
    print(f"{'drill':<16}{'mean ms':>8}{'mean':>7}{'bound':>7}{'p99':>7}{'bound':>7}")
    all_met = True
    for slug, taken in times.items():
        allowance = 1 if slug in CORE_DRILLS else ALLOWANCE_FOR_OTHERS
        mean, p99 = fmean(taken) / one_replay, quantiles(taken, n=100)[98] / one_replay
        met = mean < allowance * MEAN_BOUND and p99 < allowance * P99_BOUND
        all_met &= met
        print(
            f"{slug:<16}{1000 * fmean(taken):>8.2f}{mean:>7.2f}{allowance * MEAN_BOUND:>7}"
            f"{p99:>7.2f}{allowance * P99_BOUND:>7}{'' if met else '  MISSED'}"
        )
    return all_met


def main() -> int:
    parser = argparse.ArgumentParser(description="Time making a question against PokerKit's replay of one hand.")
    parser.add_argument("hands", nargs="?", type=Path, help="a .phhs file to replay instead of generated hands")
    parser.add_argument("--questions", type=int, default=1500, help="for each drill; at least 100")
    arguments = parser.parse_args()
    if arguments.questions < 100:
        parser.error("a 99th percentile needs at least 100 questions")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutor.site.settings")
    django.setup()
    warnings.filterwarnings("ignore", module="pokerkit")

    if arguments.hands:
        try:
            read = list(HandHistory.loads_all(arguments.hands.read_text(encoding="utf-8-sig")))
        except (OSError, ValueError, TypeError, AttributeError) as error:
            parser.error(f"cannot read {arguments.hands} as a .phhs file: {error}")
    else:
        rng = Random(0)
        read = [HandHistory.loads(generated_hand(rng)) for _ in range(GENERATED_HANDS)]
    histories = replayable(read)
    if not histories:
        parser.error("PokerKit can replay none of these hands")

    one_replay, times = measure(histories, arguments.questions)
    print(f"PokerKit replays a parsed hand in {1000 * one_replay:.2f} ms ({len(histories)} of {len(read)} hands).")
    print("The mean and the 99th percentile are in replays.")
    return 0 if report(one_replay, times) else 1


if __name__ == "__main__":
    sys.exit(main())
