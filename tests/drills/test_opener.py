"""The opener may make it the bring-in, so no question may mark that as a wrong total."""

from random import Random

import pytest

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.games.stud import STUD
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, STAKES


def openers(stakes, rule):
    rng, room = Random(1), Room(STUD, stakes=(stakes,))
    questions = [deal_question(rng, room, "legal-bets", rule) for _ in range(25)]
    found = [one for one in questions if one.hand.ruling.call is None]
    assert found
    return found


@pytest.mark.parametrize(
    ("stakes", "rule"),
    [*((spread, Rule.SPREAD_BRING_IN) for spread in SPREADS.values()), (STAKES["10/20"], Rule.BRING_IN_FULL_BET)],
)
def test_the_bring_in_is_offered_only_as_the_cost_of_bringing_it_in(stakes, rule):
    for question in openers(stakes, rule):
        assert [field.name for field in question.fields if stakes.bring_in in field.options] == ["bring_in"]


def test_the_opener_at_spread_limit_is_asked_for_the_least_above_the_bring_in():
    question = openers(SPREADS["1-5"], Rule.SPREAD_BRING_IN)[0]

    assert DRILLS["legal-bets"].label(question.situation, "least") == "Smallest bet above the bring-in?"
    assert question.key["least"] == question.key["bring_in"] + 1
