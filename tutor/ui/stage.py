"""A question on the page: open, or with its answer. templates/components/stage.html draws it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils.translation import gettext as _

from tutor.drills.catalogue import ASKED_BY
from tutor.drills.drill import Explanation
from tutor.drills.grading import grade, right_elsewhere
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Question, Shape
from tutor.drills.words.answers import answer_lines
from tutor.drills.words.house import house_name, setting_text
from tutor.drills.words.table import listed
from tutor.ui.citations import Citation, cite
from tutor.ui.controls import Control, Tapping, controls_for, tapping_for
from tutor.ui.counting import Counting, counting_of
from tutor.ui.scene import Marks, Scene, scene_of

Lines = list[tuple[str, str]]


@dataclass
class Feedback:
    key: Lines
    explanation: Explanation
    rule: Citation | None
    right: bool | None = None  # None when it is an example, which nobody answered
    given: Lines = field(default_factory=list)
    misconception: Misconception | None = None
    elsewhere: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[tuple[str, str, str]]:
        """Each field's label and key, and what was answered if that differs."""
        return [
            (label, key, "" if given == key else given)
            for (label, key), (_label, given) in zip(self.key, self.given or self.key, strict=True)
        ]

    @property
    def reasons(self) -> list[str]:
        return [reason for reason in self.explanation.reasons if ("", reason) not in self.key]


@dataclass
class Stage:
    question: Question
    prompt: str
    table: Scene | None
    controls: list[Control] = field(default_factory=list)
    tapping: Tapping | None = None
    error: str = ""
    feedback: Feedback | None = None

    @property
    def notes(self) -> Mapping[str, str]:
        """Empty where there is none: in a template, looking up a missing key costs several exceptions."""
        return defaultdict(str, self.question.notes)

    @property
    def counting(self) -> Counting | None:
        return None if self.table else counting_of(self.question.situation)

    @property
    def needs_button(self) -> bool:
        return any(control.input != "submit" for control in self.controls)

    @property
    def needs_a_line(self) -> bool:
        """On paper, where no seat can be tapped. An order has a box of its own."""
        return self.tapping is not None and self.tapping.shape is not Shape.ORDER


def open_stage(question: Question, form: QueryDict | None = None, error: str = "") -> Stage:
    """Holds nothing that gives the key away."""
    entered = form or QueryDict()
    stage = still_stage(question)
    stage.controls = controls_for(question, entered)
    stage.tapping = tapping_for(question, entered)
    stage.error = error
    return stage


def still_stage(question: Question, marks: Marks | None = None) -> Stage:
    """The question with nothing to press."""
    situation = question.situation
    drill = ASKED_BY[situation.drill]
    view = drill.view(situation)
    return Stage(question, drill.prompt(situation), scene_of(situation, view, marks) if view.table else None)


def answered_stage(question: Question, answer: Answer | None = None, votes: Sequence[Answer] | None = None) -> Stage:
    """The key and its reasons, beside one person's answer or a class's."""
    explanation = ASKED_BY[question.situation.drill].explain(question.situation)
    first = question.fields[0]
    by_seat = first.shape is Shape.SEAT
    wrong = [answer[first.name]] if answer and by_seat else []
    spread = Counter(vote[first.name] for vote in votes) if votes and by_seat else {}
    stage = still_stage(question, Marks(explanation.cards, explanation.seats, wrong, spread))
    rule = cite(question.rule, question.hand.setup.house) if question.rule else None
    stage.feedback = feedback = Feedback(answer_lines(question, question.key), explanation, rule)
    if answer is not None:
        feedback.right, matches = grade(question, answer)
        if not feedback.right:
            feedback.given = answer_lines(question, answer)
            feedback.misconception = MISCONCEPTIONS[matches[0]] if matches else None
            feedback.elsewhere = _elsewhere(question, answer)
    return stage


def _elsewhere(question: Question, answer: Answer) -> list[str]:
    presets, switches = right_elsewhere(question, answer)
    lines = []
    if presets:
        names = listed(map(house_name, presets))
        lines.append(_("Your answer is right under other house rules: {names}.").format(names=names))
    for switch, house in switches.items():
        lines.append(_("It would be right in a room with this rule: {rule}").format(rule=setting_text(house, switch)))
    return lines
