"""The class's rules, exams and list of trainees can all change while its room is open."""

from dataclasses import replace

import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, DrillSetFactory
from tutor.classroom.report import report_on
from tutor.library.items import Recipe, write_item
from tutor.site.actions import let_back_in, remove_trainee, save_trainee
from tutor.stud.house import BoardTie, read_house_rules

NOTE = "Here a suit breaks the tie."


def break_ties_by_suit(school_class):
    house = replace(school_class.syllabus.house, board_tie=BoardTie.SUIT)
    school_class.stored_syllabus = replace(school_class.syllabus, house=house).stored()
    school_class.stored_notes = {rule.value: {"paragraph": "", "note": NOTE} for rule in school_class.syllabus.rules}
    school_class.save()
    return house


@pytest.fixture
def room_on_ties(open_room, instructor):
    items = [write_item(Recipe(3, rule="first.tie"))]
    return open_room(what=f"set:{DrillSetFactory(owner=instructor, stored_items=items).pk}")


@pytest.mark.parametrize("button", ["next", "another"])
def test_a_question_that_was_not_yet_shown_follows_the_new_rule(room_on_ties, school_class, button):
    room, phone = room_on_ties, room_on_ties.join()
    room.press("next", "reveal")
    house = break_ties_by_suit(school_class)

    room.press(button, "reveal")

    question = room.round.question
    assert (question.read().hand.setup.house, question.rule) == (house, "first.tie")
    assert question.replay.is_current
    assert NOTE in room.state(phone)["frame"]["html"]


def test_the_question_on_the_screen_keeps_its_rule_and_says_so_without_the_new_note(room_on_ties, school_class):
    room, phone = room_on_ties, room_on_ties.join()
    room.press("next")
    break_ties_by_suit(school_class)
    room.vote(phone)

    room.press("reveal")

    state = room.state(phone)
    assert "Right." in state["mine"]
    assert "under other rules" in state["frame"]["html"]
    assert NOTE not in state["frame"]["html"]


@pytest.mark.parametrize("what", ["hand", "legal-bets", "irregularity", "procedure"])
def test_a_room_goes_on_to_its_end_under_another_rulebook(open_room, school_class, what):
    room, house = open_room(what=what, count=5), read_house_rules("tda")
    school_class.stored_syllabus = replace(school_class.syllabus, house=house).stored()
    school_class.save()

    room.press("next", *["skip"] * 4)

    assert {round.question.read().hand.setup.house for round in room.live.rounds.all()} == {house}


def test_an_exam_s_questions_are_left_out_even_if_it_is_set_once_the_room_is_open(open_room, instructor):
    drill_set = DrillSetFactory(owner=instructor)
    room = open_room(what=f"set:{drill_set.pk}")
    AssignmentFactory(as_exam=True, stored_items=drill_set.stored_items)

    room.press("next")
    assert (room.live.asked, room.round.item) == (3, "")

    later = open_room(what=f"set:{drill_set.pk}")
    assert later.live.length == 2
    assert "can still be sat asks them: 2" in later.teacher.get(later.console).text


def test_a_set_that_an_exam_asks_whole_opens_no_room(teacher, instructor, school_class):
    drill_set = DrillSetFactory(owner=instructor)
    drill_set.stored_items = drill_set.stored_items[:2]
    drill_set.save()
    AssignmentFactory(as_exam=True, stored_items=drill_set.stored_items)

    page = teacher.post(reverse("live-classes", args=[school_class.pk]), {"what": f"set:{drill_set.pk}", "count": 3})

    assert "asks all of these questions" in page.text
    assert not school_class.live_classes.exists()


def test_someone_removed_from_the_class_is_out_of_its_room_until_they_are_let_back_in(open_room):
    room = open_room(allows_guests="on")
    phone = room.join()
    person = room.live.participants.get().pk
    room.press("next")

    remove_trainee(phone.user.enrolments.get())
    room.teacher.post(room.console, {"let_in": person})

    assert room.state(phone)["frame"]["removed"] == [person]
    assert (room.vote(phone).status_code, phone.get(room.url).status_code) == (404, 403)
    assert "Removed from the class" in room.teacher.get(reverse("participants", args=[room.pk])).text

    let_back_in(phone.user.removals.get())
    assert room.vote(phone).status_code == 200


def test_someone_removed_from_the_class_does_not_join_as_a_guest(open_room, trainee, pupil):
    remove_trainee(trainee.enrolments.get())
    room = open_room(allows_guests="on")

    assert pupil.post(room.url).status_code == 403
    assert not room.live.participants.exists()


def test_the_room_shows_the_listed_name_whatever_the_account_is_called(open_room):
    room = open_room(shows_scores="on")
    phone = room.join(listed_name="Anna Ozola", user__name="Someone Else")
    room.press("next")
    room.vote(phone)
    room.press("reveal")

    for route in ("projector", "console", "participants", "live-report"):
        page = room.teacher.get(reverse(route, args=[room.pk])).text
        assert ("Anna Ozola" in page, "Someone Else" in page) == (True, False)
    assert list(report_on(room.live).rows())[1][0] == "Anna Ozola"

    save_trainee(phone.user.enrolments.get(), "Anna Kalna", "", 0)
    assert "Anna Kalna" in room.state(phone)["frame"]["html"]
