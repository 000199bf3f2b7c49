"""The list of real hands, and adding to it and taking from it."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only, known_user
from tutor.accounts.once import sent_once
from tutor.drills.words.games import game_choices
from tutor.jobs.queues import long_work
from tutor.library.hand_list import ids_in_order
from tutor.library.hand_upload import TooManyHandsError, Upload, read_upload, store_upload
from tutor.library.hands_form import HandsForm
from tutor.library.models import RealHand
from tutor.stud.house import PRESETS
from tutor.ui.pages import page

_HANDS_A_PAGE, _FAULTS_SHOWN = 50, 10


def real_hands(request: HttpRequest) -> HttpResponse:
    user, stored = known_user(request), set(RealHand.objects.values_list("game", flat=True).distinct())
    game = request.GET.get("game", "") if request.GET.get("game") in stored else ""
    listed = RealHand.objects.filter(game=game) if game else RealHand.objects.all()
    ids = Paginator(ids_in_order(listed), _HANDS_A_PAGE).get_page(request.GET.get("page"))
    hands = RealHand.objects.filter(pk__in=list(ids)).defer("phh")
    by_id = hands.in_bulk()
    context = {
        "page": ids,
        "hands": [by_id[pk] for pk in ids if pk in by_id],
        "games": [(code, name) for code, name in game_choices() if code in stored],
        "game": game,
        "removable": set(hands.removable_by(user).values_list("pk", flat=True)) if user else set(),
    }
    return page(request, "library/real_hands.html", context)


@long_work(only="POST")
@instructors_only
@sent_once
def upload_hands(request: Request) -> HttpResponse:
    form, upload = HandsForm(*((request.POST, request.FILES) if request.method == "POST" else ())), Upload()
    if form.is_valid():
        try:
            upload = read_upload(form.cleaned_data["uploads"], PRESETS[form.cleaned_data["rules"]])
        except TooManyHandsError as error:
            form.add_error("uploads", str(error))
        if upload.hands and (form.cleaned_data["skips_faults"] or not upload.faults):
            _report(request, upload, store_upload(upload, request.user))
            return redirect("real-hands")
    context = {"form": form, "upload": upload, "faults": _first_faults(upload)}
    return page(request, "library/upload_hands.html", context)


@instructors_only
@require_POST
def remove_hands(request: Request, hand_id: int) -> HttpResponse:
    """One hand, or every one of its event that is theirs to remove. Answers that were given about them stay."""
    theirs = RealHand.objects.removable_by(request.user)
    hand = get_object_or_404(theirs, pk=hand_id)
    unwanted = theirs.filter(event=hand.event) if "event" in request.POST else theirs.filter(pk=hand.pk)
    count, _by_model = unwanted.delete()
    messages.success(request, _("Hands removed: {count}.").format(count=count))
    return redirect("real-hands")


def _report(request: Request, upload: Upload, new: int) -> None:
    text = _("Hands added: {new}. Already here: {known}.")
    messages.success(request, text.format(new=new, known=len(upload.hands) - new))
    if upload.faults:
        text = _("Left out: {count}. The first was {fault}")
        messages.warning(request, text.format(count=len(upload.faults), fault=upload.faults[0]))


def _first_faults(upload: Upload) -> list[str]:
    unlisted = len(upload.faults) - _FAULTS_SHOWN
    return upload.faults[:_FAULTS_SHOWN] + ([_("And {count} more.").format(count=unlisted)] if unlisted > 0 else [])
