"""A dealer's own mistakes afterwards: in the review, and in the hand's PHH."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.box.models import DealtHand
from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.play import PlayedHand, Position
from tutor.drills.acts.explanations import what_went_wrong
from tutor.drills.acts.gestures import Verb
from tutor.drills.words.gestures import gesture_text
from tutor.drills.words.mishaps import REMEDIES
from tutor.sittings.models import Attempt
from tutor.stud.irregularities import Mishap, why_the_floor
from tutor.stud.routine import Duty

# The duties in which each is an error.
_MADE_IN = {
    Mishap.PREMATURE_UPCARD: (Duty.LET_BE,),
    Mishap.WRONG_BRING_IN: (Duty.CALL_THE_LEAD, Duty.PASS_THE_ACTION),
    Mishap.NO_BURN: (Duty.BURN,),
    Mishap.NO_BURN_LAST_CARD_SEEN: (Duty.BURN,),
}


class RemedyNote(NamedTuple):
    is_right: bool
    verdict: str
    ruling: str


def remedy_note(dealt: DealtHand, error: Attempt) -> RemedyNote | None:
    """How the dealer took their second chance. None for an error that gave them none."""
    question = error.question
    for mistake in map(OwnMistake.read, dealt.mistakes):
        is_made_here = mistake.made_at == question.moment
        if is_made_here and question.content["detail"]["duty"] in _MADE_IN[mistake.mishap] and mistake.answer:
            moment = dealt.played_hand.moments[mistake.at]
            is_right = mistake.answer in mistake.key(moment).gestures
            if is_right:
                given = _("Your remedy was right.")
            elif mistake.answer.verb is Verb.NOTHING:
                given = _("You gave no remedy, which is no second error.")
            else:
                given = _("Your remedy was wrong, which is no second error: {remedy}")
                given = given.format(remedy=gesture_text(moment.situation, mistake.answer))
            return RemedyNote(is_right, given, _ruling(dealt.played_hand, mistake))
    return None


def stories_of(position: Position) -> list[tuple[int, str]]:
    """All that went wrong in the hand, the players' errors too, each with the number of actions before it."""
    played_hand = position.played_hand
    # A card that was to turn up after the burn never did, if the burn was missed.
    skipped = {mistake.made_at for mistake in position.mistakes if mistake.made_at != mistake.at}
    stories = [(at, what_went_wrong(moment)) for at, moment in played_hand.moments.items() if at not in skipped]
    stories += [(mistake.at, _story(played_hand, mistake)) for mistake in position.mistakes]
    return sorted(((at, story) for at, story in stories if story), key=lambda one: one[0])


def _story(played_hand: PlayedHand, mistake: OwnMistake) -> str:
    incident = mistake.incident
    sentences = [what_went_wrong(mistake.in_place_of(played_hand.moments[mistake.at]))]
    if incident.cards:
        sentences.append(_("Seat {seat} was shown {card}.").format(seat=incident.seat, card=incident.cards))
    return " ".join([*sentences, _ruling(played_hand, mistake)])


def _ruling(played_hand: PlayedHand, mistake: OwnMistake) -> str:
    is_the_floors = why_the_floor(mistake.mishap, played_hand.hand.setup.house)
    text = _("It was for the floor, who ruled: {ruling}") if is_the_floors else _("The ruling: {ruling}")
    return text.format(ruling=REMEDIES[mistake.ruling])
