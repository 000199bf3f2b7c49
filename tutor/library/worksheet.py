"""A set's questions for paper. The sheet and its key are printed apart, and agree if they carry the same code."""

import hashlib
import json
from random import Random
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS
from tutor.drills.question import Question
from tutor.drills.words.house import rule_differences
from tutor.library.chosen_class import ChosenClass
from tutor.library.items import Item, plan_items
from tutor.library.models import DrillSet
from tutor.library.voided import without_voided
from tutor.stud.house import HouseRules


class Worksheet(NamedTuple):
    code: str
    questions: dict[int, Question]  # by the number that is printed
    left_out: list[Item]  # voided for this class


def rules_that_differ(question: Question, house: HouseRules) -> list[str]:
    """A saved hand's own rules, where they are not the class's and could change this answer."""
    if question.rule is None:
        return []
    switches = DRILLS[question.situation.drill].switches
    differences = rule_differences(question.hand.setup.house, house)
    return [one.first for one in differences if one.bears_on(switches, question.situation.detail)]


def make_worksheet(drill_set: DrillSet, teaching: ChosenClass) -> Worksheet:
    """A voided question is still dealt and numbered, so that the key fits a sheet handed out before the void."""
    asked = json.dumps([drill_set.pk, drill_set.stored_items, teaching.syllabus.stored()], sort_keys=True)
    code = hashlib.sha256(asked.encode()).hexdigest()[:5].upper()
    items, rng = drill_set.items, Random(code)
    kept = without_voided(items, teaching.school_class) if teaching.school_class else items
    dealt = [(item, planned.question) for item in items for planned in plan_items([item], rng, teaching.syllabus)]
    questions = {number: question for number, (item, question) in enumerate(dealt, 1) if item in kept}
    return Worksheet(code, questions, [item for item in items if item not in kept])
