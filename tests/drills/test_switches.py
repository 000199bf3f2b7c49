from dataclasses import replace
from random import Random

import pytest

from tests.stud.sweeps import few_then_many
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.replay import under


@few_then_many(5, 90, some=20)
@pytest.mark.parametrize("slug", DRILLS)
def test_no_switch_but_those_that_a_drill_names_changes_its_answer(slug, count):
    drill, rng = DRILLS[slug], Random(slug)
    for _ in range(count):
        house = rng.choice(list(PRESETS.values()))
        question = deal_question(rng, Room(rng.choice(list(GAMES.values())), house), slug)
        for switch, other in house.one_switch_away():
            if switch not in drill.switches and (hand := under(question.hand, other)):
                situation = replace(question.situation, hand=hand)
                assert not drill.applies(situation) or tuple(drill.keys(situation)) == question.keys, switch
