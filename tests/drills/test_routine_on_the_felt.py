"""A question about the routine shows the table that its words describe."""

from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.generate import deal_question
from tutor.drills.kinds.procedure.order import NextDuty
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.routine import Duty, routine
from tutor.stud.rules import Rule
from tutor.stud.stub import count_stub

PROCEDURE = DRILLS["procedure"]
UNRAKED = Room()


def dealt(rule, count=40, room=UNRAKED):
    rng = Random(2)
    return [deal_question(rng, room, "procedure", rule).situation for _ in range(count)]


def keyed(situations, duty):
    return [situation for situation in situations if PROCEDURE.keys(situation) == [{"answer": duty}]]


def test_the_stub_is_counted_where_it_is_short_and_not_where_it_is_plainly_enough():
    situations = [one for one in dealt(Rule.ROUTINE_PULL_BETS, 80) if one.hand.street == Street.SIXTH]
    counted, burnt = (
        [count_stub(one.hand) for one in keyed(situations, duty)] for duty in (Duty.COUNT_STUB, Duty.BURN)
    )

    assert counted
    assert burnt
    assert all(stub.cards < stub.players + 2 for stub in counted)
    assert all(stub.cards >= 20 for stub in burnt)


def test_a_stub_that_is_only_just_enough_is_not_asked_about():
    builder = HandBuilder(Random(1), UNRAKED, fewest=6, most=6)
    builder.play_until(Street.SEVENTH, betting=1)
    steps = routine(builder.hand)

    assert count_stub(builder.hand).cards == 13
    assert [steps[detail["done"]].duty for detail in NextDuty().details(builder.hand)] == [Duty.PULL_BETS]


def test_the_rake_is_dropped_once_the_pots_are_gone_and_only_at_a_table_that_has_one():
    dropping = keyed(dealt(Rule.ROUTINE_KILL_FIRST, room=UNRAKED.raked()), Duty.DROP_RAKE)

    assert dropping
    for situation in dropping:
        asked, done = PROCEDURE.view(situation), PROCEDURE.explain(situation).view
        assert (asked.middle, asked.rake, done.rake) == ([], situation.hand.ruling.rake, 0)
        assert PROCEDURE.rule(situation) is Rule.ROUTINE_KILL_FIRST
    assert not any(situation.hand.setup.stakes.rake for situation in dealt(Rule.ROUTINE_KILL_FIRST))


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
    early = [prompt for prompt in prompts if "out of turn. Seat" in prompt]

    assert early
    assert all("You stopped it at once." in prompt for prompt in early)
