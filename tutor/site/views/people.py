"""Who is in a class, and one trainee's page."""

from typing import NamedTuple

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts import actions as accounts
from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.school.access import own_class, own_trainee
from tutor.school.actions import (
    ClassFullError,
    lock_class,
)
from tutor.school.forms.people import TraineeForm
from tutor.school.models import Enrolment, Membership, SchoolClass
from tutor.school.names import distinct_names, likely_doubles
from tutor.site.actions import let_back_in, remove_trainee, save_trainee
from tutor.ui.pages import page, qr_code
from tutor.ui.public_address import address


class ListedPerson(NamedTuple):
    """One person in the list."""

    place: Membership
    name: str
    details: list[str]
    double: str  # the name of someone who may be the same person
    double_is_removed: bool


@instructors_only
def people(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if request.method == "POST":
        _let_back_in(request, school_class)
        return redirect(request.path)
    lines = _lines(school_class)
    context = {
        "class": school_class,
        "members": [line for line in lines if isinstance(line.place, Enrolment)],
        "removed": [line for line in lines if not isinstance(line.place, Enrolment)],
        "qr": qr_code(address(request, reverse("join-class", args=[school_class.code]))),
        "join_address": address(request, reverse("join")),
    }
    return page(request, "site/people.html", context)


def _lines(school_class: SchoolClass) -> list[ListedPerson]:
    places = school_class.places()
    names = distinct_names(school_class)
    doubles = likely_doubles(places)
    lines = []
    for place in places:
        name, double = names[place.user_id], doubles.get(place.user_id)
        details = [one for one in (place.student_id, place.user.email) if one and not name.endswith(f"({one})")]
        double_is_removed = double is not None and not isinstance(double, Enrolment)
        lines.append(ListedPerson(place, name, details, names[double.user_id] if double else "", double_is_removed))
    return lines


def _let_back_in(request: Request, school_class: SchoolClass) -> None:
    for removal in school_class.removals.filter(user__is_active=True):
        if request.POST.get("bring_back") == str(removal.user_id):
            try:
                let_back_in(removal)
            except ClassFullError as error:
                messages.error(request, str(error))
            else:
                messages.success(request, _("{name} is back in the class.").format(name=removal))


@instructors_only
@sent_once
def trainee(request: Request, class_id: int, user_id: int) -> HttpResponse:
    enrolment = own_trainee(request, class_id, user_id)
    user, form, password = enrolment.user, TraineeForm(enrolment), ""
    name = distinct_names(enrolment.school_class)[user_id]
    match request.POST.get("do"):
        case "remove":
            remove_trainee(enrolment)
            messages.success(request, _("{name} is no longer in the class.").format(name=name))
            return redirect("people", class_id)
        case "new-code" | "revoke" as action:
            accounts.replace_code(user, revoke=action == "revoke")
            messages.success(request, _("The old slip no longer works."))
            return redirect(request.path)
        case "password" if user.username:
            password = accounts.reset_password(user)
        case "save":
            form = _edit_trainee(request, class_id, user_id)
            if form.is_valid():
                return redirect("people", class_id)
    context = {"class": enrolment.school_class, "person": user, "name": name, "form": form, "password": password}
    return page(request, "site/trainee.html", context)


@transaction.atomic
def _edit_trainee(request: Request, class_id: int, user_id: int) -> TraineeForm:
    """Saves the form if it is valid."""
    lock_class(class_id)
    enrolment = own_trainee(request, class_id, user_id)
    form = TraineeForm(enrolment, request.POST)
    if form.is_valid():
        chosen = form.cleaned_data
        save_trainee(enrolment, chosen["name"], chosen["student_id"], chosen["extra_time"])
    return form
