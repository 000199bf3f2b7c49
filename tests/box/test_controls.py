"""The controls reach every duty, in short lists and few taps, and give nothing away."""

import pytest

from tests.box.tables import DEEP, FOURTH, THIRD, deal_of, dealt_perfectly, just_before, seeded_deal
from tests.driving.touches import readiest, touches_for
from tutor.box.offers import control_options, remedies_on_offer
from tutor.box.short_lists import MOST_IN_A_LIST
from tutor.box.verdicts import after_ungraded
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import FROM_THE_TRAY, Gesture, Verb
from tutor.drills.acts.moment import REMEDY
from tutor.stud.routine import Duty

HANDS = [range(40), pytest.param(range(40, 1000), marks=pytest.mark.sweep)]
CHIPS = [1, 5, 25]
# The dock of fourteen buttons had one for each of these.
HAD_A_BUTTON = (Verb.PULL, Verb.BURN, Verb.DEAL_UP, Verb.DEAL_DOWN, Verb.NO_RAISE, Verb.HOLD)


def taps_with_fourteen_buttons(gesture):
    """As release dff847d took them. Any other gesture was a seat, a call or "More", and then a choice."""
    verb = gesture.verb
    if verb in FROM_THE_TRAY:
        twenty_fives, rest = divmod(gesture.amount, 25)
        return 2 + twenty_fives + sum(divmod(rest, 5))
    if verb is Verb.SIDE:
        return 3 + len(set(gesture.numbers[1:]) - {gesture.seat})
    if verb is Verb.READ:
        return 1 + len(gesture.names)
    if verb is Verb.PUSH:
        return 1 + taps_to_share(gesture.pushed)
    return 1 if verb in HAD_A_BUTTON else 2


def taps_to_share(owed):
    stacks, taps = [sum(owed.values())], 0
    while stacks:
        stack, winner = stacks.pop(0), max(owed, key=owed.get)
        if stack <= owed[winner]:
            owed[winner] -= stack
        else:
            stacks[:0] = [stack // 2, stack // 2, *[1] * (stack % 2)]
        taps += 1
    return taps


def touches_now(position, step, *, drags):
    right = position.key(step).gestures
    if step.duty is Duty.NAME_THE_CHIPS:
        held = after_ungraded(position, Gesture(Verb.HOLD))
        assert held.awaits_a_ruling
        assert set(right) & set(remedies_on_offer(held))
        return 2
    return len(touches_for(readiest(right, position), position, CHIPS, drags=drags))


def reach_at(position):
    return control_options(position, felt_after(position.moment, position.done))


@pytest.mark.parametrize("seeds", HANDS)
def test_a_clean_hand_takes_no_more_touches_than_with_fourteen_buttons(seeds):
    for seed in seeds:
        acts = [(position, step) for position, step in dealt_perfectly(seeded_deal(seed)[0]) if step != REMEDY]
        # Announcing an all-in was not the dealer's job then.
        acts = [(position, step) for position, step in acts if step.duty is not Duty.CALL_THE_ALL_IN]
        gestures = [position.key(step).gestures[0] for position, step in acts]
        before = sum(map(taps_with_fourteen_buttons, gestures))
        # "No raise" has lost its own button. A dragged push makes up for that, but a pot that is split is not dragged.
        is_never_dragged = all(len(gesture.pushed) > 1 for gesture in gestures if gesture.verb is Verb.PUSH)
        extra = is_never_dragged and Gesture(Verb.NO_RAISE) in gestures

        assert sum(touches_now(position, step, drags=True) for position, step in acts) <= before + extra, seed


@pytest.mark.parametrize("seeds", HANDS)
@pytest.mark.exhaustive
def test_every_duty_can_be_done_by_taps_alone_from_a_short_list(seeds):
    for seed in seeds:
        for position, step in dealt_perfectly(seeded_deal(seed)[0]):
            reach = reach_at(position)
            assert max(map(len, [reach["say"], *reach["seats"].values()])) <= MOST_IN_A_LIST
            if step != REMEDY:
                gesture = readiest(position.key(step).gestures, position)
                most = taps_with_fourteen_buttons(gesture) + (gesture.verb is Verb.NO_RAISE)
                assert touches_now(position, step, drags=False) <= most, (seed, gesture)


def test_the_lists_are_the_same_whether_the_lead_has_been_called_or_not():
    deal = deal_of(f"{THIRD}, p1 pb, p2 f, p3 f", DEEP)
    due = just_before(deal, "low 1")
    called = due.do(due.due[0]).after

    assert reach_at(due) == reach_at(called)
    assert reach_at(due)["seats"] == {
        seat: [f"{verb} {seat}" for verb in ("low", "high", "pair", "action")] for seat in (1, 2, 3)
    }


def test_a_raisers_list_has_two_words_with_two_amounts_before_the_call_and_after_it():
    due = just_before(deal_of(f"{FOURTH}, p2 cbr 10, p3 cbr 20, p1 f, p2 f", DEEP), "raise 20")
    offered = reach_at(due)["seats"][3]

    assert [gesture.split()[0] for gesture in offered] == ["raise", "raise", "call", "capped", "capped", "return"]
    assert {"raise 20", "capped 20"} < set(offered)
    assert reach_at(due.do(due.due[0]).after) == reach_at(due)


def test_completing_a_short_all_in_is_offered_in_the_word_that_the_model_call_uses():
    deal = deal_of(f"{FOURTH}, p2 cbr 2, p3 cbr 10, p1 f", [200, 13, 200])
    due = next(at for at, step in dealt_perfectly(deal) if step.duty is Duty.CALL_THE_RAISE and at.hand.street > 3)

    assert {"complete 10", "raise 10"} < set(reach_at(due)["seats"][3])


def test_a_bet_that_is_out_of_order_has_the_list_of_any_other_bet():
    errors = (position for seed in range(60) for position, _step in dealt_perfectly(seeded_deal(seed)[0]))
    changes = [
        (position, change)
        for position in errors
        if position.shows_a_player_error
        for change in felt_after(position.moment, position.done).overlay.changes
        if change.bet
    ]

    assert changes
    for position, change in changes:
        assert f"return {change.seat}" in reach_at(position)["seats"][change.seat]


def test_the_tray_is_not_introduced_where_there_is_no_bet_to_change_and_no_rake():
    for position, step in dealt_perfectly(deal_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 f, p1 f", DEEP)):
        options = control_options(position, felt_after(position.moment, position.done))
        assert options["bets"] or "tray" not in options["tips"], step
