"""Card by card: the gesture, the picture and the words for one move of the shuffle, or for one card."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.moment import Cue, Moment
from tutor.drills.drill import Explanation, View
from tutor.drills.incidents.overlay import Overlay, SeatChange
from tutor.drills.words.routine import SHUFFLES
from tutor.stud.card_by_card import is_a_card, is_dealt_up
from tutor.stud.hand import Hand
from tutor.stud.routine import SHUFFLE, Duty, Step


def gesture_for(hand: Hand, step: Step) -> Gesture:
    if is_a_card(step):
        return Gesture.of(Verb.DEAL_UP if is_dealt_up(hand, step) else Verb.DEAL_DOWN, step.seat or 0)
    return Gesture(Verb(SHUFFLE[step.part or 0]))


def cards_among(cues: Collection[Cue]) -> list[Step]:
    return [cue for cue in cues if isinstance(cue, Step) and is_a_card(cue)]


def with_cards_dealt(view: View, moment: Moment, done: Collection[Cue]) -> View:
    """The moment's hand has none of the street's cards until all are out, so they are drawn over it."""
    faces = moment.faces_after(done)
    dealt = [SeatChange(card.seat or 0, dealt=(card.part or 0, faces.get(card))) for card in cards_among(done)]
    if not dealt:
        return view
    overlay = view.overlay or Overlay()
    return view._replace(overlay=overlay._replace(changes=[*dealt, *overlay.changes]))


def explain_shuffle(moment: Moment, step: Step) -> Explanation:
    order = _("Riffle, riffle, box, riffle, and then cut onto the cut card.")
    antes = [_("The antes come in before the cut.")] if Step(Duty.PULL_ANTES) in moment.cues else []
    return Explanation([order, *antes])


def explain_card(moment: Moment, step: Step, street: Explanation) -> Explanation:
    """`street` explains the whole deal. The dealer calls it with the first card."""
    order = _("Deal one card at a time, clockwise from your left, to everyone who has not folded, all-ins too.")
    is_the_first = step == cards_among(moment.cues)[0]
    return Explanation([order, *street.reasons], street.says if is_the_first else "", seats=[step.seat or 0])


def what_is_seen(hand: Hand, step: Step) -> str:
    if not is_a_card(step):
        return f"{SHUFFLES[SHUFFLE[step.part or 0]]}."
    text = _("Dealt to seat {seat}, face up.") if is_dealt_up(hand, step) else _("Dealt to seat {seat}, face down.")
    return text.format(seat=step.seat)


def correction(hand: Hand, step: Step, made: Gesture) -> str:
    """What was wrong with a gesture that was made when this movement was due, and what to do instead."""
    right = gesture_for(hand, step)
    if step.duty is Duty.CUT:
        return _("The deck is shuffled. Now cut it.")
    if step.duty is Duty.SHUFFLE:
        move = str(SHUFFLES[SHUFFLE[step.part or 0]]).lower()
        text = _("Next in the shuffle: {move}.") if step.part else _("Shuffle first: {move}.")
        return text.format(move=move)
    is_up = right.verb is Verb.DEAL_UP
    instead = _("This card is seat {seat}'s, face up.") if is_up else _("This card is seat {seat}'s, face down.")
    instead = instead.format(seat=step.seat)
    if made.verb not in (Verb.DEAL_UP, Verb.DEAL_DOWN) or made.seat in (None, step.seat):
        return instead
    if any(player.folded for player in hand.players if player.seat == made.seat):
        return " ".join([_("Seat {seat} has folded.").format(seat=made.seat), instead])
    if hand.player(step.seat or 0).all_in:
        return " ".join([_("An all-in is dealt too."), instead])
    return instead
