"""A house that has replaced remedies, or chosen who settles them."""

from dataclasses import replace
from random import Random

import pytest

from tutor.drills.deals.hand_builder import DealAgainError
from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.generate import ask, deal_question, deal_trap, misconceptions_in, rules_in
from tutor.drills.grades import right_elsewhere
from tutor.drills.kinds.change import ruling_on_chips
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.words.house import house_name, rule_differences
from tutor.drills.words.manual import MISHAP_NAMES
from tutor.drills.words.mishaps import REMEDIES, STORIES
from tutor.drills.words.rules import rule_sources, rule_text
from tutor.stud.chips_in_silence import Reading
from tutor.stud.errors import IllegalError, MalformedError
from tutor.stud.house import CLASSIC, PRESETS, TDA, read_house_rules
from tutor.stud.irregularities import TABLE, settled_mishaps, why_the_floor
from tutor.stud.mishaps import CHOICES, FLOORS_OWN, Mishap, Remedy, Settler
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.rules import Rule

OWN = CLASSIC.with_own(Mishap.STRING_RAISE, Remedy.FULL_RAISE, None).with_own(Mishap.BOXED_CARD, None, Settler.FLOOR)


def staged(mishap, house):
    rng = Random(0)
    while True:
        try:
            return Situation("irregularity", *deal_mishap(rng, Room(house=house, most_players=5), mishap))
        except (DealAgainError, IllegalError):
            continue


def everything(settler, remedy=None):
    house = CLASSIC
    for mishap, remedies in CHOICES.items():
        house = house.with_own(mishap, remedy if remedy in remedies else None, settler)
    return house


def test_every_mishap_with_a_story_offers_each_rulebooks_remedy():
    assert list(CHOICES) == list(MISHAP_NAMES) and set(CHOICES) == set(STORIES)
    for mishap, remedies in CHOICES.items():
        assert set(TABLE[mishap].remedies.values()) - {None} <= set(remedies)


def test_the_manual_travels_with_the_hand_and_adds_nothing_without_one():
    hand = staged(Mishap.STRING_RAISE, OWN).hand
    record = write_hand(hand)

    assert (
        '_rules = { based_on = "classic", remedies = { string-raise = "full-raise" }, '
        'settled_by = { boxed-card = "floor" } }'
    ) in record
    assert read_hand(record).setup.house == OWN
    assert OWN.with_own(Mishap.STRING_RAISE, None, None).with_own(Mishap.BOXED_CARD, None, None).written() == "classic"
    assert house_name(OWN) == "Classic, with changes"


def test_the_fullest_manual_survives_a_stored_question():
    house = everything(Settler.FLOOR)
    house = replace(house, remedies=tuple((mishap, remedies[-1]) for mishap, remedies in CHOICES.items()))
    hand = staged(Mishap.UNDERBET, house).hand

    assert read_hand(write_hand(hand)).setup.house == house


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"remedies": "call"}, "remedies must be a table of mishaps"),
        ({"remedies": {"string-bet": "call"}}, "is not a mishap"),
        ({"remedies": {"string-raise": "misdeal"}}, "remedies.string-raise cannot be .* call, full-raise"),
        ({"remedies": {"string-raise": ["call"]}}, "remedies.string-raise cannot be"),
        ({"settled_by": {"absent": True}}, "settled_by.absent cannot be .* dealer, floor"),
    ],
)
def test_a_faulty_manual_is_refused_by_name(written, message):
    with pytest.raises(MalformedError, match=message):
        read_house_rules(written)


@pytest.mark.parametrize("mishap", CHOICES)
def test_each_choice_is_the_key_and_is_explained_whoever_settles_it(mishap):
    found = staged(mishap, CLASSIC)
    for remedy in CHOICES[mishap]:
        for settler in Settler:
            house = CLASSIC.with_own(mishap, remedy, settler)
            situation = replace(found, hand=replace(found.hand, setup=found.hand.setup._replace(house=house)))
            question, explanation = ask(situation, Random(0)), Irregularity().explain(situation)

            assert question.key == {"remedy": remedy}
            assert remedy in question.fields[0].options and len(question.fields[0].options) > 1
            assert str(REMEDIES[remedy]) in explanation.reasons[1 if why_the_floor(mishap, house) else 0]
            assert ("Floor!" in explanation.says) == (settler is Settler.FLOOR or remedy in FLOORS_OWN)
            assert "None" not in explanation.says


def test_a_house_may_fill_its_rulebooks_silence():
    assert Mishap.BOXED_CARD not in settled_mishaps(TDA)
    house = TDA.with_own(Mishap.BOXED_CARD, Remedy.SHOW_AND_MUCK, None)

    assert Rule.IRR_BOXED in rules_in(Room(house=house))
    assert why_the_floor(Mishap.BOXED_CARD, house) is None


def test_the_rulebooks_remedy_is_wrong_here_and_right_elsewhere():
    question = ask(staged(Mishap.STRING_RAISE, OWN), Random(0))
    presets, switches = right_elsewhere(question, {"remedy": "call"})

    assert "call" in question.fields[0].options
    assert (presets, switches) == (list(PRESETS.values()), {})
    assert "This remedy is the house's own." in Irregularity().explain(question.situation).reasons


def test_the_rules_wording_and_sources_follow_the_house():
    assert "one movement" not in rule_text(Rule.IRR_STRING, OWN)
    assert rule_sources(Rule.IRR_STRING, OWN).startswith("the house's own choice. These rule otherwise")
    assert rule_text(Rule.ROUTINE_WHO_RULES, OWN).endswith("In this house the floor settles these: one boxed card.")
    assert "yourself" not in rule_text(Rule.IRR_BOXED, OWN)


def test_a_difference_bears_only_on_a_question_about_its_mishap():
    boxed, string = rule_differences(CLASSIC, OWN)

    assert string.first == "A string raise: As the rulebook has it."
    assert string.bears_on(["irregularities"], {"mishap": "string-raise"})
    assert not boxed.bears_on(["irregularities"], {"mishap": "string-raise"})


@pytest.mark.parametrize(
    "house", [everything(Settler.FLOOR, Remedy.MISDEAL), everything(Settler.DEALER, Remedy.FULL_RAISE)]
)
def test_an_extreme_house_can_still_be_dealt_every_question_and_trap_that_it_lists(house):
    room, rng = Room(house=house, most_players=5), Random(0)
    for rule in rules_in(room):
        if rule.startswith(("irr", "chip", "routine.who")):
            assert deal_question(rng, room, rule=rule).rule is rule
    for slug, rule in misconceptions_in(room).items():
        if rule.startswith(("irr", "chip", "routine.who")):
            assert slug in deal_trap(rng, room, slug).traps


def test_who_rules_is_keyed_by_the_house():
    room, rng = Room(house=everything(Settler.FLOOR), routine=True), Random(0)

    assert {deal_question(rng, room, rule=Rule.ROUTINE_WHO_RULES).key["answer"] for _ in range(10)} == {"floor"}


@pytest.mark.parametrize(
    ("mishap", "remedy", "settler", "readings"),
    [
        (Mishap.LARGE_CHIP, Remedy.FULL_RAISE, None, {Reading.UNDER_HALF, Reading.HALF_OR_MORE}),
        (Mishap.LARGE_CHIP, None, Settler.FLOOR, {Reading.UNDER_HALF, Reading.HALF_OR_MORE}),
        (Mishap.SHORT_RAISE_OF_HALF, Remedy.CALL, None, {Reading.ONE_CHIP, Reading.HALF_OR_MORE}),
    ],
)
def test_the_change_drill_leaves_out_what_the_house_rules_otherwise(mishap, remedy, settler, readings):
    room, rng = Room(house=CLASSIC.with_own(mishap, remedy, settler)), Random(0)
    wagers = [ruling_on_chips(deal_question(rng, room, "change").situation)[1] for _ in range(30)]

    assert {wager.reading for wager in wagers} == readings
    assert any(wager.change < 0 for wager in wagers) == (mishap is Mishap.LARGE_CHIP)
