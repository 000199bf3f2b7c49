"""Whatever the app chooses to ask needs only what has been taught."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.utils import timezone

from tests.driving.beginner import Beginner
from tests.driving.notebook import ACE_OPENS, WHEEL, Notebook, assumed_by
from tests.driving.tutoring import Trainee
from tests.practice.history import answered, finish_lessons, master
from tests.steps import answer_all, answer_next, open_question, start
from tests.stud.sweeps import sweep
from tutor.drills.difficulty import DIFFICULTIES, ROUND
from tutor.drills.generate import deal_question, deal_trap
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.variety import wordings_in
from tutor.mastery.scheduler import next_in_drill
from tutor.mastery.taught import Taught
from tutor.practice.five_minutes import five_minutes_of, reviews_due
from tutor.rulebook.lessons import LESSONS, lesson_on, lessons_in
from tutor.rulebook.lessons.taught import rules_needed
from tutor.school.models import SchoolClass
from tutor.sittings.history import lessons_done, steps_left
from tutor.sittings.models import record_of
from tutor.sittings.taught import misconceptions_to_name, rules_taught, rules_taught_or_drilled
from tutor.sittings.terms import Kind
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.house import CLASSIC, PRESETS, SWITCHES
from tutor.stud.mishaps import Mishap, Remedy
from tutor.stud.rules import Rule

TABLE = Syllabus()
FIRST = lessons_in(TABLE)[0]


@pytest.mark.exhaustive
def test_a_beginner_who_answers_badly_meets_nothing_untaught_in_their_first_days(django_user_model):
    beginner = Beginner(django_user_model.objects.create(username="beginner"), Random(0), error_rate=0.5)
    for _ in range(2):
        beginner.spend_a_day(presses=2)
    beginner.practise()

    assert {Kind.LESSON, Kind.ADAPTIVE} <= set(beginner.answered)
    assert not beginner.met


def test_the_beginner_s_notebook_finds_what_a_question_assumes_besides_its_rule():
    notebook, rng = Notebook(), Random(0)
    notebook.read("The lowest upcard brings it in.", Rule.BRING_IN_LOWEST)
    with_an_ace = deal_trap(rng, TABLE.room(), "ace-low")

    assert ACE_OPENS in notebook.untaught_in(with_an_ace)
    assert notebook.untaught_named_in("Ranking clubs highest.") == {Rule.BRING_IN_SUIT}
    notebook.read("The ace is high.", Rule.BRING_IN_SUIT)
    assert not notebook.untaught_in(with_an_ace)


def test_a_rule_that_is_taught_in_part_is_reviewed_only_as_far_as_it_was_taught():
    taught, rng = Taught.of_lessons([FIRST], TABLE), Random(0)
    in_full = [deal_question(rng, TABLE.room(), "read-hand") for _ in range(60)]
    reviewed = [taught.question_on(Rule.HAND_RANKING, rng) for _ in range(20)]

    assert any(WHEEL in assumed_by(question) for question in in_full)
    assert not any(WHEEL in assumed_by(question) for question in reviewed)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_whole_course_teaches_every_rule_of_the_syllabus_in_full(game):
    table = Syllabus(games=(game,))

    assert set(table.rules) <= Taught.everything(table).rules_in_full(game)


def test_a_rule_is_not_reviewed_while_one_that_it_rests_on_is_skipped():
    lessons = [lesson for lesson in lessons_in(TABLE) if Rule.ALL_IN_CALL_FOR_LESS not in lesson.rules]

    assert Taught.of_lessons(lessons, TABLE).question_on(Rule.FIRST_ALL_IN, Random(0)) is None


def test_a_table_s_second_game_is_not_asked_before_its_own_lesson():
    table = Syllabus(games=(STUD, RAZZ))
    in_stud = [lesson for lesson in lessons_in(table) if lesson.game_at(table) is STUD]

    assert not Taught.of_lessons(in_stud, table).rules_in(RAZZ)
    assert {Rule.BRING_IN_RAZZ, Rule.BET_CAP} <= Taught.everything(table).rules_in(RAZZ)
    assert set(Taught.everything(table).rules) == set(table.rules)


def test_lessons_in_razz_do_not_teach_the_bring_in_of_stud(trainee):
    razz = Syllabus(games=(RAZZ,))
    finish_lessons(trainee, lessons_in(razz), razz)

    taught = rules_taught(trainee, TABLE)

    assert (Rule.BRING_IN_LOWEST in taught, Rule.BET_CAP in taught) == (False, True)


@pytest.mark.parametrize(
    ("house", "new"),
    [
        (replace(CLASSIC, raise_cap=4), {Rule.BET_CAP}),
        (CLASSIC.switched("short_stub", "count-first"), {Rule.STUB_COUNT_FIRST}),
        (
            CLASSIC.with_own(Mishap.HOLE_CARD_EXPOSED, Remedy.MISDEAL, None),
            {Rule.IRR_ONE_HOLE_EXPOSED, Rule.ROUTINE_WHO_RULES},
        ),
    ],
)
def test_other_house_rules_add_only_the_steps_that_differ_and_nothing_asks_them_before(trainee, house, new):
    changed, course = Syllabus(house), lessons_in(TABLE)
    finish_lessons(trainee, course, TABLE)
    master(trainee, TABLE.rules)

    left = steps_left(trainee, changed)

    assert {step.rule for lesson in course for step in left[lesson.slug]} == new
    assert set(rules_taught_or_drilled(trainee, changed, record_of(trainee)).rules) == set(changed.rules) - new
    assert lessons_done(trainee, TABLE) == {lesson.slug for lesson in course}
    finish_lessons(trainee, [lesson for lesson in course if left[lesson.slug]], changed)
    assert lessons_done(trainee, changed) == lessons_done(trainee, TABLE)


@pytest.mark.parametrize("switch", SWITCHES)
def test_every_house_rule_changes_some_step(switch):
    changed = Syllabus(next(house for name, house in CLASSIC.one_switch_away() if name == switch))

    assert any(lesson.steps_new_at(changed, [TABLE]) for lesson in lessons_in(changed))


def test_a_remedy_that_was_drilled_in_another_house_is_not_brought_back(pupil, trainee):
    answer_all(pupil, start(pupil, rule="irr.boxed"))
    drilled_at = {
        name: rules_taught_or_drilled(trainee, Syllabus(PRESETS[name]), record_of(trainee)).rules for name in PRESETS
    }

    assert (drilled_at["roberts"], drilled_at["wsop-tournament"]) == ([Rule.IRR_BOXED], [])


def test_a_drilled_rule_comes_back_only_with_the_rules_that_were_met_beside_it(pupil, trainee):
    met = rules_needed(answer_next(pupil, round := start(pupil, rule="first.tie")).question.read())
    trainee.sittings.filter(pk=round.pk).update(finished_at=timezone.now())
    taught, rng = rules_taught_or_drilled(trainee, TABLE, record_of(trainee)), Random(0)

    assert Rule.FIRST_HIGH_BOARD in rules_needed(taught.question_on(Rule.FIRST_TIE, rng)) <= met
    assert Taught(TABLE, {}, [Rule.FIRST_TIE]).question_on(Rule.FIRST_TIE, rng) is None


def test_with_nothing_taught_five_minutes_opens_the_first_lesson(pupil, trainee):
    answer_next(pupil, start(pupil, drill="pots"), right=False)

    assert five_minutes_of(trainee).is_empty
    assert start(pupil, "start-practice").lesson == FIRST.slug


def test_what_was_missed_in_a_check_is_neither_reviewed_nor_named(pupil, trainee):
    finish_lessons(trainee, [FIRST])
    trap = ["one-side-pot"]
    answered(trainee, [Rule.POT_SIDE], days_ago=(9, 8, 7), right=False, traps=trap, fell_for=trap)
    answered(trainee, FIRST.rules[:1], days_ago=(7,), right=False)
    answered(trainee, FIRST.rules[1:2], days_ago=(7,))

    assert five_minutes_of(trainee) == (len(FIRST.rules), 1, 1)
    assert open_question(pupil, start(pupil, "start-practice")).question.rule in FIRST.rules
    assert misconceptions_to_name(trainee, TABLE, record_of(trainee)) == []
    finish_lessons(trainee, [LESSONS["pots"]])
    assert [wrong.slug for wrong in misconceptions_to_name(trainee, TABLE, record_of(trainee))] == trap


def test_a_finished_round_s_mistakes_join_the_five_minutes_but_not_the_path_s_review(pupil, trainee):
    answer_all(pupil, start(pupil, rule="irr.boxed"), right=lambda attempt: False)

    assert five_minutes_of(trainee).mistakes == 1
    assert reviews_due(trainee, TABLE, timezone.now().replace(year=2100)) == 0
    assert start(pupil, "start-practice", review=1).lesson == FIRST.slug


def test_a_practice_whose_table_changes_game_asks_nothing_that_differs_there(pupil, trainee):
    razz = Syllabus(games=(RAZZ,))
    finish_lessons(trainee, lessons_in(razz), razz)
    SchoolClass.objects.update(stored_syllabus=razz.stored())
    practice = start(pupil, "start-practice")
    SchoolClass.objects.update(stored_syllabus=TABLE.stored())

    asked = [answer_next(pupil, practice).question.read() for _ in range(4)]

    assert {question.hand.setup.game for question in asked} == {STUD}
    assert not {question.rule for question in asked} & {Rule.BRING_IN_LOWEST, Rule.FIRST_HIGH_BOARD, Rule.HAND_RANKING}


@pytest.mark.parametrize("seed", range(3))
def test_a_round_tells_one_mishap_twice_at_most_even_to_someone_who_keeps_missing_it(seed):
    trainee, asked = Trainee(Random(seed), ["always-a-misdeal"], error_rate=0), []
    trainee.answer(deal_trap(trainee.rng, TABLE.room(), "always-a-misdeal"))
    for _ in range(ROUND):
        question = next_in_drill(
            trainee.record, TABLE, "irregularity", DIFFICULTIES[0], trainee.rng, wordings_in(asked)
        )
        trainee.answer(question)
        asked.append(question)

    assert max(Counter(question.situation.detail["mishap"] for question in asked).values()) <= 2


def test_a_round_on_one_mishap_is_short_and_asks_it_twice(pupil):
    round = answer_all(pupil, start(pupil, rule="irr.boxed"))

    assert set(Counter(one.question.content["detail"]["mishap"] for one in round.attempts.all()).values()) == {2}


def test_a_round_on_a_trap_keeps_to_what_was_taught(pupil, trainee):
    lessons = lessons_in(TABLE)
    finish_lessons(trainee, lessons[: lessons.index(lesson_on(Rule.BET_COMPLETE, TABLE)) + 1])
    taught, round = rules_taught(trainee, TABLE), start(pupil, misconception="whole-bet-again")

    for question in (answer_next(pupil, round).question.read() for _ in range(5)):
        assert "whole-bet-again" in question.traps
        assert rules_needed(question) <= taught.rules_in(STUD)


@pytest.mark.parametrize("game", sweep(GAMES, quick=["F7S"]))
def test_after_the_whole_course_every_misconception_can_be_looked_for(game):
    table, rng = Syllabus(games=(GAMES[game],), topics=tuple(TOPICS)), Random(0)
    taught = Taught.everything(table)

    assert set(taught.misconceptions) == set(table.misconceptions)
    assert [slug for slug in table.misconceptions if not taught.trap_for(slug, rng)] == []
