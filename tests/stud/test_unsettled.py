"""Points on which the engine rules but must say that no rulebook does, each beside its nearest settled case."""

import pytest

from tests.stud.dealer import checked_down, checked_to, play, third_street, winnings
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.rules import Unsettled
from tutor.stud.rulings import ToDeal, ToShow
from tutor.stud.stakes import Stakes


def eights_showing(**table):
    return checked_to(Street.FOURTH, boards=["8c 8d", "2c Kd", "5h Qs"], house="roberts", **table)


@pytest.mark.parametrize(("all_in", "raise_to"), [(4, 10), (7, 17)])
def test_an_all_in_between_the_bring_in_and_the_small_bet(all_in, raise_to):
    hand = play(third_street("2c 9d Kh", stacks={2: all_in + 1}), "p1 pb")
    assert not hand.ruling.unsettled

    hand = play(hand, f"p2 cbr {all_in}")

    assert hand.ruling.raise_to == (raise_to,)
    assert hand.ruling.unsettled == {Unsettled.ALL_IN_BELOW_COMPLETION}


def test_half_a_bet_is_half_the_small_one_while_both_sizes_are_open():
    hand = play(eights_showing(stacks={2: 10}), "p1 cc, p2 cbr 6")

    assert hand.ruling.raise_to == (16, 26)
    assert hand.ruling.unsettled == {Unsettled.HALF_OF_WHICH_BET}


def test_an_all_in_under_half_of_either_size_is_settled():
    assert not play(eights_showing(stacks={2: 8}), "p1 cc, p2 cbr 4").ruling.unsettled


def test_the_big_bet_outlasts_the_open_pair():
    hand = play(eights_showing(), "p1 f")

    assert hand.ruling.raise_to == (10, 20)
    assert hand.ruling.unsettled == {Unsettled.OPEN_PAIR_GONE}


def test_raises_on_a_big_bet_made_after_the_pair_folded_are_unsettled_too():
    assert play(eights_showing(), "p1 f, p2 cbr 20").ruling.unsettled == {Unsettled.OPEN_PAIR_GONE}


def test_raises_on_the_pairs_own_big_all_in_are_settled():
    assert not play(eights_showing(stacks={1: 24}), "p1 cbr 20").ruling.unsettled


def test_the_ace_is_low_when_razz_boards_tie_by_suit():
    hand = checked_to(Street.FOURTH, boards=["As 7c", "Ac 7s"], game=RAZZ, house="tda")

    assert hand.ruling.seat == 2
    assert hand.ruling.unsettled == {Unsettled.ACE_BY_SUIT}


def test_an_ace_that_changes_nothing_is_settled():
    assert not checked_to(Street.FOURTH, boards=["Ac 7c", "As 7s"], game=RAZZ, house="tda").ruling.unsettled


@pytest.mark.parametrize("game", [STUD, RAZZ])
def test_the_ace_is_low_when_wheels_claim_the_odd_chip(game):
    hands = ["As 2c 3d 4c 5c Ks Jc", "Ac 2d 3c 4d 5s Qs Jd", "9c Tc Qd 9d 2h 3h Kh"]

    hand = checked_down(hands, game=game, stakes=Stakes(2, 3, 10, 20), odd_chip="best-five")

    assert winnings(hand) == [7, 8, 0]
    assert hand.ruling.unsettled == {Unsettled.ACE_BY_SUIT}


def test_the_last_player_with_chips_owes_nothing_when_all_fold_to_them():
    hand = play(third_street("2c 9d Kh", stacks={1: 1}), "p2 f")

    assert isinstance(hand.ruling, ToDeal)
    assert hand.ruling.unsettled == {Unsettled.FOLDED_TO_LAST_STACK}


def test_the_same_fold_on_seventh_street_brings_an_unsettled_showdown():
    hand = checked_to(Street.SEVENTH, boards=["Ac Ad 2c 3c", "Kc 4d 7h 9s", "Qc 5d 8h Ts"], stacks={1: 4})

    assert isinstance(play(hand, "p2 f").ruling, ToShow)
    assert play(hand, "p2 f").ruling.unsettled == {Unsettled.FOLDED_TO_LAST_STACK}
    assert not play(hand, "p2 cc, p3 f").ruling.unsettled


def test_a_partial_bring_in_is_unsettled_only_against_one_opponent():
    hand = play(third_street("2c 9d Kh", stacks={1: 3}), "p1 pb")

    assert not hand.ruling.unsettled
    assert play(hand, "p2 f").ruling.unsettled == {Unsettled.PARTIAL_BRING_IN_HEADS_UP}
