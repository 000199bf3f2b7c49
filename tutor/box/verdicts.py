"""What a gesture amounts to: a duty done, a part of one, an error that the table puts right, or nothing at all.

An error is a false statement, cards or chips sent to the wrong place or at the wrong time, a duty that is missed, or
stopping a good move. Nothing else is.
"""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from tutor.box.leniency import is_harmless, is_on_an_unsettled_point
from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.own_mistakes.remedies import is_an_answer, put_right
from tutor.box.parts import completed_by, is_part_of, movements_left
from tutor.box.play import Beat, Position, Spare
from tutor.drills.acts.drill import act_question, needless_act_question
from tutor.drills.acts.gestures import OF_AMOUNTS, OF_THE_BOARDS, SPOKEN, Gesture, Verb
from tutor.drills.acts.moment import LET_BE, REMEDY, STOP, Event
from tutor.drills.question import Question
from tutor.stud.routine import Duty, Step
from tutor.stud.rules import Rule

NOTHING = Gesture(Verb.NOTHING)
_STOPPING = (Verb.HOLD, Verb.FLOOR)
# Gestures that belong together, each with the rule that is broken by making one when none is due.
_FAMILIES = {
    _STOPPING: Rule.BET_ROUND_ENDS,
    OF_AMOUNTS: Rule.BET_LIMITS,
    OF_THE_BOARDS: Rule.ANNOUNCE_REQUIRED,
    (Verb.ALL_IN,): Rule.ANNOUNCE_REQUIRED,
    (Verb.READ,): Rule.SHOWDOWN_CARDS_SPEAK,
    (Verb.GIVE, Verb.ASK): Rule.CHIP_CHANGE,
    (Verb.RAKE,): Rule.RAKE_AMOUNT,
    (Verb.SIDE,): Rule.POT_SIDE,
}


class GestureVerdict(Enum):
    RIGHT = auto()  # it does a duty, or a part of one
    HARMLESS = auto()
    WRONG = auto()


class JudgedAct(NamedTuple):
    """An act. `beats` is the right thing being done, by the dealer or for them."""

    at: Position
    step: Step
    question: Question
    gesture: Gesture
    is_right: bool
    beats: Sequence[Beat] = ()
    is_graded: bool = True

    @property
    def position(self) -> Position:
        return self.beats[-1].after if self.beats else self.at


def judge(
    here: Position, gesture: Gesture, *, is_quick: bool = False, had_needless_gesture: bool = False
) -> JudgedAct | None:
    """None for a gesture that is not graded: see `after_ungraded`.

    `is_quick` says that the last move was still landing. `had_needless_gesture` says that one has been held against
    the dealer here already, which is the most that can be.
    """
    if mistake := here.open_mistake:
        return _at_an_own_mistake(here, mistake, gesture)
    if here.shows_a_player_error:
        return _at_a_player_error(here, gesture, is_quick=is_quick)
    if right := _duty_done(here, gesture):
        return right
    if is_harmless(here, gesture) or is_on_an_unsettled_point(here, gesture):
        return None
    return _error(here, gesture, had_needless_gesture=had_needless_gesture)


def verdict_on(here: Position, gesture: Gesture, *, is_quick: bool = False) -> GestureVerdict:
    """What the gesture would be, if it were made."""
    judged = judge(here, gesture, is_quick=is_quick)
    if judged is None:
        return GestureVerdict.RIGHT if _is_a_part(here, gesture) else GestureVerdict.HARMLESS
    return GestureVerdict.RIGHT if judged.is_right else GestureVerdict.WRONG


def after_ungraded(here: Position, gesture: Gesture) -> Position:
    """A part of a duty is remembered, and a spare gesture is used up."""
    if _is_a_part(here, gesture):
        here = _remembering(here, gesture)
    spare = list(here.spare)
    if used := next((one for one in spare if one.gesture == gesture), None):
        spare.remove(used)
    return replace(here, spare=tuple(spare))


def is_too_late_to_stop(here: Position) -> bool:
    """Whether the next player has acted after a player error."""
    return here.shows_a_player_error and Event.FOLLOWS in here.done


def demonstrated_beats(here: Position) -> list[Beat]:
    return [here.do(step) for step in here.due[:1]]


def _duty_done(here: Position, gesture: Gesture) -> JudgedAct | None:
    """A movement that came too early has been an error once, so the dealer may go on as if it had counted."""
    for step in here.due:
        if right := completed_by(here, step, gesture):
            return _act(here, step, right, made=gesture)
    for step in here.due:
        if any(made in here.key(step).gestures for made in here.said):
            beat = here.do(step)
            if judged := _duty_done(beat.after, gesture):
                return judged._replace(at=here, beats=[beat, *judged.beats])
    return None


def _error(here: Position, gesture: Gesture, *, had_needless_gesture: bool) -> JudgedAct | None:
    """It is an error in the duty that it attempts or skips, which the table then does. Any other leaves that due."""
    due, waiting = here.due, here.moment.waiting(here.done)
    family = next((verbs for verbs in _FAMILIES if gesture.verb in verbs), None)
    if family == _STOPPING and had_needless_gesture and not here.awaits_a_ruling:
        # "Hold it! Floor!" is one false alarm, and neither word is an attempt at the duty that is due.
        return None
    leaves_a_question_open = Step(Duty.ANSWER) in due and family != OF_AMOUNTS and gesture != NOTHING
    has_no_duty = not due or leaves_a_question_open
    is_off_the_subject = family and not here.awaits_a_ruling and not here.meant_for(waiting, family)
    if (has_no_duty or is_off_the_subject) and not had_needless_gesture:
        rule = _FAMILIES[family] if family else Rule.BET_ROUND_ENDS
        question = needless_act_question(here.moment, here.done, rule, tests_watchfulness=family == _STOPPING)
        return JudgedAct(here, LET_BE, question, gesture, is_right=False)
    if has_no_duty:
        return None
    attempted = here.meant_for(due, family or (gesture.verb,)) or due
    is_early = any(gesture in here.key(step).gestures for step in waiting if step.part is None)
    if is_early and gesture.verb not in SPOKEN:
        attempted = _skipped_by(here, gesture) or attempted
        here = _remembering(here, gesture)
    return _act(here, next((step for step in attempted if step.seat == gesture.seat), attempted[0]), gesture)


def _skipped_by(here: Position, gesture: Gesture) -> list[Step]:
    """The duties after which it would have been right, as a kill is once the better hand has been read."""
    afterwards = {step: here.do(step).after for step in here.due}
    return [step for step, after in afterwards.items() if any(gesture in after.key(one).gestures for one in after.due)]


def _remembering(here: Position, gesture: Gesture) -> Position:
    return replace(here, said=(*(earlier for earlier in here.said if earlier != gesture), gesture))


def _act(here: Position, step: Step, gesture: Gesture, *also: Step, made: Gesture | None = None) -> JudgedAct:
    """`gesture` is what is stored. `made` is the last part of it, where it was done in parts."""
    beats = [here.do(step)]
    beats += [beats[0].after.do(another) for another in also]
    is_right, after = gesture in here.key(step).gestures, beats[-1].after
    spare = [left for one in (step, *also) for left in movements_left(here, one, made if is_right else None)]
    if not is_right:
        spare += [right for one in (step, *also) for right in here.key(one).gestures if right not in spare]
    said = tuple(part for part in after.said if part.verb is not Verb.HOLD)
    after = replace(after, said=said, spare=tuple(Spare(one, after.at) for one in spare))
    beats[-1] = beats[-1]._replace(after=after)
    return JudgedAct(here, step, act_question(here.moment, step), gesture, is_right, beats)


def _is_a_part(here: Position, gesture: Gesture) -> bool:
    return any(is_part_of(here, step, gesture) for step in here.due)


def _at_an_own_mistake(here: Position, mistake: OwnMistake, gesture: Gesture) -> JudgedAct | None:
    """The mistake was the error, so its remedy is graded only if it is right."""
    if not is_an_answer(here, mistake, gesture):
        return None
    question, is_right = act_question(mistake.in_place_of(here.moment), REMEDY), gesture in here.key(REMEDY).gestures
    beat = Beat(here, REMEDY, put_right(here, mistake, gesture))
    return JudgedAct(here, REMEDY, question, gesture, is_right, [beat], is_graded=is_right)


def _at_a_player_error(here: Position, gesture: Gesture, *, is_quick: bool) -> JudgedAct | None:
    if is_too_late_to_stop(here) and not is_quick:
        return _act(here, STOP, NOTHING, REMEDY)
    if gesture.verb is Verb.HOLD:
        return _act(here, STOP, gesture)
    if right := completed_by(here, STOP, gesture):
        return _act(here, STOP, right, REMEDY)
    if gesture.verb is Verb.FLOOR:
        # It is the wrong remedy, but the player error was seen.
        return _act(here, STOP, Gesture(Verb.HOLD))
    if is_quick and here.moment.incident and here.moment.incident.cards:
        # The dealer's hand was already moving when the card turned up.
        return None
    later = [cue for cue in here.moment.left(here.done) if isinstance(cue, Step)]
    goes_on = any(gesture in here.key(step).gestures for step in later)
    return _act(here, STOP, gesture, REMEDY) if goes_on or not is_harmless(here, gesture) else None
