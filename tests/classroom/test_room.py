"""The clock and the settings of a live class, off the happy path."""

import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.steps import HTMX
from tutor.classroom import upkeep
from tutor.classroom.models import LiveClass
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud_8 import STUD_8


@pytest.fixture(autouse=True)
def _a_server_that_has_just_started():
    upkeep._first_look.cache_clear()


def seconds_left(room):
    return (room.round.deadline - timezone.now()).total_seconds()


def test_the_clock_stands_still_while_the_server_is_away(open_room):
    room = open_room(seconds=20)
    phone = room.join()
    room.press("next")
    version = room.live.version
    room.pass_seconds(300)

    upkeep.watch_clocks()

    assert seconds_left(room) == pytest.approx(20, abs=5)
    assert room.live.version > version
    assert room.vote(phone).status_code == 200
    assert phone.user.attempts.get().milliseconds < 60_000


def test_the_clock_runs_out_while_the_server_is_there(open_room, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    upkeep.watch_clocks()
    room = open_room(seconds=5)
    phone = room.join()
    room.press("next")

    for _ in range(4):
        time_machine.shift(2)
        upkeep.watch_clocks()

    assert room.vote(phone).status_code == 409


def test_an_outage_does_not_reopen_answers_that_were_closed(open_room):
    room = open_room(seconds=20)
    phone = room.join()
    room.press("next", "close")
    room.pass_seconds(300)

    upkeep.watch_clocks()

    assert room.vote(phone).status_code == 409


def test_pause_holds_extra_time_too_and_is_charged_to_nobody(open_room):
    room = open_room(seconds=20)
    slow = room.join(extra_time=100)
    room.press("next")
    room.pass_seconds(25)

    room.press("pause")
    room.pass_seconds(600)
    room.press("resume")

    assert room.vote(slow).status_code == 200
    assert slow.user.attempts.get().milliseconds == pytest.approx(25_000, abs=10_000)


def test_extra_time_given_after_joining_is_announced_to_the_phone(open_room, school_class):
    room = open_room(seconds=20)
    phone = room.join()
    room.press("next")
    version = room.state(phone)["frame"]["version"]

    form = {"do": "save", "name": "Rita", "extra_time": 50}
    room.teacher.post(reverse("trainee", args=[school_class.pk, phone.user.pk]), form)

    state = room.state(phone)
    assert (state["extra"], state["frame"]["version"] > version) == (50, True)


def as_first_shown(**changed):
    shown = {"seconds": "", "locked": False, "allows_guests": False, "shows_scores": False}
    return {"settings": "", "shown": json.dumps(shown), **changed}


def test_a_second_console_changes_only_what_it_touched(open_room):
    room = open_room()

    room.teacher.post(room.console, as_first_shown(locked="on"))
    reply = room.teacher.post(room.console, as_first_shown(shows_scores="on"), headers=HTMX)

    assert (room.live.locked, room.live.shows_scores) == (True, True)
    assert reply.context["settings"]["locked"].value() is True


def test_a_bad_timer_is_refused_by_name_and_the_room_still_locks(open_room):
    room = open_room()

    reply = room.teacher.post(room.console, as_first_shown(locked="on", seconds="2"), headers=HTMX)

    assert "Seconds for each question: Ensure this value is greater than or equal to 5" in reply.text
    assert (room.live.locked, room.live.seconds) == (True, None)


def test_the_class_goes_on_to_another_drill_and_game_in_the_same_room(open_room):
    room = open_room(game="F7S/8")
    phone = room.join()
    room.press("next", "reveal")
    assert room.round.question.read().hand.setup.game is STUD_8

    room.teacher.post(f"{room.console}questions/", {"what": "pots", "game": "FR", "count": 1})
    room.press("next")

    assert (room.round.question.drill, room.round.question.read().hand.setup.game) == ("pots", RAZZ)
    assert (room.live.asked, room.live.length, room.vote(phone).status_code) == (2, 2, 200)


def test_another_like_it_keeps_to_the_rule(open_room):
    room = open_room(what="legal-bets", count=5)
    for _ in range(5):
        room.press("next", "reveal")
        rule = room.round.question.rule

        room.press("another", "reveal")

        assert room.round.question.rule == rule


def test_an_old_room_is_ended_by_a_new_one_or_by_being_left_alone(open_room):
    old, new = open_room(), open_room()
    upkeep.end_abandoned_classes()
    assert (bool(old.live.ended_at), bool(new.live.ended_at)) == (True, False)

    LiveClass.objects.update(pressed_at=timezone.now() - timedelta(days=1))
    upkeep.end_abandoned_classes()

    assert new.live.ended_at


def test_a_removed_phone_finds_its_way_back(open_room):
    room = open_room()
    phone = room.join()
    room.teacher.post(room.console, {"remove": room.live.participants.get().pk})
    poll = f"{room.url}?removed"
    assert poll in phone.get(room.url).text
    assert "HX-Refresh" not in phone.get(poll, headers=HTMX).headers

    room.teacher.post(room.console, {"let_in": room.live.participants.get().pk})

    assert phone.get(poll, headers=HTMX).headers["HX-Refresh"] == "true"


def test_a_trainee_who_hides_the_totals_gets_none_until_the_reveal_while_the_others_do(open_room):
    room = open_room(what="legal-bets")
    counts, reads = room.join(user__hides_totals=True), room.join()
    room.press("next")

    for phone, has_totals in ((counts, False), (reads, True)):
        assert ("data-amount" in phone.get(room.url).text) is has_totals
        assert ("data-amount" in room.state(phone)["frame"]["html"]) is has_totals

    room.press("reveal")
    assert "data-amount" in room.state(counts)["frame"]["html"]
