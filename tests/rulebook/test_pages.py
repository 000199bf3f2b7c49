import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

from tests.factories import scenario
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule
from tutor.ui.links import unpack_hand

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("preset", ["classic", "wsop-tournament"])
def test_every_rule_has_a_page_with_an_example_of_it(client, preset):
    for rule in Rule:
        page = client.get(f"/rules/{rule}/?rules={preset}")
        assert page.context["stage"].question.rule is rule
        assert "Source:" in page.text


def test_a_rule_is_worded_for_the_reader_s_house_and_compares_the_presets(client):
    classic, tda = (client.get(f"/rules/bet.cap/?rules={name}").context for name in ("classic", "tda"))

    assert "3 raises" in classic["rule"].text
    assert "4 raises" in tda["rule"].text
    assert "house choice" in tda["rule"].text
    assert len(classic["differences"][0].views) == 2


def test_the_course_teaches_every_rule():
    assert {rule for lesson in LESSONS.values() for rule in lesson.rules} == set(Rule)


@pytest.mark.parametrize("preset", ["classic", "tda"])
def test_every_screen_of_every_lesson_opens(client, preset):
    for slug, lesson in LESSONS.items():
        for number, screen in enumerate(lesson.screens, 1):
            assert str(screen.text) in unescape(client.get(f"/lessons/{slug}/{number}/?rules={preset}").text)


@pytest.mark.parametrize(("preset", "bets"), [("classic", ["5", "10"]), ("tda", ["5"])])
def test_the_open_eights_are_answered_by_the_engine(preset, bets):
    question = LESSONS["fourth-street"].screens[2].example(Syllabus(PRESETS[preset]))

    assert [question.hand.setup.stakes.written(to) for to in question.key["raise_to"]] == bets


def test_the_queens_act_before_the_eights():
    assert LESSONS["later-streets"].screens[0].example(Syllabus()).key == {"player": 2}


def test_search_finds_rules_and_terms_and_says_when_it_finds_none(client):
    found = client.get(reverse("rules"), {"q": "ODD chip"})

    assert "/rules/split.odd-chip/" in found.text
    assert "/rules/bet.cap/" not in found.text
    assert found.context["terms"]
    assert "No rule has all of those words" in client.get(reverse("rules"), {"q": "zebra"}).text


class Floor:
    def __init__(self, client, **setup):
        self.client = client
        self.go({"game": "F7S", "rules": "mine", "stakes": 4, "players": 3} | setup)

    def go(self, query):
        self.page = self.client.get(reverse("floor"), query, follow=True)
        self.editor = self.page.context["editor"]
        return self

    def do(self, *steps, slot=""):
        for step in steps:
            self.go({"hand": self.editor.word, "was": self.editor.was, "do": step, "slot": slot})
        return self

    @property
    def offered(self):
        return re.findall(r'name="do" value="([^"]+)"', self.page.text)


def test_the_floor_offers_only_unused_cards_and_legal_actions(client):
    floor = Floor(client).do("card 8s", "card 2c")
    assert len([step for step in floor.offered if step.startswith("card")]) == 50
    assert "card 8s" not in floor.offered

    floor.do("card Kd")
    assert [step for step in floor.offered if step.startswith("p")] == ["p2 pb", "p2 cbr 10"]


def test_the_floor_rules_with_reasons_and_says_what_other_presets_would(client):
    floor = Floor(client).do("card 8s", "card 2c", "card Kd", "around", "card 8d", "card 3c", "card 4d")

    assert "bet 10; bet 20" in floor.page.context["ruling"][1]
    assert {names: "bet 20" in said for names, said in floor.page.context["elsewhere"]} == {
        "Based on Robert's Rules, Based on WSOP cash games": True,
        "Based on TDA, Based on WSOP tournaments": False,
    }
    assert unpack_hand(parse_qs(urlsplit(floor.page.context["link"]).query)["hand"][0]) == floor.editor.hand


def test_undo_takes_back_one_tap_whatever_it_did(client):
    floor = Floor(client).do("card 8s", "card 2c", "card Kd")
    dealt = floor.editor.word

    assert floor.do("p2 pb", "undo").editor.word == dealt
    assert floor.do("around", "undo").editor.word == dealt
    assert floor.do("card As", slot="1.0").do("undo").editor.word == dealt


def test_a_card_that_makes_the_play_impossible_is_refused_and_the_hand_is_kept(client):
    floor = Floor(client).do("card 8s", "card 2c", "card Kd", "p2 pb")
    before = floor.editor.word

    floor.do("card Ac", slot="2.2")

    assert "Expected p1 to act" in floor.editor.error
    assert floor.editor.word == before


def test_short_stacks_can_be_set_up(client):
    assert Floor(client, stacks="2=35; 3: 12").editor.hand.setup.stacks == (1000, 35, 12)
    assert "should be a seat" in Floor(client, stacks="7=35").page.text


def test_pasted_phh_is_ruled_on_and_a_broken_one_is_kept_with_its_fault(client):
    hand = scenario().hand

    assert "is to act" in client.post(reverse("floor"), {"text": hand}, follow=True).text
    broken = client.post(reverse("floor"), {"text": hand.replace("F7S", "NT")}).text
    assert "Expected F7S" in broken
    assert "starting_stacks" in broken


def test_a_link_that_is_cut_short_says_so(client):
    assert "cut short" in Floor(client).go({"hand": Floor(client).editor.word[:-9]}).editor.error


@pytest.mark.parametrize(
    ("rule", "otherwise"),
    [("showdown.all-in", "Poker TDA"), ("irr.two-holes-exposed", "WSOP Tournament"), ("bet.cap", "WSOP Live")],
)
def test_a_book_that_rules_otherwise_is_not_cited_in_support(client, rule, otherwise):
    support, against = client.get(f"/rules/{rule}/").context["rule"].sources.split("These rule otherwise")

    assert (otherwise in support, otherwise in against) == (False, True)
