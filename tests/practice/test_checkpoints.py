"""The checkpoint that ends a unit."""

from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.steps import answer_all, open_question, start, words
from tutor.drills.syllabus import Syllabus
from tutor.practice.checkpoint import QUESTIONS, checkpoint_plan
from tutor.rulebook.lessons import units_in
from tutor.stud.games import GAMES

UNIT = units_in(Syllabus())[1]


def result(client, sitting):
    return client.get(reverse("sitting", args=[sitting.pk]))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_it_asks_about_every_lesson_of_its_unit_and_no_other(game):
    table = replace(Syllabus(), games=(game,))
    for unit in units_in(table):
        asked = [planned.question.rule for planned in checkpoint_plan(unit, table, Random(1))]

        assert len(asked) == QUESTIONS, unit.slug
        assert all(set(asked) & set(lesson.rules_at(table)) for lesson in unit.lessons)
        assert set(asked) <= {rule for lesson in unit.lessons for rule in lesson.rules_at(table)}


@pytest.mark.django_db
def test_one_miss_passes_and_the_result_is_kept(client):
    sitting = answer_all(client, start(client, "checkpoint", UNIT.slug), right=lambda attempt: attempt.number != 2)

    assert "Checkpoint passed 5 of 6 right" in words(result(client, sitting))
    assert "Your best: 5 of 6" in words(client.get(reverse("checkpoint", args=[UNIT.slug])))
    assert "Checkpoint 5 of 6 right" in words(client.get(reverse("path")))


@pytest.mark.django_db
def test_passing_it_goes_past_a_hand_that_could_not_be_dealt(client):
    assert f"{UNIT.hand_title} At the table" in words(client.get(reverse("path")))

    answer_all(client, start(client, "checkpoint", UNIT.slug))

    assert f"{UNIT.hand_title} Skipped" in words(client.get(reverse("path")))


@pytest.mark.django_db
def test_two_misses_do_not_pass_and_lead_to_their_lessons(client):
    sitting = answer_all(client, start(client, "checkpoint", UNIT.slug), right=lambda attempt: attempt.number > 2)

    page = result(client, sitting)

    assert "Not passed yet 4 of 6 right. It takes 5 to pass." in words(page)
    taught = {rule for lesson in page.context["to_go_over"] for rule in lesson.rules}
    assert {attempt.question.rule for attempt in sitting.attempts.filter(right=False)} <= taught
    assert start(client, "checkpoint", UNIT.slug) != sitting


@pytest.mark.django_db
def test_starting_it_again_returns_to_the_open_question(client):
    sitting = start(client, "checkpoint", UNIT.slug)
    question = open_question(client, sitting)

    assert open_question(client, start(client, "checkpoint", UNIT.slug)) == question


@pytest.mark.django_db
def test_there_is_none_for_an_unknown_unit(client):
    assert client.post(reverse("checkpoint", args=["no-such-unit"])).status_code == 404
