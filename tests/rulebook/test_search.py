import pytest
from django.urls import reverse

from tutor.rulebook.search import search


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


def rules_found(client, query, language="en"):
    page = client.get(reverse("rules"), {"q": query}, headers={"Accept-Language": language})
    return {entry.rule.id for _title, entries in page.context["topics"] for entry in entries}


@pytest.mark.django_db
def test_the_rulebook_is_searched_with_its_remedies(client):
    assert "irr.card-count" in rules_found(client, "dead hand")
    assert "irr.card-count" in rules_found(client, "nederigas kartis", "lv")
    assert rules_found(client, "hold’em") == {"game.versus-holdem"}
    assert "bring-in.lowest" in rules_found(client, "ace")
