"""An act as a stored question, so that it is graded, reviewed, disputed and counted like any other."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy

from tutor.drills.acts.explanations import explain_duty
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.keys import is_miscalled, key_for
from tutor.drills.acts.moment import INCIDENT, LET_BE, REMEDY, SLUG, STOP, UPCARDS, Cue, Moment, cue_name
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.question import Answer, Detail, Field, Question, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.gestures import gesture_text
from tutor.drills.words.routine import DUTIES
from tutor.stud.cards import write_cards
from tutor.stud.hand import Hand
from tutor.stud.routine import Duty, Step
from tutor.stud.rules import Rule

# The one field of an act's answer.
ACT = "act"
# The note on an act that tests watchfulness: a player error to be caught, or a good move that was stopped.
WATCHFULNESS = "trouble"
# Duties that come round in every hand, and leave nothing to decide.
ROUTINE = (
    Duty.SHUFFLE,
    Duty.PULL_ANTES,
    Duty.CUT,
    Duty.PULL_BETS,
    Duty.BURN,
    Duty.DEAL,
    Duty.KILL_LOSERS,
    Duty.DROP_RAKE,
)


class BoxDrill(Drill):
    slug = SLUG
    title = gettext_lazy("The box")
    summary = gettext_lazy("Deal a shift in real time.")
    replays = True

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return []

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [as_answer(gesture) for gesture in key_for(Moment.of(situation), step_of(situation)).gestures]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        """It has no options, since every gesture is always possible."""
        return [Field(ACT, Shape.CHOICE)]

    def prompt(self, situation: Situation) -> str:
        return str(DUTIES[step_of(situation).duty])

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return gesture_text(situation, Gesture.read(value))

    def view(self, situation: Situation) -> View:
        return felt_after(Moment.of(situation), _done_before(situation))

    def explain(self, situation: Situation) -> Explanation:
        moment, step = Moment.of(situation), step_of(situation)
        # A player error stays on the table, to be seen, and a single card is still the dealer's to deal.
        is_left = step in (STOP, REMEDY) or step.part is not None
        after = _done_before(situation) if is_left else [*_done_before(situation), step]
        return explain_duty(moment, step)._replace(view=felt_after(moment, after))


def as_answer(gesture: Gesture) -> Answer:
    return {ACT: str(gesture)}


def step_of(situation: Situation) -> Step:
    detail = situation.detail
    return Step(Duty(detail["duty"]), detail.get("pot"), detail.get("seat"), detail.get("part"))


def act_question(moment: Moment, step: Step) -> Question:
    key = key_for(moment, step)
    tests_watchfulness = step in (STOP, Step(Duty.NAME_THE_CHIPS)) or (
        step.duty is Duty.READ_HANDS and is_miscalled(moment, step.seat)
    )
    return _question(moment, step, key.rule, key.traps, {}, tests_watchfulness=tests_watchfulness)


def needless_act_question(moment: Moment, done: Collection[Cue], rule: Rule, *, tests_watchfulness: bool) -> Question:
    """For a gesture that nothing called for. Its key is to do nothing."""
    return _question(
        moment, LET_BE, rule, {}, {"done": sorted(map(cue_name, done))}, tests_watchfulness=tests_watchfulness
    )


def _question(
    moment: Moment, step: Step, rule: Rule, traps: Mapping[str, Gesture], more: Detail, *, tests_watchfulness: bool
) -> Question:
    detail = {name: value for name, value in step._asdict().items() if value is not None} | dict(more)
    if moment.incident:
        detail[INCIDENT] = moment.incident.written()
    if moment.is_card_by_card:
        detail[UPCARDS] = write_cards(moment.faces_after(_done_by(moment, step, detail)).values())
    situation, drill = moment.about(SLUG, **detail), BoxDrill()
    return Question(
        situation,
        rule,
        tuple(drill.fields(situation, [], Random(0))),
        tuple(drill.keys(situation)),
        {slug: as_answer(gesture) for slug, gesture in traps.items()},
        {WATCHFULNESS: "1"} if tests_watchfulness else {},
    )


def _done_before(situation: Situation) -> Sequence[Cue]:
    return _done_by(Moment.of(situation), step_of(situation), situation.detail)


def _done_by(moment: Moment, step: Step, detail: Detail) -> Sequence[Cue]:
    if step == LET_BE:
        return [cue for cue in moment.cues if cue_name(cue) in detail["done"]]
    return moment.before(step)
