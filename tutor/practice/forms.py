from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import PRESET_NAMES
from tutor.drills.words.table import GAMES
from tutor.school.forms import SyllabusForm
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.house import PRESETS
from tutor.ui.forms import Form


class RoomForm(Form):
    game = forms.ChoiceField(label=_("Game"), required=False)
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES, required=False)

    def __init__(self, syllabus: Syllabus, in_class: bool, game: str, data: Any = None) -> None:
        """A class fixes the house rules and the games."""
        super().__init__(data, initial={"game": game or syllabus.games[0], "rules": syllabus.house.based_on})
        self.offer("game", [(one, name) for one, name in GAMES.items() if one in syllabus.games or not in_class])
        if in_class:
            del self.fields["rules"]


class WholeHandForm(Form):
    players = forms.TypedChoiceField(
        label=_("Players"), coerce=int, initial=4, choices=[(n, n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    )
    all_in = forms.BooleanField(label=_("Someone goes all-in"), required=False)
    careless = forms.BooleanField(label=_("Higher level: players make mistakes"), required=False)


class PlanForm(SyllabusForm):
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES)
    audition_date = forms.DateField(
        label=_("Audition date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    field_order = ["audition_date", "rules"]

    @property
    def syllabus(self) -> Syllabus:
        return replace(super().syllabus, house=PRESETS[self.cleaned_data["rules"]])
