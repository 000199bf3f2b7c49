import pytest

from tutor.stud.chips_in_silence import rule_on_chips
from tutor.stud.house import PRESETS, ROBERTS, TDA
from tutor.stud.phh import read_hand

THIRD = "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d"
FOURTH = f"{THIRD}, p1 pb, p2 cc, p3 cc, d dh p1 5d, d dh p2 Jc, d dh p3 Tc"
FIFTH = f"{FOURTH}, p2 cc, p3 cc, p1 cc, d dh p1 8d, d dh p2 3c, d dh p3 2d"


def hand_of(actions, house=TDA, bets=(5, 15, 30), stacks=(900, 900, 900), more=""):
    bring_in, small, big = bets
    return read_hand(
        f'variant = "F7S"\nantes = [2, 2, 2]\nbring_in = {bring_in}\nsmall_bet = {small}\nbig_bet = {big}\n{more}\n'
        f"starting_stacks = {list(stacks)}\nactions = {[action.strip() for action in actions.split(',')]}",
        house,
    )


def outcome(hand, *chips):
    wager = rule_on_chips(hand, chips)
    return "raise" if wager.raises else "call", wager.total, wager.change


@pytest.mark.parametrize("preset", PRESETS)
def test_facing_10_one_silent_25_is_a_call_and_15_goes_back(preset):
    hand = hand_of(f"{FOURTH}, p2 cbr 10", PRESETS[preset], bets=(3, 10, 20))

    assert outcome(hand, 25) == ("call", 10, 15)
    assert rule_on_chips(hand, [25]).settled


@pytest.mark.parametrize(
    ("chips", "expected"),
    [
        ((25, 25), ("call", 30, 20)),
        ((25, 25, 5), ("raise", 60, -5)),
        ((25, 5, 5, 5, 5), ("raise", 60, -15)),
        ((25, 5, 5, 5, 1, 1, 1, 1), ("call", 30, 14)),
        ((25, 25, 25), ("raise", 60, 15)),
        ((25, 5), ("call", 30, 0)),
        ((100,), ("call", 30, 70)),
    ],
)
def test_several_chips_facing_30_on_fifth_street_under_tda(chips, expected):
    assert outcome(hand_of(f"{FIFTH}, p2 cbr 30"), *chips) == expected


def test_roberts_would_make_two_25s_a_raise_so_that_is_unsettled():
    hand = hand_of(f"{FIFTH}, p2 cbr 30", ROBERTS)

    assert outcome(hand, 25, 25) == ("raise", 60, -10)
    assert not rule_on_chips(hand, [25, 25]).settled
    assert rule_on_chips(hand, [25, 25, 5]).settled
    assert rule_on_chips(hand, [25, 5, 5]).settled


@pytest.mark.parametrize(
    "hand",
    [
        pytest.param(hand_of(FIFTH), id="no bet"),
        pytest.param(hand_of(f"{THIRD}, p1 pb"), id="only the bring-in"),
        pytest.param(hand_of(f"{FIFTH}, p2 cbr 30, p3 cbr 60, p1 cc"), id="chips in front already"),
        pytest.param(hand_of(f"{FIFTH}, p2 cbr 30", stacks=(900, 900, 107)), id="no chips behind"),
        pytest.param(hand_of(f"{FIFTH}, p2 cbr 20", stacks=(900, 27, 900)), id="a short all-in"),
        pytest.param(hand_of(f"{FIFTH}, p2 cbr 30, p3 cbr 60", TDA.switched("raise_cap", 1)), id="capped"),
        pytest.param(hand_of(f"{FOURTH.replace('Jc', 'Ac')}, p2 cbr 15", ROBERTS), id="two sizes"),
        pytest.param(hand_of(f"{FOURTH}, p2 cbr 3", bets=(1, 1, 5), more='_limit = "spread"'), id="spread limit"),
    ],
)
def test_nothing_is_ruled_where_the_choice_is_not_plain(hand):
    assert rule_on_chips(hand, [100]) is None


def test_chips_short_of_the_call_are_not_ruled_on():
    assert rule_on_chips(hand_of(f"{FIFTH}, p2 cbr 30"), [25]) is None
