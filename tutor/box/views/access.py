"""A shift is its trainee's alone. An instructor sees its acts on the class's pages."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request
from tutor.box.figures import acts_of
from tutor.box.models import DealtHand, Shift
from tutor.sittings.finish import close_if_overdue, restart_clock
from tutor.sittings.models import Attempt


def latest_hand(request: Request, shift_id: int) -> DealtHand:
    hands = DealtHand.objects.filter(shift=shift_id, shift__sitting__user=request.user.pk)
    dealt = hands.select_related("hand", "shift__sitting").last()
    if dealt is None:
        raise Http404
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
