"""The instructor's pages of a live class."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.classroom import controls, rooms
from tutor.classroom.forms import QuestionsForm, RoomForm, StartForm
from tutor.classroom.homework import assign_missed_rules
from tutor.classroom.models import LiveClass
from tutor.classroom.report import report_on
from tutor.classroom.views.phone import present_frame
from tutor.courses.forms import ARCHIVED
from tutor.jobs.queues import long_work
from tutor.library.house_mismatches import mismatches
from tutor.school.access import own_class
from tutor.school.names import distinct_names, listed_order
from tutor.ui.forms import whole_number
from tutor.ui.pages import is_fragment, page, qr_code
from tutor.ui.public_address import address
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
    """Like the class's other pages, these are in its time zone."""
    theirs = LiveClass.objects.filter(school_class__instructors=request.user).select_related("school_class")
    live = get_object_or_404(theirs, pk=live_id)
    timezone.activate(live.school_class.zone)
    return live


@instructors_only
@sent_once
def live_classes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = StartForm(school_class, request.user, request.POST or None, request.GET.get("what", ""))
    if form.is_valid():
        _warn_about(request, form)
        return redirect("console", rooms.start_live(school_class, **form.cleaned_data).pk)
    context = {
        "class": school_class,
        "form": form,
        "running": school_class.live_classes.running(),
        "earlier": school_class.live_classes.order_by("-pk"),
    }
    return page(request, "classroom/start.html", context)


@instructors_only
def console(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    if "settings" in request.POST:
        return _change_settings(request, live)
    if request.method == "POST":
        _act(request, live)
        if not is_fragment(request):
            return redirect(request.path)
        live.refresh_from_db()
    if is_fragment(request):
        return page(request, "classroom/controls.html", _controls(live))
    return _console_page(request, live)


@instructors_only
@require_POST
@sent_once
def more_questions(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    form = QuestionsForm(live.school_class, request.user, request.POST)
    if not form.is_valid():
        return _console_page(request, live, questions=form)
    _warn_about(request, form)
    rooms.ask_next(live.pk, **form.cleaned_data)
    return redirect("console", live.pk)


def _act(request: Request, live: LiveClass) -> None:
    if "press" in request.POST:
        controls.press(live.pk, request.POST["press"], request.POST.get("step", ""))
    elif person := whole_number(request.POST.get("remove") or request.POST.get("let_in", ""), 17):
        rooms.set_removed(live.pk, person, removed="remove" in request.POST)


def _change_settings(request: Request, live: LiveClass) -> HttpResponse:
    """The reply shows the settings as they now are, which another console may have changed too."""
    sent = RoomForm(live, request.POST)
    rooms.change_room(live, **sent.changes())
    live.refresh_from_db()
    refusals = [f"{sent[name].label}: {errors[0]}" for name, errors in sent.errors.items()]
    if is_fragment(request):
        return page(
            request, "classroom/settings.html", {"live": live, "settings": RoomForm(live), "refusals": refusals}
        )
    for refusal in refusals:
        messages.error(request, refusal)
    return redirect(request.path)


def _controls(live: LiveClass) -> dict[str, Any]:
    buttons = controls.buttons(live, live.current_round(), timezone.now())
    # Ending with questions left takes a second tap.
    ends_early = "next" in buttons or "skip" in buttons
    plain = [(name, _LABELS[name]) for name in buttons if not (ends_early and name == "end")]
    return {"live": live, "buttons": plain, "ends_early": ends_early}


def _console_page(request: Request, live: LiveClass, questions: QuestionsForm | None = None) -> HttpResponse:
    context = {
        "html": present_frame(live).html,
        "settings": RoomForm(live),
        "questions": questions or QuestionsForm(live.school_class, request.user),
    }
    return page(request, "classroom/console.html", _controls(live) | context)


def _warn_about(request: Request, form: QuestionsForm) -> None:
    if form.withheld:
        text = _("Questions left out, since an exam that can still be sat asks them: {count}.")
        messages.warning(request, text.format(count=form.withheld))
    for mismatch in mismatches(form.items, form.school_class.syllabus.house):
        text = _("“{title}” was saved under other house rules than this class has. You can re-key it in its set.")
        messages.warning(request, text.format(title=mismatch.item.title))


@instructors_only
def projector(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    context = {
        "live": live,
        "html": present_frame(live).html,
        "qr": qr_code(address(request, reverse("phone", args=[live.token]))),
        "join_address": address(request, reverse("join")),
    }
    return page(request, "classroom/projector.html", context)


@instructors_only
def state(request: Request, live_id: int) -> HttpResponse:
    """The console and the projector ask every second, which is also what ends a wait for extra time."""
    live = _own_live(request, live_id)
    round = live.current_round()
    waiting = bool(round and round.reveal_wanted and not round.ended_at)
    if waiting:
        controls.reveal_if_ready(live.pk)
    counts = {
        "present": live.participants.filter(removed=False).count(),
        "answered": round.votes().count() if round else 0,
    }
    tally = _("Answered: {answered} of {present}") if round else _("Joined: {present}")
    note = _("The reveal is waiting for extra time.") if waiting else ""
    fields = {"tally": f"{tally.format(**counts)} {note}".strip(), "title": live.title}
    if request.GET.get("version") == str(live.version):
        return JsonResponse(fields)
    return HttpResponse(present_frame(live).message(**fields), content_type="application/json")


@instructors_only
def participants(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    names = distinct_names(live.school_class)
    present = live.participants.order_by("removed", "is_guest", listed_order("live__school_class"), "pk")
    context = {
        "live": live,
        "participants": [(one, one.name_among(names)) for one in present.select_related("user")],
        "out_of_class": set(live.school_class.removals.values_list("user", flat=True)),
    }
    return page(request, "classroom/participants.html", context)


@instructors_only
def report(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    return page(request, "classroom/report.html", {"live": live, "class": live.school_class, "report": report_on(live)})


@instructors_only
@long_work()
def export(request: Request, live_id: int, kind: str) -> HttpResponseBase:
    live = _own_live(request, live_id)
    return spreadsheet(live.title, kind, list(report_on(live).rows()))


@instructors_only
@require_POST
def homework(request: Request, live_id: int) -> HttpResponse:
    live = _own_live(request, live_id)
    rules = report_on(live).missed_rules
    if live.school_class.archived:
        messages.error(request, str(ARCHIVED))
    elif rules and assign_missed_rules(live.pk, rules):
        messages.success(request, _("The missed rules are assigned, and due in a week."))
    elif rules:
        messages.info(request, _("This live class has its homework already. Nothing was changed."))
    return redirect("assignments", live.school_class_id)
