"""A finished try, as its examiner and its trainee see it, and marks that are typed in or corrected."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only, signed_in
from tutor.accounts.once import sent_once
from tutor.courses.access import own_result, own_test
from tutor.courses.errors import RefusedError
from tutor.courses.marks import class_marks
from tutor.courses.models import Assignment
from tutor.courses.practicals import tries
from tutor.courses.practicals.forms import AnnulmentForm, MarkCorrectionForm, MarkForm, SheetCorrectionForm
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.practicals.script import ScriptedHand
from tutor.courses.practicals.sheet import NOTE, Verdict
from tutor.courses.standings import Standing
from tutor.school.access import own_trainee
from tutor.school.names import distinct_names
from tutor.ui.pages import page


@instructors_only
@sent_once
def enter_mark(request: Request, class_id: int, test_id: int, user_id: int) -> HttpResponse:
    test, trainee = own_test(request, class_id, test_id), own_trainee(request, class_id, user_id).user
    form, name = MarkForm(request.POST or None), distinct_names(test.school_class)[user_id]
    if form.is_valid():
        try:
            result = tries.enter_mark(test, trainee, request.user, **form.cleaned_data)
        except RefusedError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, f"{name}: {result.right}%, {result.verdict}")
            return redirect(test.address)
    context = {"class": test.school_class, "test": test, "name": name, "form": form, "mark": _mark_on(test, user_id)}
    return page(request, "courses/practicals/enter_mark.html", context)


@instructors_only
def report(request: Request, class_id: int, result_id: int) -> HttpResponse:
    result = own_result(request, class_id, result_id)
    if result.finished_at is None:
        return redirect("practical-sheet", class_id, result_id)
    context = _about(result) | {"mark": _mark_on(result.assignment, result.user_id), "shown": _shown(result)}
    return page(request, "courses/practicals/report.html", context)


@instructors_only
@sent_once
def correct(request: Request, class_id: int, result_id: int) -> HttpResponse:
    result = own_result(request, class_id, result_id)
    if result.finished_at is None:
        return redirect("practical-sheet", class_id, result_id)
    data = request.POST or None
    form: SheetCorrectionForm | MarkCorrectionForm
    if result.checklist:
        form = SheetCorrectionForm(result, data)
    else:
        form = MarkCorrectionForm(data, initial={"mark": result.right, "note": result.sheet.note})
    try:
        if "annul" in request.POST and (annulment := AnnulmentForm(data)).is_valid():
            tries.annul(result, request.user, annulment.cleaned_data["why"])
            messages.success(request, _("The result is removed. The log keeps what it was."))
            return redirect(result.assignment.address)
        if form.is_valid():
            typed = form.cleaned_data
            values = form.sent if isinstance(form, SheetCorrectionForm) else {NOTE: typed["note"]}
            tries.correct(result, request.user, typed["why"], values, typed.get("mark"))
            return redirect(result.address)
    except RefusedError as error:
        form.add_error(None, str(error))
    return page(request, "courses/practicals/correct.html", _about(result) | {"form": form})


@signed_in
def mine(request: Request, test_id: int) -> HttpResponse:
    test = get_object_or_404(Assignment.objects.practicals(), pk=test_id, school_class__enrolments__user=request.user)
    finished = test.practical_results.filter(user=request.user).exclude(finished_at=None).order_by("-pk")
    context = {"test": test, "mark": _mark_on(test, request.user.pk), "tries": [_shown(one) for one in finished]}
    return page(request, "courses/practicals/mine.html", context)


def _about(result: PracticalResult) -> dict[str, Any]:
    school_class = result.assignment.school_class
    name = distinct_names(school_class)[result.user_id]
    return {"class": school_class, "test": result.assignment, "result": result, "name": name}


def _mark_on(test: Assignment, user_id: int) -> Standing | None:
    [theirs] = class_marks(test.school_class, [user_id], only=[test]).trainees
    return theirs.marks[0]


def _shown(result: PracticalResult) -> dict[str, Any]:
    """For `courses/practicals/try.html`."""
    sheet = result.sheet
    steps = ScriptedHand.read(result.script).steps if sheet.faulted_acts else []
    return {
        "result": result,
        "sheet": sheet,
        "remarks": [one for one in sheet.judged if one.note or one.verdict is Verdict.FAULT],
        "faulted_acts": [(step.heading, act) for step in steps for act in step.acts if act.name in sheet.faulted_acts],
    }
