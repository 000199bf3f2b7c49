"""The Learn tab: where Continue leads, the path around it, and installing the app."""

import re
import struct
from datetime import timedelta

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.courses.practicals.factories import PracticalResultFactory, PracticalTestFactory
from tests.factories import AssignmentFactory
from tests.practice.history import finish_lessons, master, sit_checkpoint
from tests.steps import answer_all, answer_next, begun_earlier, reread, start, words
from tutor.courses.exams.actions import give_code
from tutor.drills.syllabus import Syllabus
from tutor.practice.path import FROM_HOLDEM
from tutor.rulebook.lessons import LESSONS, lessons_in, units_in
from tutor.school.models import Enrolment
from tutor.sittings.models import Sitting

pytestmark = pytest.mark.django_db

COURSE, UNITS = lessons_in(Syllabus()), units_in(Syllabus())


def home(client):
    return client.get(reverse("home"))


def next_step(client):
    return home(client).context["next_step"]


def states(client, kind):
    return [step.state for step in home(client).context["path"].steps if step.kind == kind]


def stops(client):
    stretch = home(client).context["stretch"]
    return [*stretch.above, *stretch.below]


def due_in(school_class, days, **fields):
    return AssignmentFactory(school_class=school_class, due_at=timezone.now() + timedelta(days), **fields)


def finish_the_course(user):
    finish_lessons(user, COURSE)
    for unit in UNITS:
        sit_checkpoint(user, unit)


@pytest.fixture
def hands_dealt(monkeypatch):
    """As if every unit's hand had been dealt in the box, which takes seconds."""
    monkeypatch.setattr("tutor.practice.path.units_dealt", lambda user, table: {unit.slug for unit in UNITS})


def test_a_stranger_has_the_first_lesson_and_few_other_things_to_press(client):
    page = home(client)

    assert page.context["next_step"].address == reverse("start-lesson", args=[COURSE[0].slug])
    assert len(re.findall(r"<(?:a|button|summary|select)\b", page.text.partition("<main")[2])) <= 8
    assert f'href="/lessons/{FROM_HOLDEM.slug}/"' in page.text
    for route in ("join", "placement", "start-drill"):
        assert f'="{reverse(route)}' in page.text


@pytest.mark.parametrize("right", [True, False])
def test_trying_a_question_does_not_displace_the_first_lesson(client, right):
    drill = start(client, drill="bring-in")
    answer_next(client, drill, right)
    master(drill.user, Syllabus().rules, days_ago=90)

    assert next_step(client).address == reverse("start-lesson", args=[COURSE[0].slug])
    assert "I have a class code" in words(home(client))


def test_a_newcomer_who_looked_into_a_check_still_finds_the_first_lesson(client):
    start(client, "checkpoint", UNITS[2].slug)

    assert next_step(client).title == COURSE[0].title
    assert "I am new to poker" not in words(home(client))
    start(client, "start-lesson", FROM_HOLDEM.slug)
    assert f'href="/lessons/{COURSE[0].slug}/"' in home(client).text


def test_a_lesson_that_was_left_is_gone_on_with_whatever_was_tried_since(client):
    lesson = start(client, "start-lesson", COURSE[1].slug)
    start(client, drill="bring-in")
    Seat.taken(client, "guided", players=2)

    assert next_step(client).address == reverse("sitting", args=[lesson.pk])


def test_a_unit_ends_with_its_hand_and_then_its_checkpoint(pupil, trainee, request):
    unit = UNITS[0]
    finish_lessons(trainee, unit.lessons)

    assert next_step(pupil).address == reverse("unit-hand", args=[unit.slug])
    request.getfixturevalue("hands_dealt")
    assert next_step(pupil).address == reverse("checkpoint", args=[unit.slug])
    sit_checkpoint(trainee, unit, right=5)
    assert next_step(pupil).title == UNITS[1].lessons[0].title
    assert f"<h1>{UNITS[1].title}</h1>" in home(pupil).text


@pytest.mark.usefixtures("hands_dealt")
def test_a_missed_checkpoint_is_offered_once_more_and_then_left_on_the_path(pupil, trainee):
    finish_lessons(trainee, UNITS[0].lessons)
    sit_checkpoint(trainee, UNITS[0], right=4)

    assert next_step(pupil).text == "4 of 6 right. It takes 5 to pass."
    sit_checkpoint(trainee, UNITS[0], right=2)
    assert next_step(pupil).title == UNITS[1].lessons[0].title
    assert states(pupil, "checkpoint")[0] == "missed"


def test_one_who_has_taken_many_lessons_is_not_sent_back_to_every_units_ending(pupil, trainee):
    finish_lessons(trainee, [lesson for unit in UNITS[:3] for lesson in unit.lessons])

    assert states(pupil, "checkpoint")[:3] == ["skipped", "skipped", "ahead"]
    assert next_step(pupil).address == reverse("unit-hand", args=[UNITS[2].slug])


def test_continue_does_not_lead_to_a_placement_check_that_has_nothing_to_ask(pupil, trainee):
    finish_lessons(trainee, [*COURSE[1:], FROM_HOLDEM])

    assert next_step(pupil).address == reverse("start-lesson", args=[COURSE[0].slug])


@pytest.mark.exhaustive
def test_a_holdem_dealer_goes_from_what_differs_to_the_placement_check_and_then_to_the_box(pupil, trainee):
    finish_lessons(trainee, [FROM_HOLDEM])

    assert next_step(pupil).address == reverse("placement")
    answer_all(pupil, start(pupil, "placement"))
    assert next_step(pupil).title == "A guided shift"
    assert set(states(pupil, "checkpoint")) == {"skipped"}


def test_turning_to_the_first_lesson_leaves_the_holdem_dealers_path(pupil, trainee):
    finish_lessons(trainee, [FROM_HOLDEM, COURSE[0]])

    assert next_step(pupil).title == COURSE[1].title


def test_another_game_reopens_only_the_steps_that_differ(pupil, trainee, school_class):
    finish_the_course(trainee)
    Sitting.objects.update(stored_syllabus={"games": ["FR"]})

    assert next_step(pupil).title == COURSE[0].title
    assert re.search(r"The bring-in \d+ steps? differs? at your table", words(pupil.get(reverse("path"))))
    assert {"done", "ahead"} == set(states(pupil, "lesson"))


def test_the_next_step_is_homework_then_unfinished_work_then_a_review_then_a_lesson(pupil, trainee, school_class):
    finish_lessons(trainee, [lesson for unit in UNITS[:3] for lesson in unit.lessons] + [UNITS[3].lessons[0]])
    master(trainee, Syllabus().rules, days_ago=90)
    assert next_step(pupil).step, "the first day has no review"
    Sitting.objects.update(finished_at=timezone.now() - timedelta(1))
    due_in(school_class, 3)
    homework = due_in(school_class, -1)
    check = start(pupil, "placement")

    assert next_step(pupil).title == homework.title
    assert "Homework Was due" in words(home(pupil))
    school_class.assignments.all().delete()
    assert next_step(pupil).address == reverse("sitting", args=[check.pk])
    check.delete()
    assert next_step(pupil).text.endswith("rules are due for review.")
    review = start(pupil, "start-practice", **next_step(pupil).posts)
    trainee.sittings.filter(pk=review.pk).update(finished_at=timezone.now())
    assert next_step(pupil).step == home(pupil).context["path"].current


def test_a_mock_audition_that_was_not_passed_says_why_on_the_path(pupil):
    audition = start(pupil, "audition")
    pupil.post(reverse("hand-in", args=[audition.pk]))

    step = home(pupil).context["path"].find("audition", "")

    assert (step.state, step.detail) == ("ahead", reread(audition).why_not_passed)
    assert step.detail


def test_homework_that_is_passed_closed_or_weeks_away_is_on_the_path_and_is_not_the_next_step(pupil, school_class):
    passed = due_in(school_class, 1)
    answer_all(pupil, start(pupil, "assignment", passed.pk))
    closed, far_off = due_in(school_class, -1, accepts_late=False), due_in(school_class, 20)

    assert next_step(pupil).title == COURSE[0].title
    shown = [(stop.title, stop.state) for stop in stops(pupil) if stop.work]
    assert shown == [(closed.title, "missed"), (passed.title, "done"), (far_off.title, "ahead")]


def test_homework_with_no_date_comes_before_the_path(pupil, school_class):
    homework = AssignmentFactory(school_class=school_class)

    assert next_step(pupil).address == reverse("assignment", args=[homework.pk])


def test_an_assigned_lesson_takes_the_lessons_place_so_that_it_earns_its_mark(pupil, school_class):
    first, second = (
        due_in(school_class, 20, lesson=lesson.slug, title=str(lesson.title), stored_items=[]) for lesson in COURSE[:2]
    )

    assert next_step(pupil).address == reverse("assignment", args=[first.pk])
    assert [stop.address for stop in stops(pupil) if stop.title in (first.title, second.title)] == [
        reverse("assignment", args=[second.pk])
    ]


def test_a_supervised_final_is_no_homework_and_is_next_only_once_it_is_opened(pupil, school_class):
    final = due_in(school_class, 2, kind="exam", is_supervised=True, title="Final exam")

    assert "Final exam Supervised exam Due" in words(home(pupil))
    assert "Homework" not in words(home(pupil))
    assert next_step(pupil).title == COURSE[0].title
    due_in(school_class, 1)
    give_code(final)
    assert next_step(pupil).address == reverse("assignment", args=[final.pk])


def test_a_practical_test_is_on_the_path_with_its_date_and_then_its_mark(pupil, trainee, school_class):
    test = PracticalTestFactory(school_class=school_class, due_at=timezone.now() + timedelta(3))
    for_others = PracticalTestFactory(school_class=school_class, for_everyone=False)

    assert f"{test.title} Practical test Due" in words(home(pupil))
    assert for_others.title not in words(home(pupil))
    assert next_step(pupil).title == COURSE[0].title
    PracticalResultFactory(assignment=test, user=trainee)
    assert f"{test.title} Practical test 90% Passed" in words(home(pupil))


def test_an_audition_comes_before_homework_only_while_its_clock_runs(pupil, school_class):
    homework, audition = due_in(school_class, 1), start(pupil, "audition")

    assert next_step(pupil).text == "Its clock is running."
    begun_earlier(audition, hours=2)
    assert next_step(pupil).title == homework.title


def test_work_for_a_class_that_they_have_left_is_not_offered(pupil, school_class):
    answer_next(pupil, start(pupil, "assignment", due_in(school_class, 1).pk))
    Enrolment.objects.all().delete()

    assert next_step(pupil).title == COURSE[0].title


@pytest.mark.usefixtures("hands_dealt")
def test_after_the_units_the_next_step_is_a_shift_that_starts_with_one_tap(pupil, trainee):
    finish_the_course(trainee)
    step = next_step(pupil)

    shift = Seat.from_redirect(pupil, pupil.post(step.address, step.posts)).dealt.shift

    assert (shift.level, shift.least_minutes) == ("guided", 3)
    assert next_step(pupil).address == reverse("sitting", args=[shift.pk])


@pytest.mark.usefixtures("hands_dealt")
def test_at_the_end_of_the_path_gaps_are_closed_before_the_mock_audition(pupil, trainee):
    finish_the_course(trainee)
    Seat.taken(pupil, "audition", players=2).finish_the_hand()

    assert next_step(pupil).address == reverse("start-practice")
    master(trainee, Syllabus().rules)
    assert next_step(pupil).address == reverse("audition")


def test_only_the_shift_that_was_dealt_is_ticked_and_an_exams_hands_tick_none(pupil):
    Seat.taken(pupil, "solo", players=2).finish_the_hand()

    assert states(pupil, "shift") == ["skipped", "done", "ahead"]
    Sitting.objects.update(kind="exam", finished_at=timezone.now())
    assert states(pupil, "shift") == ["ahead"] * 3


def test_the_whole_path_leads_to_every_lesson_once(client):
    addresses = re.findall(r'href="/lessons/([^/]+)/"', client.get(reverse("path")).text)

    assert addresses[: len(COURSE)] == [lesson.slug for lesson in COURSE]
    assert sorted(addresses) == sorted(LESSONS)


def test_the_page_takes_no_more_queries_for_a_longer_history(pupil, trainee, school_class):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            home(pupil)
        return len(captured)

    due_in(school_class, 1)
    finish_lessons(trainee, COURSE[:1])
    answer_next(pupil, start(pupil, drill="bring-in"))
    few = queries()
    finish_lessons(trainee, COURSE[:-1])
    for unit in UNITS:
        sit_checkpoint(trainee, unit)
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
