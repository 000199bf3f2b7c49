import pytest

from tests.stud.dealer import FIVE_TEN, checked_to, dealt, play, third_street
from tutor.stud.errors import IllegalError
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.pots import Pot
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToDeal

SEAT_1_LEADS = ["As Kd 9c 4h", "2c 7d Jh 5s", "3d 8h Qs 6c"]
THREE_RAISES = "p1 cbr 20, p2 cbr 40, p3 cbr 60, p1 cbr 80"
THREE_RAISES_HEADS_UP = "p1 cbr 20, p2 cbr 40, p1 cbr 60, p2 cbr 80"


def fifth_street(players=3, **table):
    return checked_to(Street.FIFTH, boards=SEAT_1_LEADS[:players], **table)


def eights_showing(**table):
    return checked_to(Street.FOURTH, boards=["8c 8d", "2c Kd", "5h Qs"], stakes=FIVE_TEN, **table)


@pytest.mark.parametrize(("street", "bet"), [(4, 10), (5, 20), (6, 20), (7, 20)])
def test_bets_are_small_on_fourth_street_and_big_from_fifth(street, bet):
    hand = checked_to(street, boards=SEAT_1_LEADS)

    assert (hand.ruling.call, hand.ruling.raise_to) == (0, (bet,))
    assert Rule.BET_LIMITS in hand.ruling.rules


def test_a_player_may_check_and_then_raise():
    assert play(fifth_street(), "p1 cc, p2 cbr 20, p3 cc").ruling.raise_to == (40,)


def test_the_round_ends_when_everyone_has_acted_and_matched():
    hand = play(fifth_street(), "p1 cc, p2 cbr 20, p3 cc")
    assert hand.ruling.seat == 1

    hand = play(hand, "p1 cc")

    assert isinstance(hand.ruling, ToDeal)
    assert Rule.BET_ROUND_ENDS in hand.ruling.rules


def test_there_is_no_raise_that_nobody_could_answer():
    hand = play(fifth_street(2, stacks={1: 24}), "p1 cbr 20")

    assert (hand.ruling.call, hand.ruling.raise_to) == (20, ())


def test_unmatched_chips_go_back_and_the_last_stack_bets_no_more():
    hand = play(fifth_street(2, stacks={2: 16}), "p1 cbr 20, p2 cc")

    assert hand.ruling.pots == (Pot(32, (1, 2)),)
    assert hand.player(1).stack == 484
    assert dealt(hand, "4h 5s").ruling.street == Street.SEVENTH


def test_a_bet_that_nobody_calls_goes_back():
    hand = play(fifth_street(2), "p1 cbr 20, p2 f")

    assert hand.ruling.stacks == (504, 496)
    assert Rule.BET_ROUND_ENDS in hand.ruling.rules


@pytest.mark.parametrize(("first_raise", "first", "second"), [("complete", 5, 10), ("add", 7, 12)])
def test_the_first_increase_over_the_bring_in(first_raise, first, second):
    hand = play(third_street("2c 9d Kh", stakes=FIVE_TEN, first_raise=first_raise), "p1 pb")

    assert hand.ruling.raise_to == (first,)
    assert Rule.BET_COMPLETE in hand.ruling.rules
    assert play(hand, f"p2 cbr {first}").ruling.raise_to == (second,)


def test_the_completion_is_not_one_of_the_three_raises():
    hand = play(third_street("2c 9d Kh"), "p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30")
    assert hand.ruling.raise_to == (40,)

    hand = play(hand, "p2 cbr 40")

    assert hand.ruling.raise_to == ()
    assert Rule.BET_CAP in hand.ruling.rules


def test_the_wsop_allows_a_fourth_raise():
    assert play(fifth_street(house="wsop-cash"), THREE_RAISES).ruling.raise_to == (100,)


def test_after_the_cap_not_even_a_short_all_in_may_raise():
    with pytest.raises(IllegalError, match="capped"):
        play(fifth_street(stacks={2: 89}), f"{THREE_RAISES}, p2 cbr 85")


@pytest.mark.parametrize(
    ("cap_lifted", "raise_to"), [("two-players-left", (100,)), ("street-starts-heads-up", ()), ("never", ())]
)
def test_the_cap_when_the_third_player_folds_before_it(cap_lifted, raise_to):
    hand = play(fifth_street(cap_lifted=cap_lifted), "p1 cbr 20, p2 cbr 40, p3 f, p1 cbr 60, p2 cbr 80")

    assert hand.ruling.raise_to == raise_to
    assert Rule.BET_CAP_LIFTED in hand.ruling.rules


@pytest.mark.parametrize(("cap_lifted", "raise_to"), [("street-starts-heads-up", (100,)), ("never", ())])
def test_the_cap_when_the_street_starts_with_two_stacks_and_an_all_in(cap_lifted, raise_to):
    hand = play(fifth_street(stacks={3: 4}, cap_lifted=cap_lifted), THREE_RAISES_HEADS_UP)

    assert hand.ruling.raise_to == raise_to


def test_a_fold_after_the_cap_does_not_lift_it():
    assert play(fifth_street(), f"{THREE_RAISES}, p2 f").ruling.raise_to == ()


def test_a_player_who_caps_it_all_in_counts_as_one_of_the_three():
    assert play(fifth_street(stacks={1: 84}), THREE_RAISES).ruling.raise_to == ()


@pytest.mark.parametrize(
    ("open_pair", "holder", "others"),
    [("pair-holder", (5, 10), (5,)), ("anyone", (5, 10), (5, 10)), ("nobody", (5,), (5,))],
)
def test_who_may_bet_big_on_an_open_pair(open_pair, holder, others):
    hand = eights_showing(open_pair=open_pair)

    assert hand.ruling.raise_to == holder
    assert play(hand, "p1 cc").ruling.raise_to == others
    assert Rule.OPEN_PAIR_WHO in hand.ruling.rules


def test_a_pair_in_the_hole_gives_no_choice():
    assert checked_to(Street.FOURTH, hands=["8c 8d 8h As", "3c 4c 2c Kd"], house="roberts").ruling.raise_to == (10,)


def test_after_a_big_raise_every_raise_is_big():
    hand = play(eights_showing(house="roberts"), "p1 cbr 5")
    assert hand.ruling.raise_to == (10, 15)

    hand = play(hand, "p2 cbr 15")

    assert hand.ruling.raise_to == (25,)
    assert Rule.OPEN_PAIR_RAISES in hand.ruling.rules


def test_the_pairs_big_bet_binds_players_without_a_pair():
    assert play(eights_showing(), "p1 cbr 10").ruling.raise_to == (20,)


def test_either_size_counts_once_towards_the_cap():
    hand = play(eights_showing(house="roberts"), "p1 cbr 10, p2 cbr 20, p3 cbr 30")

    assert hand.ruling.raise_to == (40,)
    assert play(hand, "p1 cbr 40").ruling.raise_to == ()


def test_an_all_in_between_the_two_sizes_forces_nothing():
    hand = eights_showing(house="roberts", stacks={1: 11})

    assert hand.ruling.raise_to == (5, 8)
    assert play(hand, "p1 cbr 8").ruling.raise_to == (13, 18)


@pytest.mark.parametrize("game", [STUD_8, RAZZ])
def test_an_open_pair_changes_nothing_in_the_low_games(game):
    hand = eights_showing(game=game, house="roberts")

    assert hand.ruling.raise_to == (5,)
    assert Rule.OPEN_PAIR_HIGH_ONLY in hand.ruling.rules
