"""A class's settings, house rules, stakes and syllabus."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import setting_text
from tutor.school import actions
from tutor.school.access import own_class
from tutor.school.examples import example_for
from tutor.school.forms import ClassForm, ClassNameForm, HouseForm, PresetForm, StakesForm, SyllabusForm
from tutor.school.models import SchoolClass, new_class_code
from tutor.stud.house import PRESETS, SWITCHES
from tutor.ui.pages import page
from tutor.ui.stage import still_stage
from tutor.ui.text import key_line


@instructors_only
def classes(request: Request) -> HttpResponse:
    for offered in request.user.classes_offered.all():
        if str(offered.pk) in (request.POST.get("accept"), request.POST.get("decline")):
            actions.answer_invitation(offered, request.user, accept="accept" in request.POST)
            return redirect(request.path)
    form = ClassNameForm(request.POST or None)
    if form.is_valid():
        return redirect("people", actions.create_class(form.cleaned_data["name"], request.user).pk)
    if request.user.is_founder:
        actions.adopt_classes(request.user)
    taught = SchoolClass.objects.taught_by(request.user).order_by("archived", "-pk")
    return page(request, "school/classes.html", {"classes": taught, "form": form})


@instructors_only
def class_settings(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    kept = ("name", "open_to_join", "archived")
    form = ClassForm(request.POST or None, initial={name: getattr(school_class, name) for name in kept})
    if leaving := request.POST.get("remove", ""):
        # Nobody removes themselves, so a class always keeps an instructor.
        school_class.instructors.remove(
            *[one for one in school_class.instructors.exclude(pk=request.user.pk) if str(one.pk) == leaving]
        )
        return _saved(request)
    if form.is_valid():
        changes = {name: form.cleaned_data[name] for name in kept}
        SchoolClass.objects.filter(pk=class_id).update(
            **changes, **({"code": new_class_code()} if form.cleaned_data["new_code"] else {})
        )
        if colleague := form.cleaned_data["colleague"]:
            school_class.invited.add(colleague)
            messages.success(request, _("They will find your invitation on their list of classes."))
        return _saved(request)
    return page(request, "school/settings.html", {"class": school_class, "form": form})


@instructors_only
def house_rules(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    house = PRESETS.get(request.GET.get("preset", ""), school_class.syllabus.house)
    form = HouseForm(house, request.POST or None)
    if form.is_valid():
        return _save(request, school_class, replace(school_class.syllabus, house=form.house))
    switches = [
        {
            "field": form[switch],
            "stage": still_stage(example_for(switch).question),
            "outcomes": [
                (setting_text(one.hand.setup.house, switch), key_line(one)) for one in example_for(switch).outcomes
            ],
        }
        for switch in SWITCHES
    ]
    context = {"form": form, "switches": switches, "presets": PresetForm(initial={"preset": house.based_on})}
    return page(
        request,
        "school/house.html",
        {"class": school_class, "unsaved": house != school_class.syllabus.house, **context},
    )


@instructors_only
def stakes(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = StakesForm(school_class.syllabus, request.POST or None)
    if form.is_valid():
        return _save(request, school_class, form.syllabus)
    return page(request, "school/stakes.html", {"class": school_class, "form": form})


@instructors_only
def syllabus(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = SyllabusForm(school_class.syllabus, request.POST or None)
    if form.is_valid():
        return _save(request, school_class, form.syllabus)
    return page(request, "school/syllabus.html", {"class": school_class, "form": form})


def _save(request: Request, school_class: SchoolClass, syllabus: Syllabus) -> HttpResponse:
    SchoolClass.objects.filter(pk=school_class.pk).update(stored_syllabus=syllabus.stored())
    return _saved(request)


def _saved(request: Request) -> HttpResponse:
    messages.success(request, _("Saved. Work that is already done stays as it was."))
    return redirect(request.path)
