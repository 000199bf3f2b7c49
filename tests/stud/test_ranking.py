from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from tutor.stud.cards import DECK, read_cards
from tutor.stud.hand_values import Category, high_value, low_value, qualifying_low


def high(cards):
    return high_value(read_cards(cards))


def test_each_kind_of_hand_beats_the_best_of_the_kind_below():
    ladder = [
        "Ac Kd Qh Js 9c",
        "2c 2d 3h 4s 5c",
        "Ac Ad Kh Qs Jc",
        "3c 3d 2h 2s 4c",
        "Ac Ad Kh Ks Qc",
        "2c 2d 2h 3s 4c",
        "Ac Ad Ah Ks Qc",
        "5c 4d 3h 2s Ac",
        "Ac Kd Qh Js Tc",
        "7c 5c 4c 3c 2c",
        "Ac Kc Qc Jc 9c",
        "2c 2d 2h 3s 3c",
        "Ac Ad Ah Ks Kc",
        "2c 2d 2h 2s 3c",
        "Ac Ad Ah As Kc",
        "5c 4c 3c 2c Ac",
    ]

    for worse, better in pairwise(ladder):
        assert high(worse) < high(better), (worse, better)


@pytest.mark.parametrize(
    ("cards", "category", "ranks"),
    [
        ("Qc Kd Ah 2s 3c", Category.HIGH_CARD, (14, 13, 12, 3, 2)),
        ("Ac 2d 3h 4s 5c 6d Kh", Category.STRAIGHT, (6, 5, 4, 3, 2)),
        ("Kc Kd 9h 9s 4c 4d Qh", Category.TWO_PAIR, (13, 13, 9, 9, 12)),
        ("Kc Kd 9h 9s 4c 4d 2h", Category.TWO_PAIR, (13, 13, 9, 9, 4)),
        ("9c 9d 9h 4s 4c 4d Ah", Category.FULL_HOUSE, (9, 9, 9, 4, 4)),
        ("4c 4d 4h 4s 9c 9d Ah", Category.QUADS, (4, 4, 4, 4, 14)),
        ("Td 9s 8c 7c 6c 5c 2c", Category.FLUSH, (8, 7, 6, 5, 2)),
    ],
)
def test_the_five_that_play(cards, category, ranks):
    assert high(cards) == (category, ranks)


def test_razz_ignores_straights_and_flushes_and_counts_pairs_against():
    ladder = [
        "5c 4c 3c 2c Ac",
        "7c 6d 5h 4s 3c",
        "8c 4d 3h 2s Ac",
        "Kc Qd Jh Ts 9c",
        "Ac Ad 2h 3s 4c",
        "2c 2d Ah 3s 4c",
    ]

    for better, worse in pairwise(ladder):
        assert low_value(read_cards(better)) < low_value(read_cards(worse)), (better, worse)


@pytest.mark.parametrize(
    ("cards", "ranks"),
    [("8c 7d 6h 5s 4c Kd Kh", (8, 7, 6, 5, 4)), ("9c 4d 3h 2s Ac Kd Kh", None), ("Ac Ad 2h 3s 4c 4d Kh", None)],
)
def test_a_stud_8_low_is_five_different_ranks_of_eight_or_lower(cards, ranks):
    low = qualifying_low(read_cards(cards), 8)

    assert (low and low.ranks) == ranks


@pytest.mark.parametrize(
    "deck", [DECK, DECK[:16] + DECK[-4:], DECK[::4] + DECK[1::4]], ids=["full", "low", "two suits"]
)
def test_seven_cards_are_worth_their_best_five(deck):
    random = Random(7)
    for _ in range(400):
        cards = random.sample(deck, 7)
        fives = list(combinations(cards, 5))

        assert high_value(cards) == max(map(high_value, fives)), cards
        assert low_value(cards) == min(map(low_value, fives)), cards
        assert qualifying_low(cards, 8) == min(
            filter(None, (qualifying_low(five, 8) for five in fives)), default=None
        ), cards


@pytest.mark.exhaustive
def test_all_five_card_hands_fall_into_the_known_counts():
    values = Counter(map(high_value, combinations(DECK, 5)))
    hands = Counter()
    for value, count in values.items():
        hands[value.category] += count

    assert hands == {
        Category.STRAIGHT_FLUSH: 40,
        Category.QUADS: 624,
        Category.FULL_HOUSE: 3_744,
        Category.FLUSH: 5_108,
        Category.STRAIGHT: 10_200,
        Category.TRIPS: 54_912,
        Category.TWO_PAIR: 123_552,
        Category.PAIR: 1_098_240,
        Category.HIGH_CARD: 1_302_540,
    }
    assert len(values) == 7_462
