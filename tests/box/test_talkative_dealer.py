"""Whole hands, by a dealer who knows only the page and the rules: all that is true, and then what is not."""

from collections import Counter

import pytest
from django.db import transaction

from tests.box.lies import KINDS, lies_of
from tests.driving.seeded_box import SeededBox
from tests.factories import TraineeFactory

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "seeds",
    [
        [3, 5],
        pytest.param(range(6, 18), marks=pytest.mark.exhaustive),
        *(pytest.param(range(first, first + 50), marks=pytest.mark.sweep) for first in range(0, 500, 50)),
    ],
    ids=str,
)
def test_a_talkative_dealer_makes_no_error(seeds):
    for seed in seeds:
        box = SeededBox(TraineeFactory(), seed)

        assert box.deal() == 0, box.story(f"Seed {seed}")
        assert box.shift.hands.get().is_over


def is_caught(box, lie):
    """The hand goes on as if it had not been told."""
    with transaction.atomic():
        box.send(lie, box.shift.hands.get())
        errors = box.errors
        transaction.set_rollback(True)
    return errors == 1


@pytest.mark.parametrize(
    ("seeds", "each_kind"), [([7], 1), pytest.param(range(60), 3, marks=pytest.mark.sweep)], ids=["quick", "sweep"]
)
def test_a_dealer_who_says_what_is_false_is_caught_each_time(seeds, each_kind):
    told = Counter()
    for seed in seeds:
        box, in_this_hand = SeededBox(TraineeFactory(), seed), Counter()
        for word in box.words():
            for kind, lie in lies_of(box, word):
                if in_this_hand[kind] < each_kind:
                    in_this_hand[kind] += 1
                    assert is_caught(box, lie), box.story(f"Seed {seed}, {kind}: {lie}")
        told += in_this_hand

    assert set(told) == set(KINDS) if len(seeds) > 1 else len(told) > len(KINDS) / 2
