import pytest

from tests.stud.dealer import checked_to, play, recorded, third_street
from tests.stud.records import record
from tutor.stud.errors import IllegalError, MalformedError
from tutor.stud.games import Street
from tutor.stud.phh import read_hand
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.stakes import SPREADS

ONE_TO_FIVE, TWO_TO_TEN = SPREADS["1-5"], SPREADS["2-10"]
SPREAD = {"_limit": '"spread"', "bring_in": "1", "small_bet": "1", "big_bet": "5"}


def fourth_street(**table):
    """Seat 1 leads with an open pair, and each stack has paid the bring-in of 1."""
    return checked_to(Street.FOURTH, boards=["Ac Ad", "2c 9d", "Kh 5s"], stakes=ONE_TO_FIVE, **table)


@pytest.mark.parametrize("switches", [{}, {"first_raise": "add"}])
def test_the_bring_in_is_the_streets_bet(switches):
    hand = third_street("2c 9d Kh", stakes=ONE_TO_FIVE, **switches)
    posted = play(hand, "p1 pb").ruling

    assert (hand.ruling.bring_in, hand.ruling.raise_to) == (1, (2, 3, 4, 5))
    assert (posted.call, posted.raise_to) == (1, (2, 3, 4, 5, 6))
    assert Rule.SPREAD_BRING_IN in posted.rules
    assert not {Rule.BET_COMPLETE, Rule.BET_LIMITS} & set(posted.rules)


@pytest.mark.parametrize("opening", ["p1 pb", "p1 cbr 2"])
def test_three_raises_follow_the_opener_either_way(opening):
    hand = play(third_street("2c 9d Kh", stakes=ONE_TO_FIVE), f"{opening}, p2 cbr 5, p3 cbr 10")

    assert hand.ruling.raise_to == (15,)
    assert play(hand, "p1 cbr 15").ruling.raise_to == ()


def test_a_partial_bring_in_is_a_whole_bet():
    ruling = play(third_street("2c 9d Kh", stakes=TWO_TO_TEN, stacks={1: 2}), "p1 pb").ruling

    assert (ruling.call, ruling.raise_to, ruling.unsettled) == (2, tuple(range(4, 13)), frozenset())


def test_a_raise_adds_at_least_the_last_one_and_an_open_pair_changes_nothing():
    hand = fourth_street()

    assert hand.ruling.raise_to == (1, 2, 3, 4, 5)
    assert play(hand, "p1 cbr 3").ruling.raise_to == (6, 7, 8)
    assert play(hand, "p1 cbr 3, p2 cbr 7").ruling.raise_to == (11, 12)
    assert not play(hand, "p1 f").ruling.unsettled


@pytest.mark.parametrize(("all_in", "raises", "reopened"), [(4, (6, 7, 8), False), (5, (8, 9, 10), True)])
def test_an_all_in_for_less_than_the_least_counts_from_half_of_it_and_is_unsettled(all_in, raises, reopened):
    hand = play(fourth_street(stacks={2: all_in + 1}), f"p1 cbr 3, p2 cbr {all_in}")

    assert (hand.ruling.call, hand.ruling.raise_to) == (all_in, raises)
    assert hand.ruling.unsettled == {Unsettled.ALL_IN_BELOW_THE_SPREAD}
    assert bool(play(hand, "p3 cc").ruling.raise_to) == reopened


@pytest.mark.parametrize(
    ("chips", "raises", "unsettled"),
    [(3, (), False), (4, (4,), True), (5, (5,), True), (6, (6,), False), (7, (6, 7), False)],
)
def test_such_an_all_in_is_unsettled_as_soon_as_it_is_offered(chips, raises, unsettled):
    ruling = play(fourth_street(stacks={2: chips + 1}), "p1 cbr 3").ruling

    assert ruling.raise_to == raises
    assert ruling.unsettled == ({Unsettled.ALL_IN_BELOW_THE_SPREAD} if unsettled else set())


def test_a_recorded_raise_to_what_the_opponent_can_call_is_the_least_raise():
    hand = recorded(fourth_street(stacks={1: 5}), "p1 cbr 3, p2 f, p3 cbr 4")

    assert hand.round.to_match == 6


def test_a_wrong_amount_is_refused_with_the_ends_of_the_spread():
    with pytest.raises(IllegalError, match=r"p2 cannot bet or raise to 5\. Expected 6 to 8\."):
        play(fourth_street(), "p1 cbr 3, p2 cbr 5")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"_limit": '"pot"'}, "Field _limit: Expected fixed or spread, but found 'pot'.$"),
        ({"_limit": "[1]"}, "Field _limit: Expected fixed or spread"),
        ({"_limit": '"fixed"'}, "Expected 0 < bring_in < small_bet < big_bet, but found 1, 1 and 5.$"),
        ({"small_bet": "2"}, "bring_in = small_bet < big_bet at spread limit, but found 1, 2 and 5.$"),
        ({"big_bet": "1"}, "bring_in = small_bet < big_bet at spread limit, but found 1, 1 and 1.$"),
        ({"big_bet": "101", "_chip": "1"}, "Field big_bet: Expected at most 100 chips of 1 .* found 101.$"),
        ({"big_bet": "101"}, "Field big_bet: .* in the field _chip.$"),
        ({"bring_in": "0.5", "small_bet": "0.5"}, "100 chips of 0.01 .* in the field _chip.$"),
    ],
)
def test_a_bad_spread_is_refused_with_its_field_and_reason(fields, reason):
    with pytest.raises(MalformedError, match=reason):
        read_hand(record(**SPREAD | fields))


def test_a_spread_that_does_not_say_so_is_told_how_to():
    fields = {name: value for name, value in SPREAD.items() if name != "_limit"}

    with pytest.raises(MalformedError, match=r'found 1, 1 and 5\. For spread limit, add _limit = "spread"\.$'):
        read_hand(record(**fields))


def test_the_widest_spread_is_a_hundred_chips():
    assert len(read_hand(record("p1 pb", **SPREAD | {"big_bet": "100"})).ruling.raise_to) == 100
