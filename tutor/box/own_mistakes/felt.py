"""The table with the dealer's own mistakes on it, and with what their rulings have left there."""

from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.play import BURN, Position
from tutor.drills.acts.felt import felt_after
from tutor.drills.drill import View
from tutor.drills.incidents.overlay import Overlay
from tutor.drills.incidents.pictures import overlay_of
from tutor.stud.irregularities import Remedy


def felt_at(position: Position) -> View:
    view = felt_after(position.moment, position.done)
    for mistake in position.mistakes:
        if mistake.answer is None:
            view = _with(view, overlay_of(position.moment.situation, mistake.incident))
            continue
        view = view._replace(extra_burns=view.extra_burns + _extra_burns(position, mistake))
        if waits_to_be_set_aside(position, mistake):
            [card] = overlay_of(position.moment.situation, mistake.incident).changes
            view = _with(view, Overlay([card._replace(burns=0)]))
    return view


def waits_to_be_set_aside(position: Position, mistake: OwnMistake) -> bool:
    """An early card that lies askew at its seat until the betting is over and the dealer burns again."""
    is_still_that_street = position.hand.street == mistake.street and BURN not in position.done
    return mistake.ruling is Remedy.SET_ASIDE_THE_STREET and is_still_that_street


def cards_out_of_the_stub(position: Position) -> int:
    """How many fewer it holds than the legal hand would leave in it before its next burn."""
    whole = position.played_hand.hand
    return sum(
        # Its burn and the card itself are all that have gone yet.
        2 if waits_to_be_set_aside(position, one) else one.cards_lost(whole) + one.has_burned_for(position.hand)
        for one in position.mistakes
    )


def _extra_burns(position: Position, mistake: OwnMistake) -> int:
    if mistake.has_burned_for(position.hand):
        return int(BURN not in position.done)
    return {Remedy.SET_ASIDE_THE_STREET: 1, Remedy.CARDS_STAND: -1}.get(mistake.ruling, 0)


def _with(view: View, own: Overlay) -> View:
    """A player's incident may lie on the table at the same time."""
    other = view.overlay or Overlay()
    changes, missing = [*own.changes, *other.changes], {*own.missing, *other.missing}
    return view._replace(overlay=other._replace(changes=changes, missing=missing, burns=own.burns + other.burns))
