"""Every term on a page is in the glossary, and a question explains its own."""

import re
from dataclasses import replace
from pathlib import Path

import polib
import pytest
from django.utils import translation

from tests.drills.sheets import sheet
from tests.steps import address, open_question, start
from tutor.drills.catalogue import DRILLS
from tutor.drills.question import Field, Shape
from tutor.drills.room import Room
from tutor.rulebook.glossary import GLOSSARY
from tutor.rulebook.jargon import term_for, terms_in, terms_of
from tutor.stud.rules import Rule

CATALOGUE = Path(__file__).resolve().parents[2] / "tutor/locale/lv/LC_MESSAGES/django.po"

# A card room's words, whether or not a page uses them: one that starts to must bring its entry along.
JARGON = """
    action, all-in, angle, ante, audition, bad beat, bet, bettor, bicycle, big bet, big blind, blind, bluff, board,
    boat, box, boxed card, brick, bring-in, broadway, brush, burn, burn card, button, buy-in, call, caller, cap,
    cards speak, cash game, check, check-raise, chop, cold call, colour up, community card, complete, completion,
    counterfeit, cut, cut card, cut down, dead hand, dead money, deuce, door card, downcard, draw, drop box,
    eight or better, exposed card, felt, fixed limit, floor, floorman, flop, flush, fold, fouled deck, four of a kind,
    freeroll, full house, heads-up, high card, high hand, hold'em, hole card, house rules, irregularity, kicker, kill,
    limp, live hand, low hand, lowball, main pot, misdeal, muck, no-limit, nuts, odd chip, open pair, opener,
    out of turn, overbet, oversize chip, pair, pitch, pocket, post, pot, pot-limit, pull in, push, quads, qualifier,
    quartered, rabbit, raise, rake, rank, razz, re-raise, rebuy, remedy, reopen, riffle, river, rolled up, round,
    royal flush, scoop, scramble, shift, short stack, showdown, side pot, slip, slow roll, small bet, small blind,
    splash, split, spread limit, stack, stakes, straddle, straight, straight flush, street, string bet, string raise,
    stub, stud, stud/8, suit, table stakes, tda, the box, three of a kind, toke, tray, trey, trips, two pair,
    uncalled bet, underbet, upcard, wager, wash, wheel, wsop
"""


def unexplained(texts):
    text = re.sub(r"\{\w*\}|%\(\w+\)s", "", "\n".join(texts))
    jargon = [word.strip() for word in JARGON.split(",")]
    used = [word for word in jargon if re.search(rf"\b{word}(s|es|d|ed|ing)?\b", text, re.IGNORECASE)]
    return [word for word in used if term_for(word) is None]


def words(terms):
    return [str(term.word) for term in terms]


def test_every_term_on_any_page_is_in_the_glossary():
    shown = [entry for entry in polib.pofile(CATALOGUE) if entry.msgctxt != "search"]

    assert unexplained(f"{entry.msgid}\n{entry.msgid_plural}" for entry in shown) == []


def test_a_term_without_an_entry_is_noticed_even_if_a_part_of_it_has_one():
    assert unexplained(["Seat {seat} straddles the big blind.", "A cold call."]) == ["cold call", "straddle"]


def test_no_two_entries_claim_one_word():
    for term in GLOSSARY:
        assert [term_for(name) for name in (str(term.word), *term.also)] == [term] * (1 + len(term.also))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("The side pots are pushed first.", ["Side pot", "Push"]),
        ("Capped: no raising, and no more raises.", ["Cap", "Raise"]),
        ("A boxed card, seen from the box.", ["Boxed card", "The box"]),
        ("The all-in's chips, in Stud/8.", ["All-in", "Stud/8"]),
        ("Between the potatoes.", []),
        ("Riffle, then cut. Down comes the card.", ["Riffle", "Cut"]),
        ("Straight\nFlush", ["Straight", "Flush"]),
    ],
)
def test_terms_are_found_whole_and_once_whatever_their_ending(text, found):
    assert words(terms_in(text)) == found


def test_an_open_question_explains_none_of_the_words_of_its_answer():
    [question] = sheet(Room(), "bring-in", 1, Rule.BRING_IN_SUIT)

    assert words(terms_of(question, is_answered=False)) == ["Bring-in"]
    assert "Suit" in words(terms_of(question, is_answered=True))


def test_two_neighbouring_choices_are_not_read_as_one_term():
    [question] = sheet(Room(), "read-hand", 1)
    choices = Field("name", Shape.CHOICE, ("straight", "flush"))

    found = words(terms_of(replace(question, fields=(choices,)), is_answered=False))

    assert found == ["Hand", "High hand", "Straight", "Flush"]


def test_a_latvian_question_has_the_same_terms_in_latvian():
    [question] = sheet(Room(), "bring-in", 1)

    with translation.override("lv"):
        assert words(terms_of(question, is_answered=False)) == ["Bring-in likme"]


@pytest.mark.django_db
def test_a_drill_explains_its_words_and_an_audition_does_not(client):
    def first_page(sitting):
        return client.get(address(open_question(client, sitting))).text

    assert "The forced bet that opens third street." in first_page(start(client, drill="bring-in"))
    assert "What the words mean" not in first_page(start(client, "audition"))


@pytest.mark.parametrize("drill", DRILLS)
def test_every_drill_has_terms_to_explain_once_it_is_answered(drill):
    questions = sheet(Room(), drill, 3)

    assert any(terms_of(question, is_answered=True) for question in questions)
