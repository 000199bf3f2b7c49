"""How a shift that is dealt card by card is marked.

The shuffle, the cut and a street's deal are each one act, however many movements they take. A wrong movement is an
error of its own. It is taken back, and the table waits for the dealer to make the right one.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tutor.box.play import Beat, Position
from tutor.box.verdicts import JudgedAct
from tutor.drills.acts.gestures import DEALS, Gesture
from tutor.drills.acts.movements import gesture_for
from tutor.drills.incidents.incident import Incident
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL
from tutor.stud.routine import Duty, Step


def without_spoilt_deals(incidents: Mapping[int, Incident]) -> dict[int, Incident]:
    """Third street's cards land as the trainee deals them, so none of them turns up by accident."""
    return {at: incident for at, incident in incidents.items() if incident.kind not in IN_THE_FIRST_DEAL}


def deck_so_far(position: Position) -> dict[str, Any]:
    """What the dealer's hands have done with the deck: its shuffle until a card is out, or a street's latest card."""
    made = [gesture_for(position.hand, cue) for cue in position.done if isinstance(cue, Step) and cue.part is not None]
    if made and made[-1].verb in DEALS:
        return {"lastDealt": made[-1].verb}
    return {"shuffled": [move.verb for move in made]} if position.hand.last_action is None else {}


def goes_on_with_its_duty(beat: Beat) -> bool:
    """Whether it is any movement of a shuffle or a deal but the first."""
    step = beat.cause
    return (
        isinstance(step, Step)
        and step.part is not None
        and any(isinstance(cue, Step) and cue.duty is step.duty for cue in beat.before.done)
    )


def as_a_movement(judged: JudgedAct, *, is_quick: bool, is_prompted: bool) -> JudgedAct | None:
    """`is_quick` says that the dealer's hand was already moving when the table last changed."""
    here, step, gesture = judged.at, judged.step, judged.gesture
    is_a_movement = step.part is not None
    if here.open_mistake or judged.position.open_mistake:
        return judged
    if judged.is_right:
        return _made(judged, is_prompted=is_prompted) if is_a_movement else judged
    if not is_a_movement and not gesture.is_a_movement:
        return judged
    if is_quick and _repeats_a_move_of_the_shuffle(here, gesture):
        return None
    if here.corrected is not None and (is_quick or here.corrected == step):
        return judged._replace(beats=(), is_graded=False)
    if is_a_movement or not judged.beats:
        return judged._replace(at=replace(here, corrected=step), beats=())
    # The table does the duty that the dealer passed over, and the card that came too early is still to be dealt.
    return _ending_at(judged, corrected=next(iter(_movements_left(judged.position)), None))


def _made(judged: JudgedAct, *, is_prompted: bool) -> JudgedAct:
    here, duty = judged.at, judged.step.duty
    if sum(step.duty is duty for step in _movements_left(here)) > 1:
        return judged._replace(is_graded=is_prompted)
    was_corrected = here.corrected is not None and here.corrected.duty is duty
    return _ending_at(judged, corrected=None)._replace(is_graded=is_prompted or not was_corrected)


def _movements_left(here: Position) -> list[Step]:
    return [cue for cue in here.moment.left(here.done) if isinstance(cue, Step) and cue.part is not None]


def _ending_at(judged: JudgedAct, *, corrected: Step | None) -> JudgedAct:
    *earlier, last = judged.beats
    return judged._replace(beats=[*earlier, last._replace(after=replace(last.after, corrected=corrected))])


def _repeats_a_move_of_the_shuffle(here: Position, gesture: Gesture) -> bool:
    """The page cannot tell a double tap from two riffles, so it sends both."""
    moves = [cue for cue in here.done if isinstance(cue, Step) and cue.duty is Duty.SHUFFLE]
    return bool(moves) and gesture_for(here.hand, moves[-1]) == gesture
