"""A shift is its trainee's alone. An instructor sees its acts on the class's pages."""

from typing import TypeVar

from django.db.models import Model
from django.http import Http404
from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request
from tutor.box.figures import acts_of
from tutor.box.models import DealtHand, Shift
from tutor.sittings.finish import close_if_overdue, restart_clock
from tutor.sittings.models import Attempt, Sitting, StoredHand

Row = TypeVar("Row", bound=Model)


def latest_hand(request: Request, shift_id: int) -> DealtHand:
    dealt = _row(DealtHand, "shift_id = %s ORDER BY number DESC", shift_id)
    dealt.hand = _row(StoredHand, "id = %s", dealt.hand_id)
    dealt.shift = _row(Shift, "sitting_id = %s", shift_id)
    dealt.shift.sitting = _row(Sitting, "id = %s AND user_id = %s", shift_id, request.user.pk)
    restart_clock(dealt.shift.sitting)
    close_if_overdue(dealt.shift.sitting, request.arrived_at)
    return dealt


def reviewable_shift(request: Request, shift_id: int) -> Shift:
    shift = latest_hand(request, shift_id).shift
    if not shift.sitting.shows_keys:
        raise Http404
    return shift


def ended_act(shift: Shift, number: int) -> tuple[DealtHand, Attempt]:
    """An act's review shows cards that its hand, until it is over, may still be hiding."""
    attempt = get_object_or_404(acts_of([shift]), number=number)
    hands = shift.hands.all() if shift.sitting.finished_at else shift.hands.filter(is_over=True)
    return get_object_or_404(hands, hand=attempt.question.hand_id), attempt


def _row(model: type[Row], condition: str, *values: int) -> Row:
    """Every message needs four rows, and having the ORM compose their join would take a tenth of its time."""
    sql = f"SELECT * FROM {model._meta.db_table} WHERE {condition} LIMIT 1"
    for row in model._default_manager.raw(sql, values):
        return row
    raise Http404
