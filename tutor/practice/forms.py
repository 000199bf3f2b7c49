from dataclasses import replace
from datetime import date

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import PRESET_NAMES
from tutor.practice.goal import GOALS
from tutor.school.forms import SyllabusForm
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.house import PRESETS
from tutor.ui.forms import Form


class WholeHandForm(Form):
    players = forms.TypedChoiceField(
        label=_("Players"), coerce=int, initial=4, choices=[(n, n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    )
    all_in = forms.BooleanField(label=_("Someone goes all-in"), required=False)
    careless = forms.BooleanField(label=_("Higher level: players make mistakes"), required=False)


def _goals() -> list[tuple[int, str]]:
    return [(count, ngettext("{count} minute", "{count} minutes", count).format(count=count)) for count in GOALS]


class PlanForm(SyllabusForm):
    daily_goal = forms.TypedChoiceField(label=_("Daily goal"), coerce=int, choices=_goals, required=False)
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES)
    audition_date = forms.DateField(
        label=_("Audition date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    field_order = ["daily_goal", "audition_date", "rules"]

    def clean_audition_date(self) -> date | None:
        day: date | None = self.cleaned_data["audition_date"]
        if day and day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed. Choose a later one, or leave it empty."))
        return day

    @property
    def syllabus(self) -> Syllabus:
        return replace(super().syllabus, house=PRESETS[self.cleaned_data["rules"]])
