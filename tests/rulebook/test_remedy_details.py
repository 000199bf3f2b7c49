"""The details on which the rulebooks differ, wherever a trainee reads them."""

from random import Random

import pytest
from django.urls import reverse
from django.utils.html import escape

from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.manual import remedy_here
from tutor.drills.words.rules import rule_sources
from tutor.rulebook.examples import example_of
from tutor.rulebook.lessons.streets import LATER_STREETS
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS
from tutor.stud.irregularities import TABLE, Mishap, Remedy
from tutor.stud.rules import Rule

IN_TURN, AT_THE_DEAL = "dies only when the action reaches it", "dies as the last card of third street is dealt"
BEST_BOARD, SIXTH = "counting the last card that is up", "Whoever began sixth street"
FACE_PAIRS = "a pair of jacks, queens or kings is not called"


def own_part(client, rule, preset):
    """A rule's page, down to where it compares the presets."""
    return client.get(reverse("rule", args=[rule]), {"rules": preset}).text.partition("Where rooms differ")[0]


@pytest.mark.parametrize(
    ("mishap", "preset", "said", "not_said"),
    [
        (Mishap.ABSENT, "classic", IN_TURN, AT_THE_DEAL),
        (Mishap.ABSENT_OPENER, "wsop-cash", IN_TURN, AT_THE_DEAL),
        (Mishap.ABSENT, "tda", AT_THE_DEAL, "Kill its hole cards"),
        (Mishap.ABSENT_BACK_IN_TIME, "wsop-tournament", "Kill its hole cards at once", IN_TURN),
        (Mishap.PREMATURE_UPCARD, "tda", "into the deck now", "After the betting, shuffle"),
        (Mishap.FIRST_LAST_CARD_UP, "roberts", BEST_BOARD, SIXTH),
        (Mishap.LATER_LAST_CARD_UP, "wsop-cash", SIXTH, BEST_BOARD),
        (Mishap.HEADS_UP_SECOND_LAST_CARD_UP, "classic", BEST_BOARD, SIXTH),
        (Mishap.LATER_LAST_CARD_UP, "tda", "Replace what was exposed", "acts first"),
    ],
)
def test_the_explanation_and_the_rule_s_page_give_the_house_s_detail(client, db, mishap, preset, said, not_said):
    situation = Situation("irregularity", *deal_mishap(Random(1), Room(house=PRESETS[preset]), mishap))

    for text in (" ".join(Irregularity().explain(situation).reasons), own_part(client, TABLE[mishap].rule, preset)):
        assert escape(said) in text
        assert not_said not in text


def test_the_details_follow_a_house_s_own_remedy():
    strict = PRESETS["roberts"].with_own(Mishap.ABSENT_BACK_IN_TIME, Remedy.DEAD_HAND, None)
    replacing = PRESETS["roberts"].with_own(Mishap.LATER_LAST_CARD_UP, Remedy.REPLACE_CARD, None)

    assert AT_THE_DEAL in remedy_here(Mishap.ABSENT, strict)
    assert BEST_BOARD not in remedy_here(Mishap.LATER_LAST_CARD_UP, replacing)


def test_a_book_that_differs_only_in_such_a_detail_is_not_cited_in_support():
    assert "otherwise: WSOP Live-Action" in rule_sources(Rule.IRR_SEVENTH_UP_HEADS_UP, PRESETS["roberts"])
    assert "WSOP Tournament" in rule_sources(Rule.IRR_ABSENT, PRESETS["tda"]).partition("otherwise")[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_only_robert_s_rules_pass_over_face_pairs_in_razz(client, db, preset):
    is_roberts = preset in ("classic", "roberts")
    razz = Syllabus(house=PRESETS[preset], games=(RAZZ,))
    step = next(step for step in LATER_STREETS.steps_in(RAZZ) if step.rule is Rule.ANNOUNCE_REQUIRED)

    assert (FACE_PAIRS in own_part(client, Rule.ANNOUNCE_REQUIRED, preset)) == is_roberts
    assert ("except jacks, queens or kings" in step.words_for(example_of(step.rule, razz))) == is_roberts


def test_the_page_on_announcing_does_not_say_that_the_presets_agree(client, db):
    assert "All five sets of house rules agree" not in client.get(reverse("rule", args=[Rule.ANNOUNCE_REQUIRED])).text
