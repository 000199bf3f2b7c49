"""A duty may be done in parts, in any order: "Raise, forty" and "Capped", or a hand's high and its low."""

from tutor.box.play import Position
from tutor.box.statements import is_true
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.moment import REMEDY
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL
from tutor.stud.routine import Duty, Step

_THIRD_STREET = (Gesture(Verb.DEAL_DOWN), Gesture(Verb.DEAL_DOWN), Gesture(Verb.DEAL_UP))


def completed_by(here: Position, step: Step, gesture: Gesture) -> Gesture | None:
    """The gesture in the duty's key that this one makes, alone or with the parts that have been said."""
    rights = here.key(step).gestures
    if gesture in rights:
        return gesture
    if _deals_third_street(here, step) and gesture in _THIRD_STREET:
        return rights[0]
    if not is_part_of(here, step, gesture):
        return None
    said = {fact for part in (*here.said, gesture) for fact in _facts(part)}
    return next((right for right in rights if _facts(right) <= said), None)


def is_part_of(here: Position, step: Step, gesture: Gesture) -> bool:
    """A ruling on chips that were put out without a word may begin with "Hold it"."""
    if gesture.verb is Verb.HOLD:
        return here.is_about_silent_chips(step)
    return any(_facts(gesture) & _facts(right) for right in here.key(step).gestures) and is_true(here, gesture)


def movements_left(here: Position, step: Step, made: Gesture | None) -> list[Gesture]:
    """One gesture brings all of third street out, and so does a ruling that interrupts it. The hands may go on."""
    is_resumed = step == REMEDY and here.moment.has_incident(*IN_THE_FIRST_DEAL)
    movements = list(_THIRD_STREET) if is_resumed or _deals_third_street(here, step) else []
    if made in movements:
        movements.remove(made)
    return movements


def _deals_third_street(here: Position, step: Step) -> bool:
    return step == Step(Duty.DEAL) and here.hand.last_action is None


def _facts(gesture: Gesture) -> set[Gesture]:
    """The separate things that it says. A low's top card names it, however many more are read."""
    if gesture.verb is Verb.CAPPED:
        return {Gesture(Verb.NO_RAISE), *(Gesture.of(Verb.RAISE, total) for total in gesture.numbers)}
    if gesture.verb is Verb.READ:
        names = ("-".join(name.split("-")[:2]) for name in gesture.names)
        return {gesture._replace(names=(name,)) for name in names}
    return {gesture}
