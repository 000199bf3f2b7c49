"""The pass rule for dealing, tried on simulated dealers."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from tests.box.dealers import (
    PULLS_BURNS_AND_DEALS,
    as_questions,
    attempt_at,
    dealt_by,
    exam,
    exam_deals,
    marked,
    shift,
    written,
)
from tests.box.tables import DEEP, SHOWDOWN, deal_of, just_before
from tests.stud.sweeps import few_then_many
from tutor.box.verdicts import judge
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.gestures import Gesture
from tutor.sittings.duty_groups import CALL_THE_BRING_IN, duty_of
from tutor.sittings.models import Exclusion
from tutor.sittings.shortfalls import Requirement, Shortfall
from tutor.sittings.terms import Kind
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule

WRONG_PLAYER = Shortfall(Requirement.RIGHT_PLAYER)


def never(duty):
    return False


def duties_in(attempts):
    return Counter(attempt.question.content["detail"]["duty"] for attempt in attempts)


def acts_of(duty, attempts):
    return [attempt for attempt in attempts if duty_of(attempt.question.content) == duty]


@pytest.fixture
def deal():
    """Seat 1 wins a showdown of three."""
    return deal_of(SHOWDOWN, DEEP)


@pytest.fixture
def acts(deal):
    return dealt_by(never, [deal])


def spoil(attempts):
    for attempt in attempts:
        attempt.right, attempt.answer = False, {"act": "nothing"}


def act(deal, before, gesture):
    judged = judge(just_before(deal, before), Gesture.read(gesture))
    return attempt_at(judged.question, as_answer(judged.gesture))


@few_then_many(4, 300)
@pytest.mark.exhaustive
def test_a_dealer_who_is_wrong_in_one_duty_fails_every_exam_in_which_it_came_up_twice(count):
    failed = Counter()
    for seed in range(count):
        deals = exam_deals(seed)
        perfect = dealt_by(never, deals)
        assert (exam(perfect).passed, exam(perfect).mark) == (True, 1)
        for duty in duties_in(perfect):
            dealing = dealt_by(lambda due, duty=duty: due == duty, deals)
            if duties_in(dealing)[duty] >= 2:
                assert exam(dealing).passed is False, (seed, duty)
                failed[duty] += 1

    print("Exams failed, of those in which the duty came up twice:", dict(failed))
    assert failed[Duty.READ_HANDS] == failed[Duty.PUSH] == failed[Duty.PULL_ANTES] == count


@few_then_many(20, 1000)
@pytest.mark.exhaustive
def test_a_dealer_who_errs_in_one_pull_burn_or_deal_in_fifty_passes_nine_exams_in_ten(count):
    rng = Random(0)

    def errs(duty):
        return duty in PULLS_BURNS_AND_DEALS and rng.random() < 0.02

    exams = [exam(dealt_by(errs, exam_deals(seed))) for seed in range(count)]

    passed, erred = sum(one.passed for one in exams), sum(one.mark < 1 for one in exams)
    print(f"Of {count} exams, {erred} had an error and {passed} were passed.")
    assert erred >= count // 5
    assert passed >= 0.9 * count


@few_then_many(4, 300)
def test_without_scripts_a_duty_that_is_asked_twice_and_never_right_fails_the_exam(count):
    failed = Counter()
    for seed in range(count):
        questions = as_questions(exam_deals(seed)[0], seed)
        asked = Counter(duty_of(one.content()) for one in questions)
        assert asked[Duty.READ_HANDS]
        assert exam([attempt_at(one, one.keys[0]) for one in questions]).passed
        for duty in asked.keys() - {None, Duty.LET_BE}:
            answers = [attempt_at(one, None if duty_of(one.content()) == duty else one.keys[0]) for one in questions]
            if asked[duty] >= 2:
                assert exam(answers).passed is False, (seed, duty)
                failed[str(duty)] += 1

    print("Exams failed, of those in which the duty was asked twice:", dict(failed))
    assert failed[Duty.CALL_THE_LEAD] >= count // 2


def test_without_scripts_a_payout_to_the_wrong_player_fails_the_exam(deal):
    questions = as_questions(deal, 0)
    [payout] = [one for one in questions if one.situation.drill == "payout"]
    answers = [attempt_at(one, one.keys[0]) for one in questions if one is not payout]
    to_the_last = {"pot0": payout.keys[0]["pot0"][::-1]}

    assert WRONG_PLAYER in exam([*answers, attempt_at(payout, to_the_last)]).shortfalls
    assert WRONG_PLAYER not in exam([*answers, attempt_at(payout, None)]).shortfalls


def test_an_error_with_money_weighs_twice_a_call_and_four_times_a_burn(deal):
    def lost_by(duty):
        attempts = dealt_by(never, [deal])
        spoil(acts_of(duty, attempts)[:1])
        return 1 - shift(attempts).mark

    assert lost_by(Duty.READ_HANDS) == 2 * lost_by(Duty.CALL_THE_LEAD) == 4 * lost_by(Duty.BURN) > 0


@pytest.mark.parametrize(("duty", "group"), [(Duty.READ_HANDS, "money"), (Duty.CALL_THE_LEAD, "calls")])
def test_money_and_calls_must_each_reach_the_pass_mark(acts, duty, group):
    spoil(acts_of(duty, acts)[1:])

    assert shift(acts).mark > Fraction(4, 5)
    assert shift(acts).shortfalls == exam(acts).shortfalls == [Shortfall(Requirement.GROUP, group)]


def test_the_routine_has_no_pass_mark_of_its_own(acts):
    spoil([*acts_of(Duty.BURN, acts)[1:], *acts_of(Duty.DEAL, acts)[1:]])

    assert shift(acts).passed


def test_a_duty_that_came_up_only_once_may_be_wrong(acts):
    spoil(acts_of(Duty.PULL_ANTES, acts))

    assert shift(acts).passed


def test_right_high_boards_do_not_hide_a_bring_in_that_is_never_found(deal):
    attempts = dealt_by(never, [deal, deal])
    spoil(acts_of(CALL_THE_BRING_IN, attempts))

    assert exam(attempts).why_not_passed == "Never right: Call the bring-in."


def test_a_duty_that_always_had_to_be_prompted_was_never_right(acts):
    for attempt in acts_of(Duty.BURN, acts):
        attempt.excluded = Exclusion.PROMPTED

    assert shift(acts).shortfalls == [Shortfall(Requirement.DUTY, Duty.BURN)]


def test_needless_gestures_are_errors_but_no_duty_that_was_never_right(deal):
    needless = [act(deal, "burn", "rake 1"), act(deal, "deal-up", "rake 1")]
    sitting = shift([*dealt_by(never, [deal, deal]), *needless])

    assert duties_in(needless) == {Duty.LET_BE: 2}
    assert (sitting.passed, sitting.weighted_total - sitting.weighted_right) == (True, 8)


@pytest.mark.parametrize("before", ["push 0 1 153", "kill 2"])
def test_one_pot_to_the_wrong_player_fails_an_exam_but_not_a_shift(deal, before):
    attempts = [*dealt_by(never, [deal, deal]), act(deal, before, "push 0 2 153")]

    assert exam(attempts).why_not_passed == "A pot was pushed to the wrong player."
    assert shift(attempts).passed


def test_a_pot_that_goes_to_its_winner_too_soon_is_an_ordinary_error(deal, acts):
    sitting = exam([*acts, act(deal, "kill 2", "push 0 1 153")])

    assert sitting.passed
    assert sitting.mark < 1


@pytest.mark.parametrize(
    ("pushed", "passes"),
    [("1 76 2 77", True), ("1 153", False), ("1 115 2 38", False), ("1 76 2 76 3 1", False)],
    ids=["the odd chip", "a half", "a quarter", "a chip to a loser"],
)
def test_only_an_odd_chip_may_go_astray_in_a_split_pot(deal, pushed, passes):
    split = act(deal, "push 0 1 153", f"push 0 {pushed}")
    split.question.hand_id, split.question.content["keys"], split.right = 3, [{"act": "push 0 1 77 2 76"}], False

    assert exam([*dealt_by(never, [deal, deal]), split]).passed is passes


def test_a_duty_that_was_never_right_in_an_exams_questions_fails_it_unless_it_was_dealt_rightly(deal, acts):
    missed = [attempt_at(one, None) for one in as_questions(deal, 0) if one.situation.drill == "showdown-order"] * 2
    paper = [*missed, *(written(right=True) for _ in range(34))]

    assert marked(paper, kind=Kind.EXAM, topic_minimum=50).why_not_passed == "Never right: Ask for the hands."
    assert exam(acts, paper).passed
    assert marked(paper, kind=Kind.SET).passed


def test_right_questions_do_not_make_up_for_a_duty_that_was_never_dealt_rightly(deal, acts):
    paper = [attempt_at(one, one.keys[0]) for one in as_questions(deal, 0)]
    spoil(acts_of(Duty.BURN, acts))

    assert acts_of(Duty.BURN, paper)
    assert exam(acts, paper).why_not_passed == "Never right: Tap the table and burn."


def test_work_with_a_pass_mark_of_nought_has_only_to_be_finished(deal):
    attempts = dealt_by(lambda duty: True, [deal])

    assert exam(attempts, pass_mark=0).passed
    assert exam(attempts, pass_mark=0, box_is_due=True).passed is False


@pytest.mark.parametrize(("wrong", "passed"), [(1, True), (2, True), (3, False)])
def test_a_topic_has_a_minimum_from_three_questions(wrong, passed):
    paper = [written(True, Rule.BET_CAP) for _ in range(30)] + [written(False, Rule.STUB_DEAL_ON) for _ in range(wrong)]

    assert marked(paper, kind=Kind.EXAM, topic_minimum=50).passed is passed


@pytest.mark.parametrize(
    ("paper", "box", "why"),
    [(29, 48, ""), (28, 60, "The questions are below 80%."), (36, 47, "The dealing is below 80%.")],
)
def test_neither_part_makes_up_for_the_other(paper, box, why):
    sitting = exam([written(number < box) for number in range(60)], [written(number < paper) for number in range(36)])

    assert (sitting.passed, sitting.why_not_passed) == (not why, why)
