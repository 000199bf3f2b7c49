"""Replays hands in the engine and in PokerKit, side by side: python -m benchmarks.engine [FILE]."""

import argparse
import gc
import re
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import pokerkit

from tutor.stud.actions import Action, BringIn, Call, Deal, Fold, Raise, Show
from tutor.stud.cards import DECK, Card
from tutor.stud.errors import StudError
from tutor.stud.games import GAMES
from tutor.stud.hand import Hand, new_hand
from tutor.stud.house import CLASSIC, CapLifted, OpenPair
from tutor.stud.phh import read_document, read_file, read_record, split_records, write_hand
from tutor.stud.report import exact_json, ruling_fields
from tutor.stud.rulings import Done, ToAct, ToDeal
from tutor.stud.stakes import STAKES

TARGET = 2
ROUNDS = 9
_HEADING = re.compile(r"^\[[0-9]+\].*$", re.MULTILINE)
# The house rules under which PokerKit plays the same game.
POKERKIT_HOUSE = replace(CLASSIC, cap_lifted=CapLifted.NEVER, open_pair=OpenPair.NOBODY)


class Race(NamedTuple):
    hands: int
    ours: Callable[[], object]
    theirs: Callable[[], object]


def generated_hands(count: int, random: Random) -> Iterator[Hand]:
    for _ in range(count):
        deck = random.sample(DECK, len(DECK))
        stacks = [2000] * random.randint(2, 6)
        hand = new_hand(random.choice(list(GAMES.values())), STAKES["10/20"], stacks, POKERKIT_HOUSE)
        while not isinstance(hand.ruling, Done):
            hand = hand.apply(_next_action(hand, deck, random))
        yield hand


def _next_action(hand: Hand, deck: list[Card], random: Random) -> Action:
    ruling = hand.ruling
    assert not isinstance(ruling, Done)
    if isinstance(ruling, ToDeal):
        player = hand.player(ruling.seats[0])
        return Deal(player.seat, tuple(deck.pop() for _ in range(ruling.street - len(player.cards))))
    if not isinstance(ruling, ToAct):
        return Show(ruling.order[0], hand.player(ruling.order[0]).cards)
    if ruling.call is None:
        return BringIn(ruling.seat)
    if ruling.call and random.random() < 0.3:
        return Fold(ruling.seat)
    return Raise(ruling.seat, ruling.raise_to[0]) if ruling.raise_to and random.random() < 0.3 else Call(ruling.seat)


def replay_race(text: str) -> Race:
    """From the text of a .phhs file: ours to the lines of `ruling --json`, PokerKit's to each last state."""

    def ours() -> list[str]:
        return [exact_json(ruling_fields(read_record(fields))) for _, fields in split_records(read_document(text))]

    def theirs() -> list[object]:
        return [list(history)[-1] for history in pokerkit.HandHistory.loads_all(text)]

    return Race(len(ours()), ours, theirs)


def run(race: Race) -> bool:
    """The two sides take turns and are timed in CPU time, so that a busy machine slows both alike."""
    rounds = [(_seconds(race.ours), _seconds(race.theirs)) for _ in range(ROUNDS)]
    ours, theirs = (median(seconds) / race.hands * 1e6 for seconds in zip(*rounds, strict=True))
    ratio = median(slow / fast for fast, slow in rounds)
    met = ratio >= TARGET
    print(
        f"Replay, {race.hands} hands: {ours:.1f} us a hand, PokerKit {theirs:.1f} us."
        f" {ratio:.1f} times as fast; target {TARGET}: {'met' if met else 'MISSED'}."
    )
    return met


def _seconds(work: Callable[[], object]) -> float:
    """Short work is repeated, because the CPU clock of Windows ticks only every 16 ms."""
    gc.collect()
    start, runs = time.process_time(), 0
    while (spent := time.process_time() - start) < 0.1:
        work()
        runs += 1
    return spent / runs


def _hands_in(file: Path) -> list[str]:
    """The text of each hand that PokerKit can replay: it fails on some real records."""
    read_file(file)  # for its message, if the file cannot be read
    hands = [text for text in _HEADING.split(file.read_text(encoding="utf-8-sig")) if "variant" in text]
    kept = [text for text in hands if _pokerkit_replays(text)]
    if len(kept) < len(hands):
        print(f"Left out {len(hands) - len(kept)} of {len(hands)} hands, which PokerKit cannot replay.")
    return kept


def _pokerkit_replays(text: str) -> bool:
    try:
        list(pokerkit.HandHistory.loads(text))
    except Exception:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.engine", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="PHH hands to replay, in place of generated ones")
    file = parser.parse_args().file
    # PokerKit warns about ordinary play, and printing would count against it.
    warnings.simplefilter("ignore")
    random = Random(1)
    try:
        hands = _hands_in(file) if file else [write_hand(hand) for hand in generated_hands(150, random)]
        text = "\n".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands, 1))
        met = run(replay_race(text))
    except (StudError, UnicodeError) as error:
        sys.exit(f"{file}: {error}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
