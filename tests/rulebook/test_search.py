from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import translation

from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.drills.words.rules import rule_title
from tutor.rulebook.finder import find_rules, find_terms, term_asked_for
from tutor.rulebook.glossary import GLOSSARY
from tutor.rulebook.reader import Reader
from tutor.rulebook.search import search
from tutor.stud.games.razz import RAZZ
from tutor.stud.rules import Rule

AT_STUD = Reader(Syllabus(), is_own_table=True)
IN_VIEW, HELD_BACK = Path(__file__).with_name("searches.txt").read_text(encoding="utf-8").split("# Held back")


def finds(query, text, language="en"):
    return bool(search(query, {"it": text}, [language]))


@pytest.mark.parametrize(
    ("query", "text"),
    [
        *((query, "Stud is not hold'em") for query in ("hold’em", "hold‘em", "hold´em", "holdem", "hold em")),
        *((query, "The bring-in") for query in ("bring in", "bringin", "BRING‑IN", "“bring-in”?")),
        ("hold'em", "Holdem players"),
        ("dealer’s", "The dealer"),
        ("aces", "An ace"),
        ("betting", "Two bets"),
        ("raising", "One raise"),
        ("misd", "A misdeal"),
        ("shufle", "The shuffle"),
    ],
)
def test_english_is_found_however_it_is_typed(query, text):
    assert finds(query, text)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("kartis", "kāršu"),
        ("kārts", "kārtīm"),
        ("duzis", "dūžu pāris"),
        ("pāris", "pāra"),
        ("likme", "likmju"),
        ("jadala", "dala"),
        ("izdalīju", "izdalīta"),
        ("sanu banka", "sānu bankām"),
        ("nedalāmais žetons", "nedalāmo žetonu"),
        ("ka\u0304rts", "kārts"),
    ],
)
def test_latvian_is_found_in_any_case_and_without_diacritics(query, text):
    assert finds(query, text, "lv")


@pytest.mark.parametrize(
    ("query", "text", "language"),
    [("ace", "in its place", "en"), ("ante", "wanted", "en"), ("iela", "liela", "lv"), ("pāris", "par", "lv")],
)
def test_a_word_is_not_found_inside_another(query, text, language):
    assert not finds(query, text, language)


def test_a_whole_word_is_not_also_taken_for_the_start_of_a_longer_one():
    assert search("bet", {1: "between two", 2: "two bets"}, ["en"]) == [2]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("who acts first", Rule.FIRST_HIGH_BOARD),
        ("Who goes first?", Rule.FIRST_HIGH_BOARD),
        ("how many raises", Rule.BET_CAP),
        ("run out of cards", Rule.STUB_DEAL_ON),
        ("quarter", Rule.SPLIT_HIGH_LOW),
        ("hold’em", Rule.GAME_VERSUS_HOLDEM),
        ("irr.boxed", Rule.IRR_BOXED),
    ],
)
def test_the_rule_that_answers_a_question_comes_first(query, best):
    assert find_rules(query, AT_STUD)[0] is best


@pytest.mark.parametrize("language", ["en", "lv"])
def test_every_title_heading_and_term_finds_its_own(language):
    with translation.override(language):
        assert [rule for rule in Rule if rule not in find_rules(rule_title(rule), AT_STUD)[:3]] == []
        for slug, topic in TOPICS.items():
            assert slug in [TOPIC_OF[rule] for rule in find_rules(str(topic.title), AT_STUD)[:3]]
        assert [term.word for term in GLOSSARY if term not in find_terms(str(term.word))] == []


@pytest.mark.parametrize(("language", "column"), [("en", 0), ("lv", 1)])
@pytest.mark.parametrize(("lines", "least"), [(IN_VIEW, 0.95), (HELD_BACK, 0.75)], ids=["in view", "held back"])
def test_questions_are_answered_among_the_first_three_rules(lines, least, language, column):
    rows = [line.split(" | ") for line in lines.splitlines() if " | " in line]
    with translation.override(language):
        found = [
            [rule.startswith(tuple(row[2].split())) for rule in find_rules(row[column], AT_STUD)[:3]] for row in rows
        ]
    first, among_three = sum(any(rules[:1]) for rules in found), sum(map(any, found))
    print(f"{language}: of {len(rows)}, {first} come first and {among_three} among the first three")

    assert among_three >= least * len(rows)


def test_the_rule_of_my_own_game_comes_first():
    at_razz = Reader(Syllabus(games=(RAZZ,)), is_own_table=True)

    assert find_rules("who goes first", at_razz)[0] is Rule.FIRST_RAZZ
    assert find_rules("who brings it in", at_razz)[0] is Rule.BRING_IN_RAZZ
    assert find_rules("who brings it in", AT_STUD)[0] is Rule.BRING_IN_LOWEST
    assert find_rules("who brings it in at razz", AT_STUD)[0] is Rule.BRING_IN_RAZZ


@pytest.mark.parametrize(
    ("language", "query", "word"),
    [
        ("en", "What is a kicker?", "Kicker"),
        ("en", "what does bring in mean", "Bring-in"),
        ("en", "side pots", "Side pot"),
        ("en", "how many raises", None),
        ("lv", "kas ir kicker", "Izšķirošā kārts (kicker)"),
        ("lv", "what is a kicker", "Izšķirošā kārts (kicker)"),
        ("lv", "sanu banka", "Sānu banka (side pot)"),
    ],
)
def test_a_term_is_defined_when_it_is_all_that_was_asked(language, query, word):
    with translation.override(language):
        term = term_asked_for(query)

        assert (term and term.word) == word


def test_english_terms_are_found_from_a_latvian_page():
    with translation.override("lv"):
        assert find_rules("how many raises", AT_STUD)[0] is Rule.BET_CAP
        assert find_rules("kas ir side pot", AT_STUD)[0] is Rule.POT_SIDE


@pytest.mark.parametrize("query", ["zebra", "how to cook pasta", "the", "?!", "\x00", "-'-"])
def test_what_is_not_about_the_game_finds_nothing(query):
    assert (find_rules(query, AT_STUD), find_terms(query)) == ([], [])


@pytest.mark.django_db
def test_the_best_rule_is_given_with_its_remedies(client):
    page = client.get(reverse("rules"), {"q": "too many cards"})

    assert page.context["found"][0].rule.id == Rule.IRR_CARD_COUNT
    assert "Eight cards at the showdown" in page.text


@pytest.mark.django_db
def test_without_a_question_every_rule_is_listed(client):
    page = client.get(reverse("rules")).text

    assert [rule for rule in Rule if f'"/rules/{rule}/"' not in page] == []
