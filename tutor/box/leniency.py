"""Gestures that are not due, but that nobody would hold against a dealer."""

from tutor.box.play import Position
from tutor.box.statements import is_true, seats_face_up
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import FROM_THE_TRAY, OF_AMOUNTS, SPOKEN, Gesture, Verb
from tutor.drills.acts.moment import Event
from tutor.drills.incidents.incident import PlayerAction
from tutor.stud.duties import stub_is_short
from tutor.stud.routine import Duty, Step
from tutor.stud.stub import Method, Stub, count_stub

_CALLS = (OF_AMOUNTS, (Verb.LOW, Verb.HIGH, Verb.ACTION))


def is_on_an_unsettled_point(here: Position, gesture: Gesture) -> bool:
    """A dealer may get to such a duty before the app does or after it, and may hold the action for the floor to rule."""
    if here.awaits_a_ruling:
        return False
    if gesture.verb in (Verb.HOLD, Verb.FLOOR) and here.hand.ruling.unsettled:
        return True
    unsettled = [step for step in here.moment.due(here.done) if not here.key(step).settled]
    is_early = bool(here.meant_for(unsettled, [gesture.verb]) if here.due else unsettled)
    return is_early or _is_a_late_unsettled_call(here, gesture)


def _is_a_late_unsettled_call(here: Position, gesture: Gesture) -> bool:
    verbs = next((verbs for verbs in _CALLS if gesture.verb in verbs), None)
    if verbs is None or here.meant_for(here.due, verbs):
        return False
    for earlier in here.street_so_far():
        unsettled = [cue for cue in earlier.moment.cues if isinstance(cue, Step) and not earlier.key(cue).settled]
        if earlier.meant_for(unsettled, verbs):
            return True
    return False


def is_harmless(here: Position, gesture: Gesture) -> bool:
    """A dealer may say what is true, do what the table has just done for them, and reach for what is not there."""
    if any(gesture == spare.gesture for spare in here.spare):
        return True
    if gesture.verb in (*SPOKEN, Verb.ALL_UP):
        return is_true(here, gesture)
    match gesture.verb:
        case Verb.NOTHING:
            return not here.due
        case Verb.COUNT:
            return True
        case Verb.HOLD:
            return _is_out_of_the_ordinary(here)
        case Verb.BURN | Verb.RESHUFFLE | Verb.DEAL_DOWN:
            return _goes_with_a_short_stub(here, gesture.verb)
    return _finds_nothing(here, gesture)


def _is_out_of_the_ordinary(here: Position) -> bool:
    """Whether something has happened since the last move, so that "Hold it" is not aimed at that."""
    incident = here.moment.incident
    if incident and incident.kind is PlayerAction.CLAIM:
        return incident.seat in seats_face_up(here)
    has_happened = any(event in here.done for event in (Event.ASKS, Event.PUTS_OUT, Event.PLAYER_ERROR))
    calls = [cue for cue in (*here.done, *here.due) if isinstance(cue, Step)]
    return has_happened or any(map(here.is_about_silent_chips, calls))


def _finds_nothing(here: Position, gesture: Gesture) -> bool:
    """Whether there is no card or chip for it to move."""
    felt = felt_after(here.moment, here.done)
    with_a_bet = {seat for seat, chips in (felt.bets or {}).items() if chips}
    with_cards = {player.seat for player in here.hand.live} - set(felt.killed)
    match gesture.verb:
        case Verb.PULL:
            return not with_a_bet
        case Verb.RETURN | Verb.SIDE:
            return gesture.seat not in with_a_bet
        case Verb.KILL:
            return gesture.seat not in with_cards
        case Verb.SHOW:
            return gesture.seat not in with_cards - seats_face_up(here)
    return gesture.verb in FROM_THE_TRAY and not gesture.amount


def _goes_with_a_short_stub(here: Position, verb: Verb) -> bool:
    """One gesture reshuffles, burns and deals, but a dealer's hands do the rest before it or after."""
    if Step(Duty.USE_SHORT_STUB) in (*here.due, *here.done[-1:]):
        return verb is not Verb.DEAL_DOWN and verb in _movements(count_stub(here.hand))
    before_the_deal = here.played_hand.street_begins(here.at)
    is_fresh = here.played_hand.after(before_the_deal) == here.at and not any(
        isinstance(cue, Step) for cue in here.done
    )
    hand = here.played_hand.moments[before_the_deal].hand
    return is_fresh and stub_is_short(hand) and verb in _movements(count_stub(hand))


def _movements(stub: Stub) -> tuple[Verb, ...]:
    if stub.method is Method.REUSE_BURNS:
        return Verb.RESHUFFLE, Verb.BURN, Verb.DEAL_DOWN
    return (Verb.RESHUFFLE, Verb.BURN) if stub.is_shuffled_for_one_card else (Verb.BURN,)
