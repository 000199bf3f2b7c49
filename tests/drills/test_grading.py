from tests.drills.sheets import asked, hand_of
from tutor.drills.grades import Grade, grade, right_elsewhere
from tutor.stud.house import TDA

THIRD = "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d"
FOURTH = f"{THIRD}, p1 pb, p2 cc, p3 cc, d dh p1 4d, d dh p2 Jc, d dh p3 Tc"
CHECKS = "p1 cc, p2 cc, p3 cc"
SEVENTH = f"""{FOURTH}, {CHECKS}, d dh p1 6c, d dh p2 2d, d dh p3 3d, {CHECKS},
    d dh p1 8h, d dh p2 5s, d dh p3 Kh, {CHECKS}, d dh p1 9h, d dh p2 6s, d dh p3 Qh"""


def presets(elsewhere):
    return [house.based_on for house in elsewhere.presets]


def test_picking_the_ace_for_the_bring_in_is_named():
    question = asked("bring-in", hand_of(THIRD))

    assert grade(question, {"player": 1}) == Grade(right=True)
    assert grade(question, {"player": 2}) == Grade(False, ("ace-low",))
    assert grade(question, {"player": 3}) == Grade(False, ())


def test_two_mistakes_in_one_answer_are_both_named_the_rule_at_stake_first():
    question = asked("legal-bets", hand_of(f"{THIRD}, p1 pb"))

    assert grade(question, {"call": 2, "raise_to": [13]}).misconceptions == ("raise-on-top-of-bring-in", "ante-counts")


def test_either_card_of_a_pair_may_play_in_a_straight():
    hand = hand_of(f"{SEVENTH}, {CHECKS}".replace("7s8s9d", "Js8s9d").replace("p3 3d", "p3 Jh"))
    question = asked("read-hand", hand, seat=3, side="high")

    for jack in ("Jh", "Js"):
        assert grade(question, {"cards": ["9d", jack, "Kh", "Qh", "Tc"], "name": "straight"}).right
    assert not grade(question, {"cards": ["8s", "9d", "Jh", "Qh", "Tc"], "name": "straight"}).right


def test_a_raise_on_top_of_the_bring_in_is_right_with_one_switch():
    elsewhere = right_elsewhere(asked("legal-bets", hand_of(f"{THIRD}, p1 pb")), {"call": 3, "raise_to": [13]})

    assert presets(elsewhere) == []
    assert [house.changes() for house in elsewhere.switches.values()] == [{"first_raise": "add"}]


def test_the_caller_showing_first_is_right_with_one_switch():
    question = asked("showdown-order", hand_of(f"{SEVENTH}, p1 cbr 20, p2 cc, p3 cc"))
    elsewhere = right_elsewhere(question, {"order": [2, 3, 1]})

    assert presets(elsewhere) == []
    assert [house.changes() for house in elsewhere.switches.values()] == [{"shows_first": "caller"}]


def test_a_big_bet_by_a_player_without_the_pair_is_right_under_other_presets():
    elsewhere = right_elsewhere(asked("legal-bets", hand_of(f"{FOURTH}, p1 cc")), {"call": 0, "raise_to": [10, 20]})

    assert presets(elsewhere) == ["roberts", "wsop-cash"]
    assert list(elsewhere.switches) == ["open_pair"]


def test_a_fourth_raise_names_the_nearest_cap_that_allows_it():
    hand = hand_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40")
    elsewhere = right_elsewhere(asked("legal-bets", hand), {"call": 20, "raise_to": [50]})

    assert presets(elsewhere) == ["wsop-cash", "tda", "wsop-tournament"]
    assert elsewhere.switches["raise_cap"].raise_cap == 4


def test_another_rulebooks_remedy_is_right_there():
    question = asked("irregularity", hand_of(THIRD, house=TDA), mishap="hole-card-exposed", seat=2)

    assert presets(right_elsewhere(question, {"remedy": "misdeal"})) == ["wsop-tournament"]


def test_an_answer_that_no_house_gives_is_right_nowhere():
    assert right_elsewhere(asked("bring-in", hand_of(THIRD)), {"player": 2}) == ([], {})
