"""Joining a class with its code, and signing in with a slip."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.codes import read_code
from tutor.accounts.models import User
from tutor.accounts.once import sent_once
from tutor.accounts.throttle import guess
from tutor.accounts.views import enter, wrong_code
from tutor.school import actions
from tutor.school.forms.people import JoinForm
from tutor.school.models import MAX_TRAINEES, SchoolClass
from tutor.school.names import has_namesake
from tutor.ui.pages import notice, page


@sent_once
def join_class(request: HttpRequest, code: str) -> HttpResponse:
    school_class = guess(
        request, SchoolClass.objects.filter(code=read_code(code), open_to_join=True, archived=False).first
    )
    if school_class is None:
        return wrong_code(request)
    user = known_user(request)
    if user and user.enrolments.filter(school_class=school_class).exists():
        return redirect("home")
    if refusal := _refusal(school_class, user):
        return notice(request, *refusal, 403)
    form = JoinForm(request.POST or None, initial={"name": user.name if user else ""})
    context = {"joining": school_class, "form": form, "may_sign_in": user is None or user.is_visitor}
    if not form.is_valid():
        return page(request, "school/join.html", context)
    name = form.cleaned_data["name"]
    # A name proves nothing, so it leads to the slip and never to the account.
    if "namesake" not in request.POST and has_namesake(school_class.places(), name):
        return page(request, "school/namesake.html", context | {"name": name})
    user = user_or_new_visitor(request)
    actions.join_class(school_class, user, name)
    text = _("You have joined. To sign in on another device, note your personal code: {code}")
    messages.success(request, text.format(code=user.written_code) if user.code else _("You have joined."))
    return redirect("home")


def sign_in_by_slip(request: HttpRequest, code: str) -> HttpResponse:
    """It takes a press, so that a link preview signs nobody in."""
    user = guess(request, User.objects.filter(code=read_code(code), is_active=True).first)
    if user is None:
        return wrong_code(request)
    if request.method == "POST":
        return enter(request, user)
    latest_place = user.enrolments.order_by("pk").last() or user.removals.order_by("pk").last()
    return page(request, "school/slip.html", {"name": str(latest_place or user)})


def _refusal(school_class: SchoolClass, user: User | None) -> tuple[str, str] | None:
    if user and user.is_instructor:
        # A class's instructors can sign in as its trainees, so no instructor may be one.
        return _("This code is for trainees"), _("Open it in a private window to see what they see.")
    if user and user.removals.filter(school_class=school_class).exists():
        return _("You were removed from this class"), _("Only its instructor can let you back in.")
    if school_class.enrolments.count() >= MAX_TRAINEES:
        return _("The class is full"), _("Ask your instructor what to do.")
    return None
