"""Gestures that are not due, but that nobody would hold against a dealer."""

from tutor.box.play import Position
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.acts.keys import hand_names, lead_verb
from tutor.drills.acts.moment import REMEDY, Event
from tutor.drills.incidents.incident import PlayerAction
from tutor.stud.cards import seen
from tutor.stud.duties import is_turned_up, stub_is_short
from tutor.stud.routine import Duty, Step
from tutor.stud.rulings import ToAct
from tutor.stud.stub import Method, Stub, count_stub

OF_AMOUNTS = (*SPOKEN_AMOUNTS, Verb.NO_RAISE)
_CALLS = (OF_AMOUNTS, (Verb.LOW, Verb.HIGH, Verb.ACTION))


def is_on_an_unsettled_point(here: Position, gesture: Gesture) -> bool:
    """A dealer may get to such a duty before the app does or after it, and may hold the action for the floor to rule."""
    if here.due == [REMEDY]:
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
    """A dealer may say what is true, and reach for what is not there."""
    hand, moment, verb = here.hand, here.moment, gesture.verb
    due = {step.duty for step in here.due}
    if gesture.seat is not None:
        return _is_harmless_at_a_seat(here, gesture, gesture.seat)
    if verb in OF_AMOUNTS:
        return not here.meant_for(here.due, OF_AMOUNTS) and _is_true(here, gesture)
    match verb:
        case Verb.NOTHING:
            return not due
        case Verb.COUNT:
            return True
        case Verb.HOLD:
            is_claimed = moment.has_incident(PlayerAction.CLAIM) and Duty.READ_HANDS in due
            return is_claimed or Duty.REMEDY in due or (Event.PUTS_OUT in here.done and REMEDY not in here.done)
        case Verb.BURN | Verb.RESHUFFLE | Verb.DEAL_DOWN:
            return _goes_with_a_short_stub(here, verb)
        case Verb.PULL:
            return not any((felt_after(moment, here.done).bets or {}).values())
        case Verb.ALL_UP:
            return is_turned_up(hand) and Step(Duty.TURN_UP) not in moment.left(here.done)
    return verb in FROM_THE_TRAY and not gesture.amount


def _goes_with_a_short_stub(here: Position, verb: Verb) -> bool:
    """One gesture reshuffles, burns and deals, but a dealer's hands do the rest before it or after."""
    if Step(Duty.USE_SHORT_STUB) in here.due:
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
        case Verb.ALL_IN:
            return player.all_in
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
    if round is None or (not gesture.numbers and gesture.verb is not Verb.NO_RAISE):
        return False
    if gesture.verb is Verb.NO_RAISE:
        return isinstance(ruling, ToAct) and not ruling.raise_to
    if gesture.verb is Verb.CAPPED:
        return round.capped and gesture.amount == round.to_match
    true = {round.to_match, *(player.bet for player in here.hand.players)}
    if isinstance(ruling, ToAct) and not here.shows_a_player_error:
        true |= {ruling.call or 0, ruling.bring_in or 0} if gesture.verb is Verb.CALL else set(ruling.raise_to)
    return gesture.amount in true
