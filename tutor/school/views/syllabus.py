"""A class's stakes and syllabus."""

from typing import TypeVar

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.school import actions
from tutor.school.access import own_class
from tutor.school.forms.classes import ClassSyllabusForm
from tutor.school.forms.shared import SharedForm
from tutor.school.forms.stakes import StakesForm
from tutor.school.models import SchoolClass
from tutor.ui.pages import page

SyllabusPart = TypeVar("SyllabusPart", StakesForm, ClassSyllabusForm)


@instructors_only
def stakes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = _edit_syllabus(request, school_class, StakesForm)
    if form.is_valid():
        return redirect_as_saved(request, form)
    return page(request, "school/stakes.html", {"class": school_class, "form": form})


@instructors_only
def syllabus(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = _edit_syllabus(request, school_class, ClassSyllabusForm)
    if form.is_valid():
        return redirect_as_saved(request, form)
    return page(request, "school/syllabus.html", {"class": school_class, "form": form})


def _edit_syllabus(request: Request, school_class: SchoolClass, part: type[SyllabusPart]) -> SyllabusPart:
    """Saves the form if it is valid. The parts share one column, so it is read and written under a lock."""
    if request.method != "POST":
        return part(school_class.syllabus)
    with transaction.atomic():
        form = part(actions.lock_class(school_class.pk).syllabus, request.POST)
        if form.is_valid():
            SchoolClass.objects.filter(pk=school_class.pk).update(stored_syllabus=form.syllabus.stored())
    return form


def redirect_as_saved(request: Request, form: SharedForm | None = None) -> HttpResponse:
    say_saved(request, form)
    return redirect(request.path)


def say_saved(request: Request, form: SharedForm | None) -> None:
    messages.success(request, _("Saved. Work that is already done stays as it was."))
    if form and form.kept_other_changes:
        messages.info(request, _("Someone else made changes while your page was open. Those were kept too."))
