from decimal import Decimal

import pytest

from tests.stud.dealer import TEN_TWENTY, checked_down, dealt, play, seated, third_street, winnings
from tests.stud.records import record
from tutor.stud.errors import MalformedError
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.pots import uncalled_bet
from tutor.stud.rake import rake_from_each, rake_set_aside
from tutor.stud.report import ruling_fields
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, STAKES, Rake, Stakes, default_rake

USUAL = Rake(each=10, take=1, cap=4)
RAKED = TEN_TWENTY.with_rake(USUAL)
FROM_THIRD = TEN_TWENTY.with_rake(Rake(10, 1, 4, from_street=3))


@pytest.mark.parametrize(("pot", "rake"), [(9, 0), (10, 1), (29, 2), (75, 4)])
def test_each_whole_step_is_raked_up_to_the_cap(pot, rake):
    assert USUAL.on(pot) == rake


@pytest.mark.parametrize(
    ("rake", "pots", "taken"),
    [
        (USUAL, [27, 14], (2, 2)),
        (USUAL, [45, 30], (4, 0)),
        (Rake(10, 3, 9), [9, 2, 8], (0, 2, 1)),
        (Rake(10, 3, 9), [9, 2], (0, 2)),
    ],
)
def test_each_pot_gives_what_it_adds_and_the_next_makes_up_for_a_small_one(rake, pots, taken):
    assert rake_from_each(rake, pots) == taken


@pytest.mark.parametrize(
    ("stakes", "rake", "rule"), [(RAKED, 0, Rule.RAKE_EARLY_END), (FROM_THIRD, 2, Rule.RAKE_AMOUNT)]
)
def test_a_hand_that_ends_on_third_street_pays_only_a_rake_from_third(stakes, rake, rule):
    hand = play(third_street("2c 9d Kh", stakes=stakes), "p1 pb, p2 cbr 10, p3 cbr 20, p1 f, p2 f")

    assert (hand.ruling.rake, winnings(hand), uncalled_bet(hand)) == (rake, [0, 0, 26 - rake], {3: 10})
    assert rule in hand.ruling.rules


def test_nothing_is_due_until_third_street_is_dealt():
    hand = seated(3, stakes=Stakes(10, 3, 10, 20, rake=FROM_THIRD.rake))

    assert hand.ruling.rake == play(hand, "d dh p1 AsAd2c").ruling.rake == 0


def test_the_rake_is_due_once_fourth_street_is_next_and_grows_with_the_pot():
    third = play(third_street("2c 9d Kh", stakes=RAKED), "p1 pb, p2 cc, p3 cc")
    betting = play(dealt(third, "3d 4h 5s"), "p3 cbr 10, p1 cc")
    fourth = play(betting, "p2 f")

    assert (third.ruling.rake, fourth.ruling.rake) == (1, 3)
    assert [rake_set_aside(hand) for hand in (third, betting, fourth)] == [0, 1, 1]
    assert [pot.amount for pot in fourth.ruling.pots] == [32]


def test_the_rake_can_make_an_odd_chip():
    hand = checked_down(["As Kd 9c 7h 5s 3d 2c", "Ah Kc 9d 7s 5h 3c 2d", "Qs Jd 8c 6h 4s 3h 2h"], stakes=RAKED)

    assert winnings(hand) == [6, 5, 0]
    assert Rule.RAKE_BEFORE_SPLIT in hand.ruling.rules


def test_the_default_rakes():
    def written(stakes):
        return " ".join(map(str, (stakes.raked().written_rake() or {}).values()))

    assert [written(stakes) for stakes in STAKES.values()] == ["2.5 0.25 2 4", *["10 1 4 4"] * 6, "", ""]
    assert {written(stakes) for stakes in SPREADS.values()} == {"10 1 4 4"}
    assert default_rake(Stakes(1, 2, 4, 8)) is None


def test_a_rake_in_parts_of_a_unit_stays_exact():
    rake = "{ each = 2.50, take = 0.25, cap = 2, from_street = 3 }"
    hand = read_hand(record("p1 pb", "p2 cc", "p3 f", _rake=rake, _chip="0.25"))

    assert ruling_fields(hand)["rake"] == Decimal("0.75")
    assert read_hand(write_hand(hand)) == hand


@pytest.mark.parametrize(
    ("rake", "reason"),
    [
        ("4", "Expected each, take and cap in braces, but found 4.$"),
        ("{ each = 10, take = 1 }", "Field cap: Expected an amount above 0.$"),
        ("{ each = 0, take = 1, cap = 4 }", "Field each: Expected an amount above 0.$"),
        ("{ each = 10, take = -1, cap = 4 }", "Field take: Expected an amount from 0"),
        ("{ each = 10, take = 1, cap = inf }", "Field cap: Expected an amount from 0"),
        ("{ each = 10, take = true, cap = 4 }", "Field take: Expected a number"),
        ("{ each = 10, take = 10, cap = 4 }", "Field take: Expected less than .*each..$"),
        ("{ each = 10, take = 1, cap = 4, from_street = 5 }", "Field from_street: Expected 3 or 4, but found 5.$"),
        ("{ each = 10, take = 1, cap = 4, from_street = 4.0 }", "Field from_street: Expected 3 or 4"),
        ("{ each = 10, take = 1, cap = 4, from = 3 }", "Expected each, take, cap or from_street, but found 'from'.$"),
        ("{ each = 10, take = 0.5, cap = 4 }", "Field take: Expected a multiple of .* in the field _chip.$"),
    ],
)
def test_a_bad_rake_is_refused_with_its_field_and_reason(rake, reason):
    with pytest.raises(MalformedError, match=f"^Field _rake: {reason}"):
        read_hand(record(_rake=rake))


def test_a_rake_that_does_not_suit_the_given_chip_does_not_ask_for_one():
    with pytest.raises(MalformedError, match=r"smallest chip, 1, but found 0\.5\.$"):
        read_hand(record(_rake="{ each = 10, take = 0.5, cap = 4 }", _chip="1"))
