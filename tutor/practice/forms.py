from dataclasses import replace
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import PRESET_NAMES
from tutor.drills.words.table import GAMES
from tutor.school.forms import SyllabusForm
from tutor.school.models import class_of, syllabus_of
from tutor.school.table import choose_table, my_table
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.house import PRESETS
from tutor.ui.forms import Form
from tutor.ui.limits import SHIPPED, limit_id, limit_name


class TableForm(Form):
    """Picks "my table". A class fixes the house rules and the rake, and the games and limits to pick from."""

    game = forms.ChoiceField(label=_("Game"), required=False)
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES, required=False)
    limit = forms.ChoiceField(label=_("Limit"), required=False)
    rake = forms.ChoiceField(label=_("Rake"), choices={"off": _("No rake"), "on": _("The usual rake")}, required=False)

    def __init__(self, user: User | None, data: Any = None) -> None:
        syllabus, table, in_class = syllabus_of(user), my_table(user), class_of(user) is not None
        game = table.games[0] if len(table.games) == 1 else ""
        picked = {"limit": user.limit, "rake": "on" if user.raked else "off"} if user else {}
        super().__init__(data, initial={"game": game, "rules": table.house.based_on, **picked})
        games = [(one.value, name) for one, name in GAMES.items() if one in syllabus.games or not in_class]
        self.offer("game", [("", _("All my games")), *games] if len(syllabus.games) > 1 else games)
        limits = syllabus.stakes if in_class else SHIPPED
        every = _("All my limits") if in_class else _("Any fixed limit")
        self.offer("limit", [("", every), *((limit_id(one), limit_name(one, table.currency)) for one in limits)])
        if in_class:
            del self.fields["rules"], self.fields["rake"]
        if len(limits) == 1:
            del self.fields["limit"]

    def save(self, user: User) -> None:
        """What was not sent stays as it is, and so does a choice that is no longer on offer."""
        self.is_valid()
        if sent := {name: value for name, value in self.cleaned_data.items() if name in self.data}:
            raked = sent["rake"] == "on" if "rake" in sent else user.raked
            game, limit = sent.get("game", user.game), sent.get("limit", user.limit)
            choose_table(user, game, sent.get("rules", ""), limit, raked=raked)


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

    def clean_audition_date(self) -> date | None:
        day: date | None = self.cleaned_data["audition_date"]
        if day and day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed. Choose a later one, or leave it empty."))
        return day

    @property
    def syllabus(self) -> Syllabus:
        return replace(super().syllabus, house=PRESETS[self.cleaned_data["rules"]])
