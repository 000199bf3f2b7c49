"""The first page: its one next step, its path, and installing the app."""

import struct
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import AssignmentFactory
from tests.practice.history import finish_lessons, master
from tests.steps import answer_all, answer_next, begun_earlier, start, words
from tutor.drills.catalogue import DRILLS
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import lessons_in
from tutor.school.models import Enrolment

pytestmark = pytest.mark.django_db

COURSE = lessons_in(Syllabus())


def home(client):
    return client.get(reverse("home"))


def next_step(client):
    return home(client).context["next_step"]


def due_in(school_class, days, **fields):
    return AssignmentFactory(school_class=school_class, due_at=timezone.now() + timedelta(days), **fields)


def test_a_stranger_is_offered_the_first_lesson_every_drill_and_no_real_hands(client):
    page = home(client)

    assert page.context["next_step"].address == reverse("start-lesson", args=[COURSE[0].slug])
    assert page.text.count('name="drill"') == len(DRILLS)
    assert "I already deal" in words(page)
    assert "Real hands" not in words(page)


def test_the_next_step_is_homework_then_unfinished_work_then_a_review_then_a_lesson(pupil, trainee, school_class):
    master(trainee, list(Syllabus().rules)[:3], days_ago=90)
    due_in(school_class, 3)
    homework = due_in(school_class, -1)
    check = start(pupil, "placement")

    assert next_step(pupil).title == homework.title
    assert next_step(pupil).text.startswith("It was due")
    school_class.assignments.all().delete()
    assert next_step(pupil).address == reverse("sitting", args=[check.pk])
    check.delete()
    assert next_step(pupil).text == "3 rules are due for review."
    master(trainee, list(Syllabus().rules)[:3])
    assert next_step(pupil).title == COURSE[0].title


def test_homework_that_is_passed_closed_or_weeks_away_is_not_the_next_step(pupil, school_class):
    answer_all(pupil, start(pupil, "assignment", due_in(school_class, 1).pk))
    due_in(school_class, -1, accepts_late=False)
    due_in(school_class, 20)

    assert next_step(pupil).title == COURSE[0].title


def test_homework_with_no_date_comes_before_the_path(pupil, school_class):
    homework = AssignmentFactory(school_class=school_class)

    assert next_step(pupil).address == reverse("assignment", args=[homework.pk])


def test_an_audition_comes_before_homework_only_while_its_clock_runs(pupil, school_class):
    homework, audition = due_in(school_class, 1), start(pupil, "audition")

    assert next_step(pupil).text == "Its clock is running."
    begun_earlier(audition, hours=2)
    assert next_step(pupil).title == homework.title


def test_work_for_a_class_that_they_have_left_is_not_offered(pupil, school_class):
    answer_next(pupil, start(pupil, "assignment", due_in(school_class, 1).pk))
    Enrolment.objects.all().delete()

    assert next_step(pupil).title == COURSE[0].title


def test_a_review_is_offered_once_a_day(pupil, trainee):
    master(trainee, Syllabus().rules, days_ago=90)
    review = start(pupil, "start-practice")
    trainee.sittings.filter(pk=review.pk).update(finished_at=timezone.now())

    assert next_step(pupil).title == COURSE[0].title


def test_after_the_lessons_the_next_step_is_a_shift_that_starts_with_one_tap(pupil, trainee):
    finish_lessons(trainee, COURSE)
    step = next_step(pupil)

    shift = Seat.from_redirect(pupil, pupil.post(step.address, step.posts)).dealt.shift

    assert (shift.level, shift.least_minutes) == ("guided", 3)
    assert next_step(pupil).address == reverse("sitting", args=[shift.pk])


def test_at_the_end_of_the_path_gaps_are_closed_before_the_mock_audition(pupil, trainee):
    finish_lessons(trainee, COURSE)
    Seat.taken(pupil, "audition", players=2).finish_the_hand()

    assert next_step(pupil).address == reverse("start-practice")
    master(trainee, Syllabus().rules)
    assert next_step(pupil).address == reverse("audition")


def test_a_hand_at_a_higher_level_ticks_the_lower_ones_too(pupil):
    Seat.taken(pupil, "solo", players=2).finish_the_hand()

    assert [step.state for step in home(pupil).context["path"].steps if step.level] == ["done", "done", "ahead"]


def test_the_path_shows_every_step_once_and_folds_those_behind(pupil, trainee):
    finish_lessons(trainee, COURSE[:2])

    path = home(pupil).context["path"]

    assert [step.lesson for step in path.behind] == COURSE[:2]
    assert path.behind + path.near + path.later == path.steps
    assert (path.current.lesson, path.end.title) == (COURSE[2], "Ready for the audition")


def test_the_page_takes_no_more_queries_for_a_longer_history(pupil, trainee, school_class):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            home(pupil)
        return len(captured)

    due_in(school_class, 1)
    answer_next(pupil, start(pupil, drill="bring-in"))
    few = queries()
    finish_lessons(trainee, COURSE)
    for drill in ("first-to-act", "next-to-act"):
        due_in(school_class, 2)
        answer_next(pupil, start(pupil, drill=drill))

    assert queries() == few


def png_size(address):
    with open(finders.find(address.removeprefix("/static/")), "rb") as file:  # noqa: PTH123
        return "{}x{}".format(*struct.unpack(">II", file.read(24)[16:]))


def test_the_manifest_names_icons_of_this_server_at_their_true_sizes(client):
    icons = client.get(reverse("manifest")).json()["icons"]

    assert [png_size(icon["src"]) for icon in icons] == [icon["sizes"] for icon in icons]
    assert {"192x192", "512x512"} == {icon["sizes"] for icon in icons}
    assert '<link rel="apple-touch-icon" href="/static/icons/apple.png">' in home(client).text
    assert png_size("/static/icons/apple.png") == "180x180"
    assert home(client)["Cache-Control"] == "no-store"
