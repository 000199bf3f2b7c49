from random import Random

import pytest

from tests.shared import SHARED, needs_shared
from tests.stud.sweeps import sweep
from tutor.drills.players import play_hand
from tutor.drills.room import Room
from tutor.drills.whole_hand import decisions
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.phh import read_file, read_record, split_records
from tutor.stud.pots import build_pots
from tutor.ui.stage import answered_stage


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("preset", sweep(PRESETS, quick=["classic"]))
def test_a_hand_runs_in_order_from_the_first_card_to_the_push(game, preset):
    rng = Random(f"{game}{preset}")
    for players in (2, 5, 8):
        hand = play_hand(rng, Room(game, PRESETS[preset], fewest_players=players, most_players=players), all_in=True)
        questions = decisions(hand, rng, careless=True)

        drills, moments = [one.situation.drill for one in questions], [len(one.hand.actions) for one in questions]
        assert moments == sorted(moments)
        assert (moments[0], drills[-1], len(hand.players)) == (0, "payout", players)
        assert {"procedure", "bring-in", "legal-bets", "read-hand"} <= set(drills)
        assert "showdown-order" in drills or hand.ruling.all_face_up
        assert ("pots" in drills) == (len(build_pots(hand)) > 1) == (players > 2)
        assert any(one.key.get("verdict") in ("out-of-turn", "wrong-amount") for one in questions)
        assert all(answered_stage(one).feedback.explanation.reasons for one in questions)


def test_players_make_no_mistakes_at_the_lower_level():
    rng = Random(0)

    assert "watch" not in {one.situation.drill for one in decisions(play_hand(rng, Room(), all_in=False), rng)}


@pytest.mark.exhaustive
@needs_shared
def test_every_real_hand_can_be_dealt():
    files = [*sorted((SHARED / "hands/wsop").glob("*.phh")), SHARED / "hands/online.phhs"]
    last_drills = []
    for _label, fields in (record for file in files for record in split_records(read_file(file))):
        questions = decisions(read_record(fields), Random(0), careless=True)
        assert all(answered_stage(one).prompt for one in questions)
        last_drills.append(questions[-1].situation.drill)
    assert last_drills.count("payout") >= 10
