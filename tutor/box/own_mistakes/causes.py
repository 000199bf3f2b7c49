"""Which wrong gestures happen as they would at a real table, instead of being put right at once."""

from dataclasses import replace
from random import Random

from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.play import BURN, Beat, PlayedHand, Position
from tutor.box.verdicts import GestureVerdict, JudgedAct, verdict_on
from tutor.drills.acts.drill import needless_act_question
from tutor.drills.acts.gestures import DEALS, Gesture, Verb
from tutor.drills.acts.moment import LET_BE
from tutor.drills.incidents.incident import Incident
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL, OWN_MISTAKES
from tutor.stud.cards import DECK, Card, read_cards
from tutor.stud.duties import stub_is_short
from tutor.stud.games import Street
from tutor.stud.irregularities import Mishap, Remedy
from tutor.stud.routine import Duty, Step
from tutor.stud.rules import Rule


def left_on_the_table(here: Position, gesture: Gesture, judged: JudgedAct | None) -> JudgedAct | None:
    """The act as it was judged, unless it is a mistake that stays. That is still one error, and no more."""
    is_in_the_first_deal = here.moment.has_incident(*IN_THE_FIRST_DEAL) and here.moment.is_incident_open(here.done)
    if (judged and judged.is_right) or here.shows_a_player_error or here.awaits_a_ruling or is_in_the_first_deal:
        return judged
    if gesture.verb in DEALS and here.hand.turn:
        return _early_card(here, gesture, judged) or judged
    if is_a_burn_already_made(here, gesture):
        return None
    if judged and judged.step == BURN:
        return _missed_burn(judged) or judged
    if judged and judged.step.duty in (Duty.CALL_THE_LEAD, Duty.PASS_THE_ACTION):
        return _wrong_bring_in(judged) or judged
    return judged


def is_a_burn_already_made(here: Position, gesture: Gesture) -> bool:
    """Not to burn again is a part of an early card's remedy, so reaching for the deck is no second error."""
    return gesture.verb is Verb.BURN and here.has_burned_early and BURN in here.done


def _early_card(here: Position, gesture: Gesture, judged: JudgedAct | None) -> JudgedAct | None:
    """One is burned, and the next is dealt. The players stop a second one on the same street."""
    hand = here.hand
    is_the_second = any(one.is_an_early_card and one.street == hand.street for one in here.mistakes)
    if hand.street == Street.SEVENTH or is_the_second or verdict_on(here, gesture) is not GestureVerdict.WRONG:
        return None
    face_down = gesture.verb is Verb.DEAL_DOWN
    card = "" if face_down else _next_card(here)
    seat = next((player for player in hand.live if player.seat == gesture.seat), hand.live[0]).seat
    incident = Incident(Mishap.PREMATURE_UPCARD, seat, other=hand.turn, cards=card, face_down=face_down)
    # Whatever call was due is still due afterwards, so the error is not in that.
    question = needless_act_question(here.moment, here.done, Rule.BET_ROUND_ENDS, tests_watchfulness=False)
    # After an early burn that has been held against the dealer, this is the rest of the same mistake.
    act = JudgedAct(here, LET_BE, question, gesture, is_right=False, is_graded=judged is not None)
    return _leaving(act, incident, here)


def _missed_burn(judged: JudgedAct) -> JudgedAct | None:
    here = judged.at
    *_earlier, last = (cue for cue in here.moment.cues if isinstance(cue, Step) and cue.duty is Duty.DEAL)
    if not here.meant_for([last], [judged.gesture.verb]):
        return None
    dealt = replace(here, done=here.moment.before(last)).do(last).after
    seat = here.hand.live[0].seat
    if dealt.hand.street == Street.SEVENTH:
        return _leaving(judged, Incident(Mishap.NO_BURN_LAST_CARD_SEEN, seat), dealt)
    # Where the cards stand, they are the legal hand's. Otherwise the first seat has the card that is to be burned.
    incident = Incident(Mishap.NO_BURN, seat)
    if OwnMistake.of(incident, here.at, dealt.hand).ruling is Remedy.MOVE_CARDS:
        incident = incident._replace(cards=_next_card(here))
    return _leaving(judged, incident, dealt)


def _wrong_bring_in(judged: JudgedAct) -> JudgedAct | None:
    here, hand, gesture = judged.at, judged.at.hand, judged.gesture
    could_post = [player.seat for player in hand.players if player.can_bet and player.seat != hand.turn]
    is_asked_for = gesture.verb in (Verb.LOW, Verb.HIGH, Verb.ACTION) and gesture.seat in could_post
    if hand.street != Street.THIRD or not is_asked_for:
        return None
    return _leaving(judged, Incident(Mishap.WRONG_BRING_IN, gesture.seat or 0, other=hand.turn), here)


def _leaving(judged: JudgedAct, incident: Incident, table: Position) -> JudgedAct | None:
    """None where the hand could not go on as it was played."""
    mistake = OwnMistake.of(incident, judged.at.at, table.hand)
    after = replace(table, mistakes=(*table.mistakes, mistake), spare=())
    if mistake.ruling not in OWN_MISTAKES[mistake.mishap] or not _deck_bears(after, mistake):
        return None
    return judged._replace(beats=[Beat(judged.at, judged.step, after)])


def _deck_bears(position: Position, latest: OwnMistake) -> bool:
    """Whether the rest of the hand can be dealt as it was played, down to the bottom card, which never is."""
    played_hand, whole = position.played_hand, position.played_hand.hand
    if latest.mishap is Mishap.WRONG_BRING_IN:
        return True
    if not _strangers(played_hand, position.mistakes[:-1]):
        return False
    if any(stub_is_short(moment.hand) for moment in played_hand.moments.values()):
        # How a short stub is dealt depends on its exact count, and on its burns.
        return latest.cards_lost(whole) == 0 and not (latest.is_an_early_card and latest.street == Street.SIXTH)
    boxed = sum(incident.kind is Mishap.BOXED_CARD for incident in played_hand.incidents.values())
    burns = whole.street - Street.THIRD
    lost = sum(mistake.cards_lost(whole) for mistake in position.mistakes)
    return len(whole.seen_cards) + burns + boxed + lost < len(DECK)


def _next_card(here: Position) -> str:
    """It tells nothing of the cards to come or in the hole, beyond what a real card would: that it is not one."""
    strangers = _strangers(here.played_hand, here.mistakes)
    chance = Random(f"{here.at} {here.played_hand.hand.seen_cards}")
    return str(chance.choice(strangers)) if strangers else ""


def _strangers(played_hand: PlayedHand, mistakes: tuple[OwnMistake, ...]) -> list[Card]:
    """The cards that nobody is dealt, and that no other incident shows."""
    incidents = [*played_hand.incidents.values(), *(mistake.incident for mistake in mistakes)]
    taken = {*played_hand.hand.seen_cards, *(card for incident in incidents for card in read_cards(incident.cards))}
    return [card for card in DECK if card not in taken]
