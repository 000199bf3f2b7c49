"""A class's own manual, from the instructor's form to the trainee's answer."""

import pytest
from django.urls import reverse

from tests.factories import EnrolmentFactory
from tests.school.forms import form_on
from tests.steps import open_question, reread, send, start, words
from tutor.stud.house import CLASSIC
from tutor.stud.mishaps import Mishap, Remedy, Settler

NOTE = "Ask <b>Anna</b> first."


def entry(school_class, rule="irr.boxed"):
    return reverse("manual-entry", args=[school_class.pk, rule])


def save(client, address, **changes):
    return client.post(address, form_on(client.get(address), "paragraph") | changes)


@pytest.fixture
def written(teacher, school_class):
    changes = {"remedy-boxed-card": "show-and-muck", "settler-boxed-card": "floor", "paragraph": "§ 7.4", "note": NOTE}
    assert save(teacher, entry(school_class), **changes).status_code == 302
    return reread(school_class)


def test_the_trainee_is_keyed_by_it_and_sees_the_note_only_with_the_answer(written, pupil):
    sitting = start(pupil, rule="irr.boxed")
    attempt = open_question(pupil, sitting)

    assert attempt.question.read().key == {"remedy": "show-and-muck"}
    assert "§ 7.4" not in words(pupil.get(reverse("sitting", args=[sitting.pk]), follow=True))
    answered = words(send(pupil, attempt))
    assert f"House manual, § 7.4 {NOTE}" in answered
    assert "call the floor" in answered


def test_it_is_on_the_rules_page_and_the_card_of_that_class_alone(written, pupil, client_for):
    page = reverse("rule", args=["irr.boxed"])

    assert words(pupil.get(page)).count(NOTE) == 1
    assert "Show it to the table and muck it. The floor settles it." in words(pupil.get(reverse("card")))
    assert NOTE not in words(pupil.get(page, {"rules": "tda"}))
    assert NOTE not in words(client_for(EnrolmentFactory().user).get(page))


def test_each_save_that_changes_something_is_a_version(written, teacher, instructor):
    rules = reverse("house-rules", args=[written.pk])
    for _twice in range(2):
        teacher.post(rules, form_on(teacher.get(rules), "preset") | {"preset": "tda"})
    first, second, third = written.house_versions.all()

    assert (first.house, first.saved_by, second.saved_by) == (CLASSIC, None, instructor)
    assert second.house == CLASSIC.with_own(Mishap.BOXED_CARD, Remedy.SHOW_AND_MUCK, Settler.FLOOR)
    assert (third.house.based_on, third.house.remedies) == ("tda", second.house.remedies)
    assert "The paragraph or note on" in words(teacher.get(reverse("house-versions", args=[written.pk])))
    assert NOTE in words(teacher.get(reverse("house-version", args=[written.pk, 2])))


def test_emptying_the_entry_leaves_the_class_as_it_was(written, teacher):
    save(teacher, entry(written), **dict.fromkeys(["remedy-boxed-card", "settler-boxed-card", "paragraph", "note"], ""))

    assert (reread(written).stored_syllabus["house"], reread(written).stored_notes) == ("classic", {})


def test_a_stale_page_keeps_a_colleagues_change(teacher, school_class):
    address = entry(school_class)
    stale = form_on(teacher.get(address), "paragraph")
    save(teacher, address, note="Two\r\nlines", **{"remedy-boxed-card": "show-and-muck"})
    teacher.post(address, stale | {"paragraph": "9"})

    assert reread(school_class).stored_notes == {"irr.boxed": {"paragraph": "9", "note": "Two\nlines"}}
    assert reread(school_class).syllabus.house.remedies


@pytest.mark.parametrize(
    ("rule", "changes", "message"),
    [
        ("irr.boxed", {"remedy-boxed-card": "full-raise"}, "Select a valid choice"),
        ("irr.boxed", {"note": "x" * 501}, "at most 500 characters"),
        ("bet.cap", {"paragraph": "\x00"}, "Null characters"),
        ("irr.three-down", {"settler-three-down": "dealer"}, "leaves the ruling to the floor"),
        ("irr.card-count", {"settler-no-last-card": "dealer"}, "leaves the ruling to the floor"),
    ],
)
def test_bad_input_is_named_and_saves_nothing(teacher, school_class, rule, changes, message):
    assert message in words(save(teacher, entry(school_class, rule), **{"paragraph": "1"} | changes))
    assert (reread(school_class).stored_notes, school_class.house_versions.count()) == ({}, 0)
