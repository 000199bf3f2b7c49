"""What card rooms' records do that a dealer's own procedure does not."""

import pytest

from tests.stud.dealer import checked_round, checked_to, play, recorded, seated, third_street, winnings
from tutor.stud.errors import IllegalError
from tutor.stud.games import Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.pots import Pot
from tutor.stud.rulings import Done, ToShow

BOARDS = ["Ac Ad 7s 8c", "Kh 9h 5h 3d"]


def showdown():
    return checked_round(checked_to(Street.SEVENTH, boards=BOARDS))


def test_the_known_cards_decide_who_opens_but_an_unseen_upcard_may():
    hand = third_street("9d ?? 4s")

    assert hand.ruling.seat == 3
    assert recorded(hand, "p2 pb").ruling.seat == 3
    with pytest.raises(IllegalError, match="Expected p3 to act"):
        recorded(hand, "p1 pb")


def test_an_unseen_upcard_that_opens_may_not_fold():
    with pytest.raises(IllegalError, match="p2 may not fold"):
        recorded(third_street("9d ?? 4s"), "p2 f")


@pytest.mark.parametrize("upcards", ["?? 4s 9d Kh", "?? ?? 9d 4s"])
def test_a_fold_may_come_first_if_the_all_in_before_it_has_an_unseen_upcard(upcards):
    hand = recorded(third_street(upcards, stacks={1: 1}), "p2 f")

    assert (hand.ruling.seat, hand.ruling.fold, hand.ruling.bring_in) == (3, True, 3)


def test_an_unseen_card_may_spoil_the_best_razz_board():
    hand = checked_to(Street.FOURTH, boards=["2c ??", "9d 8s", "7h 6s"], game=RAZZ)

    assert hand.ruling.seat == 1
    assert recorded(hand, "p3 cbr 10").ruling.call == 10
    with pytest.raises(IllegalError, match="Expected p1 to act"):
        recorded(hand, "p2 cbr 10")


def test_an_unseen_card_cannot_spoil_the_best_high_board():
    with pytest.raises(IllegalError, match="Expected p1 to act"):
        recorded(checked_to(Street.FOURTH, boards=["Ac ??", "Kd Qs"]), "p2 cc")


def test_a_big_bet_on_fourth_street_shows_that_an_unseen_card_paired():
    hand = recorded(checked_to(Street.FOURTH, boards=["8c ??", "Kd Qs"]), "p1 cbr 20")

    assert hand.ruling.raise_to == (40,)


def test_a_raise_may_be_written_as_only_what_the_opponent_can_call():
    hand = play(checked_to(Street.FIFTH, boards=BOARDS, stacks={1: 31}), "p1 cbr 20")

    assert recorded(hand, "p2 cbr 27, p1 cc").ruling.pots == (Pot(62, (1, 2)),)
    with pytest.raises(IllegalError, match="Expected 40"):
        recorded(hand, "p2 cbr 26")


def test_the_stacks_are_unknown_until_the_unseen_cards_are_shown():
    assert showdown().ruling.stacks is None
    assert winnings(recorded(showdown(), "p2 sm 2h4hKh9h5h3dQc, p1 sm 2c4cAcAd7s8cJd")) == [0, 8]


def test_a_hand_may_be_shown_in_any_order_of_cards():
    hand = recorded(showdown(), "p2 sm KhQc9h5h4h3d2h")

    assert hand.player(2).board == showdown().player(2).board
    assert None not in hand.player(2).cards


@pytest.mark.parametrize(
    ("shown", "fault"),
    [("2h4hKs9h5h3dQc", "not p2's cards"), ("2h4hKh9h5h3d", "not p2's cards"), ("2hAcKh9h5h3dQc", "Ac appears twice")],
)
def test_the_cards_shown_must_be_the_players_own(shown, fault):
    with pytest.raises(IllegalError, match=fault):
        recorded(showdown(), f"p2 sm {shown}")


def test_a_hand_that_was_never_fully_seen_can_still_be_mucked():
    assert winnings(recorded(showdown(), "p1 sm -, p1 sm")) == [0, 8]


def test_after_an_all_in_hands_are_shown_in_the_middle_and_again_at_the_end():
    hand = play(checked_to(Street.SIXTH, boards=BOARDS, stacks={2: 24}), "p1 cbr 20, p2 cc")

    hand = recorded(hand, "p2 sm 2h4hKh9h5h3d, p1 sm 2c4cAcAd7s8c, d dh p1 Jd, d dh p2 Qc")
    assert isinstance(hand.ruling, ToShow)

    hand = recorded(hand, "p2 sm -, p1 sm -")
    assert isinstance(hand.ruling, Done)
    assert hand.ruling.stacks == (476, 48)


ROUND_THE_TABLE = [
    f"d dh p{seat} {card}"
    for cards in ("As Kh 7c", "Ad ?? 8d", "2c 9s Qh")
    for seat, card in enumerate(cards.split(), 1)
]


def test_third_street_dealt_one_card_an_action_is_the_same_hand():
    by_the_card = recorded(seated(3), ", ".join([*ROUND_THE_TABLE, "p1 pb"]))
    by_the_player = recorded(seated(3), "d dh p1 AsAd2c, d dh p2 Kh??9s, d dh p3 7c8dQh, p1 pb")

    assert (by_the_card, by_the_card.actions) == (by_the_player, by_the_player.actions)


@pytest.mark.parametrize("count", range(1, 9))
def test_a_record_may_stop_part_of_the_way_round(count):
    hand = recorded(seated(3), ", ".join(ROUND_THE_TABLE[:count]))

    assert (hand.ruling.street, hand.ruling.seats[0]) == (3, count % 3 + 1)
    assert read_hand(write_hand(hand)) == hand
    with pytest.raises(IllegalError, match="Expected a deal"):
        recorded(hand, "p1 pb")


@pytest.mark.parametrize("deals", ["d dh p1 As, d dh p1 Ad2c3c", "d dh p1 AsAd, d dh p1 2c, d dh p1 3c"])
def test_nobody_gets_a_fourth_card_on_third_street(deals):
    with pytest.raises(IllegalError):
        recorded(seated(3), deals)
