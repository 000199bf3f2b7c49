import pytest

from tests.stud.dealer import play, third_street
from tutor.stud.errors import IllegalError
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.pots import Pot
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToDeal


@pytest.mark.parametrize("game", [STUD, STUD_8])
def test_the_lowest_upcard_opens_and_the_ace_is_high(game):
    hand = third_street("Ac 9d 4s", game=game)

    assert hand.ruling.seat == 3
    assert Rule.BRING_IN_LOWEST in hand.ruling.rules


@pytest.mark.parametrize("action", ["p1 f", "p1 cc"])
def test_the_low_card_may_neither_fold_nor_check(action):
    with pytest.raises(IllegalError, match="bring"):
        play(third_street("2c 9d"), action)


@pytest.mark.parametrize(("upcards", "seat"), [("3s 3h 3d 3c", 4), ("3s 3d 3h", 2), ("3s 3h", 2)])
def test_equal_ranks_go_clubs_diamonds_hearts_spades(upcards, seat):
    hand = third_street(upcards)

    assert hand.ruling.seat == seat
    assert Rule.BRING_IN_SUIT in hand.ruling.rules


def test_rank_comes_before_suit():
    assert third_street("3c 2s").ruling.seat == 2


@pytest.mark.parametrize(("upcards", "seat"), [("As 9d 4c", 2), ("Kh Ks Kc", 2), ("Qs Kc", 2)])
def test_in_razz_the_highest_upcard_opens_and_the_ace_is_low(upcards, seat):
    hand = third_street(upcards, game=RAZZ)

    assert hand.ruling.seat == seat
    assert Rule.BRING_IN_RAZZ in hand.ruling.rules


def test_the_opener_may_bet_the_small_bet_but_nothing_in_between():
    hand = third_street("2c 9d Kh")

    assert (hand.ruling.bring_in, hand.ruling.call, hand.ruling.raise_to) == (3, None, (10,))
    assert Rule.BRING_IN_FULL_BET in hand.ruling.rules
    assert play(hand, "p1 cbr 10").ruling.raise_to == (20,)
    with pytest.raises(IllegalError, match="Expected 10"):
        play(hand, "p1 cbr 7")


def test_a_short_stack_may_open_all_in_for_an_amount_in_between():
    assert third_street("2c 9d Kh", stacks={1: 8}).ruling.raise_to == (7,)


def test_a_bring_in_that_is_only_called_gets_no_second_turn():
    hand = play(third_street("2c 9d Kh"), "p1 pb, p2 cc, p3 cc")

    assert isinstance(hand.ruling, ToDeal)
    assert hand.ruling.street == Street.FOURTH
    assert Rule.BRING_IN_NO_OPTION in hand.ruling.rules


def test_a_low_card_all_in_for_the_ante_passes_the_choice_clockwise():
    hand = third_street("3d 2c Kh 9s", stacks={2: 1})

    assert (hand.ruling.seat, hand.ruling.fold, hand.ruling.bring_in, hand.ruling.raise_to) == (3, True, 3, (10,))
    assert Rule.BRING_IN_ALL_IN_ANTE in hand.ruling.rules
    after_a_fold = play(hand, "p3 f").ruling
    assert (after_a_fold.seat, after_a_fold.fold, after_a_fold.bring_in) == (4, True, 3)


def test_after_a_partial_bring_in_the_others_owe_all_of_it():
    hand = third_street("2c 9d Kh", stacks={1: 3})
    assert (hand.ruling.bring_in, hand.ruling.raise_to) == (2, ())

    hand = play(hand, "p1 pb")

    assert (hand.ruling.call, hand.ruling.raise_to) == (3, (10,))
    assert Rule.BRING_IN_PARTIAL in hand.ruling.rules
    assert play(hand, "p2 cc, p3 cc").ruling.pots == (Pot(9, (1, 2, 3)), Pot(2, (2, 3)))
