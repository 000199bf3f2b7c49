"""Stands in for a step that its lesson no longer has, so that a lesson which was begun before can go on."""

from tutor.drills.incidents.incident import mishap_in
from tutor.drills.question import Question
from tutor.drills.words.house import setting_text
from tutor.drills.words.manual import remedy_here
from tutor.drills.words.rules import rule_text, switch_behind
from tutor.rulebook.lessons import LessonStep


def step_on_its_rule(question: Question) -> LessonStep | None:
    """The rule's own words, and then what this house does about it."""
    rule, house = question.rule, question.hand.setup.house
    if rule is None:
        return None
    words = [rule_text(rule, house)]
    if question.situation.drill == "irregularity":
        words.append(remedy_here(mishap_in(question.situation), house))
    elif switch := switch_behind(rule):
        words.append(setting_text(house, switch))
    return LessonStep(rule, " ".join(words))
