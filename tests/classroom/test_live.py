from functools import partial

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.factories import PASSWORD, DrillSetFactory
from tests.steps import answer_next, start
from tutor.classroom import votes
from tutor.classroom.report import report_on
from tutor.sittings.models import Attempt, record_of
from tutor.sittings.upkeep import replayed_record


def test_a_second_answer_gets_the_receipt_for_the_first(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")

    first, second = room.vote(phone, right=False), room.vote(phone)

    assert first.text == second.text == room.state(phone)["mine"]
    assert Attempt.objects.get().right is False


def test_pressing_twice_does_it_once(open_room):
    room = open_room()
    phone = room.join()
    room.press("next", "next", step=0)
    room.vote(phone)
    room.press("reveal", "reveal", step=1)
    room.press("next", "next", step=2)

    assert (room.round.number, phone.user.attempts.count()) == (2, 1)


def test_the_deadline_is_the_server_s_and_pause_and_extend_move_it(open_room):
    room = open_room(seconds=20)
    in_the_pause, too_late = room.join(), room.join()
    room.press("next", "pause")
    room.pass_seconds(60)
    assert room.vote(in_the_pause).status_code == 200

    room.press("resume")
    room.pass_seconds(21)
    assert room.vote(too_late).status_code == 409

    room.press("extend")
    assert room.vote(too_late).status_code == 200


def test_an_answer_that_arrived_in_time_counts_though_it_queued_past_the_reveal(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")
    arrived = timezone.now()
    room.press("reveal")
    participant = room.live.participants.get()

    question = room.round.question
    vote = partial(votes.vote, participant, phone.user, room.round.pk, question, question.keys[0])

    assert vote(timezone.now()) is None
    assert vote(arrived).right
    assert record_of(phone.user) == replayed_record(phone.user.pk)
    assert record_of(phone.user).overall.right == 1


@pytest.mark.parametrize("ending", ["answers", "runs out", "overridden"])
def test_the_reveal_waits_for_extra_time(open_room, ending):
    room = open_room(seconds=60)
    slow, other = room.join(extra_time=50), room.join()
    room.press("next", "reveal")
    assert room.vote(other).status_code == 409
    assert "waiting for extra time" in room.teacher.get(f"{room.console}state/").json()["tally"]
    assert not room.round.revealed

    {
        "answers": lambda: room.vote(slow),
        "runs out": lambda: room.pass_seconds(31),
        "overridden": lambda: room.press("reveal-now"),
    }[ending]()
    room.teacher.get(f"{room.console}state/")

    assert room.round.revealed
    assert slow.user.attempts.count() == (ending == "answers")


def test_a_question_asked_again_shows_both_votes_and_counts_the_first(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")
    room.vote(phone, right=False)
    room.press("again")
    assert "The answer" not in room.state(phone)["frame"]["html"]

    room.vote(phone)
    room.press("reveal")

    [asked] = report_on(room.live).questions
    assert "Second vote" in room.state(phone)["frame"]["html"]
    assert (asked.first[:2], asked.second[:2]) == ((0, 1), (1, 1))
    assert [one.right for one in phone.user.attempts.counted()] == [False]
    assert "Only your first vote counts: <b>Wrong" in room.state(phone)["mine"]


def test_a_skipped_question_counts_for_nothing(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")
    room.vote(phone)

    room.press("skip")

    assert (room.round.number, phone.user.attempts.released().count(), report_on(room.live).questions) == (2, 0, [])


def test_the_reveal_names_the_commonest_mistake_and_another_like_it_deals_that_trap(open_room, instructor):
    drill_set = DrillSetFactory(
        owner=instructor, stored_items=[{"kind": "recipe", "count": 1, "misconception": "burns-into-the-muck"}]
    )
    room = open_room(what=f"set:{drill_set.pk}", shows_scores="on")
    right, wrong = room.join(user__name="Rita"), room.join(user__name="Valdis")
    room.press("next")
    room.vote(right)
    room.vote(wrong, given=room.round.question.read().traps["burns-into-the-muck"])
    room.press("reveal")

    projector = room.teacher.get(f"{room.console}projector/").text
    assert "Burning into the muck (1)" in projector
    assert ("Rita" in projector, "Valdis" in projector) == (True, False)
    room.press("another")
    assert (room.round.number, "burns-into-the-muck" in room.round.question.read().traps) == (2, True)


def test_the_scoreboard_puts_accuracy_before_speed_and_shows_five(open_room):
    room = open_room(shows_scores="on")
    phones = [room.join(user__name=f"Name{number}") for number in range(7)]
    for question in range(2):
        room.press("next")
        for phone in phones:
            room.vote(phone, right=question == 0 or phone is phones[-1])
        room.press("reveal")

    html = room.state(phones[0])["frame"]["html"]

    assert "1. Name6" in html
    assert html.count("Name") == 5


def test_guests_need_leave_and_get_a_generated_name(open_room):
    room, guest = open_room(), Client()
    assert guest.post(room.url).status_code == 403

    room.teacher.post(room.console, {"settings": "", "allows_guests": "on"})
    guest.post(guest.get(reverse("join-live", args=[room.live.code])).url)

    assert set("♣♦♥♠") & set(str(room.live.participants.get()))


def test_a_locked_room_lets_its_own_back_in_and_a_removed_person_stays_out(open_room):
    room = open_room()
    early = room.join()
    room.press("next")
    room.teacher.post(room.console, {"settings": "", "locked": "on"})
    late = room.join()
    assert (early.get(room.url).status_code, late.get(room.url).status_code) == (200, 403)

    room.teacher.post(room.console, {"remove": room.live.participants.get().pk})

    assert (early.post(room.url).status_code, room.vote(early).status_code) == (403, 404)
    room.teacher.post(room.console, {"let_in": room.live.participants.get().pk})
    assert room.vote(early).status_code == 200


def test_each_phone_gets_its_own_language(open_room):
    room = open_room()
    english, latvian = room.join(), room.join()
    latvian.cookies["django_language"] = "lv"
    room.press("next")

    assert ["Who brings it in" in room.state(phone)["frame"]["html"] for phone in (english, latvian)] == [True, False]


def test_the_report_exports_and_one_click_assigns_the_missed_rules(open_room, school_class):
    room = open_room()
    phone = room.join(user__name="Rita")
    room.press("next")
    room.vote(phone, right=False)
    missed = room.round.question.read().rule
    room.press("reveal")

    room.teacher.post(f"{room.console}homework/")
    room.press("end")
    room.teacher.post(f"{room.console}homework/")

    assert "Rita,0,1,0" in b"".join(room.teacher.get(f"{room.console}report.csv")).decode()
    assert [item.rule for item in school_class.assignments.get().items] == [missed]


def test_a_class_can_start_from_its_weakest_rules(open_room, client_for, trainee):
    answer_next(pupil := client_for(trainee), start(pupil, rule="first.tie"), right=False)

    assert {one.question.rule for one in open_room(what="weakest").live.plan.all()} == {"first.tie"}


def test_a_class_can_step_through_a_whole_hand(open_room):
    assert open_room(what="hand").live.plan.latest("place").question.drill == "payout"


def test_ending_the_class_counts_the_open_question_and_a_deleted_account_leaves_the_report_whole(open_room):
    room = open_room()
    phone = room.join()
    room.press("next")
    room.vote(phone)

    room.press("end")
    phone.post(reverse("delete-account"), {"sure": "on"})

    assert [(person.name, person.score.right) for person in report_on(room.live).people] == [("Deleted account", 1)]


def test_a_guest_who_signs_in_keeps_their_place_and_their_one_vote(open_room, trainee):
    room, phone = open_room(allows_guests="on"), Client()
    phone.post(room.url)
    room.press("next")
    room.vote(phone, right=False)

    phone.post(phone.post(reverse("sign-in"), {"username": trainee.username, "password": PASSWORD}).url, {"keep": ""})
    room.vote(phone)
    room.press("reveal")

    assert [one.right for one in trainee.attempts.all()] == [False]
    assert str(room.live.participants.get()) == trainee.name
