"""A question about the routine shows the table that its words describe."""

from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.routine import Duty, routine
from tutor.stud.rules import Rule

PROCEDURE = DRILLS["procedure"]


def dealt(rule, count=40):
    rng = Random(2)
    return [deal_question(rng, Room(), "procedure", rule).situation for _ in range(count)]


def test_hands_lie_face_down_once_they_are_killed_and_a_pushed_pot_is_gone():
    seen = set()
    for situation in dealt(Rule.ROUTINE_KILL_FIRST):
        if "done" in situation.detail:
            steps, view = routine(situation.hand), PROCEDURE.view(situation)
            done = [step.duty for step in steps[: situation.detail["done"]]]
            pots = [step.duty for step in steps].count(Duty.PUSH)

            assert bool(view.concealed) == (Duty.KILL_LOSERS in done)
            assert not set(view.concealed) & set(view.revealed)
            assert len(view.middle) == pots - done.count(Duty.PUSH)
            seen.add(bool(view.concealed))
    assert seen == {True, False}


def test_who_rules_on_action_out_of_turn_says_that_it_was_stopped():
    prompts = [PROCEDURE.prompt(situation) for situation in dealt(Rule.ROUTINE_WHO_RULES, 80)]
    early = [prompt for prompt in prompts if "has acted. Seat" in prompt]

    assert early
    assert all("You stopped the early action at once." in prompt for prompt in early)
