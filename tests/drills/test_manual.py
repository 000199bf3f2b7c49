"""The manual's page on the drills stays true."""

import re
from pathlib import Path
from random import Random

from tests.drills.sheets import assert_sound
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.grading import grade
from tutor.drills.room import Room

PAGE = (Path(__file__).parents[2] / "docs" / "drills.md").read_text(encoding="utf-8")


def test_the_example_drill_deals_grades_and_explains(monkeypatch):
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], example)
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
    rng, answers = Random(1), PAGE.partition("## Worksheets")[2]
    for slug, drill in DRILLS.items():
        row = next(line for line in answers.splitlines() if line.startswith("|") and f"`{slug}`" in line)
        for _ in range(5):
            for name in drill.worksheet_answer(deal_question(rng, Room(), slug).situation):
                assert f"`{name}`" in row
