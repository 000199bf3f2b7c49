"""A supervised exam's pages: the instructor's room, and what a trainee's device needs beside the questions."""

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only, signed_in
from tutor.accounts.codes import write_code
from tutor.accounts.once import sent_once
from tutor.courses.access import own_assignment
from tutor.courses.exams import actions
from tutor.courses.exams.devices import browser_of, remember_browser
from tutor.courses.exams.forms import CodeForm, SignalForm, StepInForm
from tutor.courses.exams.middleware import is_at
from tutor.courses.exams.presence import PresenceReport, hear
from tutor.courses.exams.room import candidates, places
from tutor.courses.models import Assignment, ExamDevice
from tutor.ui.pages import is_fragment, page


@instructors_only
@sent_once
def room(request: Request, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = own_assignment(request, class_id, assignment_id)
    if not assignment.is_supervised:
        raise Http404
    no_code = actions.why_no_code(assignment)
    if wanted := request.POST.get("exam_code"):
        (actions.give_code if wanted == "give" and not no_code else actions.withdraw_code)(assignment)
        return redirect(request.path)
    names = candidates(assignment)
    form = StepInForm(names, request.POST or None, request.GET.get("who", ""))
    if form.is_valid():
        _step_in(request, assignment, names, **form.cleaned_data)
        # One who has moved to another device is likely to need time next.
        who = form.cleaned_data["who"]
        return redirect(f"{request.path}?who={who}" if who else request.path)
    everyone = places(assignment, names, request.arrived_at)
    context: dict[str, object] = {
        "places": everyone,
        "not_begun": sum(place.sitting is None for place in everyone),
        "sitting_now": sum(place.is_sitting for place in everyone),
        "finished": sum(bool(place.sitting and not place.is_sitting) for place in everyone),
    }
    if is_fragment(request):
        return render(request, "courses/exams/places.html", context)
    exam_code = actions.current_code_of(assignment.pk)
    context |= {"class": assignment.school_class, "assignment": assignment, "form": form}
    context |= {"exam_code": exam_code, "code": write_code(exam_code.code) if exam_code else "", "no_code": no_code}
    return page(request, "courses/exams/room.html", context)


def _step_in(
    request: Request, assignment: Assignment, names: dict[int, str], do: str, who: int | None, minutes: int
) -> None:
    sitting = assignment.sittings.filter(user=who, finished_at=None).first() if who else None
    if do == "time" and not assignment.minutes:
        messages.error(request, _("This exam has no time limit."))
    elif do == "time" and (count := actions.add_time(assignment, [who] if who else names, minutes)):
        text = _("Minutes added for {name}: {minutes}.") if who else _("Minutes added: {minutes}. Trainees: {count}.")
        messages.success(request, text.format(name=names[who] if who else "", minutes=minutes, count=count))
    elif do == "time" or sitting is None or who is None:
        messages.error(request, _("Nothing was changed: that is only for someone who is sitting the exam now."))
    elif do == "move":
        actions.offer_move(sitting)
        text = _("Have {name} sign in on the other device, and type the code that shows beside their name.")
        messages.success(request, text.format(name=names[who]))
    else:
        actions.finish_early(sitting, request.user)
        messages.success(request, _("The exam of {name} is handed in.").format(name=names[who]))


@signed_in
def device(request: Request, sitting_id: int) -> HttpResponse:
    """For a device that does not have the exam."""
    found = _own_device(request, sitting_id)
    if _is_over(request, found) or is_at(found, request):
        return redirect("sitting", sitting_id)
    form = CodeForm(request.user, actions.codes_to_reseat(found), request.POST or None)
    if form.is_valid():
        actions.reseat(found, browser_of(request))
        return remember_browser(request, redirect("sitting", sitting_id))
    context = {"sitting": found.sitting, "form": form}
    return remember_browser(request, page(request, "courses/exams/device.html", context))


@signed_in
@require_POST
def signal(request: Request, sitting_id: int) -> HttpResponse:
    """Its reply carries the time that is left, which is how added time reaches an open page."""
    found, form = _own_device(request, sitting_id), SignalForm(request.POST)
    if not form.is_valid():
        return JsonResponse(form.errors, status=400)
    if _is_over(request, found) or not is_at(found, request):
        return JsonResponse({"isOn": False})
    hear(found.pk, PresenceReport(**form.cleaned_data), request.arrived_at)
    countdown = found.sitting.countdown
    return JsonResponse({"isOn": True, "left": countdown.milliseconds if countdown else None})


def _own_device(request: Request, sitting_id: int) -> ExamDevice:
    return get_object_or_404(
        ExamDevice.objects.select_related("sitting__assignment"), pk=sitting_id, sitting__user=request.user
    )


def _is_over(request: Request, found: ExamDevice) -> bool:
    return bool(found.sitting.finished_at) or found.sitting.is_overdue(request.arrived_at)
