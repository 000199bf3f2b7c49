"""A class's settings, stakes and syllabus."""

from typing import TypeVar

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.models import User
from tutor.accounts.once import sent_once
from tutor.school import actions
from tutor.school.access import own_class
from tutor.school.forms.classes import ClassForm, ClassNameForm, ClassSyllabusForm
from tutor.school.forms.shared import SharedForm
from tutor.school.forms.stakes import StakesForm
from tutor.school.models import SchoolClass
from tutor.ui.pages import page

SyllabusPart = TypeVar("SyllabusPart", StakesForm, ClassSyllabusForm)


@instructors_only
@sent_once
def classes(request: Request) -> HttpResponse:
    offers = request.user.classes_offered.order_by("pk")
    if answered := request.POST.get("accept") or request.POST.get("decline"):
        for offered in offers:
            if str(offered.pk) == answered:
                actions.answer_invitation(offered, request.user, accept="accept" in request.POST)
        return redirect(request.path)
    form = ClassNameForm(request.POST or None)
    if form.is_valid():
        return redirect("people", actions.create_class(form.cleaned_data["name"], request.user).pk)
    if request.user.is_founder:
        actions.adopt_classes(request.user)
    context = {
        "classes": SchoolClass.objects.taught_by(request.user).order_by("archived", "-pk"),
        "offers": [(offered, _instructors(offered)) for offered in offers],
        "form": form,
    }
    return page(request, "school/classes.html", context)


@instructors_only
@sent_once
def class_settings(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    instructors = _instructors(school_class)
    if leaving := request.POST.get("remove"):
        for instructor in instructors:
            if str(instructor.pk) == leaving:
                actions.remove_instructor(school_class, instructor, by=request.user)
        return _saved(request)
    form = ClassForm(school_class)
    if request.method == "POST":
        with transaction.atomic():
            locked = actions.lock_class(class_id)
            form = ClassForm(locked, request.POST)
            if form.is_valid():
                actions.save_settings(locked, request.user, **form.changes)
                if colleague := form.cleaned_data["colleague"]:
                    school_class.invited.add(colleague)
                    messages.success(request, _("They will find your invitation on their list of classes."))
                return _saved(request, form)
    return page(request, "school/settings.html", {"class": school_class, "form": form, "instructors": instructors})


@instructors_only
def stakes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = _edit_syllabus(request, school_class, StakesForm)
    if form.is_valid():
        return _saved(request, form)
    return page(request, "school/stakes.html", {"class": school_class, "form": form})


@instructors_only
def syllabus(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = _edit_syllabus(request, school_class, ClassSyllabusForm)
    if form.is_valid():
        return _saved(request, form)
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


def _instructors(school_class: SchoolClass) -> list[User]:
    return list(school_class.instructors.order_by("sort_name", "pk"))


def _saved(request: Request, form: SharedForm | None = None) -> HttpResponse:
    say_saved(request, form)
    return redirect(request.path)


def say_saved(request: Request, form: SharedForm | None) -> None:
    messages.success(request, _("Saved. Work that is already done stays as it was."))
    if form and form.kept_other_changes:
        messages.info(request, _("Someone else made changes while your page was open. Those were kept too."))
