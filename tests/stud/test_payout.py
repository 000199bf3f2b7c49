import pytest

from tests.stud.dealer import checked_down, winnings
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.rules import Rule
from tutor.stud.stakes import Stakes

# Each player puts in 5, so three players make a pot of 15.
FIVE_EACH = Stakes(ante=2, bring_in=3, small_bet=10, big_bet=20)
NOTHING = "9c Tc Qd 9d 2h 3h Kh"


def test_the_best_five_of_seven_win():
    hand = checked_down(["Ac Ad Kc Kd Qc Qd 2s", "Ah As Kh Ks Jc 9d 3s"])

    assert winnings(hand) == [8, 0]
    assert Rule.HAND_RANKING in hand.ruling.rules


def test_suits_never_decide_a_pot():
    assert winnings(checked_down(["Ac Kc 9c 7c 4c 2d 3d", "As Ks 9s 7s 4s 2h 3h"])) == [4, 4]


def test_razz_hands_are_compared_from_the_highest_card_down():
    hand = checked_down(["8c 4c 3c 2c Ac Kd Kh", "7d 6d 5d 4d 3d Qs Qh"], game=RAZZ)

    assert winnings(hand) == [0, 8]
    assert Rule.HAND_RAZZ in hand.ruling.rules


def test_with_no_eight_low_the_high_hand_takes_all():
    hand = checked_down(["9c 4c 3d 2d Ah Qs Js", "Kc Kd 9h 9s 7c 6d 2s"], game=STUD_8)

    assert winnings(hand) == [0, 8]
    assert Rule.HAND_EIGHT_OR_BETTER in hand.ruling.rules


def test_a_player_may_use_different_cards_for_each_half():
    hand = checked_down(["Ac 2c 4c Kc Qc 6d 7h", "8d 5h 4s 3s 2s Jd Jh"], game=STUD_8)

    assert winnings(hand) == [8, 0]


def test_the_odd_chip_of_a_split_goes_to_the_high_half():
    hand = checked_down(["8c 6d 4s 3s As Jd Qh", "Kc Kd Ks 7c 7d Js Th", NOTHING], game=STUD_8, stakes=FIVE_EACH)

    assert winnings(hand) == [7, 8, 0]
    assert Rule.SPLIT_HIGH_LOW in hand.ruling.rules


def test_tied_lows_are_quartered():
    assert winnings(checked_down(["8c 6d 4s 3s As Kd Kh", "8d 6h 4c 3c Ad Qs Jh"], game=STUD_8)) == [6, 2]


def test_a_side_pot_with_no_low_goes_high_though_the_main_pot_has_one():
    hands = ["8c 6d 4s 3s As Jd Qh", "Kc Kd Ks 7c 7d Js Th", NOTHING]

    assert winnings(checked_down(hands, game=STUD_8, stakes=FIVE_EACH, stacks={1: 2})) == [3, 9, 0]


def test_players_who_tie_both_ways_share_the_whole_pot_as_one():
    hands = ["6c 5d 4c 3c 2d Ks Jc", "6s 5h 4d 3d 2s Qs Jd", NOTHING]
    ten_each = Stakes(ante=7, bring_in=3, small_bet=10, big_bet=20)

    # Halves of 15 would give 16 and 14.
    assert winnings(checked_down(hands, game=STUD_8, stakes=ten_each, odd_chip="best-five")) == [15, 15, 0]
    assert winnings(checked_down(hands, game=STUD_8, stakes=FIVE_EACH)) == [8, 7, 0]


@pytest.mark.parametrize(("odd_chip", "chips"), [("all-cards", [8, 7, 0]), ("best-five", [7, 8, 0])])
def test_the_odd_chip_between_high_hands(odd_chip, chips):
    hand = checked_down(["8c 7d 6c 5c 4d As Jc", "8s 7h 6d 5d 4c Qs Jd", NOTHING], stakes=FIVE_EACH, odd_chip=odd_chip)

    assert winnings(hand) == chips
    assert Rule.SPLIT_ODD_CHIP in hand.ruling.rules


def test_the_best_five_use_the_best_suit_that_a_player_can_choose():
    hands = ["8h 7d 6c 5c 4d As Jc", "8c 7h 6d 5d 4c 8s Jd", NOTHING]

    assert winnings(checked_down(hands, stakes=FIVE_EACH, odd_chip="best-five")) == [7, 8, 0]


@pytest.mark.parametrize(("odd_chip", "chips"), [("all-cards", [8, 7, 0]), ("best-five", [7, 8, 0])])
def test_the_odd_chip_between_low_hands(odd_chip, chips):
    hands = ["7c 5d 4c 3c Ac Ks Jc", "7s 5h 4d 3d As Qs Jd", NOTHING]

    assert winnings(checked_down(hands, game=RAZZ, stakes=FIVE_EACH, odd_chip=odd_chip)) == chips


def test_nobody_gets_two_odd_chips():
    hands = ["8c 7d 6c 5c 4d 2s Jc", "8s 7h 6d 5d 4c 2c Jd", "8h 7s 6h 5s 4s 2d Js", NOTHING]

    assert winnings(checked_down(hands, stakes=FIVE_EACH, odd_chip="best-five")) == [6, 7, 7, 0]
