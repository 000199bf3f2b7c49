"""Saving a whole hand that has been dealt as questions."""

from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request, signed_in
from tutor.ui.pages import as_download


@signed_in
def phh(request: Request, sitting_id: int) -> HttpResponseBase:
    sitting = get_object_or_404(request.user.sittings, pk=sitting_id)
    if not (sitting.finished_at and sitting.whole_hand):
        raise Http404
    response = HttpResponse(sitting.whole_hand.phh, content_type="application/toml; charset=utf-8")
    return as_download(response, f"hand-{sitting.pk}.phh")
