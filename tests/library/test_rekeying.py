from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.factories import scenario, three_items
from tests.library.steps import class_playing, form_on, played, set_of, set_page
from tests.stud.sweeps import few_then_many
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.library.house_mismatches import mismatches, rekeyed
from tutor.library.items import Scenario
from tutor.stud.house import CLASSIC, PRESETS
from tutor.stud.phh import write_hand

OLDER = replace(CLASSIC, raise_cap=5)
NO_BIG_BET = {"based_on": "classic", "raise_cap": 5, "open_pair": "nobody"}
OPEN_EIGHTS = ("d dh p1 AsKs8s", "d dh p2 AhKh2c", "p2 pb", "p1 cc", "d dh p1 8d", "d dh p2 3c")


def eights(*more, title="Eights", **fields):
    hand = played([200, 200], *OPEN_EIGHTS, *more, house=OLDER)
    return Scenario(title, "legal-bets", write_hand(hand), **fields)


def bets_allowed(item):
    return item.questions(Random(0), Syllabus())[0].key["raise_to"]


@pytest.fixture
def school_class(instructor):
    return class_playing(instructor, NO_BIG_BET, name="Evening")


@pytest.mark.parametrize("route", [["set"], ["item", 1]])
def test_the_pages_name_the_rule_that_differs_and_the_change_of_key(author, instructor, school_class, route):
    drill_set = set_of(instructor, eights())

    page = author.get(reverse(route[0], args=[drill_set.pk, *route[1:]])).text

    assert "keyed under other house rules than those of “Evening”" in page
    assert "Rules that differ: An open pair on fourth street" in page
    assert "Raises on a street" not in page
    assert "Its key would change from" in page


def test_a_worksheet_prints_the_rule_that_differs_beside_the_hand(author, instructor, school_class):
    sheet = author.get(reverse("worksheet", args=[set_of(instructor, eights()).pk]), follow=True).text

    assert "A player who shows a pair on fourth street may bet or raise the small or the big size." in sheet


def test_a_hand_under_the_chosen_class_s_rules_is_not_warned_of(author, instructor, school_class):
    alike = class_playing(instructor, OLDER.written())
    url = reverse("set", args=[set_of(instructor, eights()).pk])

    assert "keyed under other" not in author.get(url, {"class": alike.pk}).text
    assert "keyed under other" in author.get(url, {"class": school_class.pk}).text


def test_rekeying_one_hand_changes_its_key_and_nothing_else(author, instructor, school_class):
    drill_set = set_of(instructor, eights(), eights(hint="Count.", note="Friday."))
    class_playing(instructor, "roberts")

    set_page(author, drill_set, **{"class": school_class.pk})("rekey 2")

    drill_set.refresh_from_db()
    assert [bets_allowed(item) for item in drill_set.items] == [[10, 20], [10]]
    assert replace(drill_set.items[1], hand="") == replace(eights(hint="Count.", note="Friday."), hand="")


def test_rekeying_on_the_item_s_page_also_saves_what_was_typed(author, instructor, school_class):
    drill_set = set_of(instructor, eights())
    url = reverse("item", args=[drill_set.pk, 1])

    author.post(url, form_on(author.get(url)) | {"note": "Typed", "rekey": ""})

    drill_set.refresh_from_db()
    assert [(item.note, bets_allowed(item)) for item in drill_set.items] == [("Typed", [10])]


def test_play_that_the_class_does_not_allow_is_explained_and_left_alone(author, instructor, school_class):
    big_bet = eights("p1 cbr 20")
    drill_set = set_of(instructor, big_bet, eights())

    page = set_page(author, drill_set)("rekey", follow=True).text

    drill_set.refresh_from_db()
    assert (drill_set.items[0], bets_allowed(drill_set.items[1])) == (big_bet, [10])
    assert "1 hand has been re-keyed" in page
    assert "its play is not legal" in page
    assert 'value="rekey' not in page


def test_a_set_that_changed_meanwhile_is_not_rekeyed(author, instructor, school_class):
    drill_set = set_of(instructor, eights(), eights(title="Other"))
    press_in_old_tab = set_page(author, drill_set)
    set_page(author, drill_set)("up 2")

    assert press_in_old_tab("rekey 1").status_code == 409


def test_a_key_that_would_stay_is_said_to():
    [found] = mismatches(three_items(), PRESETS["tda"])

    assert (found.number, found.key_changes, found.outcome) == (1, False, "Its key would stay the same.")


def test_variations_are_dealt_under_the_new_rules_once_rekeyed():
    items = [scenario("legal-bets", variations=2)]

    [item] = rekeyed(items, mismatches(items, OLDER))

    assert [one.hand.setup.house for one in item.questions(Random(0), Syllabus())] == [OLDER, OLDER]


@pytest.mark.parametrize("drill", DRILLS)
@few_then_many(1, 15, some=4)
def test_a_hand_of_any_drill_is_rekeyed_or_refused_and_its_change_of_key_is_told_truly(drill, count):
    for seed in range(count):
        old, new = Random(seed).sample(list(PRESETS.values()), 2)
        question = deal_question(Random(seed), Room(house=old), drill)
        item = Scenario("Hand", drill, write_hand(question.hand), dict(question.situation.detail))

        [found] = mismatches([item], new)

        if found.rekeyed:
            [asked] = found.rekeyed.questions(Random(0), Syllabus())
            assert (asked.hand.setup.house, asked.keys != question.keys) == (new, found.key_changes)
        else:
            assert "cannot be re-keyed" in found.outcome
