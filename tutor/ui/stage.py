"""A question on the page: open, or with its answer. templates/components/stage.html draws it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from django.http import QueryDict
from django.utils.translation import gettext as _

from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.moment import SLUG as ACTS
from tutor.drills.acts.recap import Recap
from tutor.drills.catalogue import drill_of
from tutor.drills.drill import Explanation, View
from tutor.drills.grades import grade, right_elsewhere
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Question, Shape
from tutor.drills.words.answers import answer_lines
from tutor.drills.words.house import house_name, setting_text
from tutor.drills.words.table import listed
from tutor.ui.chips_to_count import Counting, counting_of
from tutor.ui.citations import Citation, cite
from tutor.ui.controls import Control, Tapping, controls_for, tapping_for
from tutor.ui.ledger import Ledger, ledger_of
from tutor.ui.motion import Play, answer_acted_out, replayed, round_played
from tutor.ui.movable_chips import MovableChips, movable_chips_for
from tutor.ui.scene import Layout, Marks, Scene, scene_of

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
    recap: Recap | None = None  # tells an error in the box, instead of `lines`
    ledger: Ledger | None = None

    @property
    def lines(self) -> list[tuple[str, str, str]]:
        """Each field's label and key, and what was answered if that differs."""
        return [
            (label, key, "" if given == key else given)
            for (label, key), (_label, given) in zip(self.key, self.given or self.key, strict=True)
        ]

    @property
    def reasons(self) -> list[str]:
        if self.recap and self.recap.due.verb is Verb.NOTHING:
            # With no duty to explain, the recap says all that there is to say.
            return []
        told = self.explanation
        said = [*told.asides, *(self.recap.sentences if self.recap else ())]
        return [reason for reason in told.reasons if ("", reason) not in self.key and reason not in said]

    @property
    def asides(self) -> list[str]:
        return list(dict.fromkeys(self.explanation.asides))


@dataclass
class Stage:
    question: Question
    prompt: str
    table: Scene | None
    controls: list[Control] = field(default_factory=list)
    tapping: Tapping | None = None
    movable_chips: MovableChips | None = None
    error: str = ""
    feedback: Feedback | None = None
    play: Callable[[], Play | None] | None = None  # worked out only for a page that moves
    marks: Marks | None = None  # in place of `table`: what to add to the one that the browser has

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


def open_stage(question: Question, form: QueryDict | None = None, error: str = "", *, totals: bool = True) -> Stage:
    """Holds nothing that gives the key away."""
    entered = form or QueryDict()
    stage = still_stage(question, totals=totals)
    stage.controls = controls_for(question, entered, totals=totals)
    stage.movable_chips = movable_chips_for(question, totals=totals)
    stage.tapping = tapping_for(question, entered)
    stage.error = error
    if stage.table:
        layout = Layout(question.situation, _view(question), Marks(), totals=totals)
        stage.play = partial(round_played, layout, stage.table)
    return stage


def still_stage(
    question: Question, marks: Marks | None = None, view: View | None = None, *, totals: bool = True
) -> Stage:
    """The question with nothing to press. Without `totals`, chips are shown but not what they add up to."""
    situation, view = question.situation, view or _view(question)
    table = scene_of(situation, view, marks, totals=totals) if view.table else None
    return Stage(question, drill_of(situation).prompt(situation), table)


def answered_stage(
    question: Question,
    answer: Answer | None = None,
    votes: Sequence[Answer] | None = None,
    *,
    totals: bool = True,
    is_drawn: bool = False,
) -> Stage:
    """The key and its reasons, beside one person's answer or a class's.

    `is_drawn` says that the browser still shows the open question's table. If nothing on it moves, it is only marked.
    """
    situation, asked, drill = question.situation, _view(question), drill_of(question.situation)
    explanation = drill.explain(situation)
    marks = _marks(question, asked, explanation, answer, votes)
    is_acted_out = bool(explanation.view or explanation.pushed)
    if is_drawn and asked.table and not (is_acted_out or movable_chips_for(question)):
        stage = Stage(question, drill.prompt(situation), None, marks=marks)
    else:
        stage = still_stage(question, marks, explanation.view, totals=totals)
    if stage.table and drill.replays:
        stage.play = partial(replayed, Layout(situation, asked, Marks(), totals=totals), stage.table)
    elif stage.table and asked.table and is_acted_out:
        before = scene_of(situation, asked, replace(marks, pushed={}, shorted={}), totals=totals)
        stage.play = partial(answer_acted_out, before, stage.table, marks.pushed_from)
    rule = cite(question.rule, question.hand.setup.house) if question.rule else None
    stage.feedback = feedback = Feedback(answer_lines(question, question.key), explanation, rule)
    if explanation.ledger and not (explanation.view or asked).ledger:
        feedback.ledger = ledger_of(situation)
    if answer is not None:
        feedback.right, matches = grade(question, answer)
        if not feedback.right:
            feedback.given = answer_lines(question, answer)
            feedback.misconception = MISCONCEPTIONS[matches[0]] if matches else None
            feedback.elsewhere = _elsewhere(question, answer)
            feedback.recap = Recap.of(situation, answer, question.key) if situation.drill == ACTS else None
    return stage


def _view(question: Question) -> View:
    return drill_of(question.situation).view(question.situation)


def _marks(
    question: Question, asked: View, explanation: Explanation, answer: Answer | None, votes: Sequence[Answer] | None
) -> Marks:
    first = question.fields[0]
    by_seat = first.shape is Shape.SEAT
    is_given_back = explanation.pushed.keys() <= (asked.bets or {}).keys()
    return Marks(
        cards=explanation.cards,
        seats=explanation.seats,
        wrong=[answer[first.name]] if answer and by_seat else [],
        votes=Counter(vote[first.name] for vote in votes) if votes and by_seat else {},
        pushed=explanation.pushed,
        pushed_from="tray" if asked.put_out else "bet" if is_given_back else "middle",
        shorted=_shorted(question, answer) if answer and answer not in question.keys else {},
    )


def _shorted(question: Question, answer: Answer) -> Counter[int]:
    """By seat: what it should have had from all the pots, less what it was pushed."""
    shorted: Counter[int] = Counter()
    for name, shape, seats in question.fields:
        if shape is Shape.SHARES:
            shorted.update(dict(zip(seats, question.key[name], strict=True)))
            shorted.subtract(dict(zip(seats, answer[name], strict=True)))
    return shorted


def _elsewhere(question: Question, answer: Answer) -> list[str]:
    presets, switches = right_elsewhere(question, answer)
    lines = []
    if presets:
        names = listed(map(house_name, presets))
        lines.append(_("Your answer is right under other house rules: {names}.").format(names=names))
    for switch, house in switches.items():
        lines.append(_("It would be right in a room with this rule: {rule}").format(rule=setting_text(house, switch)))
    return lines
