import pytest

from tests.stud.dealer import before_seventh, checked_down, checked_round, dealt, play, recorded, seated, third_street
from tutor.stud.cards_due import burn_is_due, goes_face_up
from tutor.stud.errors import IllegalError, MalformedError
from tutor.stud.games import Street
from tutor.stud.games.stud import STUD
from tutor.stud.pots import Pot
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES, Stakes


def test_a_hand_has_five_betting_rounds_and_no_community_card():
    hand = checked_down(["As Ks 2c 7d 9h Jc 3s", "Ad Kd 4c 8d Th Qc 5s"])

    assert {before.street for before, _, _ in hand.steps() if before.turn} == set(Street)
    assert hand.community == ()


def test_the_antes_are_in_the_pot_before_the_first_card():
    hand = seated(3)

    assert hand.ruling.pots == (Pot(3, (1, 2, 3)),)
    assert Rule.ANTE_POST in hand.ruling.rules


def test_a_small_game_may_have_no_ante():
    hand = play(third_street("2c 9d Kh", stakes=STAKES["2/4"]), "p1 pb, p2 cc, p3 f")

    assert hand.ruling.pots == (Pot(2, (1, 2)),)


def test_the_ante_does_not_count_towards_a_call():
    hand = play(third_street("2c 9d Kh"), "p1 pb")

    assert hand.ruling.call == 3
    assert Rule.ANTE_DEAD in hand.ruling.rules


def test_a_short_ante_wins_only_that_much_from_each_opponent():
    hand = seated(5, stakes=Stakes(10, 15, 50, 100), stacks={2: 4})

    assert hand.ruling.pots == (Pot(20, (1, 2, 3, 4, 5)), Pot(24, (1, 3, 4, 5)))
    assert Rule.ANTE_SHORT in hand.ruling.rules


def test_an_ante_that_nobody_can_match_goes_back():
    hand = seated(2, stakes=Stakes(10, 15, 50, 100), stacks={2: 4})

    assert hand.ruling.pots == (Pot(8, (1, 2)),)
    assert hand.player(1).stack == 496


@pytest.mark.parametrize("players", [1, 9])
def test_a_table_seats_two_to_eight(players):
    with pytest.raises(MalformedError, match="2 to 8 players"):
        seated(players)


def test_cards_go_from_the_dealers_left_to_all_who_have_not_folded_even_if_all_in():
    hand = play(third_street("9d Kh 2c 5s", stacks={4: 3}), "p3 pb, p4 cc, p1 f, p2 cc")

    assert hand.ruling.seats == (2, 3, 4)
    assert Rule.DEAL_ORDER in hand.ruling.rules


def test_only_a_record_may_deal_out_of_order():
    with pytest.raises(IllegalError, match="Expected a deal to p1"):
        play(seated(2), "d dh p2 AsKs2c")

    assert recorded(seated(2), "d dh p2 AsKs2c").ruling.seats == (1,)


def test_one_card_is_burned_before_each_street_after_third():
    hand = checked_round(third_street("2c 9d"))

    assert Rule.DEAL_BURN in hand.ruling.rules
    assert burn_is_due(hand)
    assert not burn_is_due(dealt(hand, "Ks"))
    assert not burn_is_due(seated(2))


def test_fourth_street_goes_up_and_seventh_goes_down():
    assert goes_face_up(checked_round(third_street("2c 9d")))
    assert not goes_face_up(before_seventh(2))


def test_two_cards_go_down_four_up_and_the_last_down():
    player = checked_down(["As Ks 2c 7d 9h Jc 3s", "Ad Kd 4c 8d Th Qc 5s"]).player(1)

    assert [place in STUD.upcard_places for place in range(7)] == [False, False, True, True, True, True, False]
    assert (str(player.board), str(player.downcards)) == ("(2c, 7d, 9h, Jc)", "(As, Ks, 3s)")
