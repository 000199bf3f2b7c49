"""What is due in hands that are written out, and what a gesture then amounts to."""

from random import Random

import pytest

from tests.box.tables import DEEP, FOURTH, SHOWDOWN, THIRD, deal_of, just_before, script_of, to_the_dealer
from tests.stud.dealer import before_seventh, play, with_community_card
from tutor.box.figures import mispaid
from tutor.box.play import PlayedHand, Position
from tutor.box.verdicts import judge
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.gestures import Gesture
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.grades import grade
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerAction, PlayerQuestion
from tutor.drills.players import PlayStyle, play_out
from tutor.stud.actions import Call
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty


def verdict(position, gesture, **how):
    judged = judge(position, Gesture.read(gesture), **how)
    return judged and (judged.step.duty, judged.is_right)


def named(position, gesture):
    judged = judge(position, Gesture.read(gesture))
    return grade(judged.question, as_answer(judged.gesture)).misconceptions


def test_a_hand_from_the_antes_to_the_push():
    assert script_of(deal_of(SHOWDOWN, DEEP)) == [
        *("pull", "deal-up", "low 1", "complete 10"),
        *("pull", "burn", "deal-up", "high 2", "pair 1"),
        *("burn", "deal-up", "high 2"),
        *("pull", "burn", "deal-up", "high 2"),
        *("burn", "deal-down", "high 2"),
        *("pull", "show 3", "show 1", "show 2", "read 3 high-card", "read 1 two-pair", "read 2 two-pair"),
        *("kill 2", "kill 3", "push 0 1 153"),
    ]


def test_razz_is_opened_by_the_high_card_and_led_by_the_low_board():
    razz = deal_of(f"{THIRD}, p3 pb, p1 cc, p2 f, d dh p1 4d, d dh p3 3s", DEEP, game="FR")

    assert [one for one in script_of(razz) if one.startswith(("low", "high"))] == ["high 3", "low 1"]


def test_the_smallest_all_in_is_taken_from_every_bet_and_the_side_pot_is_pushed_first():
    actions = f"""{FOURTH}, p2 cc, p3 cc, d dh p1 5h, d dh p2 4c, d dh p3 Jd, p2 cc, p3 cc, d dh p1 6s, d dh p2 Tc, d dh p3 4d,
        p2 cc, p3 cc, d dh p1 Js, d dh p2 3h, d dh p3 5c, p2 cc, p3 cc"""
    script = script_of(deal_of(actions, [8, 200, 200]))

    assert script[4:7] == ["all-in 1", "side 1 1 2 3", "pull"]
    assert script[-10:] == [
        *("show 2", "show 3", "read 2 two-pair", "read 3 high-card", "kill 3", "push 1 2 6"),
        *("show 1", "read 1 two-pair", "kill 2", "push 0 1 24"),
    ]


def test_the_rake_is_set_aside_as_the_pot_grows_and_comes_out_of_the_push():
    script = script_of(deal_of(SHOWDOWN, DEEP, more="_rake = { each = 10, take = 1, cap = 4 }"))

    assert [one for one in script if one.startswith(("rake", "push"))] == ["rake 3", "rake 1", "push 0 1 149"]
    assert script[script.index("rake 3") - 1 : script.index("rake 3") + 2] == ["pull", "rake 3", "burn"]


def test_the_last_raise_is_called_as_the_cap():
    deal = deal_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cc, p1 cc", DEEP)

    assert script_of(deal)[3:7] == ["complete 10", "raise 20", "raise 30", "capped 40"]
    assert named(just_before(deal, "raise 30"), "capped 30") == ("completion-is-a-raise",)


def test_an_all_in_low_card_is_called_and_the_action_is_passed_clockwise():
    deal = deal_of("d dh p1 AsAd2c, d dh p2 KhKdQs, d dh p3 7c8d4h, p2 pb, p3 cc", [1, 200, 200])

    assert script_of(deal)[2:4] == ["low 1", "action 2"]
    assert named(just_before(deal, "action 2"), "action 3") == ("next-card-brings-in",)


def test_duties_may_be_done_in_any_order_that_a_dealer_would():
    deal = deal_of(SHOWDOWN, DEEP)

    assert verdict(just_before(deal, "high 2"), "pair 1") == (Duty.CALL_A_PAIR, True)
    assert verdict(just_before(deal, "high 2"), "pair 2") == (Duty.CALL_THE_LEAD, True)
    assert verdict(just_before(deal, "show 1"), "read 3 high-card") == (Duty.READ_HANDS, True)
    assert verdict(just_before(deal, "read 2 two-pair"), "kill 3") == (Duty.KILL_LOSERS, True)
    assert verdict(just_before(deal, "show 1"), "show 2") == (Duty.ASK_FOR_HANDS, False)
    assert verdict(just_before(deal, "kill 2"), "kill 1") == (Duty.KILL_LOSERS, False)
    assert named(just_before(deal, "kill 2"), "push 0 1 153") == ("pushes-before-killing",)


@pytest.mark.parametrize(
    ("before", "gesture"),
    [("burn", "pull"), ("burn", "count"), ("pair 1", "high 2"), ("low 1", "action 1"), ("kill 2", "read 1 two-pair")],
)
def test_what_is_true_or_changes_nothing_is_not_graded(before, gesture):
    assert verdict(just_before(deal_of(SHOWDOWN, DEEP), before), gesture) is None


def test_a_hand_that_is_face_down_cannot_be_read_for_nothing():
    position = just_before(deal_of(SHOWDOWN, DEEP), "show 3")

    assert verdict(position, "read 1 two-pair") == verdict(position, "read 1 flush") == (Duty.ASK_FOR_HANDS, False)


def test_a_wrong_act_is_done_for_the_dealer_but_a_needless_one_leaves_the_duty_due():
    position = just_before(deal_of(SHOWDOWN, DEEP), "burn")

    assert [step.duty for step in judge(position, Gesture.read("deal-up")).position.due] == [Duty.DEAL]
    assert verdict(position, "rake 2") == (Duty.LET_BE, False)
    assert judge(position, Gesture.read("rake 2")).position == position
    assert verdict(position, "rake 2", had_needless_gesture=True) == (Duty.BURN, False)


def test_a_good_move_that_is_stopped_and_bets_pulled_in_too_soon_are_errors():
    called = just_before(deal_of(SHOWDOWN, DEEP), "complete 10")
    one_has_called = called.do(called.due[0]).after.automatic_beat.after

    assert verdict(one_has_called, "hold") == verdict(one_has_called, "pull") == (Duty.LET_BE, False)
    assert judge(one_has_called, Gesture.read("hold")).question.notes == {"trouble": "1"}


class TestOutOfTurn:
    deal = deal_of(SHOWDOWN, DEEP, {10: Incident(IllegalMove.OUT_OF_TURN, 3, "p3 cc", "p1 cc")})

    def test_it_is_stopped_and_the_action_goes_back(self):
        assert script_of(self.deal)[8:11] == ["pair 1", "hold", "action 2"]

    def test_pointing_at_the_right_seat_stops_it_too(self):
        judged = judge(just_before(self.deal, "hold"), Gesture.read("action 2"))

        assert judged.is_right
        assert [step.duty for step in to_the_dealer(judged.position).due] == [Duty.BURN]

    def test_it_is_missed_once_the_next_player_has_acted(self):
        followed = just_before(self.deal, "hold").automatic_beat.after

        assert verdict(followed, "hold", is_quick=True) == (Duty.STOP, True)
        assert verdict(followed, "hold") == (Duty.STOP, False)
        assert [step.duty for step in to_the_dealer(judge(followed, Gesture.read("hold")).position).due] == [Duty.BURN]


@pytest.mark.parametrize(
    ("rules", "at", "incident", "acts"),
    [
        ("classic", 4, Incident(IllegalMove.WRONG_AMOUNT, 2, "p2 cbr 13"), ["hold", "complete 10", "pull"]),
        ("classic", 16, Incident(IllegalMove.WRONG_AMOUNT, 2, "p2 cbr 10", "p3 cc"), ["hold", "bet 20", "pull"]),
        ("classic", 17, Incident(Mishap.STRING_RAISE, 3), ["hold", "remedy call", "pull"]),
        ("classic", 17, Incident(PlayerAction.SILENT_CHIPS, 3, put="100x1"), ["call 20", "give 80", "pull"]),
        ("tda", 17, Incident(PlayerQuestion.ASKS_TO_RAISE, 3), ["raise 40", "pull"]),
        ("classic", 6, Incident(PlayerQuestion.ASKS_THE_CALL, 1), ["call 7", "pull"]),
        ("classic", 3, Incident(Mishap.HOLE_CARD_EXPOSED, 2, cards="Qs"), ["hold", "remedy becomes-upcard", "low 1"]),
        ("wsop-tournament", 3, Incident(Mishap.HOLE_CARD_EXPOSED, 2, cards="Qs"), ["hold", "floor", "low 1"]),
        ("classic", 7, Incident(Mishap.BOXED_CARD, 1, cards="Qs"), ["hold", "remedy set-aside-deal-next", "deal-up"]),
    ],
)
def test_each_incident_adds_its_acts_and_the_legal_hand_goes_on(rules, at, incident, acts):
    script = script_of(deal_of(SHOWDOWN, DEEP, {at: incident}, rules=rules))

    assert acts in [script[start : start + len(acts)] for start in range(len(script))]
    assert script[-1] == "push 0 1 153"


def test_a_miscalled_hand_must_be_read_by_its_cards():
    deal = deal_of(SHOWDOWN, DEEP, {32: Incident(PlayerAction.CLAIM, 3, claims="straight")})
    position = just_before(deal, "read 3 high-card")

    assert named(position, "read 3 straight") == ("claim-believed",)
    assert verdict(position, "hold") is None


@pytest.mark.parametrize(
    ("done", "due", "chips"),
    [
        ("push 0 2 153", "push 0 1 153", 153),
        ("push 0 1 20 2 21", "push 0 1 21 2 20", 1),
        ("push 0 1 24", "push 1 2 6", 0),
        ("give 75", "give 80", 5),
        ("give 5", "ask 5", 10),
        ("burn", "rake 3", 3),
        ("burn", "push 0 1 153", 0),
    ],
)
def test_money_mispaid_is_what_would_have_gone_to_the_wrong_person(done, due, chips):
    assert mispaid(Gesture.read(done), Gesture.read(due)) == chips


@pytest.mark.parametrize(
    "text", ["", "jump", "low", "low 9", "low 1 2", "raise -5", "raise ²", "read 1 nuts", "pull 1"]
)
def test_only_what_a_control_sends_is_a_gesture(text):
    with pytest.raises(ValueError, match=r"Verb|arguments"):
        Gesture.read(text)


@pytest.mark.parametrize("gesture", ["hold", "floor"])
def test_an_unsettled_all_in_may_be_held_for_the_floor(gesture):
    all_in = deal_of(f"{THIRD}, p1 pb, p2 cbr 6, p3 cc, p1 cc", [200, 7, 200]).position(5)
    completed = deal_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 cc, p1 cc", DEEP).position(5)

    assert verdict(all_in, gesture) is None
    assert verdict(completed, gesture) == (Duty.LET_BE, False)


def test_a_dealer_who_gets_to_an_unsettled_call_before_the_app_is_not_graded():
    here = deal_of(f"{THIRD}, p1 pb, p2 cbr 6, p3 cbr 16, p1 cc", [200, 7, 200]).position(6)
    [call] = here.moment.cues

    assert not here.key(call).settled
    assert verdict(here, "complete 10") is None


def test_an_unsettled_call_is_not_graded_once_play_has_moved_on():
    rest = "p1 cc, d dh p1 2d, d dh p2 9h, d dh p3 3s, p3 cc, p1 cc"
    deal = deal_of(f"{THIRD}, p1 pb, p2 cbr 6, p3 cbr 16, {rest}", [200, 7, 200])
    end_of_the_street, next_street = deal.position(7), deal.position(10)

    assert end_of_the_street.due
    assert verdict(end_of_the_street, "capped 16") is None
    assert verdict(next_street, "capped 16") == (Duty.LET_BE, False)


@pytest.mark.parametrize(
    ("at", "incident", "going_on"),
    [
        (3, Incident(Mishap.HOLE_CARD_EXPOSED, 2, cards="Qs"), "low 1"),
        (7, Incident(Mishap.BOXED_CARD, 1, cards="Qs"), "deal-up"),
    ],
)
def test_going_on_past_a_card_misses_it_unless_it_had_only_just_turned_up(at, incident, going_on):
    position = just_before(deal_of(SHOWDOWN, DEEP, {at: incident}), "hold")

    assert verdict(position, going_on) == (Duty.STOP, False)
    assert verdict(position, going_on, is_quick=True) is None
    assert verdict(position, "count") is None


def dealt_on(hand):
    return PlayedHand(play_out(HandBuilder.taking_over(Random(1), hand), PlayStyle(1, -0.2)), {})


@pytest.mark.parametrize("gesture", ["burn", "deal-down"])
def test_a_dealer_may_burn_and_deal_after_a_reshuffle(gesture):
    position = just_before(dealt_on(before_seventh(7)), "reshuffle")
    dealt = position.do(position.due[0]).after

    assert verdict(dealt, gesture) is None
    assert verdict(just_before(deal_of(SHOWDOWN, DEEP), "high 2"), gesture) == (Duty.CALL_THE_LEAD, False)


@pytest.mark.parametrize(("house", "reshuffling"), [("roberts", (Duty.USE_SHORT_STUB, False)), ("tda", None)])
def test_a_stub_of_one_card_is_reshuffled_for_a_community_card_only_where_the_house_does_so(house, reshuffling):
    position = just_before(dealt_on(before_seventh(8, house=house)), "community")
    turned = position.do(position.due[0]).after

    assert verdict(position, "reshuffle") == reshuffling
    assert verdict(turned, "deal-down")[1] is False


def test_a_board_that_the_community_card_pairs_may_be_called_a_pair():
    deal = dealt_on(with_community_card("5d", boards=["Ac Qd 7s 8c", "Kh 9h 5h 3h"]))
    position = deal.position(min(at for at, moment in deal.moments.items() if moment.hand.community))

    assert verdict(position, "pair 2") is None
    assert verdict(position, "pair 1")[1] is False


def test_a_short_stub_may_be_counted_before_the_bets_are_in():
    short = before_seventh(7)
    while isinstance(short.last_action, Call):
        short = short.previous
    for move in ("cbr 20", *["cc"] * 6):
        short = play(short, f"p{short.turn} {move}")
    deal = PlayedHand(short, {})
    position = deal.position(max(deal.moments))

    assert position.due[0].duty is Duty.PULL_BETS
    assert verdict(position, "count") == (Duty.COUNT_STUB, True)


def test_a_face_up_hand_may_be_read_before_its_pot_comes():
    rest = """p2 cc, p3 cc, d dh p1 5h, d dh p2 4c, d dh p3 Jd, p2 cc, p3 cc, d dh p1 6s, d dh p2 Tc, d dh p3 4d,
        p2 cc, p3 cc, d dh p1 Js, d dh p2 3h, d dh p3 5c, p2 cc, p3 cc"""
    face_up, face_down = (deal_of(f"{FOURTH}, {rest}", [8, 200, 200], rules=rules) for rules in ("tda", "classic"))

    assert verdict(just_before(face_up, "read 2 two-pair"), "read 1 two-pair") == (Duty.READ_HANDS, True)
    assert verdict(just_before(face_down, "read 2 two-pair"), "read 1 two-pair") == (Duty.READ_HANDS, False)


def test_a_hand_may_be_killed_once_it_is_seen_to_lose_whatever_is_still_face_down():
    winner_shows_last = SHOWDOWN.replace("p2 cc, p3 cbr 20, p1 cc, p2 cc", "p2 cbr 20, p3 cc, p1 cc")
    position = just_before(deal_of(winner_shows_last, DEEP), "show 1")
    one_read = judge(position, Gesture.read("read 3 high-card")).position
    both_read = judge(one_read, Gesture.read("read 2 two-pair")).position

    assert verdict(one_read, "kill 3")[1] is False
    assert verdict(both_read, "kill 3") == (Duty.KILL_LOSERS, True)
    # It will lose, but so far it is the best.
    assert verdict(both_read, "kill 2")[1] is False


@pytest.mark.parametrize("call", ["call 40", "call 20"])
def test_one_who_raises_past_the_cap_may_be_told_the_total_or_what_they_owe(call):
    actions = f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cc, p1 cc"
    deal = deal_of(actions, DEEP, {8: Incident(IllegalMove.PAST_THE_CAP, 3, "p3 cbr 50")})

    assert verdict(just_before(deal, "hold"), call) == (Duty.STOP, True)
    assert verdict(just_before(deal, "hold"), "call 10") != (Duty.STOP, True)


def test_the_rake_before_the_bets_are_in_is_an_error_of_order():
    deal = deal_of(SHOWDOWN, DEEP, more="_rake = { each = 10, take = 1, cap = 4 }")
    position = Position(deal, just_before(deal, "rake 3").at)

    assert verdict(position, "rake 3") == (Duty.PULL_BETS, False)
