"""From words to gestures, with no duty in sight."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.box.synthetic_speech.rates import PARTS, PIPER, TRANSCRIPTS, outcomes, seen_table
from tutor.box.speech.calls import calls_in

THIRD = seen_table({"game": "F7S", "limit": "10/20", "boards": {1: "3c", 2: "3d", 4: "Kh", 8: "Ts"}, "bets": {4: 20}})
RAZZ_THIRD = seen_table({"game": "FR", "limit": "10/20", "boards": {1: "3c", 4: "Kh"}})
FIFTH = seen_table({"game": "F7S", "limit": "10/20", "boards": {1: "9c9d2s", 2: "AdKs4c", 3: "Ah7s4d"}})
QUARTERS = seen_table({"game": "F7S", "limit": "1/2", "boards": {1: "3c"}})
HIGH_STAKES = seen_table({"game": "F7S", "limit": "400/800", "boards": {1: "3c"}})
HANDS = {1: "KcKdKh4s4d9c2h", 2: "QcQdQh8s7d2cAh", 3: "8c6d5h3s2dJcJh", 5: "As9s7s5s2sTd3h"}


def showdown(game):
    return seen_table({"game": game, "limit": "10/20", "boards": {6: "5c5dTcTh"}, "shown": HANDS})


def first_of_each(text, table):
    return [str(call[0]) for call in calls_in(text, table) if call]


@pytest.mark.parametrize(
    ("table", "text", "gestures"),
    [
        (THIRD, "three of clubs is low", ["low 1"]),
        (THIRD, "3♣ is low", ["low 1"]),
        (THIRD, "tree of clubs is lo", ["low 1"]),
        (THIRD, "the trey of clubs brings it in for three", ["low 1"]),
        (THIRD, "the one seat is low, your action", ["low 1", "action 1"]),
        (THIRD, "seat won is low", ["low 1"]),
        (THIRD, "seat for is low", ["low 4"]),
        (THIRD, "king of hearts is low", ["low 4"]),
        (RAZZ_THIRD, "the king brings it in", ["high 4"]),
        (replace(THIRD, names={2: "Jānis"}), "Janis is low", ["low 2"]),
        (THIRD, "raise, twenty", ["raise 20"]),
        (THIRD, "um, raise to $20 please", ["raise 20"]),
        (THIRD, "race 220", ["raise 20"]),
        (THIRD, "rays 2 20", ["raise 20"]),
        (THIRD, "seat 4 raises to twenty", ["raise 20"]),
        (THIRD, "raise thirteen", ["raise 13"]),
        (THIRD, "22 call", ["call 20"]),
        (THIRD, "two to call, or complete to five", ["call 2", "complete 5"]),
        (THIRD, "raise twenty, capped", ["raise 20", "capped 20"]),
        (THIRD, "check, check, bet ten", ["bet 10"]),
        (THIRD, "hold it! Action on seat to", ["hold", "action 2"]),
        (THIRD, "hold it, you can't do that here", ["hold"]),
        (THIRD, "floor! Misdeal.", ["floor"]),
        (THIRD, "ninety-five back", ["give 95"]),
        (THIRD, "set it aside and deal the next card", ["remedy set-aside-deal-next"]),
        (QUARTERS, "two fifty to call", ["call 10"]),
        (QUARTERS, "2:50 to call", ["call 10"]),
        (QUARTERS, "250 to call", ["call 10"]),
        (QUARTERS, "two and a half to call", ["call 10"]),
        (QUARTERS, "two dollars and fifty cents to call", ["call 10"]),
        (QUARTERS, "seventy-five cents to call", ["call 3"]),
        (QUARTERS, "a dollar to call", ["call 4"]),
        (QUARTERS, "a quarter back", ["give 1"]),
        (HIGH_STAKES, "raise to 1,600", ["raise 80"]),
        (HIGH_STAKES, "raise, sixteen hundred", ["raise 80"]),
        (HIGH_STAKES, "raise, one thousand six hundred", ["raise 80"]),
        (HIGH_STAKES, "one twenty to call", ["call 6"]),
        (FIFTH, "pair of nines", ["pair 1"]),
        (FIFTH, "pear of 9's, ten", ["pair 1", "call 10"]),
        (FIFTH, "nines are high", ["high 1"]),
        (FIFTH, "ace king high", ["high 2"]),
        (showdown("F7S"), "kings full", ["read 1 full-house"]),
        (showdown("F7S"), "King's fool of fours", ["read 1 full-house"]),
        (showdown("F7S"), "spade flush, ace high", ["read 5 flush"]),
        (showdown("F7S"), "seat 2 three queens, seat 3 jacks", ["read 2 trips", "read 3 pair"]),
        (showdown("FR"), "eight-six", ["read 3 low-8"]),
        (showdown("FR"), "86", ["read 3 low-8"]),
        (showdown("FR"), "seat 386", ["read 3 low-8"]),
        (showdown("F7S/8"), "jacks for high, eighty-six for low", ["read 3 pair low-8"]),
        (showdown("F7S/8"), "eight six", ["read 3 low-8"]),
        (showdown("F7S/8"), "kings full", ["read 1 full-house no-low"]),
    ],
)
def test_words_are_understood(table, text, gestures):
    assert first_of_each(text, table) == gestures


@pytest.mark.parametrize(
    ("table", "text"),
    [
        (THIRD, ""),
        (THIRD, "three is low"),  # there are two
        (THIRD, "three of hearts is low"),
        (THIRD, "seat 2 is low with the three of clubs"),
        (THIRD, "three of clubs is not low"),
        (THIRD, "three of clubs brings it in for five"),
        (THIRD, "don't raise twenty"),
        (THIRD, "seat 2 raises to twenty"),
        (THIRD, "raise 20.50"),
        (THIRD, "raise " + "9" * 150),
        (THIRD, "raise twenty " * 20),
        (THIRD, "what time is lunch today"),
        (THIRD, "pacelt līdz divdesmit"),
        (FIFTH, "ace high"),  # there are two
        (FIFTH, "pair of eights"),
        (FIFTH, "seat 1 brings it in"),
        (showdown("F7S"), "queens full"),
        (showdown("F7S"), "kings full of nines"),
        (showdown("F7S"), "four kings"),
        (showdown("F7S"), "three kings"),
        (showdown("F7S"), "heart flush"),
        (showdown("F7S"), "king high flush"),
        (showdown("F7S"), "straight flush"),
        (showdown("F7S"), "seat 2, kings full"),
        (showdown("F7S"), "seat 6, two pair"),  # it is face down
        (showdown("FR"), "eight-five"),
        (showdown("FR"), "eight-six-four"),
        (showdown("F7S/8"), "jacks, no low"),
    ],
)
def test_words_that_are_unclear_or_untrue_of_the_cards_are_no_call(table, text):
    assert calls_in(text, table) == []


@pytest.mark.parametrize("before", ["", "sorry,", "excuse me sir,", "no no,"])
@pytest.mark.parametrize("stop", ["hold it", "hold on", "stop", "wait", "whoa", "just a moment"])
def test_any_way_of_stopping_the_action_may_have_other_words_around_it(before, stop):
    assert first_of_each(f"{before} {stop}, you can't do that here", THIRD) == ["hold"]


@pytest.mark.parametrize("text", ["don't stop", "I can't wait for lunch", "stopwatch ready", "do not hold it"])
def test_a_stop_among_other_talk_is_none(text):
    assert calls_in(text, THIRD) == []


@pytest.mark.parametrize("part", PARTS)
def test_every_call_of_the_script_is_understood_as_it_was_written(part):
    assert set(outcomes(part, "said")) == {"understood"}


@pytest.mark.parametrize("part", PARTS)
def test_nine_in_ten_synthetic_calls_are_understood_in_lifelike_voices_by_a_primed_recogniser(part):
    counts = outcomes(part, "primed", PIPER)

    assert counts["understood"] >= 0.9 * counts.total()
    assert counts["another"] < 0.01 * counts.total()


@pytest.mark.sweep
@pytest.mark.parametrize("transcript", TRANSCRIPTS)
def test_in_all_voices_together_what_is_lost_is_hardly_ever_taken_for_another_call(transcript):
    counts = sum((outcomes(part, transcript) for part in PARTS), Counter())

    assert counts["understood"] >= 0.8 * counts.total()
    assert counts["another"] < 0.01 * counts.total()
