from tests.stud.dealer import checked_to, play, third_street
from tutor.stud.games import Street
from tutor.stud.pots import Pot
from tutor.stud.rules import Rule
from tutor.stud.stakes import Stakes


def fifth_street(**left):
    """Seat 1 leads and a bet is 20. `p2=28` leaves seat 2 with 28 for this street."""
    stacks = {int(player[1:]): chips + 4 for player, chips in left.items()}
    return checked_to(Street.FIFTH, boards=["As Kd 9c", "2c 7d Jh", "3d 8h Qs", "4h 6s Tc"], stacks=stacks)


def test_an_all_in_under_half_a_bet_must_be_matched_but_moves_no_level():
    hand = play(fifth_street(p2=28), "p1 cbr 20, p2 cbr 28")

    assert (hand.ruling.call, hand.ruling.raise_to) == (28, (40,))
    assert Rule.ALL_IN_UNDER_HALF in hand.ruling.rules


def test_an_all_in_under_half_a_bet_uses_no_raise():
    hand = play(fifth_street(p2=28), "p1 cbr 20, p2 cbr 28, p3 cbr 40, p4 cbr 60")

    assert hand.ruling.raise_to == (80,)


def test_a_raise_goes_on_top_of_an_all_in_of_exactly_half_a_bet():
    hand = play(fifth_street(p1=10), "p1 cbr 10")

    assert (hand.ruling.call, hand.ruling.raise_to) == (10, (30,))
    assert Rule.ALL_IN_HALF_OR_MORE in hand.ruling.rules


def test_an_all_in_of_half_a_bet_counts_towards_the_cap():
    hand = play(fifth_street(p2=30), "p1 cbr 20, p2 cbr 30, p3 cbr 50, p4 cbr 70")

    assert hand.ruling.raise_to == ()


def test_the_bettor_may_only_call_an_all_in_under_half_a_bet():
    hand = play(fifth_street(p2=29), "p1 cbr 20, p2 cbr 29, p3 cc, p4 cc")

    assert (hand.ruling.call, hand.ruling.raise_to) == (9, ())
    assert Rule.ALL_IN_REOPENS in hand.ruling.rules


def test_a_check_is_an_action_that_a_short_all_in_does_not_reopen():
    assert play(fifth_street(p2=9), "p1 cc, p2 cbr 9, p3 cc, p4 cc").ruling.raise_to == ()


def test_so_is_the_bring_in():
    assert play(third_street("2c 9d Kh", stacks={2: 5}), "p1 pb, p2 cbr 4, p3 cc").ruling.raise_to == ()


def test_short_all_ins_add_up():
    hand = play(fifth_street(p2=26, p3=32), "p1 cbr 20, p2 cbr 26, p3 cbr 32, p4 cc")

    assert (hand.ruling.call, hand.ruling.raise_to) == (12, (52,))


def test_a_full_wager_reopens_even_for_a_player_who_faces_little():
    hand = play(third_street("2c 9d", stakes=Stakes(ante=1, bring_in=8, small_bet=10, big_bet=20)), "p1 pb, p2 cbr 10")

    assert (hand.ruling.call, hand.ruling.raise_to) == (2, (20,))


def test_an_all_in_that_counts_does_not_reopen_for_a_player_who_faces_little():
    hand = play(fifth_street(p1=9, p3=12), "p1 cbr 9, p2 cc, p3 cbr 12")
    assert hand.ruling.raise_to == (32,)

    hand = play(hand, "p4 cc")

    assert (hand.ruling.seat, hand.ruling.call, hand.ruling.raise_to) == (2, 3, ())


def test_a_call_for_less_changes_nothing_for_the_others():
    hand = play(fifth_street(p2=7), "p1 cbr 20")
    assert (hand.ruling.call, hand.ruling.raise_to) == (7, ())

    hand = play(hand, "p2 cc")

    assert (hand.ruling.call, hand.ruling.raise_to) == (20, (40,))
    assert Rule.ALL_IN_CALL_FOR_LESS in hand.ruling.rules


def test_each_all_in_closes_a_pot_and_folded_chips_stay_in_those_they_reached():
    hand = play(fifth_street(p2=7, p3=27), "p1 cbr 20, p2 cc, p3 cbr 27, p4 cbr 40, p1 f")

    assert hand.ruling.pots == (Pot(44, (2, 3, 4)), Pot(53, (3, 4)))
    assert Rule.POT_SIDE in hand.ruling.rules


def test_equal_all_ins_share_one_pot():
    hand = play(fifth_street(p2=7, p3=7), "p1 cbr 20, p2 cc, p3 cc, p4 cc")

    assert hand.ruling.pots == (Pot(44, (1, 2, 3, 4)), Pot(26, (1, 4)))
