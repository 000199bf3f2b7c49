"""An examiner's judging: what is true, what is done in parts, and what follows a correction."""

import pytest

from tests.box.tables import (
    DEEP,
    FOURTH,
    SHOWDOWN,
    THIRD,
    deal_of,
    dealt_perfectly,
    just_before,
    script_of,
    seeded_deal,
    to_the_dealer,
)
from tutor.box.offers import remedies_on_offer
from tutor.box.verdicts import GestureVerdict, after_ungraded, judge, verdict_on
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.gestures import Gesture
from tutor.drills.grades import grade
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerAction, PlayerQuestion
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty

CAPPED = f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cc, p1 cc"
BET_AND_RAISE = f"{FOURTH}, p2 cbr 10, p3 cbr 20, p1 cc, p2 cc"
WITH_A_LOW = SHOWDOWN.replace("AsAd2c", "As3d2c").replace("p1 6s", "p1 7s")
# Seat 1 calls the completion with its last chips.
ALL_IN = f"{FOURTH}, p2 cc, p3 cc"
SHORT = [8, 200, 200]


def heard(position, *words):
    """What each amounts to, and the position after the last. It is stored and read back after every one."""
    verdicts = []
    for gesture in map(Gesture.read, words):
        verdict, judged = verdict_on(position, gesture), judge(position, gesture)
        if judged:
            assert grade(judged.question, as_answer(judged.gesture)).right == (verdict is GestureVerdict.RIGHT)
        verdicts.append("part" if verdict is GestureVerdict.RIGHT and not judged else verdict.name.lower())
        position = judged.position if judged else after_ungraded(position, gesture)
        position = position.played_hand.position(position.at, position.stored_done)
    return " ".join(verdicts), position


def verdicts(position, *words):
    return heard(position, *words)[0]


def due(position):
    return [step.duty for step in to_the_dealer(position).due]


def after_a_move(position):
    return position.automatic_beat.after


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["deal-down"], "right"),
        (["deal-down", "deal-up"], "right harmless"),
        (["deal-down", "deal-down", "deal-up"], "right harmless harmless"),
        (["deal-up", "deal-down"], "right harmless"),
    ],
)
def test_third_street_is_dealt_down_or_up_or_both(words, expected):
    said, position = heard(just_before(deal_of(SHOWDOWN, DEEP), "deal-up"), *words)

    assert said == expected
    assert due(position) == [Duty.CALL_THE_LEAD]


def test_a_second_upcard_on_third_street_is_one_too_many():
    assert verdicts(just_before(deal_of(SHOWDOWN, DEEP), "deal-up"), "deal-down", "deal-up", "deal-up").endswith(
        "wrong"
    )


@pytest.mark.parametrize(
    ("before", "wrong", "right"),
    [("burn", "deal-up", "burn"), ("deal-down", "deal-up", "deal-down"), ("pull", "deal-up", "pull")],
)
def test_doing_what_the_table_has_just_put_right_is_no_second_error(before, wrong, right):
    assert verdicts(just_before(deal_of(SHOWDOWN, DEEP), before), wrong, right) == "wrong harmless"


def test_a_dealer_who_skips_one_duty_and_goes_on_has_made_one_error():
    bets_out = just_before(deal_of(SHOWDOWN, DEEP), "burn").played_hand.position(7)
    side_pot_due = just_before(deal_of(ALL_IN, SHORT), "side 1 1 2 3")

    assert verdicts(bets_out, "burn", "deal-up", "high 2") == "wrong right right"
    assert verdicts(bets_out, "burn", "pull", "burn", "deal-up") == "wrong harmless right right"
    assert verdicts(side_pot_due, "pull", "burn", "deal-up") == "wrong right right"


@pytest.mark.parametrize("seed", range(9))
def test_a_dealer_who_kills_and_pushes_without_reading_the_last_hand_has_made_one_error(seed):
    for position, step in dealt_perfectly(seeded_deal(seed)[0]):
        later = position.do(step).after.moment.waiting((*position.done, step))
        if step.duty is Duty.READ_HANDS and Duty.READ_HANDS not in [one.duty for one in later]:
            going_on = [str(position.key(one).gestures[0]) for one in later if position.key(one).settled]
            assert verdicts(position, *going_on).split().count("wrong") == 1


@pytest.mark.parametrize("again", ["hold", "floor"])
def test_a_false_alarm_is_one_error_however_it_goes_on_and_leaves_the_duty_due(again):
    for position, _step in dealt_perfectly(deal_of(SHOWDOWN, DEEP)):
        assert judge(position, Gesture.read(again), had_needless_gesture=True) is None


def test_a_question_stays_open_whatever_else_is_done():
    position = just_before(deal_of(SHOWDOWN, DEEP, {6: Incident(PlayerQuestion.ASKS_THE_CALL, 1)}), "call 7")

    assert verdicts(position, "pull", "call 7") == "wrong right"
    assert judge(position, Gesture.read("burn"), had_needless_gesture=True) is None


def test_a_correction_excuses_one_gesture_and_only_straight_away():
    position = just_before(deal_of(SHOWDOWN, DEEP), "burn")

    assert verdicts(position, "deal-up", "burn", "burn") == "wrong harmless wrong"
    assert verdicts(position, "deal-up", "deal-up", "burn") == "wrong right wrong"


def test_a_player_error_that_was_missed_may_be_stopped_late_but_not_a_good_move_well_after_it():
    deal = deal_of(SHOWDOWN, DEEP, {10: Incident(IllegalMove.OUT_OF_TURN, 3, "p3 cc", "p1 cc")})
    said, missed = heard(after_a_move(just_before(deal, "hold")), "nothing")

    assert said == "wrong"
    assert verdicts(after_a_move(missed), "hold", "action 2") == "harmless harmless"
    assert verdicts(to_the_dealer(missed), "hold") == "wrong"


def test_the_change_may_be_given_again_after_it_was_put_right():
    deal = deal_of(SHOWDOWN, DEEP, {17: Incident(PlayerAction.SILENT_CHIPS, 3, put="100x1")})

    assert verdicts(just_before(deal, "give 80"), "give 75", "give 80") == "wrong harmless"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["raise 40", "capped"], "part right"),
        (["raise 40", "capped 40"], "part right"),
        (["capped", "raise 40"], "part right"),
        (["raise", "raise 40", "raise 40", "no-raise"], "harmless part part right"),
        (["capped 30"], "wrong"),
    ],
)
def test_the_cap_may_be_called_in_parts(words, expected):
    said, position = heard(just_before(deal_of(CAPPED, DEEP), "capped 40"), *words)

    assert said == expected
    assert due(position) == [Duty.PULL_BETS]


def test_a_duty_that_is_left_half_done_is_missed():
    assert verdicts(just_before(deal_of(CAPPED, DEEP), "capped 40"), "raise 40", "nothing") == "part wrong"


def test_a_player_may_be_told_the_call_before_the_raise_or_after_it():
    position = just_before(deal_of(SHOWDOWN, DEEP, {4: Incident(PlayerQuestion.ASKS_TO_RAISE, 2)}), "complete 10")
    said, answered = heard(position, "complete 10", "call 3")

    assert verdicts(position, "call 3", "complete 10") == "harmless right"
    assert said == "right harmless"
    assert verdicts(after_a_move(answered), "call 3", "complete 10") == "harmless right"
    assert verdicts(position, "call 4") == verdicts(position, "no-raise") == verdicts(position, "raise 13") == "wrong"


def test_the_whole_bet_is_no_answer_to_one_who_has_part_of_it_in():
    actions = f"{THIRD}, p1 pb, p2 cbr 10, p3 f, p1 cc"
    position = just_before(deal_of(actions, DEEP, {6: Incident(PlayerQuestion.ASKS_THE_CALL, 1)}), "call 7")

    assert verdicts(position, "call 10") == "wrong"
    assert verdicts(position, "bet 10", "raise 20", "call 7") == "harmless harmless right"


def test_an_opening_bet_that_is_called_as_the_next_player_raises_leaves_the_raise_to_be_called():
    position = just_before(deal_of(BET_AND_RAISE, DEEP), "raise 20")

    assert verdicts(position, "bet 10", "action 3", "call 20", "raise 20") == "harmless harmless harmless right"


@pytest.mark.parametrize("false", ["bet 30", "raise 30", "raise 10", "complete 20", "capped 20", "capped", "call 15"])
def test_a_raise_that_is_miscalled_is_caught(false):
    assert verdicts(just_before(deal_of(BET_AND_RAISE, DEEP), "raise 20"), false) == "wrong"


def test_a_call_is_true_for_one_move_and_no_longer():
    _said, called = heard(just_before(deal_of(BET_AND_RAISE, DEEP), "raise 20"), "raise 20")

    assert verdicts(after_a_move(called), "raise 20", "call 20", "action 1") == "harmless harmless harmless"
    assert verdicts(after_a_move(called), "bet 10") == verdicts(after_a_move(called), "action 3") == "wrong"


@pytest.mark.parametrize("false", ["high 3", "low 2", "pair 3", "pair 8", "all-in 1", "read 2 flush", "bet 7"])
def test_a_false_statement_is_an_error_of_its_own_and_the_duty_stays_due(false):
    said, position = heard(just_before(deal_of(BET_AND_RAISE, DEEP), "high 2").played_hand.position(14), false)

    assert said == "wrong"
    assert due(position) == [Duty.PULL_BETS]


def test_an_open_hand_may_be_called_high_or_low_only_if_it_is():
    position = just_before(deal_of(WITH_A_LOW, DEEP, game="F7S/8"), "read 1 pair low-7")

    assert verdicts(position, "high 2", "low 1", "pair 2") == "harmless harmless harmless"
    assert verdicts(position, "high 1") == verdicts(position, "low 2") == verdicts(position, "pair 3") == "wrong"


class TestSilentChips:
    position = just_before(
        deal_of(SHOWDOWN, DEEP, {17: Incident(PlayerAction.SILENT_CHIPS, 3, put="100x1")}), "call 20"
    )

    def test_hold_it_is_followed_by_the_ruling(self):
        _said, held = heard(self.position, "hold")

        assert held.awaits_a_ruling
        assert [str(one) for one in remedies_on_offer(held)] == ["call 20", "raise 40", "floor"]
        assert verdicts(self.position, "hold", "hold", "call 20", "give 80") == "part part right right"
        assert not heard(held, "call 20")[1].awaits_a_ruling

    @pytest.mark.parametrize("ruling", ["raise 40", "floor"])
    def test_a_wrong_ruling_is_one_error(self, ruling):
        assert verdicts(self.position, "hold", ruling, "call 20", "give 80") == "part wrong harmless right"

    def test_an_ordinary_raise_may_be_held_only_if_it_came_without_a_word(self):
        deal = deal_of(CAPPED, DEEP)
        _said, held = heard(just_before(deal, "raise 20"), "hold")

        assert [str(one) for one in remedies_on_offer(held)] == ["call 10", "raise 20", "floor"]
        assert verdicts(held, "raise 20") == "right"
        assert verdicts(held, "call 10") == verdicts(just_before(deal, "raise 30"), "hold") == "wrong"


def test_a_ruling_may_be_repeated_and_the_deal_that_it_interrupted_may_be_finished():
    deal = deal_of(SHOWDOWN, DEEP, {3: Incident(Mishap.HOLE_CARD_EXPOSED, 2, cards="Qs")})
    words = ["hold", "hold", "remedy becomes-upcard", "remedy becomes-upcard", "deal-up", "low 1"]

    assert verdicts(just_before(deal, "hold"), *words) == "right harmless right harmless harmless right"
    assert verdicts(just_before(deal, "hold"), "hold", "remedy dead-hand") == "right wrong"


class TestAllIn:
    deal = deal_of(ALL_IN, SHORT)

    def test_it_is_announced_before_the_next_card(self):
        position = just_before(self.deal, "all-in 1")

        assert script_of(self.deal)[3:8] == ["complete 10", "all-in 1", "side 1 1 2 3", "pull", "burn"]
        assert verdicts(position, "call 7", "side 1 1 2 3", "pull", "all-in 1") == "harmless right right right"
        assert verdicts(position, "side 1 1 2 3", "pull", "burn", "all-in 1") == "right right wrong harmless"
        assert verdicts(position, "all-in 2") == "wrong"

    def test_a_hand_that_an_earlier_version_left_beyond_it_goes_on_from_there(self):
        at = just_before(self.deal, "all-in 1").at

        assert due(self.deal.position(at, ["make-side-pots 0", "pull-bets", "burn"])) == [Duty.DEAL]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["read 1 pair low-7-5"], "right"),
        (["read 1 low-7-5-3-2-1", "read 1 pair"], "part right"),
        (["read 1 pair", "read 1 pair", "read 1 low-7", "read 1 low-7-5"], "part part right harmless"),
        (["read 1 pair low-7-6"], "wrong"),
        (["read 1 pair", "read 1 no-low"], "part wrong"),
    ],
)
def test_a_hand_may_be_read_by_halves_and_a_low_by_its_deciding_cards(words, expected):
    position = just_before(deal_of(WITH_A_LOW, DEEP, game="F7S/8"), "read 1 pair low-7")

    assert verdicts(position, *words) == expected
