"""Records in which the antes differ, such as one player's ante for the whole table."""

import json

import pytest

from tests.stud.records import record
from tutor.stud.errors import MalformedError
from tutor.stud.phh import read_document, read_hand, read_record, write_hand
from tutor.stud.pots import Pot

HEADS_UP = {"starting_stacks": "[200, 200]", "actions": "[]"}
# Seat 1 is all-in for the bring-in, and seat 3 has anted for the table.
SHORT_SEAT = ("p1 pb", "p2 cbr 10", "p3 cc")
TABLE_ANTE = {"antes": "[0, 0, 5]", "starting_stacks": "[3, 200, 200]"}


def as_first_release_wrote(antes, stacks, actions=()):
    return (
        f'variant = "F7S"\nante_trimming_status = true\nantes = {antes}\nbring_in = 3\nsmall_bet = 10\nbig_bet = 20\n'
        f'starting_stacks = {stacks}\nactions = {json.dumps(list(actions))}\n_rules = "classic"\n_chip = 1\n'
    )


def stacks(hand):
    return [player.stack for player in hand.players]


def test_heads_up_the_antes_are_listed_in_reverse():
    hand = read_hand(record(antes="[0, 5]", **HEADS_UP))

    assert stacks(hand) == [195, 200]
    assert read_document(write_hand(hand))["antes"] == [0, 5]


@pytest.mark.parametrize("flag", [None, "false"])
def test_without_the_flag_a_table_ante_lies_in_the_main_pot(flag):
    hand = read_hand(record(*SHORT_SEAT, **TABLE_ANTE, ante_trimming_status=flag))

    assert hand.ruling.pots == (Pot(14, (1, 2, 3)), Pot(14, (2, 3)))
    assert read_document(write_hand(hand))["ante_trimming_status"] is False


def test_without_the_flag_nothing_goes_back_when_the_only_opponent_is_all_in_for_less():
    hand = read_hand(record(antes="[2, 5]", starting_stacks="[200, 1]", actions="[]"))

    assert (hand.ruling.pots, stacks(hand)) == ((Pot(6, (1, 2)),), [195, 0])


def test_with_the_flag_an_ante_that_nobody_matched_goes_back():
    hand = read_hand(record(*SHORT_SEAT, **TABLE_ANTE, ante_trimming_status="true"))

    assert hand.ruling.pots == (Pot(9, (1, 2, 3)), Pot(14, (2, 3)))
    assert stacks(hand) == [0, 190, 190]


def test_with_the_flag_a_smaller_ante_wins_less():
    hand = read_hand(record("p1 pb", "p2 cc", "p3 cc", antes="[1, 2, 2]", ante_trimming_status="true"))

    assert hand.ruling.pots == (Pot(12, (1, 2, 3)), Pot(2, (2, 3)))


def test_the_last_player_takes_every_ante_even_if_they_paid_none():
    hand = read_hand(record("p1 cbr 10", "p2 f", "p3 f", antes="[0, 2, 2]", ante_trimming_status="true"))

    assert hand.ruling.stacks == (204, 198, 198)


def test_a_flag_that_decides_the_pots_must_be_true_or_false():
    with pytest.raises(MalformedError, match="Field ante_trimming_status: Expected true or false"):
        read_hand(record(antes="[0, 0, 5]", ante_trimming_status='"no"'))


@pytest.mark.parametrize("flag", ["true", "false"])
@pytest.mark.parametrize("fields", [TABLE_ANTE, {"antes": "[2, 5]", **HEADS_UP}])
def test_uneven_antes_survive_being_written_and_read(fields, flag):
    hand = read_hand(record(**fields, ante_trimming_status=flag))

    assert read_hand(write_hand(hand)) == read_record(read_document(write_hand(hand))) == hand


def test_layered_antes_stay_in_the_pot_and_an_all_in_wins_only_what_it_matched():
    hand = read_hand(record(*SHORT_SEAT, **TABLE_ANTE, _layered_antes="true"))

    assert hand.ruling.pots == (Pot(9, (1, 2, 3)), Pot(19, (2, 3)))
    assert read_hand(write_hand(hand)) == hand


def test_the_order_of_the_lines_decides_nothing():
    lines = as_first_release_wrote([2, 5], [200, 100]).splitlines()

    assert stacks(read_hand("\n".join(lines))) == stacks(read_hand("\n".join(reversed(lines)))) == [198, 98]


def test_equal_antes_are_written_as_the_first_release_wrote_them():
    text = as_first_release_wrote([1, 1], [200, 100])

    assert write_hand(read_hand(text)) == text
