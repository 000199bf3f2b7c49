import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from tutor.accounts.middleware import zone_names
from tutor.accounts.models import MAX_NAME, MAX_USERNAME, Role, User, plain_username
from tutor.accounts.passwords import try_password
from tutor.ui.forms import Form

_USERNAME = forms.TextInput({"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"})
TAKEN = _("That username is taken. Choose another.")


def zone_choices() -> list[tuple[str, str]]:
    return [(name, name) for name in sorted(zone_names())]


class PasswordInput(forms.PasswordInput):
    template_name = "accounts/password_input.html"


def _password(label: Any, autocomplete: str, **options: Any) -> forms.CharField:
    widget = PasswordInput({"autocomplete": autocomplete, "autocapitalize": "none", "spellcheck": "false"})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, **options)


class SignInForm(Form):
    username = forms.CharField(label=_("Username"), max_length=MAX_USERNAME, widget=_USERNAME)
    password = _password(_("Password"), "current-password")


class AccountForm(Form):
    name = forms.CharField(
        label=_("Your name"), max_length=MAX_NAME, required=False, widget=forms.TextInput({"autocomplete": "name"})
    )
    username = forms.CharField(label=_("Username"), max_length=MAX_USERNAME, widget=_USERNAME)
    current = _password(
        _("Present password"),
        "current-password",
        required=False,
        help_text=_("Needed only to change the username or the password."),
    )
    password = _password(
        _("New password"), "new-password", help_text=_("At least eight characters."), validators=[validate_password]
    )

    def __init__(self, request: HttpRequest, user: User | None) -> None:
        super().__init__(request.POST or None, initial={"name": user.name, "username": user.username} if user else {})
        self.request, self.user = request, user
        if user and user.role == Role.TRAINEE:
            self.fields["name"].help_text = _(
                "A class keeps the name on its list. Only its instructor can change that."
            )
        if user and not user.is_visitor:
            self.fields["username"].required = bool(user.username)
            self.fields["password"].required = False
        if user and user.has_usable_password():
            self.fields["password"].help_text = _("At least eight characters. Leave it empty to keep the present one.")
        else:
            del self.fields["current"]

    def clean_username(self) -> str:
        if not (username := plain_username(self.cleaned_data["username"])):
            return ""
        if len(username) > MAX_USERNAME or not re.fullmatch(r"[\w.@+-]+", username):
            raise forms.ValidationError(_("Use letters, digits and . @ + - _ with no spaces."))
        if User.objects.filter(username=username).exclude(pk=self.user.pk if self.user else 0).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def clean(self) -> None:
        username, password = self.cleaned_data.get("username"), self.cleaned_data.get("password")
        if self.user and self.user.has_usable_password():
            if password or username not in (None, self.user.username):
                self._check_present_password(self.user)
        elif username and password == "":
            self.add_error("password", _("An account needs both a username and a password."))
        elif password and username == "":
            self.add_error("username", _("An account needs both a username and a password."))

    def _check_present_password(self, user: User) -> None:
        if not (typed := self.cleaned_data.get("current")):
            self.add_error("current", _("Enter your present password to change the username or the password."))
        elif not try_password(self.request, user.get_username(), lambda: user.check_password(typed)):
            self.add_error("current", _("That is not your present password."))

    @property
    def account(self) -> tuple[str, str, str]:
        return self.cleaned_data["username"], self.cleaned_data["password"], self.cleaned_data["name"]


class LookForm(Form):
    language = forms.ChoiceField(label=_("Language"), choices=lambda: settings.LANGUAGES)
    theme = forms.ChoiceField(
        label=_("Theme"), choices={"auto": _("As the device"), "light": _("Light"), "dark": _("Dark")}
    )
    four_colours = forms.BooleanField(label=_("A colour for each suit"), required=False)
    hides_totals = forms.BooleanField(
        label=_("Hide the totals beside the chips"),
        help_text=_(
            "In drills, exams and live classes you then read each bet and pot from its chips, as at a real table. The totals return with the answer."
        ),
        required=False,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("Your days of practice are counted in it."),
        choices=zone_choices,
    )
