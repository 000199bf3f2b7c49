"""What a step says beside its question. templates/components/teaching.html draws it."""

from dataclasses import dataclass, replace

from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.charts import CHARTS, Rows
from tutor.rulebook.emphasis import with_emphasis
from tutor.rulebook.lessons import LessonStep


@dataclass
class StepText:
    text: str
    chart: str
    rows: Rows
    is_repeated: bool = False


def text_of_step(step: LessonStep, question: Question, table: Syllabus) -> StepText:
    """Its chart is for the game and the limit at which the question was dealt."""
    setup = question.hand.setup
    here = replace(table, games=(setup.game,), stakes=(setup.stakes,))
    rows = CHARTS[step.chart](here) if step.chart else []
    words = with_emphasis(step.words_for(question))
    return StepText(words, f"rulebook/charts/{step.chart}.html" if rows else "", rows)
