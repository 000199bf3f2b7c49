from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.classroom import conducting
from tutor.classroom.forms import RoomForm, StartForm
from tutor.classroom.homework import assign_missed_rules
from tutor.classroom.models import LiveClass
from tutor.classroom.report import report_on
from tutor.classroom.views.phone import present_frame
from tutor.school.access import own_class
from tutor.ui.forms import whole_number
from tutor.ui.pages import address, is_fragment, page, qr_code
from tutor.ui.spreadsheets import spreadsheet

_LABELS = {
    "next": gettext_lazy("Next question"),
    "reveal": gettext_lazy("Reveal"),
    "reveal-now": gettext_lazy("Reveal without waiting"),
    "pause": gettext_lazy("Pause"),
    "resume": gettext_lazy("Resume"),
    "extend": gettext_lazy("15 seconds more"),
    "close": gettext_lazy("Close answers"),
    "again": gettext_lazy("Ask again"),
    "skip": gettext_lazy("Skip"),
    "another": gettext_lazy("Another like it"),
    "end": gettext_lazy("End the class"),
}


def _own_live(request: Request, live_id: int) -> LiveClass:
    return get_object_or_404(LiveClass.objects.defer("stored_plan"), school_class__instructors=request.user, pk=live_id)


@instructors_only
def live_classes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = StartForm(school_class, request.user, request.POST or None, request.GET.get("what", ""))
    if form.is_valid():
        return redirect("console", conducting.start_live(school_class, **form.cleaned_data).pk)
    earlier = school_class.live_classes.defer("stored_plan").order_by("-pk")
    context = {
        "class": school_class,
        "form": form,
        "earlier": earlier,
    }
    return page(request, "classroom/start.html", context)


@instructors_only
def console(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    if request.method == "POST":
        _act(request, live)
        if not is_fragment(request):
            return redirect(request.path)
        live = _own_live(request, live_id)
    buttons = conducting.buttons(live, live.current_round(), timezone.now())
    context = {
        "live": live,
        "unfinished": "next" in buttons or "skip" in buttons,
        "buttons": [(name, _LABELS[name]) for name in buttons],
        "settings": RoomForm(initial={name: getattr(live, name) for name in RoomForm.base_fields}),
    }
    if is_fragment(request):
        return page(request, "classroom/controls.html", context)
    return page(request, "classroom/console.html", context | {"html": present_frame(live).html})


def _act(request: Request, live: LiveClass) -> None:
    if "press" in request.POST:
        conducting.press(live.pk, request.POST["press"], request.POST.get("step", ""))
    elif person := whole_number(request.POST.get("remove") or request.POST.get("let_in", ""), 17):
        conducting.set_removed(live, person, removed="remove" in request.POST)
    elif "settings" in request.POST and (room := RoomForm(request.POST)).is_valid():
        conducting.change_room(live, **room.cleaned_data)


@instructors_only
def projector(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    context = {
        "qr": qr_code(address(request, reverse("phone", args=[live.token]))),
        "join_address": address(request, reverse("join")),
    }
    return page(request, "classroom/projector.html", {"live": live, "html": present_frame(live).html, **context})


@instructors_only
def state(request: Request, live_id: int) -> HttpResponse:
    """The console and the projector ask every second, which is also what ends a wait for extra time."""
    live = _own_live(request, live_id)
    round = live.current_round()
    waiting = bool(round and round.reveal_wanted and not round.ended_at)
    if waiting:
        conducting.reveal_if_ready(live.pk)
    counts = {
        "present": live.participants.filter(removed=False).count(),
        "answered": round.votes.filter(participant__removed=False).count() if round else 0,
    }
    tally = _("Answered: {answered} of {present}") if round else _("Joined: {present}")
    note = _("The reveal is waiting for extra time.") if waiting else ""
    fields = {"tally": f"{tally.format(**counts)} {note}".strip()}
    if request.GET.get("version") == str(live.version):
        return JsonResponse(fields)
    return HttpResponse(present_frame(live).message(**fields), content_type="application/json")


@instructors_only
def participants(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    return page(
        request,
        "classroom/participants.html",
        {"live": live, "participants": live.participants.select_related("user").order_by("removed", "pk")},
    )


@instructors_only
def report(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    return page(request, "classroom/report.html", {"live": live, "class": live.school_class, "report": report_on(live)})


@instructors_only
def export(request: Request, live_id: int, kind: str) -> HttpResponseBase:
    live = _own_live(request, live_id)
    return spreadsheet(live.title, kind, list(report_on(live).rows()))


@instructors_only
@require_POST
def homework(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    if rules := report_on(live).missed_rules:
        assign_missed_rules(live, rules)
        messages.success(request, _("The missed rules are assigned, and due in a week."))
    return redirect("assignments", live.school_class_id)
