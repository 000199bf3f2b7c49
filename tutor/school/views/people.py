"""Who is in a class, and how they get in."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts import actions as accounts
from tutor.accounts.access import Request, instructors_only, known_user, user_or_new_visitor
from tutor.accounts.codes import read_code
from tutor.accounts.once import sent_once
from tutor.accounts.throttle import guess
from tutor.accounts.views import wrong_code
from tutor.school import actions
from tutor.school.access import own_class, own_trainee
from tutor.school.forms import JoinForm, TraineeForm
from tutor.school.models import MAX_TRAINEES, Enrolment, SchoolClass
from tutor.school.signals import extra_time_changed
from tutor.ui.pages import address, notice, page, qr_code


@instructors_only
def people(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    removed = school_class.removed.filter(is_active=True)
    for user in removed:
        if request.POST.get("bring_back") == str(user.pk):
            actions.enrol(school_class, user)
            return redirect(request.path)
    context = {
        "class": school_class,
        "removed": removed,
        "enrolments": school_class.enrolments.filter(user__is_active=True).select_related("user"),
        "qr": qr_code(address(request, reverse("join-class", args=[school_class.code]))),
        "join_address": address(request, reverse("join")),
    }
    return page(request, "school/people.html", context)


@instructors_only
def slips(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    users = [one.user for one in school_class.enrolments.exclude(user__code=None).select_related("user")]
    if only := request.GET.get("only"):
        users = [user for user in users if str(user.pk) == only]
    links = [address(request, reverse("slip", args=[user.code])) for user in users]
    slips = [(user, link, qr_code(link)) for user, link in zip(users, links, strict=True)]
    return page(
        request,
        "school/slips.html",
        {"class": school_class, "slips": slips, "join_address": address(request, reverse("join"))},
    )


@instructors_only
def trainee(request: Request, class_id: int, user_id: int) -> HttpResponse:
    enrolment = own_trainee(request, class_id, user_id)
    user, action = enrolment.user, request.POST.get("do")
    initial = {"name": user.name, "student_id": enrolment.student_id, "extra_time": enrolment.extra_time}
    form = TraineeForm(request.POST if action == "save" else None, initial=initial)
    context = {"class": enrolment.school_class, "person": user, "form": form}
    if action == "remove":
        actions.remove_trainee(enrolment)
        messages.success(request, _("{name} is no longer in the class.").format(name=user))
        return redirect("people", class_id)
    if action == "password" and user.username:
        context["password"] = accounts.reset_password(user)
    elif action in ("new-code", "revoke"):
        accounts.replace_code(user, revoke=action == "revoke")
        messages.success(request, _("The old slip no longer works."))
        return redirect(request.path)
    elif form.is_valid():
        _save(enrolment, **form.cleaned_data)
        return redirect("people", class_id)
    return page(request, "school/trainee.html", context)


@transaction.atomic
def _save(enrolment: Enrolment, name: str, student_id: str, extra_time: int) -> None:
    time_changed = extra_time != enrolment.extra_time
    enrolment.user.name, enrolment.student_id, enrolment.extra_time = name, student_id, extra_time
    enrolment.user.save(update_fields=["name"])
    enrolment.save(update_fields=["student_id", "extra_time"])
    if time_changed:
        extra_time_changed.send(Enrolment, enrolment=enrolment)


@sent_once
def join_class(request: HttpRequest, code: str) -> HttpResponse:
    school_class = guess(
        request, SchoolClass.objects.filter(code=read_code(code), open_to_join=True, archived=False).first
    )
    if school_class is None:
        return wrong_code(request)
    user = known_user(request)
    if user and user.is_instructor:
        # A class's instructors can sign in as its trainees, so no instructor may be one.
        return notice(
            request, _("This code is for trainees"), _("Open it in a private window to see what they see."), 403
        )
    if user and user.enrolments.filter(school_class=school_class).exists():
        return redirect("home")
    if school_class.enrolments.count() >= MAX_TRAINEES:
        return notice(request, _("The class is full"), _("Ask your instructor what to do."), 403)
    form = JoinForm(request.POST or None, initial={"name": user.name if user else ""})
    if form.is_valid():
        user = user_or_new_visitor(request)
        actions.join_class(school_class, user, form.cleaned_data["name"])
        text = _("You have joined. To sign in on another device, note your personal code: {code}")
        messages.success(request, text.format(code=user.written_code) if user.code else _("You have joined."))
        return redirect("home")
    return page(request, "school/join.html", {"joining": school_class, "form": form})
