"""A question whose time a trainee let go by is missed, wherever their score stands."""

from datetime import timedelta

from django.urls import reverse

from tests.classroom.test_marks import progress, scores
from tests.steps import words
from tutor.classroom.report import report_on
from tutor.classroom.votes import vote


def test_one_answer_to_three_timed_questions_is_one_in_three(open_room):
    room = open_room(seconds=20)
    phone = room.join()
    room.press("next")
    room.vote(phone)
    room.press("reveal", "next", "reveal", "next", "reveal")
    assert "It counts as missed" in room.state(phone)["mine"]
    assert room.teacher.get(f"{room.console}state/").json()["tally"] == "Answered: 0 of 1"

    room.press("end")

    sitting = phone.user.sittings.get()
    assert (sitting.right, sitting.total) == scores(room)[phone.user] == (1, 3)
    assert "Your score: 1 / 3" in room.state(phone)["mine"]
    assert "1 / 3 Right" in words(phone.get(reverse("sitting", args=[sitting.pk])))
    assert phone.get(sitting.review_address(2)).status_code == 200
    assert list(report_on(room.live).rows())[1][1:] == [1, 1, 1, None, None, 3]
    assert progress(phone) == (1, 1)


def test_nobody_misses_what_was_skipped_cut_short_by_the_end_or_closed_before_they_came(open_room):
    room = open_room(seconds=20)
    early = room.join()
    room.press("next", "close")
    late = room.join()

    room.press("reveal", "next", "skip", "end")

    assert scores(room) == {early.user: (0, 1), late.user: (0, 0)}


def test_extra_time_that_the_instructor_does_not_wait_for_is_no_miss(open_room):
    room = open_room(seconds=20)
    usual, entitled = room.join(), room.join(extra_time=50)

    room.press("next", "reveal", "reveal-now")

    assert scores(room) == {usual.user: (0, 1), entitled.user: (0, 0)}


def test_a_second_vote_does_not_make_up_for_a_first_that_was_not_cast(open_room):
    room = open_room()
    phone = room.join()
    room.press("next", "again")
    room.vote(phone)

    room.press("reveal")

    assert scores(room) == {phone.user: (0, 1)}


def test_an_answer_that_the_reveal_overtook_counts_and_one_that_came_after_it_does_not(open_room):
    room = open_room()
    queued, late = room.join(), room.join()
    room.press("next", "reveal")
    round, participant = room.round, queued.user.participations.get()

    vote(participant, queued.user, round.pk, round.question, round.question.keys[0], round.ended_at - timedelta(0, 1))

    assert room.vote(late).status_code == 409
    assert scores(room) == {queued.user: (1, 1), late.user: (0, 1)}
