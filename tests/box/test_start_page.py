"""Choosing a shift: the level that is suggested, and a table for that shift alone."""

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import TraineeFactory
from tests.practice.history import finish_lessons
from tests.steps import reread, words
from tutor.box.advice import level_for, unit_to_deal, usual_level
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import lessons_in, units_in
from tutor.school.table import my_table
from tutor.sittings.models import Sitting
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS
from tutor.stud.stakes import STAKES
from tutor.ui.limits import limit_id

COURSE = lessons_in(Syllabus())
ANOTHER_TABLE = {"game": "FR", "rules": "tda", "limit": limit_id(STAKES["10/20"]), "rake": "on"}


@pytest.fixture
def user(db):
    return TraineeFactory()


@pytest.fixture
def client(client_for, user):
    return client_for(user)


def ended_shift(client, level, **form):
    seat = Seat.taken(client, level, players=2, **form)
    Sitting.objects.filter(pk=seat.shift_id).update(finished_at=timezone.now())
    return seat


@pytest.mark.parametrize(
    ("lessons", "latest", "suggested"),
    [
        ([], None, Level.WATCH),
        ([], "audition", Level.WATCH),
        (COURSE[1:], "guided", Level.WATCH),
        (COURSE[:-1], "audition", Level.WATCH),
        (COURSE, "watch", Level.GUIDED),
        (COURSE, None, Level.GUIDED),
        (COURSE, "audition", Level.AUDITION),
    ],
)
def test_the_suggested_level_never_runs_ahead_of_the_lessons(client, user, lessons, latest, suggested):
    finish_lessons(user, lessons)
    if latest:
        ended_shift(client, latest)

    assert level_for(user) is suggested


def test_the_page_names_the_lesson_that_holds_the_level_back(client, user):
    finish_lessons(user, COURSE[:2])

    assert f"before a whole shift {COURSE[2].title}" in words(client.get(reverse("box")))


def test_the_hand_on_offer_is_the_furthest_unit_s_with_no_lesson_left_before_it(client, user):
    first, second, third, *_later = units_in(Syllabus())
    finish_lessons(user, [*first.lessons, *second.lessons[1:], *third.lessons])
    assert reverse("unit-hand", args=[first.slug]) in client.get(reverse("box")).text

    finish_lessons(user, second.lessons[:1])
    assert unit_to_deal(user) == third

    finish_lessons(user, COURSE)
    assert unit_to_deal(user) is None


def test_a_real_hand_is_dealt_at_their_own_level_and_never_only_watched(client, user):
    assert usual_level(user) is Level.GUIDED
    ended_shift(client, "solo")
    ended_shift(client, "watch")

    assert usual_level(user) is Level.SOLO


def test_a_table_for_one_shift_leaves_my_table_alone(client, user):
    mine, syllabus = my_table(user), user.syllabus
    setup = Seat.taken(client, players=2, **ANOTHER_TABLE).dealt.played_hand.hand.setup

    assert (setup.game, setup.house, setup.stakes) == (RAZZ, PRESETS["tda"], STAKES["10/20"].raked())
    assert (my_table(reread(user)), reread(user).syllabus) == (mine, syllabus)
    assert "hx-post" not in client.get(reverse("box")).text


def test_dealing_another_keeps_that_shifts_table(client):
    first = ended_shift(client, "solo", **ANOTHER_TABLE)

    assert client.get(reverse("shift", args=[first.shift_id])).context["same_table"] == ANOTHER_TABLE


def test_a_game_that_the_class_does_not_play_starts_nothing(pupil):
    response = pupil.post(reverse("box"), {"level": "solo", "game": "FR"})

    assert "FR is not one of the available choices" in response.text
    assert not Shift.objects.exists()
