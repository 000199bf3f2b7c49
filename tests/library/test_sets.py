from dataclasses import replace
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.factories import DrillSetFactory, InstructorFactory, scenario
from tests.library.steps import form_on, played, save_scenario, set_page
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.generate import deal_question
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.library.deck import stack_deck
from tutor.library.items import Recipe, plan_items
from tutor.library.models import DrillSet
from tutor.library.set_file import SetFile, write_set
from tutor.stud.games import Street
from tutor.stud.rules import Rule
from tutor.ui.links import pack_hand, situation_query


def test_a_hand_from_the_editor_becomes_a_question_keyed_by_the_engine(author, drill_set):
    hand = played([100] * 3, "d dh p1 ????Kd", "d dh p2 ????4s", "d dh p3 ????4c")
    offered = author.get(reverse("editor"), {"hand": pack_hand(hand), "set": drill_set.pk}).context["questions"]
    [url] = [offer.url for offer in offered if "brings it in" in offer.prompt]

    save_scenario(author, url, title="Friday")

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
    form = {"title": "T", "text": "<b>{x}</b>?", "choices": "Yes\r\nNo", "key": 2}

    preview = author.post(reverse("new-item", args=[drill_set.pk, "written"]), form)

    assert "The answer was set by the author" in preview.text
    assert "<b>{x}</b>" not in preview.text
    assert preview.context["answered"].feedback.key == [("", "No")]


def test_two_editors_cannot_overwrite_each_other_and_the_loser_keeps_their_text(
    client_for, author, drill_set, school_class
):
    school_class.instructors.add(colleague := InstructorFactory())
    url = reverse("item", args=[drill_set.pk, 2])
    edit, press_in_old_tab = form_on(author.get(url)) | {"title": "Mine"}, set_page(author, drill_set)
    save_scenario(client_for(colleague), url, title="Theirs")

    refused = author.post(url, edit | {"text": "My words", "save": ""})

    assert (refused.status_code, "My words" in refused.text) == (409, True)
    assert press_in_old_tab("remove 2").status_code == 409
    author.post(url, edit | {"add": ""})
    drill_set.refresh_from_db()
    assert [item.title for item in drill_set.items[1:]] == ["Theirs", "First to act", "Mine"]


def test_an_edit_finds_its_question_after_another_was_removed(author, drill_set):
    url = reverse("item", args=[drill_set.pk, 2])
    edit = form_on(author.get(url))
    set_page(author, drill_set)("remove 1")

    author.post(url, edit | {"title": "Tokes", "save": ""})

    drill_set.refresh_from_db()
    assert [item.title for item in drill_set.items] == ["Tokes", "First to act"]


def test_sets_are_copied_searched_and_archived(author, drill_set):
    author.post(reverse("copy-set", args=[drill_set.pk]))
    set_page(author, drill_set)("save", title="Ātrie", status="archived")

    def found(**query):
        return [one.title for one in author.get(reverse("sets"), query).context["sets"]]

    assert found() == found(q="tips") == [f"Copy of {drill_set.title}"]
    assert found(q="ātrie", archived="") == ["Ātrie"]


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("hold’em", ["Hold'em players"]),
        ("ace", ["Two aces"]),
        ("kartis", ["Kāršu dalīšana"]),
        ("pla", ["Hold'em players", "In place"]),
    ],
)
def test_sets_are_found_by_their_words_in_either_language(author, instructor, query, titles):
    for title in ("Hold'em players", "Two aces", "In place", "Kāršu dalīšana"):
        DrillSetFactory(owner=instructor, title=title, stored_items=[])

    assert sorted(one.title for one in author.get(reverse("sets"), {"q": query}).context["sets"]) == titles


@pytest.mark.parametrize(
    ("typed", "line"),
    [("A\r\n\r\nB\r\nC", 3), ("\n\nA\nB\nC", 4), ("A\n \u00a0\n\u200b\nB\nC\n\n", 4), ("A\rB\rC", 2)],
)
def test_a_blank_line_among_the_answers_does_not_move_the_key(author, drill_set, typed, line):
    form = {"title": "T", "text": "Which?", "choices": typed, "key": line, "save": ""}

    author.post(reverse("new-item", args=[drill_set.pk, "written"]), form)

    drill_set.refresh_from_db()
    assert (drill_set.items[-1].choices, drill_set.items[-1].key) == (["A", "B", "C"], 2)


def test_a_key_that_points_at_a_blank_line_is_refused(author, drill_set):
    form = {"title": "T", "text": "Which?", "choices": "A\n\nB", "key": 2, "save": ""}

    assert "no answer on that line" in author.post(reverse("new-item", args=[drill_set.pk, "written"]), form).text


@pytest.mark.parametrize("step", ["up 2", "remove 3", "vary 1", "ready", "rekey"])
def test_every_button_of_a_set_saves_what_was_typed(author, drill_set, step):
    url = reverse("set", args=[drill_set.pk])

    author.post(url, form_on(author.get(url)) | {"description": "For Friday", "do": step})

    drill_set.refresh_from_db()
    assert drill_set.description == "For Friday"


def test_an_arrow_with_an_empty_title_moves_nothing_and_keeps_the_description(author, drill_set):
    url = reverse("set", args=[drill_set.pk])

    refused = author.post(url, form_on(author.get(url)) | {"title": "", "description": "For Friday", "do": "up 2"})

    assert "Title: This field is required" in refused.text
    assert form_on(refused)["description"] == "For Friday"
    assert DrillSet.objects.get().stored_items == drill_set.stored_items


def test_pressing_again_after_a_clash_keeps_both_my_typing_and_the_colleague_s(author, drill_set):
    url = reverse("set", args=[drill_set.pk])
    stale = form_on(author.get(url))
    author.post(url, form_on(author.get(url)) | {"title": "Theirs", "do": "remove 3"})

    refused = author.post(url, stale | {"description": "Mine", "do": "up 2"})
    author.post(url, form_on(refused) | {"do": "up 2"})

    drill_set.refresh_from_db()
    assert refused.status_code == 409
    assert (drill_set.title, drill_set.description, drill_set.items[0].title) == ("Theirs", "Mine", "Tips")


def test_a_form_that_is_sent_twice_makes_one_thing(author, drill_set):
    def send_twice(page_url, fields, action=None, form=0):
        fields = form_on(author.get(page_url), form) | fields
        for _ in range(2):
            upload = {"file": SimpleUploadedFile("set.toml", exported)} if "import" in fields else {}
            yield author.post(action or page_url, fields | upload).url

    exported = author.get(reverse("export-set", args=[drill_set.pk])).content
    hand = f"{reverse('scenario')}?{situation_query(scenario().situation())}"
    written = {"title": "T", "text": "Which?", "choices": "A\nB", "save": ""}
    for first, second in [
        send_twice(reverse("sets"), {"title": "New"}),
        send_twice(reverse("sets"), {"import": ""}, form=1),
        send_twice(reverse("set", args=[drill_set.pk]), {}, reverse("copy-set", args=[drill_set.pk]), form=1),
        send_twice(hand, {"save": ""}),
        send_twice(f"{hand}&set={drill_set.pk}", {"save": ""}),
        send_twice(reverse("new-item", args=[drill_set.pk, "written"]), written),
        send_twice(reverse("new-item", args=[drill_set.pk, "recipe"]), {"save": ""}),
    ]:
        assert first == second

    drill_set.refresh_from_db()
    assert (DrillSet.objects.count(), len(drill_set.items)) == (1 + 4, 3 + 3)


BAD_DETAILS = {
    "long text": '{"seat": "' + "x" * 100_000 + '"}',
    "long number": '{"seat": ' + "9" * 5000 + "}",
    "large number": '{"seat": ' + "9" * 60 + "}",
    "nested": "[" * 999 + "]" * 999,
    "nested without end": '{"a":' * 50_000,
    "surrogate in a value": '{"seat": "\\ud800"}',
    "surrogate in a name": '{"\\udfff": 1}',
    "surrogate alone": '"\\ud800"',
    "not a number": '{"seat": NaN}',
}


@pytest.mark.parametrize("detail", BAD_DETAILS.values(), ids=BAD_DETAILS)
def test_a_detail_that_cannot_be_read_is_refused_in_a_link_and_in_a_form(author, drill_set, detail):
    link = {"hand": pack_hand(scenario().situation().hand), "drill": "bring-in"}
    item_url = reverse("item", args=[drill_set.pk, 1])
    form = form_on(author.get(item_url)) | {"detail": detail, "save": ""}

    by_link = author.get(reverse("scenario"), link | {"detail": detail})
    by_form = [author.post(url, form) for url in (item_url, reverse("scenario", query=link))]

    assert by_link.status_code == 400
    assert all("“detail” cannot be read" in page.text for page in [by_link, *by_form])
    assert [one.stored_items for one in DrillSet.objects.all()] == [drill_set.stored_items]


@pytest.mark.parametrize(
    "value",
    [
        '"' + "x" * 100_000 + '"',
        "9" * 5000,
        "0x" + "f" * 5000,
        "[" * 5000 + "]" * 5000,
        "{a=" * 5000,
        '"\\ud800"',
        "nan",
    ],
    ids=["long text", "long number", "long hexadecimal", "nested", "nested tables", "surrogate", "not a number"],
)
def test_a_detail_that_cannot_be_read_is_refused_in_a_file(author, instructor, value):
    text = write_set(SetFile("Set", "", [scenario()])) + f"\n[item.detail]\nseat = {value}\n"

    refused = author.post(reverse("sets"), {"import": "", "file": SimpleUploadedFile("set.toml", text.encode())})

    assert refused.context["upload"].errors["file"]
    assert not DrillSet.objects.exists()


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
    builder = HandBuilder(Random(0), Room(), players, players)
    builder.play_to(Street.SEVENTH)

    stack = stack_deck(builder.hand, Random(0))

    assert len({place.card for place in stack.places}) == 6 * players + 3
    assert len(stack.by_hand) == (7 if players == 7 else 1)


def test_a_scenario_keeps_its_own_house_rules():
    [question] = scenario().questions(Random(), Syllabus.from_stored({"house": "tda"}))

    assert question.hand.setup.house.based_on == "classic"
