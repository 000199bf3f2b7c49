"""How much of the synthetic speech is understood."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

from tutor.box.speech.calls import calls_in
from tutor.box.speech.seen_table import SeenTable
from tutor.stud.cards import read_cards
from tutor.stud.games import GAMES
from tutor.stud.stakes import SPREADS, STAKES

PARTS, TRANSCRIPTS = ("tuned_on", "held_out"), ("primed", "unprimed")
PIPER, ESPEAK = "en_", "espeak"


def lines_of(part):
    return [json.loads(line) for line in Path(__file__).with_name(f"{part}.jsonl").read_text().splitlines()]


def seen_table(table):
    bets = {int(seat): chips for seat, chips in table.get("bets", {}).items()}
    return SeenTable(
        game=GAMES[table["game"]],
        stakes=(STAKES | SPREADS)[table["limit"]],
        boards={int(seat): read_cards(cards) for seat, cards in table["boards"].items()},
        shown={int(seat): read_cards(cards) for seat, cards in table.get("shown", {}).items()},
        bets=bets,
        to_match=max(bets.values(), default=0),
        all_in=table.get("all_in", []),
    )


def outcome(line, transcript):
    """A part that is missed leaves the whole unclear, and a part that is wrong makes the whole another call."""
    calls = [set(map(str, call)) for call in calls_in(line[transcript], seen_table(line["table"])) if call]
    if any(not call & set(line["means"]) for call in calls):
        return "another"
    return "understood" if all(any(meant in call for call in calls) for meant in line["means"]) else "unclear"


def outcomes(part, transcript, voices=""):
    """`voices` is how their names begin."""
    return Counter(outcome(line, transcript) for line in lines_of(part) if line["voice"].startswith(voices))


def print_rates():
    for part, voices, transcript in product(PARTS, (PIPER, ESPEAK), TRANSCRIPTS):
        print(part, voices, transcript, dict(outcomes(part, transcript, voices)))
