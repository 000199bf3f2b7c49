from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext_lazy as _

from tutor.accounts.codes import read_code
from tutor.accounts.models import User
from tutor.accounts.throttle import EXAM_CODES_BY_ACCOUNT
from tutor.ui.forms import Form

_EVERYONE = "everyone"


class CodeForm(Form):
    code = forms.CharField(
        label=_("The code from your instructor"),
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )

    def __init__(self, user: User, accepted: Sequence[str], data: Any = None, typed: str = "") -> None:
        super().__init__(data, initial={"code": typed})
        self.user, self.accepted = user, accepted

    def clean_code(self) -> str:
        """Wrong codes count against the account, since the whole room shares an address."""
        if not self.accepted:
            raise forms.ValidationError(_("No code has been given out. Ask your instructor."))
        if EXAM_CODES_BY_ACCOUNT.is_spent(self.user.pk):
            raise forms.ValidationError(_("Too many wrong codes. Wait five minutes, and try again."))
        code = read_code(self.cleaned_data["code"])
        if not any(constant_time_compare(code, one) for one in self.accepted):
            EXAM_CODES_BY_ACCOUNT.spend(self.user.pk)
            raise forms.ValidationError(_("That is not the code. Check it with your instructor."))
        return code


class SignalForm(Form):
    is_away = forms.BooleanField(required=False)
    was_idle = forms.BooleanField(required=False)
    sent_at = forms.IntegerField(min_value=0, max_value=2**53)


class StepInForm(Form):
    """What an instructor does for one trainee, or in the case of time for all."""

    who = forms.ChoiceField(label=_("For whom"), error_messages={"required": _("Choose for whom.")})
    minutes = forms.IntegerField(label=_("Minutes to add"), min_value=1, max_value=120, initial=5, required=False)
    do = forms.ChoiceField(choices=[(one, one) for one in ("time", "move", "hand-in")])

    def __init__(self, names: Mapping[int, str], data: Any = None, who: str = "") -> None:
        """Everyone is never the default, so that time meant for one trainee cannot go to all."""
        super().__init__(data, initial={"who": who})
        self.offer("who", [("", _("Choose…")), (_EVERYONE, _("Everyone who is sitting it")), *names.items()])

    def clean_who(self) -> int | None:
        return None if self.cleaned_data["who"] == _EVERYONE else int(self.cleaned_data["who"])

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        if data["do"] == "time" and not data["minutes"]:
            self.add_error("minutes", _("Say how many minutes to add."))
        if data["do"] != "time" and not data["who"]:
            self.add_error("who", _("Choose one trainee for that."))
