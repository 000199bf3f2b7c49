"""The questions of a lesson."""

from itertools import cycle, islice
from random import Random

from tutor.drills.generate import deal_question, rules_in
from tutor.drills.planned import Planned
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson

_LESSON_QUESTIONS = 5


def lesson_plan(lesson: Lesson, syllabus: Syllabus, rng: Random) -> list[Planned]:
    """Each of its rules that the house has a ruling on, in the lesson's order."""
    room = syllabus.room(lesson.game)
    rules = [rule for rule in lesson.rules if rule in rules_in(room)]
    count = max(_LESSON_QUESTIONS, len(rules))
    planned: dict[object, Planned] = {}
    # A rule with only a few questions to its name must not ask one of them twice.
    for rule in islice(cycle(rules), 4 * count):
        question = deal_question(rng, room, rule=rule)
        has_cards = question.hand.last_action is not None
        planned.setdefault(
            len(planned) if has_cards else str(question.situation.detail) + str(question.key), Planned(question)
        )
        if len(planned) == count:
            break
    return list(planned.values())
