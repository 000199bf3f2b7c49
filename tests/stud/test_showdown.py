import pytest

from tests.stud.dealer import checked_down, checked_to, play, recorded, winnings
from tutor.stud.errors import IllegalError
from tutor.stud.games import Street
from tutor.stud.rules import Rule
from tutor.stud.rulings import Done

# Seat 2 has the best board, and seat 1 the best hand.
HANDS = ["Ac Ad 2c 7d 9h Jc Ah", "3c 4d Kc Kd 8h 6s Ts", "Qc Qd 3d 5h 8s Td Qh"]


def seventh_street(**table):
    return checked_to(Street.SEVENTH, hands=HANDS, **table)


@pytest.mark.parametrize(("shows_first", "order"), [("last-aggressor", (3, 1, 2)), ("caller", (1, 2, 3))])
def test_after_a_raise_the_showdown_starts_from_the_raiser(shows_first, order):
    hand = play(seventh_street(shows_first=shows_first), "p2 cbr 20, p3 cbr 40, p1 cc, p2 cc")

    assert hand.ruling.order == order
    assert Rule.SHOWDOWN_AFTER_BET in hand.ruling.rules


def test_an_all_in_too_short_to_count_still_shows_first():
    assert play(seventh_street(stacks={3: 26}), "p2 cbr 20, p3 cbr 22, p1 cc, p2 cc").ruling.order == (3, 1, 2)


def test_with_no_bet_the_best_board_shows_first():
    hand = checked_down(HANDS)

    assert hand.ruling.order == (2, 3, 1)
    assert Rule.SHOWDOWN_CHECKED in hand.ruling.rules


def test_the_best_board_shows_first_even_if_it_is_all_in():
    assert checked_down(HANDS, stacks={2: 4}).ruling.order == (2, 3, 1)


def test_if_the_best_board_folds_with_no_bet_the_best_that_is_left_shows_first():
    hand = checked_to(Street.SEVENTH, boards=["Ac Ad 2c 3c", "Qc 5d 8h Ts", "Kc 4d 7h 9s"])

    assert play(hand, "p1 f, p2 cc, p3 cc").ruling.order == (3, 2)


def test_the_side_pot_shows_before_the_main_pot():
    hand = play(seventh_street(stacks={3: 4}), "p2 cbr 20, p1 cc")

    assert hand.ruling.order == (2, 1, 3)
    assert Rule.SHOWDOWN_SIDE_POTS in hand.ruling.rules


def test_a_pot_that_only_one_player_can_win_does_not_affect_the_order():
    sixth = checked_to(Street.SIXTH, hands=HANDS, stacks={2: 4})

    hand = play(sixth, "p3 cbr 20, p1 cc, d dh p1 Ah, d dh p2 Ts, d dh p3 Qh, p3 cbr 20, p1 f")
    assert hand.ruling.order == (3, 2)

    hand = play(sixth, "p3 cbr 20, p1 cc, d dh p1 Ah, d dh p2 Ts, d dh p3 Qh, p3 cc, p1 f")
    assert hand.ruling.order == (2, 3)


def test_each_pot_is_settled_on_its_own():
    hand = play(seventh_street(stacks={1: 4}), "p2 cbr 20, p3 cc")

    assert winnings(hand) == [12, 0, 40]
    assert Rule.POT_AWARD_ORDER in hand.ruling.rules


def test_in_a_tournament_an_all_in_turns_every_hand_up_and_nobody_may_muck():
    hand = checked_down(HANDS, stacks={2: 4}, house="tda")

    assert hand.ruling.all_face_up
    assert Rule.SHOWDOWN_ALL_IN in hand.ruling.rules
    with pytest.raises(IllegalError, match="Nobody may muck"):
        play(hand, "p1 sm")
    assert recorded(hand, "p1 sm").ruling.order == (2, 3)


def test_hands_stay_down_in_a_cash_game_or_when_nobody_is_all_in():
    assert not checked_down(HANDS, stacks={2: 4}).ruling.all_face_up
    assert not checked_down(HANDS, house="tda").ruling.all_face_up


def test_a_mucked_hand_cannot_win():
    assert winnings(play(checked_down(HANDS), "p2 sm -, p3 sm -, p1 sm")) == [0, 0, 12]


def test_the_last_live_hand_wins_without_showing():
    hand = play(checked_down(HANDS), "p3 sm, p1 sm")

    assert isinstance(hand.ruling, Done)
    assert hand.ruling.stacks == (496, 508, 496)
    assert Rule.SHOWDOWN_CARDS_SPEAK in hand.ruling.rules


def test_a_hand_that_is_face_up_wins_even_if_its_owner_gives_up():
    assert winnings(play(checked_down(HANDS), "p1 sm -, p1 sm, p2 sm -, p3 sm -")) == [12, 0, 0]


def test_the_last_hand_in_a_side_pot_keeps_it_when_it_mucks_against_the_all_in():
    hand = play(seventh_street(stacks={1: 4}), "p2 cbr 20, p3 cc, p3 sm, p2 sm")

    assert winnings(hand) == [12, 40, 0]


def test_nobody_shows_while_a_bet_is_possible():
    with pytest.raises(IllegalError, match="Expected p2 to act"):
        recorded(seventh_street(), "p1 sm -")
