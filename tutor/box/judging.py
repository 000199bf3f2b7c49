"""What a gesture amounts to: a duty done, an error that the table puts right, or nothing at all."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.box.play import Beat, Position
from tutor.drills.acts.drill import act_question, interruption
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.acts.keys import hand_names, lead_verb
from tutor.drills.acts.moment import LET_BE, REMEDY, STOP, Event
from tutor.drills.acts.twists import Kind
from tutor.drills.question import Question
from tutor.stud.cards import seen
from tutor.stud.duties import is_turned_up
from tutor.stud.routine import Duty, Step
from tutor.stud.rules import Rule
from tutor.stud.ruling import ToAct

NOTHING = Gesture(Verb.NOTHING)
# Gestures that belong together, each with the rule that is broken by making one when none is due.
_FAMILIES = {
    (Verb.HOLD, Verb.FLOOR): Rule.BET_ROUND_ENDS,
    (*SPOKEN_AMOUNTS, Verb.NO_RAISE): Rule.BET_LIMITS,
    (Verb.GIVE, Verb.ASK): Rule.CHIP_CHANGE,
    (Verb.RAKE,): Rule.RAKE_AMOUNT,
    (Verb.SIDE,): Rule.POT_SIDE,
}


class Judged(NamedTuple):
    """An act. `beats` is the right thing being done, by the dealer or for them."""

    at: Position
    step: Step
    question: Question
    gesture: Gesture
    is_right: bool
    beats: Sequence[Beat] = ()

    @property
    def position(self) -> Position:
        return self.beats[-1].after if self.beats else self.at


def judge(here: Position, gesture: Gesture, *, is_quick: bool = False, has_strayed: bool = False) -> Judged | None:
    """None for a gesture that is not graded.

    `is_quick` says that the last move was still landing. `has_strayed` says that one needless gesture has been held
    against the dealer here already, which is the most that can be.
    """
    if here.shows_a_slip:
        return _at_a_slip(here, gesture, is_too_late=has_gone_by(here) and not is_quick)
    due = here.due
    if done := next((step for step in due if gesture in here.key(step).gestures), None):
        return _act(here, done, gesture)
    if _is_harmless(here, gesture) or _is_on_an_unsettled_point(here, gesture):
        return None
    family = next((verbs for verbs in _FAMILIES if gesture.verb in verbs), None)
    is_needless = not due or (family and due != [REMEDY] and not _meant_for(here, due, family))
    if is_needless and not has_strayed:
        rule = _FAMILIES[family] if family else Rule.BET_ROUND_ENDS
        question = interruption(here.moment, here.done, rule, is_trouble=gesture.verb in (Verb.HOLD, Verb.FLOOR))
        return Judged(here, LET_BE, question, gesture, is_right=False)
    if not due:
        return None
    attempted = _meant_for(here, due, family or (gesture.verb,)) or due
    return _act(here, next((step for step in attempted if step.seat == gesture.seat), attempted[0]), gesture)


def has_gone_by(here: Position) -> bool:
    """Whether the next player has acted after a slip."""
    return here.shows_a_slip and Event.FOLLOWS in here.done


def as_the_app_does(here: Position) -> list[Beat]:
    return [here.doing(step) for step in here.due[:1]]


def _act(here: Position, step: Step, gesture: Gesture, *also: Step) -> Judged:
    beats = [here.doing(step)]
    beats += [beats[0].after.doing(another) for another in also]
    return Judged(here, step, act_question(here.moment, step), gesture, gesture in here.key(step).gestures, beats)


def _at_a_slip(here: Position, gesture: Gesture, *, is_too_late: bool) -> Judged | None:
    if is_too_late:
        return _act(here, STOP, NOTHING, REMEDY)
    if gesture.verb is Verb.HOLD:
        return _act(here, STOP, gesture)
    if gesture.verb is Verb.FLOOR and gesture not in here.key(STOP).gestures:
        # It is the wrong remedy, but the slip was seen.
        return _act(here, STOP, Gesture(Verb.HOLD))
    if gesture not in here.key(STOP).gestures and _is_harmless(here, gesture):
        return None
    return _act(here, STOP, gesture, REMEDY)


def _meant_for(here: Position, due: Sequence[Step], verbs: Sequence[Verb]) -> list[Step]:
    return [step for step in due if any(right.verb in verbs for right in here.key(step).gestures)]


def _is_on_an_unsettled_point(here: Position, gesture: Gesture) -> bool:
    """A dealer may get to such a duty before the app does, and may hold the action for the floor to rule."""
    if here.due == [REMEDY]:
        return False
    if gesture.verb in (Verb.HOLD, Verb.FLOOR) and here.hand.ruling.unsettled:
        return True
    unsettled = [step for step in here.moment.due(here.done) if not here.key(step).settled]
    return bool(_meant_for(here, unsettled, [gesture.verb]) if here.due else unsettled)


def _is_harmless(here: Position, gesture: Gesture) -> bool:
    """A dealer may say what is true, and reach for what is not there."""
    hand, moment, verb = here.hand, here.moment, gesture.verb
    due = {step.duty for step in here.due}
    if gesture.seat is not None:
        return _is_harmless_at_a_seat(here, gesture, gesture.seat)
    if verb in (*SPOKEN_AMOUNTS, Verb.NO_RAISE):
        return not _meant_for(here, here.due, (*SPOKEN_AMOUNTS, Verb.NO_RAISE)) and _is_true(here, gesture)
    match verb:
        case Verb.NOTHING:
            return not due
        case Verb.COUNT:
            return True
        case Verb.HOLD:
            is_claimed = moment.is_twisted(Kind.CLAIM) and Duty.READ_HANDS in due
            return is_claimed or Duty.REMEDY in due or (Event.PUTS_OUT in here.done and REMEDY not in here.done)
        case Verb.BURN | Verb.RESHUFFLE:
            return Duty.USE_SHORT_STUB in due
        case Verb.PULL:
            return not any((felt_after(moment, here.done).bets or {}).values())
        case Verb.ALL_UP:
            return is_turned_up(hand) and Step(Duty.TURN_UP) not in moment.left(here.done)
    return verb in FROM_THE_TRAY and not gesture.amount


def _is_harmless_at_a_seat(here: Position, gesture: Gesture, seat: int) -> bool:
    hand, felt = here.hand, felt_after(here.moment, here.done)
    if seat > len(hand.players) or seat in felt.killed:
        return True
    player = hand.player(seat)
    is_face_up = bool(player.cards) and all(card in felt.revealed for card in player.cards)
    match gesture.verb:
        case Verb.PAIR:
            return len({card.rank for card in seen(player.board)}) < len(player.board)
        case Verb.LOW | Verb.HIGH:
            return hand.round is not None and (gesture.verb, seat) == (lead_verb(hand), hand.round.lead.seat)
        case Verb.ACTION:
            return seat == hand.turn
        case Verb.SHOW:
            return is_face_up
        case Verb.READ:
            # Or a guess at a hand that is still face down could be tried for nothing.
            return is_face_up and list(gesture.names) == hand_names(hand, seat)
        case Verb.KILL:
            return player.folded
    return not (felt.bets or {}).get(seat)


def _is_true(here: Position, gesture: Gesture) -> bool:
    round, ruling = here.hand.round, here.hand.ruling
    if round is None:
        return False
    if gesture.verb is Verb.NO_RAISE:
        return isinstance(ruling, ToAct) and not ruling.raise_to
    if gesture.verb is Verb.CAPPED:
        return round.capped and gesture.amount == round.to_match
    true = {round.to_match, *(player.bet for player in here.hand.players)}
    if isinstance(ruling, ToAct) and not here.shows_a_slip:
        true |= {ruling.call or 0, ruling.bring_in or 0} if gesture.verb is Verb.CALL else set(ruling.raise_to)
    return gesture.amount in true
