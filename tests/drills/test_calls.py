"""Hands and amounts as a dealer says them."""

from decimal import Decimal

import pytest
from django.utils import translation

from tutor.drills.words.calls import amount_in_words, high_call, low_call
from tutor.stud.cards import read_cards
from tutor.stud.hand_values import high_value, low_value


@pytest.mark.parametrize(
    ("cards", "call"),
    [
        ("AsJd9c5h3d", "ace high"),
        ("KsKd4c4h3d", "kings and fours"),
        ("QsQdQc5h3d", "three queens"),
        ("As2d3c4h5d", "five-high straight"),
        ("AsJs9s5s3s", "ace-high flush"),
        ("KsKdKc4h4d", "kings full of fours"),
        ("9s8s7s6s5s", "nine-high straight flush"),
    ],
)
def test_a_high_hand_is_called_as_at_a_table(cards, call):
    assert high_call(high_value(read_cards(cards))) == call


@pytest.mark.parametrize(
    ("others", "call"),
    [
        ([], "eight-six"),
        (["8d7c4h2sAd"], "eight-six"),
        (["8d8c6h4s2d"], "eight-six"),
        (["8d6c5h2sAd"], "eight-six-four"),
        (["7d6c4h2sAd", "8d6c4h3sAd"], "eight-six-four-two"),
        (["8d6c4h2sAd"], "eight-six-four-two-ace"),
    ],
)
def test_a_low_is_read_by_as_many_cards_as_decide_it(others, call):
    assert low_call(low_value(read_cards("8s6d4c2hAs")), [low_value(read_cards(one)) for one in others]) == call


def test_a_paired_low_is_called_by_its_pair():
    assert low_call(low_value(read_cards("2s2d4c6h8s"))) == "pair of twos"


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        ("3", "three"),
        ("13", "thirteen"),
        ("20.00", "twenty"),
        ("45", "forty-five"),
        ("200", "two hundred"),
        ("1200", "twelve hundred"),
        ("4000", "four thousand"),
        ("0", ""),
        ("7.50", ""),
        ("125", ""),
        ("1E+40", ""),
    ],
)
def test_an_amount_is_spelt_out_if_two_words_do(amount, words):
    assert amount_in_words(Decimal(amount)) == words


def test_latvian_keeps_its_figures():
    with translation.override("lv"):
        assert amount_in_words(Decimal(20)) == ""
