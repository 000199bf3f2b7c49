from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, login, logout, update_session_auth_hash
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts import actions, throttle
from tutor.accounts.access import Request, instructors_only, known_user, user_or_new_visitor
from tutor.accounts.forms import TAKEN, AccountForm, LookForm, SignInForm
from tutor.accounts.models import Invitation, User, plain_username
from tutor.accounts.once import sent_once
from tutor.accounts.passwords import remember_device, try_password
from tutor.accounts.sessions import LOOK_COOKIE, set_lasting_cookie
from tutor.ui.pages import next_page, notice, page
from tutor.ui.public_address import address

# The session key for a visitor whose work is waiting to be kept or dropped.
EARLIER_VISITOR = "earlier_visitor"
_NEW_INVITATION = "new_invitation"


def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST or None)
    if form.is_valid():
        username = plain_username(form.cleaned_data["username"])
        user = try_password(request, username, lambda: authenticate(request, **form.cleaned_data))
        if isinstance(user, User):
            return _enter_with_password(request, user)
        form.add_error(None, _("The username or password is wrong. Your instructor can reset a forgotten password."))
    return page(request, "accounts/sign_in.html", {"form": form})


def wrong_code(request: HttpRequest) -> HttpResponse:
    error = _("That code is not in use. Check it, or ask your instructor for a new one.")
    return page(request, "accounts/code.html", {"error": error}, 404)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    # Reading them drops them, so that the next person at this device is told nothing of this one.
    list(messages.get_messages(request))
    response = redirect("home")
    # The language stays, or the next page might be one that they cannot read.
    for cookie in request.COOKIES.keys() & {"zone", LOOK_COOKIE, settings.CSRF_COOKIE_NAME}:
        response.delete_cookie(cookie)
    return response


@sent_once
def account(request: HttpRequest) -> HttpResponse:
    """Makes an account, or changes one."""
    user = known_user(request)
    form = AccountForm(request, user)
    context = {"form": form, "has_account": bool(user and user.username)}
    if form.is_valid():
        try:
            return _save_account(request, user, form)
        except IntegrityError:
            form.add_error("username", TAKEN)
    return page(request, "accounts/account.html", context)


def _save_account(request: HttpRequest, user: User | None, form: AccountForm) -> HttpResponse:
    if user is None:
        throttle.PEOPLE_BY_ADDRESS.take(throttle.address_of(request))
    saved = actions.save_account(user or User(), *form.account)
    response = redirect("home")
    if not form.cleaned_data["password"]:
        messages.success(request, _("Your account is saved."))
        return response
    if user:
        update_session_auth_hash(request, saved)
    else:
        login(request, saved)
    remember_device(request, response, saved)
    messages.success(request, _("Your account is saved. Sign in with it on any device."))
    return response


def look(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    theme, _dash, colours = request.COOKIES.get(LOOK_COOKIE, "auto").partition("-")
    now = {
        "language": get_language(),
        "theme": theme,
        "four_colours": bool(colours),
        "hides_totals": bool(user and user.hides_totals),
        "time_zone": timezone.get_current_timezone_name(),
    }
    form = LookForm(request.POST or None, initial=now)
    if user is None:
        del form.fields["time_zone"]
    if not form.is_valid():
        return page(request, "accounts/look.html", {"form": form})
    chosen = form.cleaned_data
    if user:
        User.objects.filter(pk=user.pk).update(time_zone=chosen["time_zone"], hides_totals=chosen["hides_totals"])
    elif chosen["hides_totals"]:
        User.objects.filter(pk=user_or_new_visitor(request).pk).update(hides_totals=True)
    response = redirect("home" if getattr(request, "is_locked", False) else "me")
    set_lasting_cookie(request, response, LOOK_COOKIE, chosen["theme"] + "-four" * chosen["four_colours"])
    set_lasting_cookie(request, response, settings.LANGUAGE_COOKIE_NAME, chosen["language"])
    return response


@instructors_only
@sent_once
def invite(request: Request) -> HttpResponse:
    """The link is shown after a redirect, so that reloading its page makes no second one."""
    if request.method == "POST":
        request.session[_NEW_INVITATION] = actions.invite(request.user)
        # Now, since a repeat of this form may be answered before this reply leaves.
        request.session.save()
        return redirect("invite")
    if not (token := request.session.pop(_NEW_INVITATION, None)):
        return redirect("classes")
    link = address(request, reverse("invitation", args=[token]))
    return page(request, "accounts/invite.html", {"link": link, "days": actions.INVITATION_DAYS})


@sent_once
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = Invitation.objects.open().filter(token_hash=actions.token_hash(token)).first()
    form = AccountForm(request, None)
    if found and form.is_valid():
        try:
            if user := actions.accept_invitation(found, *form.account):
                return _enter_with_password(request, user)
            found = None
        except IntegrityError:
            form.add_error("username", TAKEN)
    if found is None:
        return notice(
            request,
            _("This link has been used or has expired"),
            _("Ask an instructor for a new invitation, or sign in."),
            404,
        )
    return page(request, "accounts/invitation.html", {"form": form})


def _enter_with_password(request: HttpRequest, user: User) -> HttpResponse:
    response = enter(request, user)
    remember_device(request, response, user)
    return response


def enter(request: HttpRequest, user: User) -> HttpResponse:
    earlier = known_user(request)
    destination = next_page(request, reverse("classes" if user.is_instructor else "home"))
    login(request, user)
    if earlier and earlier.is_visitor:
        request.session[EARLIER_VISITOR] = earlier.pk
        return redirect(f"{reverse('merge')}?{urlencode({'next': destination})}")
    return redirect(destination)
