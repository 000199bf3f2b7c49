"""Every step and every review along the course, against the simulated beginner's own account of what was shown."""

from random import Random

import pytest

from tests.driving.notebook import Notebook
from tests.stud.sweeps import few_then_many, sweep_of_tuples
from tutor.drills.syllabus import Syllabus
from tutor.mastery.taught import Taught
from tutor.rulebook.lessons import lessons_in
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS

TABLES = [(game, preset) for game in GAMES for preset in PRESETS]


def untaught_along(table, rng, count):
    notebook, lessons = Notebook(), lessons_in(table)
    for done, lesson in enumerate(lessons, 1):
        for step in lesson.steps_at(table):
            for slide in lesson.slides_before(step.key, lesson.game_at(table)):
                notebook.read(str(slide.text))
            for form in [step] * count + [step.made_easier()] * count * bool(step.easier):
                question = deal_step(lesson, form, table, rng)
                notebook.read(step.words_for(question), step.rule)
                yield from (f"{fact}, in {lesson.slug} {step.key}" for fact in notebook.untaught_in(question))
        taught = Taught.of_lessons(lessons[:done], table)
        for rule in sorted({step.rule for step in lesson.steps_at(table)}) * count:
            question = taught.question_on(rule, rng)
            facts = notebook.untaught_in(question) if question else ["no question"]
            yield from (f"{fact}, in a review of {rule} after {lesson.slug}" for fact in facts)


@few_then_many(1, 8)
@pytest.mark.parametrize(("game", "preset"), sweep_of_tuples(TABLES, quick=[("F7S", "classic")]))
def test_no_step_or_review_assumes_what_the_words_so_far_have_not_said(game, preset, count):
    table = Syllabus(PRESETS[preset], (GAMES[game],))

    found = sorted(set(untaught_along(table, Random(count), count)))

    assert not found, "\n".join(found)
