from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory
from tests.school.forms import form_on
from tests.steps import reread
from tutor.accounts.models import Invitation
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Assignment
from tutor.courses.practicals.actions import create_test
from tutor.courses.requirements import must_be_passed, requirements_of
from tutor.school.models import SchoolClass
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import CLASSIC, PRESETS, TDA
from tutor.stud.stakes import STAKES


@pytest.fixture
def open_tab(client_for, instructor, school_class):
    class Tab:
        def __init__(self, route, *args, query="", language="en"):
            self.client, self.url = client_for(instructor), reverse(route, args=[school_class.pk, *args])
            self.client.cookies["django_language"] = language
            self.form = form_on(self.client.get(self.url + query), "shown")

        def save(self, **changes):
            response = self.client.post(self.url, self.form | changes, follow=True)
            school_class.refresh_from_db()
            if 'name="shown"' in response.text:
                self.form = form_on(response, "shown")
            return response.text

    return Tab


@pytest.mark.exhaustive
@pytest.mark.parametrize("preset", PRESETS)
def test_choosing_a_preset_and_saving_takes_that_preset(open_tab, school_class, preset):
    open_tab("house-rules").save(raise_cap="7")

    open_tab("house-rules").save(preset=preset)

    assert school_class.syllabus.house == PRESETS[preset]


def test_a_switch_changed_along_with_the_preset_is_kept(open_tab, school_class):
    tab = open_tab("house-rules")

    tab.save(preset="tda", raise_cap="2")
    tab.save()

    assert school_class.syllabus.house == TDA.switched("raise_cap", 2)


def test_a_loaded_preset_waits_for_save_and_can_be_changed_back_in_part(open_tab, school_class):
    pressed, linked = open_tab("house-rules"), open_tab("house-rules", query="?preset=tda")

    assert "not saved yet" in pressed.save(preset="tda", load="")
    assert school_class.syllabus.house == CLASSIC
    assert pressed.form["raise_cap"] == linked.form["raise_cap"] == ["4"]

    pressed.save(raise_cap="3")
    assert school_class.syllabus.house == TDA.switched("raise_cap", 3)


def test_house_rules_keep_a_colleague_s_change_to_another_switch(open_tab, school_class):
    mine = open_tab("house-rules")
    open_tab("house-rules").save(raise_cap="5")

    assert "Those were kept too" in mine.save(all_in_face_up="True")
    assert school_class.syllabus.house == replace(CLASSIC, raise_cap=5, all_in_face_up=True)


def test_an_untouched_form_does_not_undo_a_colleague_s_preset(open_tab, school_class):
    mine = open_tab("house-rules")
    open_tab("house-rules").save(preset="tda")

    mine.save()

    assert school_class.syllabus.house == TDA


def test_two_changes_to_one_switch_are_pointed_out_before_the_later_one_wins(open_tab, school_class):
    mine = open_tab("house-rules")
    open_tab("house-rules").save(raise_cap="5")

    assert "Someone else changed this" in mine.save(raise_cap="2")
    assert school_class.syllabus.house.raise_cap == 5
    mine.save()
    assert school_class.syllabus.house.raise_cap == 2


def test_stakes_are_the_ticked_ones_and_a_colleague_s_new_one(open_tab, school_class):
    mine = open_tab("stakes")
    open_tab("stakes").save(small_bet="4", big_bet="8", bring_in="1", chip="1", currency="€")

    mine.save(kept=[mine.form["kept"][list(STAKES).index("10/20")]])

    assert [(one.small_bet, one.big_bet) for one in school_class.syllabus.stakes] == [(4, 8), (10, 20)]
    assert school_class.syllabus.currency == "€"


def test_a_limit_that_a_colleague_dropped_does_not_come_back(open_tab, school_class):
    theirs = open_tab("stakes")
    standard = theirs.form["kept"]
    theirs.save(small_bet="4", big_bet="8", bring_in="1", chip="1")
    mine = open_tab("stakes")
    theirs.save(kept=standard[1:])

    mine.save(currency="€")

    assert school_class.syllabus.stakes == tuple(STAKES.values())[1:]


def test_the_syllabus_keeps_both_instructors_ticks(open_tab, school_class):
    mine = open_tab("class-syllabus")
    open_tab("class-syllabus").save(topics=["bets", "stub"])

    mine.save(games=[RAZZ.code])

    assert (school_class.syllabus.games, school_class.syllabus.topics) == ((RAZZ,), ("bets", "stub"))


def test_renaming_a_class_does_not_reopen_it(open_tab, school_class):
    mine = open_tab("class-settings")
    open_tab("class-settings").save(open_to_join=[], archived="on")

    mine.save(name="Autumn")

    assert (school_class.name, school_class.open_to_join, school_class.archived) == ("Autumn", False, True)


def test_mending_a_name_does_not_take_away_extra_time(open_tab, trainee):
    mine = open_tab("trainee", trainee.pk)
    open_tab("trainee", trainee.pk).save(do="save", extra_time=50)

    mine.save(do="save", name="Anna")

    assert trainee.enrolments.values_list("user__name", "extra_time").get() == ("Anna", 50)


@pytest.mark.exhaustive
@pytest.mark.parametrize("route", ["house-rules", "stakes", "class-syllabus", "class-settings"])
@pytest.mark.parametrize("junk", ["[1]", "7", "[" * 5000, '{"kept": [{}], "games": 1, "name": [], "raise_cap": "x"}'])
def test_a_damaged_memory_of_the_page_changes_nothing(open_tab, school_class, route, junk):
    before = school_class.syllabus

    open_tab(route).save(shown=junk, listed=junk)

    assert school_class.syllabus == before


def test_a_class_or_an_invitation_that_is_asked_for_twice_is_made_once(client_for, instructor):
    client = client_for(instructor)
    page = client.get(reverse("classes"))

    for _ in range(2):
        client.post(reverse("classes"), form_on(page, "name") | {"name": "Autumn"})
        invited = client.post(reverse("invite"), form_on(page, "once"))

    assert (SchoolClass.objects.count(), Invitation.objects.count()) == (1, 1)
    assert "/invitation/" in client.get(invited.url).text
    assert client.get(invited.url).url == reverse("classes")


@pytest.mark.parametrize("language", ["en", "lv"])
def test_a_stale_tab_renames_an_assignment_without_putting_its_old_terms_back(open_tab, instructor, trainee, language):
    instructor.time_zone = "Europe/Riga"
    instructor.save()
    work = AssignmentFactory(school_class=trainee.enrolments.get().school_class, due_at=timezone.now(), tries=2)
    first, stale = (open_tab("edit-assignment", work.pk, language=language) for _ in range(2))
    first.save(pass_mark=50, due_at="2031-01-02T03:04", tries="", accepts_late="", trainees=trainee.pk)
    saved = Assignment.objects.values().get()

    stale.save(title="Renamed")

    assert (saved["pass_mark"], saved["due_at"].year, saved["tries"], saved["accepts_late"]) == (50, 2031, None, False)
    assert Assignment.objects.values().get() == saved | {"title": "Renamed"}
    assert list(work.trainees.all()) == [trainee]


def test_two_pass_marks_for_one_assignment_clash(open_tab, school_class):
    work = AssignmentFactory(school_class=school_class)
    first, stale = open_tab("edit-assignment", work.pk), open_tab("edit-assignment", work.pk)
    first.save(pass_mark=50)

    assert "Someone else changed this" in stale.save(pass_mark=60)
    assert reread(work).pass_mark == 50


def test_a_stale_tab_keeps_a_practical_test_s_new_checklist_and_pass_mark(open_tab, school_class):
    test = create_test(school_class, "At the felt")
    first, stale = open_tab("edit-practical", test.pk), open_tab("edit-practical", test.pk)
    first.save(pass_mark=50, checklist="Smiles\r\nCounts *", players=4)

    stale.save(title="Renamed")

    test = reread(test)
    assert (test.title, test.pass_mark, len(test.points), test.players) == ("Renamed", 50, 2, 4)


def test_filling_in_the_standard_checklist_keeps_what_was_typed(open_tab, school_class):
    test = create_test(school_class, "At the felt", checklist=[])
    tab = open_tab("edit-practical", test.pk)

    tab.save(title="Renamed", standard="")
    tab.save()

    assert (reread(test).title, len(reread(test).points)) == ("Renamed", 24)


def test_a_stale_tab_keeps_what_the_certificate_has_come_to_ask_for(open_tab, school_class):
    exam, test = AssignmentFactory(school_class=school_class), create_test(school_class, "At the felt")
    name_what_must_be_passed(school_class, [exam], school="Riga")
    first, stale = open_tab("requirements"), open_tab("requirements")
    first.save(columns=[exam.pk, test.pk], final_minimum=70)

    stale.save(valid_months=24)

    requirements = requirements_of(school_class)
    assert (must_be_passed(requirements.school_class), requirements.final_minimum, requirements.valid_months) == (
        [exam, test],
        70,
        24,
    )
