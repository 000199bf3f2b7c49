"""What the lessons say, and the questions that they deal."""

from itertools import product
from random import Random

import pytest

from tests.stud.sweeps import sweep_of_tuples
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.rulebook.lessons import LESSONS, lesson_on, lessons_in
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.rulebook.lessons.taught import rules_needed, rules_taught
from tutor.stud.games import GAMES, Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, STAKES, Stakes

QUICK = [(STUD, "classic"), (RAZZ, "tda")]
TABLES = sweep_of_tuples(product(GAMES.values(), PRESETS), QUICK)


def questions_of(slug, table, seed=0):
    lesson, rng = LESSONS[slug], Random(seed)
    return [deal_step(lesson, step, table, rng) for step in lesson.steps_at(table)]


def test_the_course_teaches_every_rule():
    assert {rule for lesson in LESSONS.values() for rule in lesson.rules} == set(Rule)


@pytest.mark.parametrize("game", GAMES.values())
def test_a_syllabus_s_own_lessons_teach_all_its_rules(game):
    syllabus = Syllabus(games=(game,), topics=tuple(TOPICS))
    taught = {step.rule for lesson in lessons_in(syllabus) for step in lesson.steps_at(syllabus)}

    assert set(syllabus.rules) <= taught


def test_the_course_begins_with_a_first_hand_and_leads_nobody_to_holdem():
    slugs = [lesson.slug for lesson in lessons_in(Syllabus())]

    assert (slugs[0], "stud-and-holdem" in slugs) == ("first-hand", False)


@pytest.mark.parametrize(
    ("rule", "game", "slug"),
    [
        (Rule.BRING_IN_LOWEST, STUD, "third-street"),
        (Rule.BRING_IN_RAZZ, RAZZ, "third-street"),
        (Rule.BRING_IN_RAZZ, STUD, "razz"),
    ],
)
def test_a_rule_leads_to_the_lesson_that_teaches_it_in_full(rule, game, slug):
    assert lesson_on(rule, Syllabus(games=(game,))).slug == slug


@pytest.mark.parametrize(("game", "preset"), TABLES)
def test_a_lesson_asks_only_what_has_been_taught_and_in_the_table_s_game(game, preset):
    table, taught = Syllabus(PRESETS[preset], (game,)), set()
    for lesson in lessons_in(table):
        for step, question in zip(lesson.steps_at(table), questions_of(lesson.slug, table), strict=True):
            taught |= {step.rule, *step.mentions}
            assert rules_needed(question) <= taught, (lesson.slug, step.rule)
            assert question.hand.setup.game is game


@pytest.mark.parametrize("seed", range(5))
def test_nobody_is_asked_about_a_completion_a_cap_or_an_all_in_bet_before_its_lesson(seed):
    for question in [*questions_of("first-hand", Syllabus(), seed), *questions_of("antes", Syllabus(), seed)]:
        hand = question.hand
        assert not any(player.all_in for player in hand.players)
        if question.situation.drill == "legal-bets":
            assert (hand.street > Street.THIRD, hand.round.capped, bool(hand.round.open_pairs)) == (True, False, False)


def test_a_topic_that_is_not_on_the_syllabus_is_not_taken_as_taught():
    routine = LESSONS["routine"]

    assert Rule.RAKE_AMOUNT not in rules_taught(routine, routine.parts[0], Syllabus())
    assert Rule.RAKE_AMOUNT in rules_taught(routine, routine.parts[0], Syllabus(topics=("rake", "routine")))


@pytest.mark.parametrize("slug", ["first-hand", "antes", "third-street"])
def test_stakes_start_small_and_whole_in_the_class_s_currency(slug):
    questions = questions_of(slug, Syllabus(currency="€"))

    assert {(one.hand.setup.stakes, one.situation.currency) for one in questions} == {(STAKES["10/20"], "€")}


@pytest.mark.parametrize(
    ("own", "first"),
    [
        (STAKES["400/800"], STAKES["10/20"]),
        (STAKES["1/2"], STAKES["10/20"]),
        (SPREADS["2-10"], STAKES["10/20"]),
        (Stakes(1, 2, 4, 8), Stakes(1, 2, 4, 8)),
    ],
)
def test_the_first_hand_is_at_the_table_s_limit_only_if_that_is_small_and_whole(own, first):
    table = Syllabus(stakes=(own,))

    assert {one.hand.setup.stakes for one in questions_of("first-hand", table)} == {first}
    assert questions_of("antes", table)[0].hand.setup.stakes == own


@pytest.mark.parametrize("own", [SPREADS["1-5"].raked(), STAKES["2/4"].raked()])
def test_every_lesson_can_be_dealt_at_an_awkward_limit_and_is_raked_only_once_that_is_taught(own):
    table = Syllabus(stakes=(own,))
    raked = {slug for slug in LESSONS if any(one.hand.setup.stakes.rake for one in questions_of(slug, table))}

    assert raked == {"rake"}
