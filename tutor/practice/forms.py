from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from tutor.accounts.models import USUAL_GOAL, User
from tutor.practice.goal import GOALS
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.ui.forms import Form


class WholeHandForm(Form):
    players = forms.TypedChoiceField(
        label=_("Players"), coerce=int, initial=4, choices=[(n, n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    )
    all_in = forms.BooleanField(label=_("Someone goes all-in"), required=False)
    careless = forms.BooleanField(label=_("Higher level: players make mistakes"), required=False)


def _in_minutes(count: int) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count)


class GoalForm(Form):
    daily_goal = forms.TypedChoiceField(
        label=_("Minutes a day"), coerce=int, choices=[(count, count) for count in GOALS], widget=forms.RadioSelect
    )
    audition_date = forms.DateField(
        label=_("Audition date"),
        help_text=_("Give it, and you see how much to do each day until then."),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )

    def __init__(self, user: User | None, data: Any = None) -> None:
        day = user.audition_date if user else None
        coming = day if day and day >= timezone.localdate() else None
        super().__init__(data, initial={"daily_goal": user.daily_goal if user else USUAL_GOAL, "audition_date": coming})

    @property
    def summary(self) -> str:
        return _("{time} a day").format(time=_in_minutes(self.initial["daily_goal"]))

    def clean_audition_date(self) -> date | None:
        day: date | None = self.cleaned_data["audition_date"]
        if day and day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed. Choose a later one, or leave it empty."))
        return day

    def save(self, user: User) -> None:
        User.objects.filter(pk=user.pk).update(**self.cleaned_data)
