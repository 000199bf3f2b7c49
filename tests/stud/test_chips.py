from decimal import Decimal

import pytest

from tutor.stud.chips import USUAL, ChipSet, Stack, as_played, chip_set_for, cut, made_of
from tutor.stud.errors import MalformedError
from tutor.stud.stakes import STAKES, Stakes

CHIP = {f"{chip.value:f}": chip for chip in USUAL.chips}


def values(chip_set):
    return " ".join(value for value, _ in chip_set.written())


@pytest.mark.parametrize(
    ("limit", "used"),
    [
        ("1/2", "0.25 0.5 1 5 25"),
        ("5/10", "0.5 1 5 25 100"),
        ("10/20", "1 5 25 100 500"),
        ("50/100", "5 25 100 500 1000"),
        ("400/800", "20 100 500 1000 5000"),
    ],
)
def test_a_table_uses_its_smallest_chip_and_the_next_four_multiples(limit, used):
    assert values(chip_set_for(STAKES[limit])) == used


def test_no_set_suits_cents_or_a_final_table_counted_in_ones():
    assert chip_set_for(Stakes(4, 10, 40, 80, Decimal("0.01"))) is None
    assert chip_set_for(Stakes(50_000, 75_000, 250_000, 500_000)) is None


def test_a_class_plays_with_its_own_chips_where_it_has_the_smallest():
    own = ChipSet.read([["10", "pink"], ["1", "blue"], ["2.50", "grey"], ["5", ""]])

    assert chip_set_for(STAKES["10/20"], own).written() == [["1", "blue"], ["5", "red"], ["10", "pink"]]
    assert chip_set_for(STAKES["1/2"], own) == chip_set_for(STAKES["1/2"])
    assert ChipSet.read(own.written()) == own


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ([], "at least one"),
        ("red", "a list of chips"),
        ([["1"]], "value and colour"),
        ([["0", "red"]], "above 0"),
        ([["-1", "red"]], "from 0 to"),
        ([["NaN", "red"]], "from 0 to"),
        ([["five", "red"]], "a number"),
        ([["1", "red"], ["1.0", "blue"]], "given twice"),
        ([["1", "red"], ["5", ""]], "same colour"),
        ([["2", ""]], "no usual colour"),
        ([["2", "tartan"]], "not a chip's colour"),
        ([["1", "red"]] * 12, "at most 11"),
    ],
)
def test_a_bad_chip_set_is_refused_with_the_reason(written, reason):
    with pytest.raises(MalformedError) as refusal:
        ChipSet.read(written)

    assert reason in str(refusal.value)


def test_two_full_stacks_of_fives_three_greens_and_two_ones_are_277():
    pile = [Stack(CHIP["25"], 3), Stack(CHIP["5"], 40), Stack(CHIP["1"], 2)]

    assert chip_set_for(STAKES["10/20"]).amount(pile) == 277


def test_stacks_are_cut_into_fives_but_quarters_halves_greens_and_purples_into_fours():
    assert [value for value, chip in CHIP.items() if chip.cut_size == 4] == ["0.25", "0.5", "25", "500"]
    assert cut(Stack(CHIP["5"], 33)).heights == (20, 5, 5, 3)
    assert cut(Stack(CHIP["25"], 12)).heights == (4, 4, 4)


@pytest.mark.parametrize("stakes", STAKES.values(), ids=list(STAKES))
def test_a_pile_holds_its_amount(stakes):
    chips = chip_set_for(stakes)
    for amount in range(0, 700, 7):
        for pile in (made_of(amount, chips), as_played(amount, chips, stakes)):
            assert chips.amount(pile) == amount
            assert all(height > 0 for _, height in pile)


def test_a_players_stack_is_mostly_the_chip_that_the_game_is_played_with():
    stakes = STAKES["10/20"]

    assert as_played(202, chip_set_for(stakes), stakes) == ((CHIP["100"], 1), (CHIP["5"], 20), (CHIP["1"], 2))
