"""Chips, the rake, spread limit and the routine count only for those who choose them."""

from collections import Counter
from random import Random

import pytest
from django.urls import reverse

from tests.practice.history import finish_the_course
from tests.steps import answer_all, answer_next, pick_table, start, words
from tutor.accounts.models import User
from tutor.drills.syllabus import CORE_TOPICS, TOPIC_OF, TOPICS, Syllabus
from tutor.mastery.taught import Taught
from tutor.practice.paper import exam_plan
from tutor.rulebook.lessons import LESSONS, lessons_in
from tutor.school.actions import create_class
from tutor.sittings.result import what_it_certifies

pytestmark = pytest.mark.django_db
OPTIONAL = [slug for slug in TOPICS if slug not in CORE_TOPICS]
THEIR_LESSONS = ["counting-chips", "change", "spread-limit", "rake", "routine"]


def test_a_new_class_has_them_only_once_its_instructor_ticks_them(teacher, instructor):
    new = create_class("Autumn", instructor)
    assert not {TOPIC_OF[rule] for rule in new.syllabus.rules} & set(OPTIONAL)
    # Every shift needs chips and the routine, so those lessons are taken anyway.
    assert set(THEIR_LESSONS) - {lesson.slug for lesson in lessons_in(new.syllabus)} == {"spread-limit", "rake"}

    teacher.post(reverse("class-syllabus", args=[new.pk]), {"games": "F7S", "topics": ["bets", "rake"]})
    new.refresh_from_db()

    assert "The rake" in teacher.get(reverse("class-trainees", args=[new.pk])).context["topics"]
    assert "rake" in [lesson.slug for lesson in lessons_in(new.syllabus)]


@pytest.mark.parametrize("topic", OPTIONAL)
def test_a_trainee_outside_a_class_adds_one_and_practises_it(client, topic):
    pick_table(client, topics=topic)
    finish_the_course(User.objects.get())

    attempt = answer_next(client, start(client, "start-practice"))

    assert attempt.right
    assert TOPIC_OF[attempt.question.read().rule] == topic
    assert str(TOPICS[topic].title) in words(client.get(reverse("me")))


@pytest.mark.parametrize("slug", THEIR_LESSONS)
def test_anyone_may_finish_one_of_their_lessons(pupil, slug):
    sitting = answer_all(pupil, start(pupil, "start-lesson", slug))

    assert {one.question.read().rule for one in sitting.attempts.all()} == set(LESSONS[slug].rules)
    assert sitting.right == sitting.total


def test_they_hold_up_no_course_that_lacks_them():
    assert set(Taught.everything(Syllabus()).rules) == set(Syllabus().rules)


@pytest.mark.parametrize(("added", "length"), [(0, 36), (1, 40), (2, 42), (3, 36), (4, 39)])
def test_the_audition_stays_about_as_long_and_asks_each_topic(added, length):
    topics = (*CORE_TOPICS, *OPTIONAL[:added])

    asked = Counter(TOPIC_OF[one.question.rule] for one in exam_plan(Syllabus(topics=topics), Random(0)))

    assert (set(asked), asked.total()) == (set(topics), length)


def test_the_core_topics_are_enough_for_the_audition_to_certify():
    titles = [str(TOPICS[slug].title) for slug in CORE_TOPICS]

    assert what_it_certifies(titles).startswith("This certifies")
    assert what_it_certifies([*titles[1:], "The rake"]).startswith("This covers only")
