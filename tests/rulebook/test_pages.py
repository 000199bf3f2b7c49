import re
from html import unescape
from itertools import product
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

from tests.factories import TraineeFactory, scenario
from tests.steps import pick_table, words
from tests.stud.sweeps import sweep_of_tuples
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.house import PRESET_NAMES
from tutor.drills.words.rules import rule_title
from tutor.rulebook.lessons import LESSONS
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES, Stakes
from tutor.ui.links import unpack_hand

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("preset", ["classic", "wsop-tournament"])
@pytest.mark.exhaustive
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


@pytest.fixture
def reader_at(client_for):
    def signed_in(game, preset):
        return client_for(TraineeFactory(syllabus={"games": [game.code], "house": preset}))

    return signed_in


@pytest.mark.parametrize(("game", "preset"), sweep_of_tuples(product(GAMES.values(), PRESETS), quick=[], sampled=3))
def test_every_step_of_every_lesson_opens_and_names_my_table(reader_at, game, preset):
    reader = reader_at(game, preset)
    for slug, lesson in LESSONS.items():
        for number, step in enumerate(lesson.steps_at(Syllabus(PRESETS[preset], (game,))), 1):
            response = reader.get(f"/lessons/{slug}/{number}/")
            page, said = words(response), step.words_for(response.context["stage"].question)
            assert " ".join(said.replace("*", "").split()) in page
            assert f"My table: {game_name(game)} · {PRESET_NAMES[preset]}" in page


@pytest.mark.parametrize("path", ["/rules/", "/rules/bet.cap/", "/presets/", "/card/", "/floor/"])
def test_the_rulebook_names_my_table(reader_at, path):
    assert "Razz · Based on TDA" in reader_at(RAZZ, "tda").get(path).text


@pytest.mark.parametrize("path", ["/rules/bet.cap/", "/lessons/pots/1/", "/lessons/antes/2/"])
def test_an_example_is_dealt_at_my_table(reader_at, path):
    setup = reader_at(RAZZ, "tda").get(path).context["stage"].question.hand.setup

    assert (setup.game, setup.house) == (RAZZ, PRESETS["tda"])


@pytest.mark.parametrize("path", ["/rules/bring-in.lowest/", "/lessons/stud-8/1/"])
def test_an_example_that_does_not_hold_in_my_game_says_so(reader_at, path):
    assert "from another game: S" in reader_at(RAZZ, "tda").get(path).text
    assert "from another game" not in reader_at(STUD_8, "tda").get(path).text


def test_the_card_holds_only_the_rules_of_my_game(reader_at):
    paragraphs = reader_at(RAZZ, "classic").get("/card/").context["paragraphs"]
    on_the_card = {rule for rule in Rule if rule_title(rule) in paragraphs}

    assert {Rule.BRING_IN_RAZZ, Rule.FIRST_RAZZ, Rule.HAND_RAZZ} <= on_the_card
    assert not {Rule.BRING_IN_LOWEST, Rule.FIRST_HIGH_BOARD, Rule.OPEN_PAIR_WHO} & on_the_card


@pytest.mark.parametrize("assignment", ["٣", "²", "9" * 5000, "-1", "0"], ids=lambda text: text[:5])
def test_a_lesson_opens_whatever_assignment_its_address_names(client, assignment):
    assert client.get("/lessons/antes/", {"assignment": assignment}).status_code == 200


def test_a_lesson_that_was_assigned_leads_back_to_its_assignment(client):
    next_url = client.get("/lessons/antes/2/?assignment=7").context["next_url"]

    assert client.get(next_url).context["start_url"] == reverse("assignment", args=[7])


def test_a_step_that_this_table_lacks_leads_to_its_lesson(client):
    assert client.get("/lessons/split-pots/5/?assignment=7").url == "/lessons/split-pots/?assignment=7"


def test_a_step_that_no_table_has_is_not_found(client):
    assert client.get("/lessons/stud-and-holdem/50/").status_code == 404


def test_search_finds_rules_and_terms_and_says_when_it_finds_none(client):
    found = client.get(reverse("rules"), {"q": "ODD chip"})

    assert "/rules/split.odd-chip/" in found.text
    assert "/rules/bet.cap/" not in found.text
    assert found.context["definition"].word == "Odd chip"
    assert "Nothing found" in client.get(reverse("rules"), {"q": "zebra"}).text


class Floor:
    def __init__(self, client, **setup):
        self.client = client
        self.go({"game": "F7S", "rules": "mine", "stakes": "1_3_10_20_1", "players": 3} | setup)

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


@pytest.mark.parametrize("mine", ["classic", "tda"])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_floor_rules_under_the_preset_that_was_chosen_and_names_it(reader_at, mine, preset):
    floor = Floor(reader_at(STUD, mine), rules=preset)

    assert floor.editor.hand.setup.house == PRESETS[preset]
    assert f"Ruled under: Seven-Card Stud · 10/20 · {PRESET_NAMES[preset]}" in unescape(floor.page.text)


def test_the_floor_starts_from_my_table(reader_at):
    reader = reader_at(RAZZ, "tda")

    assert reader.get(reverse("floor")).context["editor"].setup_form["game"].value() == RAZZ.code
    assert Floor(reader).editor.hand.setup.house == PRESETS["tda"]


def test_a_refused_setup_keeps_the_rules_that_were_chosen(client):
    form = Floor(client, rules="tda", stacks="9=1").editor.setup_form

    assert (list(form.errors), form["rules"].value()) == (["stacks"], "tda")


def test_a_limit_is_the_one_that_was_shown_though_the_class_s_list_has_changed(client_for, trainee, school_class):
    reader = client_for(trainee)
    school_class.stored_syllabus = Syllabus(stakes=(Stakes(0, 1, 4, 8), STAKES["10/20"])).stored()
    school_class.save()
    offered = reader.get(reverse("floor")).context["editor"].setup_form.fields["stakes"].choices
    choices = {label: value for _group, limits in offered for value, label in limits}
    school_class.stored_syllabus = Syllabus(stakes=(STAKES["10/20"],)).stored()
    school_class.save()

    assert Floor(reader, stakes=choices["10/20"]).editor.hand.setup.stakes == STAKES["10/20"]
    assert "no longer dealt" in Floor(reader, stakes=choices["4/8"]).page.text


def test_the_floor_takes_any_amount_of_a_spread_and_rules_on_the_rake(client):
    floor = Floor(client, stakes="0_1_1_5_1", rake="on").do("card 8s", "card 2c", "card Kd", "p2 pb")
    assert [step for step in floor.offered if "cbr" in step] == ["p3 cbr 2", "p3 cbr 6"]
    opened = {"hand": floor.editor.word, "do": "raise"}

    assert "Expected 2 to 6" in floor.go(opened | {"to": "7"}).editor.error
    assert "is not an amount" in floor.go(opened | {"to": "four"}).editor.error
    floor.go(opened | {"to": "4"}).do("around")

    assert floor.editor.hand.ruling.rake == 1
    assert "1-5 spread · rake 1 for each 10, up to 4" in floor.page.text
    assert "rake.amount" in [rule.id for rule in floor.page.context["rules"]]


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"stakes": "60_120_400_800_20", "rake": "on"}, "Take: This limit has no usual rake"),
        ({"rake_take": "1", "rake_each": "10", "rake_cap": "2.5"}, "Up to: Expected a multiple"),
        ({"rake": "off", "rake_cap": "2"}, "Rake: You have typed a rake"),
    ],
)
def test_the_floor_refuses_a_bad_rake_with_its_field(client, setup, fault):
    assert fault in Floor(client, **setup).page.text


def test_the_card_adds_spread_limit_and_the_rake_for_a_table_that_has_them(client):
    def on_the_card():
        paragraphs = client.get("/card/").context["paragraphs"]
        return {
            rule for rule in (Rule.BET_COMPLETE, Rule.SPREAD_RAISE, Rule.RAKE_AMOUNT) if rule_title(rule) in paragraphs
        }

    assert on_the_card() == {Rule.BET_COMPLETE}
    pick_table(client, limit="0/1/1/5/1", rake="on")
    assert on_the_card() == {Rule.SPREAD_RAISE, Rule.RAKE_AMOUNT}
    assert "1 for each 10, up to 4, from fourth street." in client.get("/card/").text


def test_a_pasted_hand_is_ruled_under_the_rules_chosen_beside_it(client):
    text = "\n".join(line for line in scenario().hand.splitlines() if not line.startswith("_rules"))

    page = client.post(reverse("floor"), {"text": text, "rules": "tda"}, follow=True)

    assert page.context["editor"].hand.setup.house == PRESETS["tda"]


def test_a_hand_under_other_rules_says_how_they_differ_and_can_be_put_under_mine(client):
    floor = Floor(client, rules="roberts").do("card 8s", "card 2c", "card Kd")
    assert "An open pair on fourth street" in floor.page.text

    assert floor.do("home-rules").editor.hand.setup.house == PRESETS["classic"]
    assert floor.do("undo").editor.hand.setup.house == PRESETS["roberts"]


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

    assert "Expected Seat 1 to act" in floor.editor.error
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


def test_a_pasted_hand_that_stops_in_the_middle_of_third_street_can_be_dealt_on(client):
    head = scenario().hand.partition("actions")[0]
    editor = client.post(reverse("floor"), {"text": head + 'actions = ["d dh p1 As"]'}, follow=True).context["editor"]

    floor = Floor(client).go({"hand": editor.word}).do("random")

    assert (floor.editor.error, {len(player.cards) for player in floor.editor.hand.players}) == ("", {3})


def test_a_link_that_is_cut_short_says_so(client):
    assert "cut short" in Floor(client).go({"hand": Floor(client).editor.word[:-9]}).editor.error


@pytest.mark.parametrize(
    ("rule", "otherwise"),
    [("showdown.all-in", "Poker TDA"), ("irr.two-holes-exposed", "WSOP Tournament"), ("bet.cap", "WSOP Live")],
)
def test_a_book_that_rules_otherwise_is_not_cited_in_support(client, rule, otherwise):
    support, against = client.get(f"/rules/{rule}/").context["rule"].sources.split("These rule otherwise")

    assert (otherwise in support, otherwise in against) == (False, True)
