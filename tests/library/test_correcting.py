"""Changing a saved hand in the table editor."""

from dataclasses import replace

import pytest
from django.urls import reverse

from tests.factories import DrillSetFactory, scenario
from tests.library.steps import form_on, played, save_scenario, set_of, set_page
from tutor.library.items import Scenario
from tutor.library.models import DrillSet
from tutor.stud.phh import write_hand

HAND = write_hand(played([100] * 2, "d dh p1 AsKsKd", "d dh p2 AhKh4s"))
SAVED = Scenario("Friday", "bring-in", HAND, hint="Look.", note="It came up.")
CORRECTED = replace(SAVED, hand=HAND.replace("Kd", "2c"))


def open_in_editor(author, drill_set, number):
    return author.get(author.get(reverse("item", args=[drill_set.pk, number])).context["editor_url"])


def correct(author, editor):
    """Changes seat 1's upcard, and gives the address of the page that saves it."""
    step = editor.context["editor"].state | {"slot": "1.2", "do": "card 2c"}
    return author.get(reverse("editor"), step, follow=True).context["questions"][0].url


def items_of(drill_set):
    return DrillSet.objects.get(pk=drill_set.pk).items


def test_a_correction_replaces_the_item_and_keeps_its_words(author, instructor):
    drill_set = set_of(instructor, SAVED, replace(SAVED, title="Its twin", variations=2), scenario())

    save_scenario(author, correct(author, open_in_editor(author, drill_set, 2)))

    assert items_of(drill_set) == [SAVED, replace(CORRECTED, title="Its twin", variations=2), scenario()]


def test_an_item_that_was_moved_and_retitled_meanwhile_is_still_the_one_replaced(author, instructor):
    drill_set = set_of(instructor, scenario(), SAVED)
    editor = open_in_editor(author, drill_set, 2)
    save_scenario(author, reverse("item", args=[drill_set.pk, 2]), title="Saturday")
    url = correct(author, editor)
    form = form_on(author.get(url))
    set_page(author, drill_set)("up 2")

    author.post(url, form | {"save": ""})

    assert items_of(drill_set) == [replace(CORRECTED, title="Saturday"), scenario()]


@pytest.mark.parametrize("meanwhile", ["removed", "edited"])
def test_a_correction_never_overwrites_what_it_has_not_seen_and_can_be_added_instead(author, instructor, meanwhile):
    drill_set = set_of(instructor, SAVED, scenario())
    url = correct(author, open_in_editor(author, drill_set, 1))
    form = form_on(author.get(url))
    if meanwhile == "removed":
        set_page(author, drill_set)("remove 1")
    else:
        save_scenario(author, reverse("item", args=[drill_set.pk, 1]), note="Theirs")
    theirs = items_of(drill_set)

    refused = author.post(url, form | {"save": ""})

    assert (refused.status_code, items_of(drill_set)) == (409, theirs)
    author.post(url, form_on(refused) | {"add": ""})
    assert items_of(drill_set) == [*theirs, CORRECTED]


def test_two_tabs_each_save_into_their_own_set(author, instructor):
    sets = [set_of(instructor), set_of(instructor)]
    setup = {"game": "F7S", "rules": "mine", "stakes": "1_3_10_20_1", "players": 2}
    tabs = [author.get(reverse("editor"), setup | {"set": one.pk}, follow=True) for one in sets]

    for number, tab in enumerate(tabs, 1):
        dealt = author.get(reverse("editor"), tab.context["editor"].state | {"do": "random"}, follow=True)
        save_scenario(author, dealt.context["questions"][0].url, title=f"Tab {number}")

    assert [[item.title for item in items_of(one)] for one in sets] == [["Tab 1"], ["Tab 2"]]


@pytest.mark.parametrize("drill", ["irregularity", "watch", "read-hand"])
def test_the_saved_question_is_offered_first_even_if_no_hand_could_suggest_it(author, instructor, drill):
    saved = scenario(drill)
    drill_set = set_of(instructor, saved)

    save_scenario(author, open_in_editor(author, drill_set, 1).context["questions"][0].url)

    assert [(item.title, item.drill, item.detail) for item in items_of(drill_set)] == [
        (saved.title, drill, saved.detail)
    ]


def test_someone_else_s_set_is_neither_shown_nor_changed(author, instructor):
    mine, theirs = set_of(instructor, SAVED), DrillSetFactory(title="Secret")
    url = correct(author, open_in_editor(author, mine, 1)).replace(f"&set={mine.pk}", f"&set={theirs.pk}")

    refused = save_scenario(author, url, set=theirs.pk)

    assert "no longer yours" in refused.text
    assert "Secret" not in refused.text
    assert items_of(theirs) == theirs.items
