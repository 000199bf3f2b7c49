"""The picture on the Continue card."""

from collections import Counter

from tutor.drills.catalogue import DRILLS
from tutor.drills.syllabus import Syllabus
from tutor.practice.drill_pictures import PICTURES, Part
from tutor.practice.path import StepKind
from tutor.rulebook.lessons import LESSONS, Lesson
from tutor.site.next_step import NextStep


def picture_of(next_step: NextStep, table: Syllabus) -> tuple[Part, ...]:
    """A lesson has that of the drill which it asks most. With none, the card shows a hand as it is first dealt."""
    step = next_step.step
    if step is None or step.kind is not StepKind.LESSON or LESSONS[step.subject].is_first_hand:
        return ()
    return PICTURES.get(_main_drill(LESSONS[step.subject], table), ())


def _main_drill(lesson: Lesson, table: Syllabus) -> str:
    room = table.room(lesson.game_at(table))
    by_rule = {rule: slug for slug, drill in reversed(DRILLS.items()) for rule in drill.ways_to_deal(room)}
    asked = Counter(step.drill or by_rule.get(step.rule, "") for step in lesson.steps_at(table))
    return max(asked, key=asked.__getitem__, default="")
