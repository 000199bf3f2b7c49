"""The dealer's second chance: the remedy for a mistake of their own."""

from dataclasses import replace

from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.play import Position, Spare
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.stud.games import Street
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty, Step


def is_an_answer(here: Position, mistake: OwnMistake, gesture: Gesture) -> bool:
    """A remedy, the floor, or silence until the table gives up. A stray tap does not use up the chance."""
    return gesture.verb in (Verb.REMEDY, Verb.FLOOR, Verb.NOTHING) or gesture in mistake.key(here.moment).gestures


def put_right(here: Position, mistake: OwnMistake, answer: Gesture) -> Position:
    """The house's ruling is carried out, whatever the answer was."""
    after = replace(here, mistakes=(*here.mistakes[:-1], mistake._replace(answer=answer)))
    if mistake.is_an_early_card:
        return after
    if mistake.mishap is Mishap.WRONG_BRING_IN:
        # The ruling says whose bring-in it is.
        steps = [cue for cue in here.moment.left(here.done) if isinstance(cue, Step)]
        calls = [step for step in steps if step.duty in (Duty.CALL_THE_LEAD, Duty.PASS_THE_ACTION)]
        return replace(after, done=(*here.done, *calls))
    # A dealer's hands may go on to do what they should have done.
    deal = Verb.DEAL_DOWN if mistake.street == Street.SEVENTH else Verb.DEAL_UP
    return replace(after, spare=tuple(Spare(Gesture(verb), here.at) for verb in (Verb.BURN, deal)))
