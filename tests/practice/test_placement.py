"""Someone who already deals skips what they know."""

from random import Random

import pytest
from django.urls import reverse

from tests.steps import answer_all, answer_next, start, words
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.practice.placement import PlacementCheck
from tutor.rulebook.lessons import LESSONS, lessons_in
from tutor.sittings.history import lessons_done, lessons_left, lessons_placed
from tutor.sittings.taught import rules_taught
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import PRESETS

pytestmark = pytest.mark.django_db

FIRST = lessons_in(Syllabus())[0].slug


def asked_in(check):
    return list(check.placement_lessons.exclude(number=None).order_by("number").values_list("lesson", flat=True))


@pytest.mark.exhaustive
def test_one_miss_keeps_its_lesson_and_the_rest_are_skipped_but_not_finished(client):
    check = start(client, "placement")
    about_pots = asked_in(check).index("pots") + 1

    answer_all(client, check, right=lambda attempt: attempt.number != about_pots)

    user, placed = check.user, lessons_placed(check.user, Syllabus())
    assert [lesson.slug for lesson in lessons_left(user, Syllabus())] == ["pots"]
    assert (placed[FIRST], placed["showdown"], lessons_done(user, Syllabus())) == ("skipped", "known", set())
    assert set(LESSONS["short-stub"].rules) & set(rules_taught(user, Syllabus()).rules)
    assert "1 Lessons to take" in words(client.get(reverse("sitting", args=[check.pk])))
    assert f"{LESSONS['showdown'].title} Known" in words(client.get(reverse("path")))

    again = answer_all(client, start(client, "placement"))

    assert asked_in(again) == ["pots", "pots"]
    assert "No lesson is left" in words(client.post(reverse("placement")))


def test_stopping_early_skips_only_what_was_shown_and_nothing_before_the_hand_in(client):
    check = start(client, "placement")
    asked = asked_in(check)
    for _ in range(asked.count(asked[0])):
        answer_next(client, check)

    assert (start(client, "placement"), lessons_placed(check.user, Syllabus())) == (check, {})
    client.post(reverse("hand-in", args=[check.pk]))
    assert lessons_placed(check.user, Syllabus()) == {asked[0]: "known"}


@pytest.mark.parametrize(
    "table",
    [Syllabus(), Syllabus(PRESETS["tda"], (RAZZ,)), Syllabus(games=tuple(GAMES.values()), topics=tuple(TOPICS))],
    ids=["usual", "razz", "everything"],
)
def test_each_question_is_on_a_rule_of_its_lesson_and_of_the_table(table):
    check = PlacementCheck(lessons_in(table), table)

    for slug, planned in zip(check.asked, check.plan(Random(1)), strict=True):
        assert planned.question.rule in set(LESSONS[slug].rules_at(table)) & set(table.rules)
        assert planned.question.hand.setup.game in table.games
