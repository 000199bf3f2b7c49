"""What is seen and heard as a dealer's own mistake happens, and as it is put right."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.box import player_lines as lines
from tutor.box.models import Shift
from tutor.box.own_mistakes.felt import felt_at, waits_to_be_set_aside
from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.play import Beat, Position
from tutor.box.verdicts import JudgedAct
from tutor.box.voices import Voice
from tutor.drills.acts.explanations import explain_duty, what_went_wrong
from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.moment import REMEDY
from tutor.stud.irregularities import Remedy, why_the_floor
from tutor.ui.pieces import DealtCard
from tutor.ui.scene import scene_of

# Short enough for a phone's caption. The review has each ruling in full.
_FLOORS_WORDS = {
    Remedy.PUT_BRING_IN_RIGHT: gettext_lazy("Floor: “Chips back. Seat {seat} brings in.”"),
    Remedy.SET_ASIDE_THE_STREET: gettext_lazy("Floor: “It won't play. Burn again later.”"),
    Remedy.RESHUFFLE_NO_BURN: gettext_lazy("Floor: “Back in the stub. No new burn.”"),
    Remedy.MOVE_CARDS: gettext_lazy("Floor: “Move the cards back one seat.”"),
    Remedy.CARDS_STAND: gettext_lazy("Floor: “The cards stand.”"),
}


class Shot(NamedTuple):
    """One frame. Cards come from the deck and go to the muck, unless it names another spot for them."""

    position: Position
    voice: Voice
    note: str = ""  # the caption, where that is not what is said
    origins: Mapping[str, str] = MappingProxyType({})
    targets: Mapping[str, str] = MappingProxyType({})


def shots_of(judged: JudgedAct, shift: Shift) -> list[Shot]:
    """Empty for an act that neither makes such a mistake nor answers for one."""
    if mistake := judged.at.open_mistake:
        return list(_remedy(judged, mistake, shift))
    if mistake := judged.position.open_mistake:
        # There is time to see it land, before the remedies cover the foot of the table.
        objected = protest(judged.position, mistake, shift)
        return [objected._replace(voice=Voice("nobody", "")), objected]
    return []


def protest(position: Position, mistake: OwnMistake, shift: Shift) -> Shot:
    """It says what has gone wrong, and leaves the remedy to the dealer."""
    with shift.in_the_calls_language():
        voice = _objector(position, mistake, [lines.OWN_MISTAKES[mistake.mishap]])
    return Shot(position, voice, note=what_went_wrong(mistake.in_place_of(position.moment)))


def setting_aside(beat: Beat) -> str:
    """What goes with the burn that follows an early card, in a house that sets the whole street aside."""
    for mistake in beat.before.mistakes:
        is_gone = not waits_to_be_set_aside(beat.after, mistake)
        if is_gone and waits_to_be_set_aside(beat.before, mistake):
            count = mistake.others_set_aside(beat.before.played_hand.hand)
            return _("Set aside: that card, and {count} more.").format(count=count)
    return ""


def _remedy(judged: JudgedAct, mistake: OwnMistake, shift: Shift) -> Iterator[Shot]:
    here, hand = judged.at, judged.at.hand
    wordings = lines.WAITING if judged.gesture.verb is Verb.NOTHING else [lines.WRONG_REMEDY]
    with shift.in_the_calls_language():
        voices = [] if judged.is_right else [_objector(here, mistake, wordings)]
        voices.append(Voice("dealer", explain_duty(mistake.in_place_of(here.moment), REMEDY).says))
        if why_the_floor(mistake.mishap, hand.setup.house):
            voices.append(Voice("nobody", _FLOORS_WORDS[mistake.ruling].format(seat=hand.turn)))
    yield from (Shot(here, voice) for voice in voices[:-1])
    early_card = DealtCard((mistake.incident.seat, hand.street)).id
    yield Shot(
        judged.position,
        voices[-1],
        origins=_moved_from(judged.position) if mistake.ruling is Remedy.MOVE_CARDS else {},
        targets={early_card: "deck"} if mistake.ruling is Remedy.RESHUFFLE_NO_BURN else {},
    )


def _objector(position: Position, mistake: OwnMistake, wordings: lines.Wordings) -> Voice:
    """The player who had yet to act when a card came early, and otherwise the next one round the table."""
    live = [player.seat for player in position.hand.live]
    seat = next((seat for seat in live if seat > mistake.incident.seat), live[0])
    if mistake.is_an_early_card:
        seat = mistake.incident.other or seat
    return Voice("objector", lines.one_of(wordings, position.hand, seat), seat)


def _moved_from(position: Position) -> dict[str, str]:
    """Each card goes back one seat, and the first to the burns. The last seat's comes from the deck."""
    hand = position.hand
    seats = [player.seat for player in hand.live]
    spots = [*(f"board-{seat}" for seat in seats), "deck"]
    origins = {DealtCard((seat, hand.street - 1)).id: spot for seat, spot in zip(seats, spots[1:], strict=True)}
    burn = scene_of(position.moment.situation, felt_at(position)).dealer.burns[-1]
    return origins | {burn.id: spots[0]}
