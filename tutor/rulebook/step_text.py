"""What a step says beside its question. templates/components/teaching.html draws it."""

from dataclasses import dataclass, replace

from tutor.drills.incidents.incident import mishap_in
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import setting_text
from tutor.drills.words.manual import remedy_here
from tutor.drills.words.rules import is_overruled, pairs_not_called, rule_text, switch_behind
from tutor.rulebook.charts import CHARTS, Rows
from tutor.rulebook.lessons import LessonStep
from tutor.stud.rules import Rule

# These are one row, and stand with the words. Any other chart goes under the question.
_STRIPS = ("ranks", "suits", "stakes")


@dataclass
class StepText:
    text: str
    in_this_house: str
    chart: str
    rows: Rows
    is_strip: bool
    is_repeated: bool = False


def text_of_step(step: LessonStep, question: Question, table: Syllabus) -> StepText:
    """Its chart is for the game and the limit at which the question was dealt."""
    setup = question.hand.setup
    here = replace(table, games=(setup.game,), stakes=(setup.stakes,))
    rows = CHARTS[step.chart](here) if step.chart else []
    chart = f"rulebook/charts/{step.chart}.html" if rows else ""
    return StepText(_words(step, question), _the_house_s_part(step, question), chart, rows, step.chart in _STRIPS)


def _words(step: LessonStep, question: Question) -> str:
    """A step's own words are the rulebooks', and give way to the house's manual."""
    house = question.hand.setup.house
    return rule_text(step.rule, house) if is_overruled(step.rule, house) else step.words_for(question)


def _the_house_s_part(step: LessonStep, question: Question) -> str:
    house = question.hand.setup.house
    if question.situation.drill == "irregularity":
        return remedy_here(mishap_in(question.situation), house)
    if step.rule is Rule.ANNOUNCE_REQUIRED:
        return " ".join(pairs_not_called(question.hand.setup.game, house))
    switch = switch_behind(step.rule)
    return setting_text(house, switch) if switch else ""
