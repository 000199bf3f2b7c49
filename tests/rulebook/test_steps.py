"""A step is short, asks one thing in words that have been explained, and is not like the last."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest
from django.utils import translation

from tests.stud.sweeps import sweep_of_tuples
from tutor.drills.catalogue import drill_of
from tutor.drills.grades import key_stands
from tutor.drills.incidents.incident import mishap_in
from tutor.drills.question import Question, Shape
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.mishaps import REMEDIES
from tutor.rulebook.lessons import LESSONS, lessons_in, units_in
from tutor.rulebook.lessons.cases import own_rule
from tutor.rulebook.lessons.lesson import Slide, Stop
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.stud.cards import LOW_ACE
from tutor.stud.games import GAMES, Side
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.hand_values import Category
from tutor.stud.house import CLASSIC, PRESETS, FirstRaise, ShowsFirst
from tutor.stud.irregularities import Mishap, Remedy, settled_mishaps
from tutor.stud.lead import ties_go_by_suit
from tutor.stud.payout import hand_value
from tutor.ui.stage import answered_stage

MOST_WORDS = 25
HOUSES = PRESETS | {
    "literal": replace(CLASSIC, first_raise=FirstRaise.ADD, shows_first=ShowsFirst.CALLER, raise_cap=1),
    "manual": replace(CLASSIC, remedies=((Mishap.PREMATURE_UPCARD, Remedy.RESHUFFLE_NO_BURN),)),
}
every_table = pytest.mark.parametrize(
    ("game", "house"), sweep_of_tuples(product(GAMES.values(), HOUSES), [(STUD, "classic"), (RAZZ, "tda")])
)


def table_of(game, house):
    return Syllabus(HOUSES[house], (game,), tuple(TOPICS))


@cache
def dealt(game, house):
    """Every step of the table's course and of the lesson for hold'em dealers, then each easier one."""
    table, rng = table_of(game, house), Random(0)
    steps = [(one, step) for one in (*lessons_in(table), LESSONS["stud-and-holdem"]) for step in one.steps_at(table)]
    steps += [(lesson, step.made_easier()) for lesson, step in steps if step.easier]
    return [(lesson, step, deal_step(lesson, step, table, rng)) for lesson, step in steps]


def course(game, house):
    return [one for one in dealt(game, house) if not one[0].is_aside and one[1] in one[0].steps_in(game)]


def words_of(slug, key, house, game=STUD):
    lesson, table = LESSONS[slug], table_of(game, house)
    [step] = [step for step in lesson.steps_at(table) if step.key.startswith(key) and not step.name.startswith("raise")]
    return step.words_for(deal_step(lesson, step, table, Random(0)))


@every_table
@pytest.mark.parametrize("language", ["en", "lv"])
def test_a_step_is_at_most_25_words_as_it_is_shown(game, house, language):
    slides = [part for lesson in LESSONS.values() for part in lesson.parts_in(game) if isinstance(part, Slide)]
    with translation.override(language):
        texts = [step.words_for(question) for _lesson, step, question in dealt(game, house)]
        texts += [str(slide.text) for slide in slides]

    assert len(texts) > 100
    assert [text for text in texts if len(text.split()) > MOST_WORDS or text.count("*") % 2] == []


@pytest.mark.parametrize("language", ["en", "lv"])
def test_so_is_any_remedy_of_a_house_s_own(language):
    with translation.override(language):
        assert max(len(own_rule(remedy).split()) for remedy in REMEDIES.values()) <= MOST_WORDS


@every_table
def test_a_step_asks_one_question(game, house):
    for lesson, step, question in dealt(game, house):
        is_one_for_each_pot = all(field.name.startswith("pot") for field in question.fields)
        assert len(question.fields) == 1 or is_one_for_each_pot, (lesson.slug, step.key)


@every_table
def test_a_step_s_question_is_stored_whole_and_offers_and_explains_its_key(game, house):
    for lesson, step, question in dealt(game, house):
        stored, field = Question.from_stored(question.stored()), question.fields[0]
        feedback = answered_stage(stored, stored.key).feedback

        assert key_stands(stored) and feedback.right and feedback.explanation.reasons, (lesson.slug, step.key)
        if field.shape in (Shape.SEAT, Shape.AMOUNT, Shape.CHOICE):
            assert question.key[field.name] in field.options and len(field.options) > 1


@every_table
def test_no_prompt_comes_up_more_than_four_times_in_four_lessons(game, house):
    slugs = [lesson.slug for lesson in lessons_in(table_of(game, house))]
    prompts = [
        (lesson.slug, re.sub(r"\d+", "N", drill_of(question.situation).prompt(question.situation)))
        for lesson, _step, question in course(game, house)
    ]
    for first in range(len(slugs)):
        [(prompt, count)] = Counter(text for slug, text in prompts if slug in slugs[first : first + 4]).most_common(1)
        assert count <= 4, prompt


@every_table
def test_the_doing_varies_within_each_unit_on_the_game_itself(game, house):
    unit_of = {lesson.slug: unit.slug for unit in units_in(table_of(game, house)) for lesson in unit.lessons}
    shapes = defaultdict(set)
    for lesson, _step, question in course(game, house):
        shapes[unit_of[lesson.slug]].add(question.fields[0].shape)
    rulings = {"dealing-errors", "player-errors"}

    assert [slug for slug, found in shapes.items() if len(found) < 2 and slug not in rulings] == []
    assert set().union(*shapes.values()) >= {Shape.SEAT, Shape.CARDS, Shape.ORDER, Shape.SHARES, Shape.POTS}


@every_table
@pytest.mark.parametrize(
    "term", ["pot", "ante", "upcard", "bring-in", "showdown", "street", "all-in", "muck", "board", "kicker", "side pot"]
)
def test_a_term_is_explained_where_it_is_first_used(game, house, term):
    questions = {(lesson.slug, step.key): question for lesson, step, question in course(game, house)}
    texts = [
        str(part.text) if isinstance(part, Slide) else part.words_for(questions[lesson.slug, part.key])
        for lesson in lessons_in(table_of(game, house))
        for part in lesson.parts_in(game)
        if isinstance(part, Slide) or (lesson.slug, part.key) in questions
    ]
    uses = [text for text in texts if re.search(rf"\b{term}s?\b", text)]

    assert [text for text in uses[:1] if f"*{term}*" not in text] == []


@pytest.mark.parametrize("game", GAMES.values())
def test_the_first_lesson_shows_a_whole_hand_before_it_asks(game):
    lesson = LESSONS["first-hand"]
    slides = lesson.slides_before(lesson.steps_in(game)[0].key, game)

    assert "*pot*" in str(slides[0].text)
    assert (slides[1].stop, slides[-1].stop) == (Stop.SEATED, Stop.PUSHED)


@pytest.mark.parametrize("game", [game for game in GAMES.values() if Side.HIGH in game.sides])
def test_no_hand_is_shown_down_before_the_step_that_names_it(game):
    table, rng, best = Syllabus(games=(game,)), Random(0), Category.PAIR
    names = {
        "pairs": Category.TWO_PAIR,
        "trips": Category.TRIPS,
        "straight": Category.STRAIGHT,
        "flush": Category.FLUSH,
    }
    for lesson in map(LESSONS.get, ["first-hand", "matching-cards", "straights-and-flushes"]):
        for step in (step for step in lesson.steps_at(table) if step.drill == "read-hand"):
            best = names.get(step.name, best)
            for question in (deal_step(lesson, step, table, rng) for _ in range(5)):
                seats = (
                    question.fields[0].options
                    if step.form in ("best", "in-order")
                    else [question.situation.detail["seat"]]
                )
                values = [hand_value(question.hand, seat, Side.HIGH) for seat in seats]
                assert all(value.category <= best for value in values)
                assert step.name == "ace" or all(LOW_ACE not in value.ranks for value in values)


@pytest.mark.parametrize(
    ("slug", "key", "house", "words"),
    [
        ("completing", "bet.complete", "classic", "only *completes* the bring-in"),
        ("completing", "bet.complete", "literal", "adds a small bet to the bring-in"),
        ("showdown", "showdown.after-bet", "literal", "starts with the next player"),
        ("fourth-street", "open-pair.who", "tda", "changes nothing"),
        ("boards", "first.tie", "classic", "deal to first"),
        ("boards", "first.tie", "tda", "higher suit"),
        ("split-pots", "split.odd-chip/high", "wsop-cash", "highest card that plays"),
        ("later-errors", "irr.premature/premature-upcard", "manual", str(REMEDIES[Remedy.RESHUFFLE_NO_BURN])),
    ],
)
def test_a_step_says_what_the_trainee_s_own_house_does(slug, key, house, words):
    assert words in words_of(slug, key, house)


@pytest.mark.sweep
@pytest.mark.parametrize("house", HOUSES)
def test_every_irregularity_that_a_house_rules_on_has_a_step(house):
    table, rng = table_of(STUD, house), Random(0)
    steps = [(one, step) for one in lessons_in(table) for step in one.steps_at(table) if step.drill == "irregularity"]
    taught = {mishap_in(deal_step(*one, table, rng).situation) for one in steps for _ in range(30)}

    assert taught == set(settled_mishaps(table.house))


@pytest.mark.parametrize("game", GAMES.values())
def test_lessons_and_units_are_short_and_say_what_they_give(game):
    table = Syllabus(games=(game,), topics=tuple(TOPICS))

    assert all(len(lesson.steps_at(table)) <= 7 and lesson.can_now for lesson in lessons_in(table))
    assert all(len(unit.lessons) <= 4 for unit in units_in(table))
    assert [lesson for unit in units_in(table) for lesson in unit.lessons] == lessons_in(table)


def test_a_game_s_own_lesson_is_only_for_those_who_learnt_another_first():
    def slugs(*games):
        return {lesson.slug for lesson in lessons_in(Syllabus(games=games))} & {"razz", "low-hands", "matching-cards"}

    assert slugs(RAZZ) == {"low-hands"}
    assert slugs(STUD, RAZZ) == {"matching-cards", "razz"}


@pytest.mark.parametrize(
    ("slug", "key", "words"),
    [
        ("razz", "split.odd-chip", "to the lowest of all"),
        ("razz", "announce.required", "except jacks, queens or kings"),
        ("stud-8", "split.odd-chip", "Between lows, to the lowest"),
    ],
)
def test_a_game_s_own_lesson_corrects_what_stud_taught_about_the_same_rule(slug, key, words):
    assert words in words_of(slug, key, "classic")


@pytest.mark.parametrize("slug", ["stud-8", "razz"])
def test_a_game_s_own_lesson_has_tied_boards_only_where_the_house_breaks_them_otherwise_than_in_stud(slug):
    lesson = LESSONS[slug]
    tables = {house: Syllabus(PRESETS[house], (STUD, lesson.game)) for house in PRESETS}
    steps = {house: step for house in tables for step in lesson.steps_at(tables[house]) if step.rule == "first.tie"}
    assert list(steps) == ["wsop-tournament"]

    question = deal_step(lesson, steps["wsop-tournament"], tables["wsop-tournament"], Random(0))

    assert (question.rule, ties_go_by_suit(question.hand.setup)) == ("first.tie", False)


def test_feedback_says_stub_only_once_that_is_taught():
    for lesson, step, question in course(STUD, "classic"):
        if lesson.slug == "short-stub":
            break
        reasons = drill_of(question.situation).explain(question.situation).reasons
        assert "stub" not in " ".join(reasons), (lesson.slug, step.key)
