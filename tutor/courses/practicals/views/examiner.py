"""The examiner's phone."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.courses.access import own_result, own_test
from tutor.courses.errors import RefusedError
from tutor.courses.marks import class_marks
from tutor.courses.practicals import tries
from tutor.courses.practicals.forms import SheetForm
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.practicals.script import ScriptedHand
from tutor.school.access import own_trainee
from tutor.school.names import distinct_names, tell_apart
from tutor.ui.pages import is_fragment, notice, page

_FINISH = "finish"


@instructors_only
def trainees(request: Request, class_id: int, test_id: int) -> HttpResponse:
    test = own_test(request, class_id, test_id)
    everyone = class_marks(test.school_class, only=[test]).trainees
    names = tell_apart(one.enrolment for one in everyone)
    lines = [(one.enrolment.user, names[one.enrolment.user_id], mark) for one in everyone if (mark := one.marks[0])]
    lines = [(user, name, mark) for user, name, mark in lines if user.is_active or mark.best]
    context = {
        "class": test.school_class,
        "test": test,
        # Whoever is at the table comes first, and then those who are still to be examined.
        "lines": sorted(lines, key=lambda line: (line[2].unfinished is None, line[2].best is not None)),
    }
    return page(request, "courses/practicals/trainees.html", context)


@instructors_only
@require_POST
def begin(request: Request, class_id: int, test_id: int, user_id: int) -> HttpResponse:
    test, trainee = own_test(request, class_id, test_id), own_trainee(request, class_id, user_id).user
    try:
        result = tries.begin_try(test, trainee, request.user)
    except RefusedError as error:
        messages.error(request, str(error))
        return redirect(test.address)
    return redirect("practical-sheet", class_id, result.pk)


@instructors_only
def sheet(request: Request, class_id: int, result_id: int) -> HttpResponse:
    result = own_result(request, class_id, result_id)
    if request.method == "POST":
        # Taps may wait on a phone for weeks, and after a restore their try's id may be another's.
        began = str(int(result.started_at.timestamp()))
        if request.POST.get("began", began) != began:
            raise Http404
        return _take(request, result)
    if result.finished_at:
        return redirect(result.address)
    return _sheet_page(request, SheetForm(result))


def _take(request: Request, result: PracticalResult) -> HttpResponse:
    """The page's script is told what is stored now. Without a script, the whole form is sent at the end."""
    form, refusal = SheetForm(result, request.POST), ""
    try:
        # Taps arrive together after an outage, and one bad note must not cost the others.
        is_valid = form.is_valid()
        result = tries.take_taps(result, form.taps)
        if not is_valid:
            raise RefusedError(form.first_error)
        if _FINISH in request.POST:
            result = tries.finish_try(result, request.user, form.tapped_at(_FINISH))
    except RefusedError as error:
        refusal = str(error)
    except tries.FinishedError:
        text = _("Your latest taps came too late and are not saved. Reload to see the result, and correct it there.")
        return notice(request, _("This try has been finished"), text, 409)
    if is_fragment(request):
        onward = result.address if result.finished_at else None
        return JsonResponse({"entries": result.entries, "refusal": refusal, "onward": onward})
    return redirect(result.address) if result.finished_at else _sheet_page(request, form, refusal)


def _sheet_page(request: Request, form: SheetForm, refusal: str = "") -> HttpResponse:
    result = form.result
    context: dict[str, Any] = {
        "class": result.assignment.school_class,
        "result": result,
        "name": distinct_names(result.assignment.school_class)[result.user_id],
        "form": form,
        "refusal": refusal,
    }
    if result.script:
        script = ScriptedHand.read(result.script)
        context |= {"steps": script.steps, "faulted_acts": form.sheet.faulted_acts, **script.setting_up}
    return page(request, "courses/practicals/sheet.html", context)


@instructors_only
@require_POST
@sent_once
def discard(request: Request, class_id: int, result_id: int) -> HttpResponse:
    result = own_result(request, class_id, result_id)
    try:
        tries.drop_try(result)
    except RefusedError as error:
        messages.error(request, str(error))
    return redirect(result.assignment.address)
