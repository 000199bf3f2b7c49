import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, ClassFactory, EnrolmentFactory, scenario
from tests.library.steps import class_playing, set_of, set_page
from tests.steps import answer_all, start
from tutor.library.items import Recipe
from tutor.stud.house import PRESETS
from tutor.ui.links import situation_query


def open_sheet(author, drill_set, **query):
    return author.get(reverse("worksheet", args=[drill_set.pk]), query, follow=True)


def questions_on(page):
    return page.context["sheet"].questions


def test_a_sheet_and_its_key_match_after_a_rename_and_a_newer_class(author, instructor, drill_set):
    class_playing(instructor, "tda", name="Spring")
    sheet = open_sheet(author, drill_set)
    [(address, _status)] = sheet.redirect_chain
    set_page(author, drill_set)("save", title="Renamed")
    class_playing(instructor, "roberts", name="Autumn")

    key = author.get(sheet.context["other_side_url"])

    assert questions_on(key) == questions_on(sheet) == questions_on(author.get(address))
    assert "Spring · Seven-Card Stud · Based on TDA" in key.text
    assert "It came up on Friday" in key.text
    assert "It came up on Friday" not in sheet.text
    assert "have changed since" not in key.text


def test_a_key_says_so_when_the_sheet_that_led_to_it_is_out_of_date(author, drill_set, school_class):
    sheet = open_sheet(author, drill_set)
    school_class.stored_syllabus = {"house": "tda"}
    school_class.save()

    assert "have changed since" in author.get(sheet.context["other_side_url"]).text


def test_the_editor_and_a_preview_follow_the_chosen_class(author, instructor):
    chosen = {"class": class_playing(instructor, "tda", name="Spring").pk}
    class_playing(instructor, "roberts")
    drill_set = set_of(instructor, Recipe(1, drill="bring-in"))

    setup = {"game": "F7S", "rules": "mine", "stakes": "1_3_10_20_1", "players": 3}
    editor = author.get(reverse("editor"), chosen | setup, follow=True)
    preview = author.get(reverse("item", args=[drill_set.pk, 1]), chosen)

    assert editor.context["editor"].hand.setup.house == PRESETS["tda"]
    assert preview.context["asked"].question.hand.setup.house == PRESETS["tda"]
    assert all("<b>Spring</b>" in page.text for page in (editor, preview))


def test_a_warning_follows_the_chosen_class(author, instructor):
    silent, speaking = class_playing(instructor, "classic"), class_playing(instructor, "wsop-tournament")
    url = reverse("set", args=[set_of(instructor, Recipe(1, rule="irr.three-down")).pk])

    assert "does not arise" in author.get(url, {"class": silent.pk}).text
    assert "does not arise" not in author.get(url, {"class": speaking.pk}).text


@pytest.mark.parametrize("junk", [None, "٣", "9" * 30, "\x00"])
def test_only_an_instructor_s_own_class_can_be_chosen(author, drill_set, junk):
    choice = junk or ClassFactory().pk
    pages = [reverse(name, args=[drill_set.pk]) for name in ("set", "worksheet")]
    pages += [reverse(name, args=[drill_set.pk, 1]) for name in ("item", "deck")] + [reverse("editor")]
    pages = [f"{page}?" for page in pages] + [f"{reverse('scenario')}?{situation_query(scenario().situation())}&"]

    assert {author.get(f"{page}class={choice}").status_code for page in pages} == {404}


def test_a_voided_question_is_left_off_that_class_s_sheet_and_the_rest_stay_as_they_were(
    author, client_for, instructor, drill_set, school_class
):
    other_class = ClassFactory(instructor=instructor)
    before = open_sheet(author, drill_set, **{"class": school_class.pk})
    trainee = client_for(EnrolmentFactory(school_class=school_class).user)
    assignment = AssignmentFactory(school_class=school_class, stored_items=drill_set.stored_items[:1])
    [attempt] = answer_all(trainee, start(trainee, "assignment", assignment.pk)).attempts.all()
    author.post(reverse("settle", args=[school_class.pk, attempt.pk]), {"void": "", "confirm": ""})

    after = open_sheet(author, drill_set, **{"class": school_class.pk})

    assert questions_on(after) == {number: questions_on(before)[number] for number in (2, 3, 4)}
    assert "Scenario 1" not in after.text
    assert "It came up on Friday" not in author.get(after.context["other_side_url"]).text
    assert len(questions_on(open_sheet(author, drill_set, **{"class": other_class.pk}))) == 4
