"""Someone who already deals skips what they know."""

from collections import defaultdict
from random import Random

import pytest
from django.urls import reverse

from tests.practice.history import finish_lessons
from tests.steps import answer_all, answer_next, start, words
from tests.stud.sweeps import sweep
from tutor.drills.generate import misconceptions_in
from tutor.drills.grades import grade
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.practice.placement import PlacementCheck, main_rule
from tutor.rulebook.lessons import LESSONS, lesson_on, lessons_in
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
    about_pots = check.placement_lessons.filter(lesson="pots").last().number

    answer_all(client, check, right=lambda attempt: attempt.number != about_pots)

    user, placed = check.user, lessons_placed(check.user, Syllabus())
    assert [lesson.slug for lesson in lessons_left(user, Syllabus())] == ["pots"]
    assert (placed[FIRST], placed["showdown"], lessons_done(user, Syllabus())) == ("skipped", "known", set())
    assert set(LESSONS["short-stub"].rules) & set(rules_taught(user, Syllabus()).rules)
    assert f"Lessons to take {LESSONS['pots'].title} Lessons to skip" in words(
        client.get(reverse("sitting", args=[check.pk]))
    )
    assert f"{LESSONS['showdown'].title} Known" in words(client.get(reverse("path")))

    again = answer_all(client, start(client, "placement"))

    assert set(asked_in(again)) == {"pots"}
    assert "No lesson is left" in words(client.post(reverse("placement")))


def test_stopping_early_skips_only_what_was_shown_and_nothing_before_the_hand_in(client):
    check = start(client, "placement")
    asked = asked_in(check)
    for _ in range(asked.count(asked[0])):
        answer_next(client, check)

    assert (start(client, "placement"), lessons_placed(check.user, Syllabus())) == (check, {})
    client.post(reverse("hand-in", args=[check.pk]))
    assert lessons_placed(check.user, Syllabus()) == {asked[0]: "known"}


def check_on(client, user, *slugs):
    finish_lessons(user, [lesson for lesson in lessons_in(Syllabus()) if lesson.slug not in (FIRST, *slugs)])
    return start(client, "placement")


def test_a_missed_lesson_is_asked_no_further_and_the_check_ends_with_nothing_left_to_show(pupil, trainee):
    check = check_on(pupil, trainee, "counting-chips", "third-street")
    assert asked_in(check) == ["counting-chips"] * 3 + ["third-street"] * 2
    assert "About 2 minutes, with no clock. 5 questions at most" in words(pupil.get(reverse("placement")))

    numbers = [answer_next(pupil, check, right=False).number for _ in range(2)]

    assert numbers == [1, 4]
    assert "Your path stays as it is 0 of 2 right." in words(pupil.get(reverse("sitting", args=[check.pk])))


def test_a_question_that_a_missed_lesson_shares_is_still_asked_for_the_other(pupil, trainee):
    check = check_on(pupil, trainee, "counting-chips")
    check.placement_lessons.create(lesson="antes", number=3)

    assert [answer_next(pupil, check, right=False).number for _ in range(2)] == [1, 3]


def test_one_who_stops_after_three_known_lessons_is_not_sent_to_the_first_hand(pupil, trainee):
    known = ["the-deal", "betting-round", "antes"]
    check = check_on(pupil, trainee, *known, "pots", "later-errors", "out-of-turn", "short-stub")
    for _ in known:
        answer_next(pupil, check)

    pupil.post(reverse("hand-in", args=[check.pk]))

    assert lessons_placed(trainee, Syllabus()) == dict.fromkeys(known, "known") | {FIRST: "skipped"}
    result = words(pupil.get(reverse("sitting", args=[check.pk])))
    assert "3 of 3 right." in result
    assert "You stopped with 4 lessons unchecked." in result
    assert "No answer" not in result


TABLES = {
    "usual": Syllabus(),
    "razz": Syllabus(PRESETS["tda"], (RAZZ,)),
    "everything": Syllabus(games=tuple(GAMES.values()), topics=tuple(TOPICS)),
}


def questions_by_lesson(table, seed):
    check, questions = PlacementCheck(lessons_in(table), table), defaultdict(list)
    for slugs, planned in zip(check.asked, check.plan(Random(seed)), strict=True):
        for slug in slugs:
            questions[slug].append(planned.question)
    return questions


@pytest.mark.parametrize("name", sweep(TABLES, quick=["usual"]))
def test_each_lesson_is_asked_its_main_rule_with_every_trap_and_nothing_from_another_lesson(name):
    table = TABLES[name]
    asked = questions_by_lesson(table, 1)

    assert set(asked) == {lesson.slug for lesson in lessons_in(table)} - {FIRST}
    for slug, questions in asked.items():
        lesson = LESSONS[slug]
        rule, game = main_rule(lesson, table), lesson.game_at(table)
        traps = {trap for trap, its_rule in misconceptions_in(table.room(game)).items() if its_rule is rule}
        assert rule in {question.rule for question in questions}, slug
        assert traps <= {trap for question in questions for trap in question.traps}, slug
        assert {question.rule for question in questions} <= set(lesson.rules_at(table)), slug
        assert {question.hand.setup.game for question in questions} == {game}


@pytest.mark.parametrize("seed", sweep(range(40), quick=[0]))
@pytest.mark.parametrize(("name", "held"), [("usual", "ace-low"), ("razz", "ace-high-in-razz")])
def test_someone_who_has_the_ace_wrong_never_skips_the_bring_in(name, held, seed):
    table = TABLES[name]
    lesson = lesson_on(MISCONCEPTIONS[held].rule, table)
    questions = [planned.question for planned in PlacementCheck([lesson], table).plan(Random(seed))]

    assert not all(grade(one, simulated_answer(one, Random(0), [held], error_rate=0)).right for one in questions)
