"""What makes the drills' table a card room: people in the seats and, at full speed, no print that a real one lacks."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from tutor.box.models import Shift
from tutor.ui.pieces import PotPiece, Pots, Words
from tutor.ui.regulars import Regular, regulars_by_seat
from tutor.ui.scene import Scene, Seat


def regulars_of(shift: Shift) -> dict[int, Regular]:
    """By seat. A hand that is dealt again has the people that it had the first time."""
    while shift.repeat_of:
        shift = shift.repeat_of
    return regulars_by_seat(shift.pk)


def with_regulars(scene: Scene, regulars: Mapping[int, Regular]) -> Scene:
    return replace(scene, seats=[replace(seat, regular=regulars[seat.number]) for seat in scene.seats])


def without_labels(scene: Scene) -> Scene:
    """The dealer must remember who has checked, and who plays for which pot."""
    pots = scene.pots and Pots(tuple(PotPiece(pot.chips) for pot in scene.pots.each))
    return replace(scene, seats=[_unlabelled(seat) for seat in scene.seats], pots=pots, has_labels=False)


def _unlabelled(seat: Seat) -> Seat:
    """A screen reader is still told of the empty place that a sighted dealer sees."""
    left_by = seat.left_by and Words(seat.left_by.id, _("No cards"), "unseen")
    return replace(seat, left_by=left_by, says=seat.says if seat.says and seat.says.kind == "now" else None)
