"""The manual's pages on the drills and the engine stay true."""

import re
from pathlib import Path
from random import Random

from tests.drills.sheets import assert_sound
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.grades import grade
from tutor.drills.room import Room

DOCS = Path(__file__).parents[2] / "docs"


def page(path):
    return (DOCS / path).read_text(encoding="utf-8")


def first_example(path, language):
    return re.search(rf"```{language}\n(.*?)```", page(path), re.S)[1]


def test_the_engines_example_runs_on_the_manuals_own_hand():
    example = {"text": first_example("reference/engine.md", "toml")}

    exec(first_example("developers/engine.md", "python"), example)

    assert '"p3 cc"]' in example["saved"]


def test_the_example_drill_deals_grades_and_explains(monkeypatch):
    example = {}
    exec(first_example("developers/extending.md", "python"), example)
    drill = example["BetSize"]()
    monkeypatch.setitem(DRILLS, drill.slug, drill)

    rng = Random(1)
    for question in (deal_question(rng, Room(), drill.slug) for _ in range(20)):
        stakes = question.hand.setup.stakes
        right, wrong = sorted([stakes.small_bet, stakes.big_bet], reverse=question.hand.street > 4)

        assert_sound(question)
        assert grade(question, {"size": right}).right
        assert not grade(question, {"size": wrong}).right


def test_every_field_of_every_worksheet_answer_is_described():
    rng, answers = Random(1), page("reference/drills.md").partition("## Worksheets")[2]
    for slug, drill in DRILLS.items():
        row = next(line for line in answers.splitlines() if line.startswith("|") and f"`{slug}`" in line)
        for _ in range(5):
            for name in drill.worksheet_answer(deal_question(rng, Room(), slug).situation):
                assert f"`{name}`" in row
