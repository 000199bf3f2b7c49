from contextlib import suppress
from decimal import Decimal

import pytest
from django.utils import translation
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tutor.drills.typed import UnclearError, read_typed_amount, read_typed_chips
from tutor.drills.words.money import write_money
from tutor.stud.stakes import MAX_AMOUNT, STAKES, Stakes

bounded = settings(max_examples=200, derandomize=True, database=None, deadline=None)
FORMS = {
    "7.5": ["7,50", "7.5", "$7.50", "7,50 €", " € 7.50 ", "7,50 EUR", "US$7.50", "７．５０", "7.50\u200b", "07.50"],
    "1500": ["1500", "1 500", "1\xa0500", "1\u202f500", "1'500", "1,500.00", "1.500,00", "1500.", "1500,-"],
    "0.5": [".5", ",50", "0,500", "$.50"],
    "1234567": ["1,234,567", "1.234.567", "1 234 567 dollars"],
    "250000": ["250k", "250 K", "$250k", "250k €", "0.25m", "250 tūkst."],
    "1250000": ["1.25M", "1,25 milj.", "1250k", "1 250k"],
}


def with_chip(chip):
    return Stakes(1, 2, 4, 8, Decimal(chip))


@pytest.mark.parametrize(("typed", "amount"), [(typed, amount) for amount in FORMS for typed in FORMS[amount]])
def test_an_amount_is_read_as_people_type_it(typed, amount):
    assert read_typed_amount(typed) == Decimal(amount)


@pytest.mark.parametrize("typed", ["1,500", "1.500", "$12,000", "1500,000", "1,250k"])
def test_what_could_be_thousands_or_decimals_is_asked_again(typed):
    with pytest.raises(UnclearError, match="two things"):
        read_typed_chips(typed, with_chip("0.5"))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "$",
        ".",
        "ten",
        "-5",
        "7 50",
        "5+5",
        "1,50,0",
        "1e3",
        "NaN",
        "7²",
        "7½",
        "50¢",
        "7$50",
        "k",
        "5kk",
        "5k5",
        "9" * 15 + "k",
        "9" * 41,
    ],
)
def test_what_is_no_amount_is_asked_again(typed):
    with pytest.raises(UnclearError, match="not an amount"):
        read_typed_amount(typed)


@pytest.mark.parametrize("language", ["en", "lv"])
@pytest.mark.parametrize(
    ("typed", "stakes", "chips"),
    [
        ("250,000", Stakes(50_000, 75_000, 250_000, 500_000), 250_000),
        ("250.000", Stakes(50_000, 75_000, 250_000, 500_000), 250_000),
        ("$50,000", Stakes(50_000, 75_000, 250_000, 500_000), 50_000),
        ("250k", Stakes(50_000, 75_000, 250_000, 500_000), 250_000),
        ("1,600", STAKES["400/800"], 80),
        ("1,250", STAKES["10/20"], 1250),
    ],
)
def test_thousands_are_meant_where_decimals_do_not_suit_the_table(typed, stakes, chips, language):
    with translation.override(language):
        assert read_typed_chips(typed, stakes) == chips


def test_an_amount_that_the_chips_cannot_make_names_the_smallest():
    with pytest.raises(UnclearError, match=r"smallest is \$0\.50"):
        read_typed_chips("7.25", with_chip("0.5"), "$")


@bounded
@given(
    st.integers(0, 10**12),
    st.sampled_from(["1", "5", "0.25", "0.01", "0.125", "0.001", "0.00000001"]),
    st.sampled_from(["", "$", "€", "Kč", "R$", "₨", "¢", "EUR"]),
    st.sampled_from(["en", "lv"]),
)
@example(9, "0.125", "", "en")
@example(9, "0.125", "₨", "lv")
def test_whatever_the_table_shows_can_be_typed(chips, chip, currency, language):
    with translation.override(language):
        assert read_typed_chips(write_money(chips, with_chip(chip), currency), with_chip(chip), currency) == chips


@bounded
@given(st.text("0123456789., '$€-e²km", max_size=24) | st.text())
def test_anything_is_an_amount_or_is_asked_again(typed):
    with suppress(UnclearError):
        assert 0 <= read_typed_amount(typed) <= MAX_AMOUNT
