"""What a question offers and says is true of its own hand."""

import re
from random import Random

import pytest

from tests.drills.sheets import asked, assert_sound, hand_of, reasons, sheet
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.generate import ask
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.words.house import rule_differences
from tutor.drills.words.rules import rule_sources, rule_text, rule_title
from tutor.drills.words.table import error_text
from tutor.stud.actions import Deal
from tutor.stud.errors import IllegalError
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import CLASSIC, PRESETS, ROBERTS, TDA
from tutor.stud.irregularities import Mishap, settled_mishaps, why_the_floor
from tutor.stud.rules import Rule
from tutor.stud.showdown import all_face_up

THIRD = "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d"
CALLED = f"{THIRD}, p1 pb, p2 cc, p3 cc"
FOURTH = f"{CALLED}, d dh p1 5d, d dh p2 Jc, d dh p3 Tc"


def staged(mishap, room=None):
    return ask(Situation("irregularity", *deal_mishap(Random(1), room or Room(), mishap)), Random(1))


def offered(question, name):
    return next(field.options for field in question.fields if field.name == name)


@pytest.mark.parametrize(
    ("hand", "sentence"),
    [
        (hand_of(f"{THIRD}, p1 cbr 10"), "The opener bet instead of bringing in"),
        (hand_of(f"{THIRD}, p1 pb, p2 cbr 10"), "stands as the street's bet"),
        (hand_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30"), "one bet and 3 raises. Raises so far: 2."),
        (hand_of(FOURTH), "No pair is showing"),
        (hand_of(f"{FOURTH}, p2 cc, p3 cc, p1 cbr 10"), "Seat 2 checked, and a check-raise is allowed."),
        (hand_of(f"{FOURTH}, p2 cbr 4", [500, 8, 500]), "The all-in for 4 is less than half a bet"),
        (hand_of(f"{FOURTH.replace('5d', '4d')}, p1 cc"), "Seat 2 shows no pair"),
    ],
)
def test_a_bet_is_explained_by_what_decides_it(hand, sentence):
    assert sentence in reasons(asked("legal-bets", hand))


def test_a_short_stack_is_offered_the_full_raise_that_it_cannot_make():
    for question in sheet(Room(), "legal-bets", 40, Rule.ALL_IN_UNDER_HALF):
        stakes, round = question.hand.setup.stakes, question.hand.round
        size = stakes.small_bet if question.hand.street == 4 else stakes.big_bet

        assert round.level + size in offered(question, "raise_to")


def test_a_raise_to_all_that_the_opponents_have_is_not_offered_as_wrong():
    situation = Situation("legal-bets", hand_of(f"{FOURTH}, p2 cbr 10", [19, 19, 500]))

    assert not any(15 in offered(ask(situation, Random(seed)), "raise_to") for seed in range(30))


def test_a_razz_pair_is_not_blamed_when_the_leader_is_paired_too():
    hand = hand_of(
        "d dh p1 2h3h4c, d dh p2 KdQd9s, p2 pb, p1 cc, d dh p1 4d, d dh p2 9h, p1 cc, p2 cc, d dh p1 5c, d dh p2 9c",
        [500, 500],
        RAZZ,
    )

    assert "is paired" not in reasons(asked("first-to-act", hand))


def test_a_board_as_high_as_the_leader_is_not_offered_as_a_wrong_call():
    question = asked("procedure", hand_of(f"{CALLED}, d dh p1 5d, d dh p2 9c, d dh p3 Ah"), topic="announce")

    assert question.key == {"answer": ["lead-2"]}
    assert "lead-3" not in offered(question, "answer")
    assert any(option.startswith("pair") for option in offered(question, "answer"))


def test_the_short_stub_says_how_many_cards_each_folded_hand_took():
    for question in sheet(Room(), "short-stub", 20):
        prompt = DRILLS["short-stub"].prompt(question.situation)
        folded = [len(player.cards) for player in question.hand.players if player.folded]

        assert list(map(int, re.findall(r"\d+", prompt))) == folded


def test_the_order_of_showing_is_not_asked_of_hands_that_were_turned_up_earlier():
    for question in sheet(Room(house=TDA), "showdown-order", 30, Rule.SHOWDOWN_ALL_IN):
        assert not any(
            all_face_up(before)
            for before, action, _ in question.hand.steps()
            if isinstance(action, Deal) and before.round
        )


def test_a_scoop_is_read_both_ways():
    for question in sheet(Room(STUD_8), "payout", 20, Rule.SPLIT_HIGH_LOW):
        says = DRILLS["payout"].explain(question.situation).says

        assert re.fullmatch(r".+ for high, (five|six|seven|eight)(-[a-z]+){1,4} for low\.", says)


@pytest.mark.parametrize("house", PRESETS.values(), ids=PRESETS)
def test_every_mishap_that_the_rulebook_settles_is_asked_and_no_other(house):
    room = Room(house=house)
    dealt = [q for rule in DRILLS["irregularity"].ways_to_deal(room) for q in sheet(room, "irregularity", 3, rule)]

    assert {Mishap(question.situation.detail["mishap"]) for question in dealt} <= set(settled_mishaps(house))
    for mishap in settled_mishaps(house):
        assert_sound(staged(mishap, room))


@pytest.mark.parametrize(
    ("mishap", "defensible"), [(Mishap.NO_LAST_CARD, "dead-hand"), (Mishap.EARLY_BET_THEN_CHECK, "free-to-choose")]
)
def test_where_the_floor_may_rule_either_way_the_other_way_is_not_offered(mishap, defensible):
    assert defensible not in offered(staged(mishap), "remedy")


@pytest.mark.parametrize("house", PRESETS.values(), ids=PRESETS)
def test_the_dealer_is_taught_to_call_the_floor_only_where_it_is_due(house):
    for mishap in settled_mishaps(house):
        explanation = DRILLS["irregularity"].explain(staged(mishap, Room(house=house)).situation)
        for_the_floor = bool(why_the_floor(mishap, house))

        assert ("Floor!" in explanation.says) == for_the_floor
        assert ("yourself" in explanation.reasons[-1]) != for_the_floor
        assert ("hold the action" in explanation.reasons[0].lower()) == for_the_floor
        assert bool(re.search("(play|go) on", " ".join(explanation.reasons))) != for_the_floor


@pytest.mark.parametrize(
    ("rule", "house", "sentence"),
    [
        (Rule.IRR_STRING, "classic", "Rule on this yourself and play on."),
        (Rule.IRR_OVERSIZE_CHIP, "classic", "go on, unless a player objects. Where the rulebook does not settle"),
        (Rule.IRR_OUT_OF_TURN, "classic", "Stop it at once"),
        (Rule.IRR_ONE_HOLE_EXPOSED, "tda", "Rule on this yourself and play on."),
        (Rule.IRR_ONE_HOLE_EXPOSED, "wsop-tournament", "Hold the action and call the floor"),
        (Rule.IRR_FOULED_DECK, "classic", "Hold the action and call the floor"),
    ],
)
def test_the_text_of_an_irregularity_says_who_rules(rule, house, sentence):
    assert sentence in rule_text(rule, PRESETS[house])


def test_a_story_points_at_a_seat_only_if_it_names_one():
    view = DRILLS["irregularity"].view

    assert view(staged(Mishap.DEALT_OUT_ONE_ACTION).situation).focus is None
    assert view(staged(Mishap.ABSENT).situation).focus is not None


def test_a_story_of_bets_is_not_shown_beside_an_empty_list_of_them():
    assert not DRILLS["irregularity"].view(staged(Mishap.WRONG_BRING_IN_ACTED_ON).situation).betting


@pytest.mark.parametrize("house", PRESETS.values(), ids=PRESETS)
def test_every_rule_has_a_title_a_text_and_a_source(house):
    for rule in Rule:
        assert rule_title(rule)
        assert rule_text(rule, house).endswith(".")
        assert rule_sources(rule, PRESETS["classic"])


def test_two_houses_are_told_apart_by_each_rule_in_which_they_differ():
    cap, pair = rule_differences(CLASSIC, ROBERTS.switched("raise_cap", 1))

    assert (cap.name, pair.switch) == ("Raises on a street", "open_pair")
    assert (cap.first, cap.second) == ("A street allows one bet and 3 raises.", "A street allows one bet and 1 raise.")
    assert rule_differences(CLASSIC.switched("open_pair", "anyone"), ROBERTS) == []


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("p2 pb", "Out of turn. Expected Seat 1 to act."),
        ("p1 cbr 13", "Seat 1 cannot bet or raise to 13. Expected 10."),
        ("d db 2d", "No community card is due. Out of turn. Expected Seat 1 to act."),
        ("p4 f", "There is no Seat 4. Expected Seat 1 to Seat 3."),
    ],
)
def test_on_a_page_a_refused_action_speaks_of_seats(action, reason):
    with pytest.raises(IllegalError) as refusal:
        hand_of(f"{THIRD}, {action}")

    assert error_text(refusal.value) == f"Action 4 of the hand is not allowed. {reason}"
