import pytest

from tests.stud.dealer import checked_round, checked_to, dealt, play
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.rules import Rule


def test_the_best_board_acts_first_and_may_check():
    hand = checked_to(Street.FIFTH, boards=["8c 8d Kh", "Qs 2c Qd", "Th Jh 9h"])

    assert (hand.ruling.seat, hand.ruling.call) == (2, 0)
    assert Rule.FIRST_HIGH_BOARD in hand.ruling.rules


def test_the_lead_is_worked_out_anew_on_each_street():
    hand = checked_to(Street.FOURTH, boards=["Ac Kd", "7s 2c"])

    assert hand.ruling.seat == 1
    assert dealt(checked_round(hand), "Qh 2d").ruling.seat == 2


def test_a_pair_acts_before_four_to_a_royal_flush():
    hand = checked_to(Street.SIXTH, boards=["Ah Kh Qh Jh", "2c 2d 5s 7h"])

    assert hand.ruling.seat == 2
    assert Rule.FIRST_NO_DRAWS in hand.ruling.rules


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("Ac Kd 9h 3s", "Ad Kh 9s 4c"),
        ("9c 9d Kh Qs", "9h 9s Ac 2d"),
        ("Ac Ad Kh Qs", "3c 3d 2h 2s"),
        ("Ac Ad Kh Ks", "2c 2d 2h 3s"),
        ("Ac Ad Ah Ks", "2c 2d 2h 2s"),
    ],
)
def test_boards_rank_by_matches_and_then_by_kickers_in_order(worse, better):
    assert checked_to(Street.SIXTH, boards=[worse, better]).ruling.seat == 2


@pytest.mark.parametrize(("worse", "better"), [("Ac Ad", "Kh Qs"), ("8c 2d", "7h 6s"), ("3c 2d", "3h As")])
def test_in_razz_the_lowest_board_acts_first(worse, better):
    hand = checked_to(Street.FOURTH, boards=[worse, better], game=RAZZ)

    assert hand.ruling.seat == 2
    assert Rule.FIRST_RAZZ in hand.ruling.rules


@pytest.mark.parametrize(
    ("house", "game", "seat"),
    [
        ("classic", STUD, 1),
        ("wsop-cash", STUD, 1),
        ("tda", STUD, 2),
        ("tda", RAZZ, 2),
        ("wsop-tournament", STUD, 2),
        ("wsop-tournament", STUD_8, 1),
        ("wsop-tournament", RAZZ, 1),
    ],
)
def test_tied_boards_go_by_position_or_by_the_suit_of_the_highest_card(house, game, seat):
    hand = checked_to(Street.FOURTH, boards=["Kd 7s", "7c Kh"], house=house, game=game)

    assert hand.ruling.seat == seat
    assert Rule.FIRST_TIE in hand.ruling.rules


def test_an_all_in_best_board_passes_the_lead_clockwise_not_to_the_second_best():
    hand = checked_to(Street.FOURTH, boards=["Kc Qd", "Ac Ad", "2h 7s"], stacks={2: 4})

    assert hand.ruling.seat == 3
    assert Rule.FIRST_ALL_IN in hand.ruling.rules


def test_the_seventh_card_is_down_and_changes_nothing():
    hand = checked_to(Street.SEVENTH, hands=["3c 4c Kd 9h 7s 2c Ks", "3d 4d Ad 9c 7h 2d 5s"])

    assert hand.ruling.seat == 2
    assert Rule.FIRST_SEVENTH in hand.ruling.rules


def test_a_folded_board_no_longer_leads():
    hand = checked_to(Street.FOURTH, boards=["Ac Ad", "2h 7s", "Kc Qd"])

    assert dealt(play(hand, "p1 cc, p2 cbr 10, p3 cc, p1 f"), "3c 4c").ruling.seat == 3
