"""An instructor's list of classes, and a class's settings."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.models import User
from tutor.accounts.once import sent_once
from tutor.school.access import own_class
from tutor.school.actions import adopt_classes, answer_invitation, create_class, lock_class, remove_instructor
from tutor.school.forms.classes import ClassForm, ClassNameForm
from tutor.school.models import SchoolClass
from tutor.school.views.syllabus import redirect_as_saved
from tutor.site.actions import save_settings
from tutor.site.backup_files import latest_backup
from tutor.ui.pages import page


@instructors_only
@sent_once
def classes(request: Request) -> HttpResponse:
    offers = request.user.classes_offered.order_by("pk")
    if answered := request.POST.get("accept") or request.POST.get("decline"):
        for offered in offers:
            if str(offered.pk) == answered:
                answer_invitation(offered, request.user, accept="accept" in request.POST)
        return redirect(request.path)
    form = ClassNameForm(request.POST or None)
    if form.is_valid():
        return redirect("people", create_class(form.cleaned_data["name"], request.user).pk)
    if request.user.is_founder:
        adopt_classes(request.user)
    context = {
        "classes": SchoolClass.objects.taught_by(request.user).order_by("archived", "-pk"),
        "offers": [(offered, _instructors(offered)) for offered in offers],
        "form": form,
        "backup": latest_backup() if request.user.is_founder else None,
    }
    return page(request, "site/classes.html", context)


@instructors_only
@sent_once
def class_settings(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    instructors = _instructors(school_class)
    if leaving := request.POST.get("remove"):
        for instructor in instructors:
            if str(instructor.pk) == leaving:
                remove_instructor(school_class, instructor, by=request.user)
        return redirect_as_saved(request)
    form = ClassForm(school_class)
    if request.method == "POST":
        with transaction.atomic():
            locked = lock_class(class_id)
            form = ClassForm(locked, request.POST)
            if form.is_valid():
                save_settings(locked, request.user, **form.changes)
                if colleague := form.cleaned_data["colleague"]:
                    school_class.invited.add(colleague)
                    messages.success(request, _("They will find your invitation on their list of classes."))
                return redirect_as_saved(request, form)
    return page(request, "site/settings.html", {"class": school_class, "form": form, "instructors": instructors})


def _instructors(school_class: SchoolClass) -> list[User]:
    return list(school_class.instructors.order_by("sort_name", "pk"))
