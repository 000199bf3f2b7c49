"""What the upgrade makes of lessons that have since been split."""

from importlib import import_module

import pytest
from django.apps import apps

from tests.steps import answer_all, answer_next, open_question, reread, start, words
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import setting_text
from tutor.drills.words.rules import rule_text, switch_behind
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.history import lessons_done, lessons_placed
from tutor.sittings.models import Sitting
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import CLASSIC
from tutor.stud.rules import Rule

pytestmark = pytest.mark.django_db

MIGRATION = import_module("tutor.sittings.migrations.0028_split_lessons")


def upgrade():
    MIGRATION.credit_the_parts(apps, None)


def test_every_lesson_that_it_names_is_in_the_course():
    assert {slug for lesson, parts in MIGRATION.SPLIT_OFF.items() for slug in (lesson, *parts)} <= set(LESSONS)


def test_a_half_taken_lesson_finishes_its_parts_once_it_is_finished_and_only_in_its_game(client):
    sitting = start(client, "start-lesson", "fourth-street")
    answer_next(client, sitting, right=False)
    sitting.attempts.update(step="")
    upgrade()
    assert lessons_done(sitting.user, Syllabus()) == set()

    answer_all(client, reread(sitting))

    assert lessons_done(sitting.user, Syllabus()) == {"fourth-street", "boards"}
    assert "boards" not in lessons_done(sitting.user, Syllabus(games=(RAZZ,)))


def test_a_question_from_before_is_asked_in_its_rule_s_words_with_the_house_s_setting(client):
    sitting = start(client, "start-lesson", "the-cap")
    sitting.attempts.update(step="")
    while (attempt := open_question(client, sitting)).question.rule != Rule.BET_CAP:
        answer_next(client, sitting)

    said = words(client.get(attempt.review_address))

    assert f"{rule_text(Rule.BET_CAP, CLASSIC)} {setting_text(CLASSIC, switch_behind(Rule.BET_CAP))}" in said


@pytest.mark.parametrize(("is_right", "placed"), [(True, {"pots", "paying-side-pots"}), (False, set())])
def test_a_placement_check_places_the_parts_as_it_did_the_whole(client, is_right, placed):
    check = start(client, "start-lesson", "pots")
    answer_next(client, check, is_right)
    Sitting.objects.update(kind="placement", lesson="", finished_at=check.started_at)
    check.placement_lessons.create(lesson="pots", number=1)

    upgrade()

    assert set(lessons_placed(check.user, Syllabus())) == placed
