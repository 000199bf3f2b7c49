from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.factories import DrillSetFactory, InstructorFactory, scenario
from tutor.authoring.deck import stack_deck
from tutor.authoring.items import Recipe, plan_items
from tutor.authoring.models import DrillSet
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.script import Script
from tutor.drills.generate import deal_question
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.stud.games import Game, Street
from tutor.stud.hand import new_hand
from tutor.stud.phh import read_action
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES
from tutor.ui.links import pack_hand, situation_query


@pytest.fixture
def author(client_for, instructor):
    return client_for(instructor)


@pytest.fixture
def drill_set(instructor):
    return DrillSetFactory(owner=instructor)


def played(stacks, *actions):
    hand = new_hand(Game.STUD, STAKES["10/20"], stacks)
    for action in actions:
        hand = hand.apply(read_action(action, hand.setup.stakes))
    return hand


def save_scenario(author, url, **changes):
    form = {field.name: field.value() or "" for field in author.get(url).context["form"]}
    return author.post(url, form | {"save": ""} | changes)


def test_a_hand_from_the_editor_becomes_a_question_keyed_by_the_engine(author, drill_set):
    hand = played([100] * 3, "d dh p1 ????Kd", "d dh p2 ????4s", "d dh p3 ????4c")
    offered = author.get(reverse("editor"), {"hand": pack_hand(hand), "set": drill_set.pk}).context["questions"]
    [query] = [query for prompt, query, _ in offered if "bring-in" in prompt]

    save_scenario(author, f"{reverse('scenario')}?{query}", title="Friday", set=drill_set.pk)

    drill_set.refresh_from_db()
    [question] = drill_set.items[-1].questions(Random(), Syllabus())
    assert (question.key, question.rule, question.notes["title"]) == ({"player": 3}, Rule.BRING_IN_SUIT, "Friday")
    assert len(question.hand.seen_cards) == 9


@pytest.mark.parametrize("drill", DRILLS)
def test_a_generated_question_of_any_drill_can_be_the_start(author, drill):
    save_scenario(author, author.get(reverse("editor"), {"about": f"drill:{drill}"}).url)

    assert DrillSet.objects.get().items[0].drill == drill


def test_a_question_that_does_not_apply_is_refused(author):
    query = situation_query(replace(scenario().situation(), drill="payout"))

    assert author.get(f"{reverse('scenario')}?{query}").status_code == 400


def test_an_unsettled_point_is_warned_of_and_never_graded(author):
    hand = played([100, 100, 8], "d dh p1 ????Kd", "d dh p2 ????4s", "d dh p3 ????9c", "p2 pb", "p3 cbr 7")
    url = f"{reverse('scenario')}?{situation_query(Situation('legal-bets', hand))}"

    assert "no rulebook settles" in author.get(url).text
    save_scenario(author, url)
    assert "ungraded" in DrillSet.objects.get().items[0].questions(Random(), Syllabus())[0].notes


def test_variations_are_other_hands_on_the_same_rule_without_the_author_s_hint():
    original = scenario("legal-bets", hint="Seat 3 raised.")
    [asked] = original.questions(Random(0), Syllabus())

    variations = replace(original, variations=3).questions(Random(0), Syllabus())

    assert {one.rule for one in variations} == {asked.rule}
    assert len({one.hand.seen_cards for one in [asked, *variations]}) == 4
    assert not any("hint" in one.notes for one in variations)


def test_a_recipe_of_ten_on_open_pairs_at_six_to_eight_players(author, drill_set):
    form = {"count": 10, "about": "rule:open-pair.who", "fewest_players": 6, "most_players": 8, "save": ""}

    author.post(reverse("new-item", args=[drill_set.pk, "recipe"]), form)

    drill_set.refresh_from_db()
    questions = drill_set.items[-1].questions(Random(0), Syllabus())
    assert [one.rule for one in questions] == [Rule.OPEN_PAIR_WHO] * 10
    assert min(len(one.hand.players) for one in questions) >= 6


def test_a_recipe_that_the_house_is_silent_on_is_skipped_and_warned_of(author, instructor):
    silent = Recipe(2, rule="irr.three-down")
    drill_set = DrillSetFactory(owner=instructor, stored_items=[{"kind": "recipe", **vars(silent)}])

    assert list(plan_items([silent], Random(), Syllabus())) == []
    assert "does not arise" in author.get(reverse("set", args=[drill_set.pk])).text


def test_a_written_question_is_marked_as_its_author_s_and_its_text_stays_text(author, drill_set):
    form = {"title": "T", "text": "<b>{x}</b>?", "choices": "Yes\r\n\r\nNo", "key": 2}

    preview = author.post(reverse("new-item", args=[drill_set.pk, "written"]), form)

    assert "Keyed by its author" in preview.text
    assert "<b>{x}</b>" not in preview.text
    assert preview.context["answered"].feedback.key == [("", "No")]


def test_two_editors_cannot_overwrite_each_other_and_the_loser_keeps_their_text(
    client_for, author, drill_set, school_class
):
    school_class.instructors.add(colleague := InstructorFactory())
    client_for(colleague).post(reverse("set", args=[drill_set.pk]), {"do": "remove 1", "version": 1})
    edit = {"kind": "written", "version": 1, "title": "Mine", "text": "My words", "choices": "A\nB", "key": 1}
    url = reverse("item", args=[drill_set.pk, 2])

    refused = author.post(url, edit | {"save": ""})

    assert (refused.status_code, "My words" in refused.text) == (409, True)
    assert author.post(reverse("set", args=[drill_set.pk]), {"do": "remove 1", "version": 1}).status_code == 409
    author.post(url, edit | {"add": ""})
    drill_set.refresh_from_db()
    assert [item.title for item in drill_set.items] == ["Tips", "First to act", "Mine"]


def test_sets_are_copied_searched_and_archived(author, drill_set):
    author.post(reverse("copy-set", args=[drill_set.pk]))
    author.post(
        reverse("set", args=[drill_set.pk]), {"do": "save", "version": 1, "title": "Ātrie", "status": "archived"}
    )

    def found(**query):
        return [one.title for one in author.get(reverse("sets"), query).context["sets"]]

    assert found() == found(q="tips") == [f"Copy of {drill_set.title}"]
    assert found(q="ātrie", archived="") == ["Ātrie"]


def test_the_worksheet_and_its_separate_key_hold_the_same_questions(author, drill_set):
    sheet = author.get(reverse("worksheet", args=[drill_set.pk]))
    author.post(reverse("set", args=[drill_set.pk]), {"do": "save", "version": 1, "title": "Renamed"})
    key = author.get(reverse("worksheet", args=[drill_set.pk]) + "?key")

    assert [one.question for one in sheet.context["stages"]] == [one.question for one in key.context["stages"]]
    assert "It came up on Friday" in key.text
    assert "It came up on Friday" not in sheet.text


@pytest.mark.parametrize("seed", range(10))
def test_dealing_the_stacked_deck_with_burns_gives_the_hand(seed):
    hand = deal_question(Random(seed), Room(most_players=6), "payout").hand
    deck = [place.card for place in stack_deck(hand, Random(0)).places]
    assert len(set(deck)) == len(deck)

    dealt = {player.seat: [] for player in hand.players}
    for place in range(7):
        deck = deck[place > 2 :]
        for player in hand.players:
            if len(player.cards) > place:
                dealt[player.seat].append(deck.pop(0))
    assert dealt == {player.seat: list(player.cards) for player in hand.players}


@pytest.mark.parametrize("players", [7, 8])
def test_a_deck_that_runs_short_says_which_cards_to_pick_out(players):
    script = Script(Random(0), Room(), players, players)
    script.play_to(Street.SEVENTH)

    stack = stack_deck(script.hand, Random(0))

    assert len({place.card for place in stack.places}) == 6 * players + 3
    assert len(stack.by_hand) == (7 if players == 7 else 1)


def test_a_scenario_keeps_its_own_house_rules():
    [question] = scenario().questions(Random(), Syllabus.from_stored({"house": "tda"}))

    assert question.hand.setup.house.based_on == "classic"
