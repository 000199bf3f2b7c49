"""A live answer is one attempt, so the class's report, the phone and the trainee's progress agree."""

from django.urls import reverse

from tests.factories import DrillSetFactory
from tests.steps import words
from tutor.classroom.report import report_on
from tutor.courses.models import Assignment
from tutor.drills.catalogue import DRILLS
from tutor.library.items import Scenario
from tutor.sittings.models import Attempt, StoredQuestion, record_of
from tutor.sittings.upkeep import replayed_record


def scores(room):
    return {person.participant.user: person.score[:2] for person in report_on(room.live).people}


def progress(phone):
    record = record_of(phone.user)
    assert record == replayed_record(phone.user.pk)
    return record.overall.right, record.overall.attempts


def test_a_whole_class_answers_one_stored_question(open_room):
    room = open_room(count=1)
    phones = [room.join() for _ in range(3)]
    room.press("next")
    for phone in phones:
        room.vote(phone)
    assert progress(phones[0]) == (0, 0)

    room.press("reveal")

    assert (Attempt.objects.count(), StoredQuestion.objects.count(), progress(phones[0])) == (3, 1, (1, 1))


def test_the_report_and_progress_agree_through_removing_and_letting_back_in(open_room):
    room = open_room()
    phone = room.join()
    person = room.live.participants.get().pk
    room.press("next")
    room.vote(phone)

    room.teacher.post(room.console, {"remove": person})
    room.press("reveal")
    assert (scores(room), progress(phone)) == ({}, (0, 0))

    room.teacher.post(room.console, {"let_in": person})
    assert scores(room)[phone.user] == progress(phone) == (1, 1)

    room.teacher.post(room.console, {"remove": person})
    assert scores(room)[phone.user] == progress(phone) == (1, 1)


def test_a_question_that_is_not_graded_counts_nowhere(open_room, instructor, monkeypatch):
    drill_set = DrillSetFactory(owner=instructor)
    assert isinstance(drill_set.items[0], Scenario)
    monkeypatch.setattr(DRILLS["bring-in"], "is_settled", lambda situation: False)
    room = open_room(what=f"set:{drill_set.pk}", shows_scores="on")
    right, wrong = room.join(user__name="Rita"), room.join()
    room.press("next")
    room.vote(right)
    room.vote(wrong, right=False)

    room.press("reveal")
    room.teacher.post(f"{room.console}homework/")

    assert all("Not graded" in room.state(phone)["mine"] for phone in (right, wrong))
    assert "Rita" not in room.state(right)["frame"]["html"]
    assert list(scores(room).values()) == [progress(right), progress(wrong)] == [(0, 0), (0, 0)]
    assert "Not graded" in room.teacher.get(f"{room.console}report/").text
    assert not Assignment.objects.exists()


def test_voiding_a_live_question_takes_it_from_the_whole_room(open_room, school_class):
    room = open_room()
    phones = [room.join() for _ in range(2)]
    for _ in range(2):
        room.press("next")
        for phone in phones:
            room.vote(phone)
        room.press("reveal")

    room.teacher.post(reverse("settle", args=[school_class.pk, phones[0].user.attempts.first().pk]), {"void": ""})

    assert len(report_on(room.live).questions) == 1
    assert list(scores(room).values()) == [progress(phone) for phone in phones] == [(1, 1), (1, 1)]


def test_the_last_screen_has_the_score_and_leads_to_the_questions(open_room):
    room = open_room()
    phone = room.join()
    for right in (True, False):
        room.press("next")
        room.vote(phone, right)
        room.press("reveal")

    room.press("end")

    state, result = room.state(phone), reverse("sitting", args=[phone.user.sittings.get().pk])
    assert "Your score: 1 / 2" in state["mine"]
    assert (result in state["mine"], state["about"]) == (True, state["frame"]["round"])
    assert "1 / 2 Right" in words(phone.get(result))


def test_pressing_for_homework_again_leaves_the_edited_homework_alone(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")
    room.vote(phone, right=False)
    room.press("reveal")
    room.teacher.post(f"{room.console}homework/")
    Assignment.objects.update(due_at=None, for_everyone=False)

    page = room.teacher.post(f"{room.console}homework/", follow=True)

    assert "Nothing was changed" in page.text
    assert list(Assignment.objects.values_list("due_at", "for_everyone")) == [(None, False)]


def test_merging_two_rows_that_were_both_in_the_room_keeps_one_vote_a_round(open_room, school_class):
    room = open_room()
    double, kept = room.join(), room.join()
    for voters in ([double], [double, kept]):
        room.press("next")
        for phone in voters:
            room.vote(phone, right=phone is double)
        room.press("reveal")

    merge = reverse("merge-trainees", args=[school_class.pk, kept.user.pk])
    room.teacher.post(merge, {"double": double.user.pk, "sure": "on"})

    assert scores(room) == {kept.user: (1, 2)}
    assert progress(kept) == (1, 2)
