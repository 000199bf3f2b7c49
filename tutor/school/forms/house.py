import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import PRESET_NAMES, SWITCH_NAMES, house_name, setting_text
from tutor.school.forms.shared import SharedForm, Values, remembered
from tutor.stud.house import PRESETS, SWITCHES, HouseRules


class HouseForm(SharedForm):
    preset = forms.ChoiceField(label=_("Start from"), required=False)
    based_on = forms.ChoiceField(choices=PRESET_NAMES, widget=forms.HiddenInput)
    # What the switches showed, which after loading a preset is not what is saved.
    listed = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, syllabus: Syllabus, data: Any = None, loaded: HouseRules | None = None) -> None:
        super().__init__(data, initial=_switches(loaded) if loaded else {})
        self.before = syllabus
        for switch, settings in SWITCHES.items():
            choices = [(str(one), setting_text(syllabus.house.switched(switch, one), switch)) for one in settings]
            widget = forms.Select if len(settings) > 4 else forms.RadioSelect
            self.fields[switch] = forms.ChoiceField(label=SWITCH_NAMES[switch], choices=choices, widget=widget)
        self._follow_preset()
        self.share(_switches(syllabus.house))
        self.house = _read_house(self.data if self.is_bound else self.initial, otherwise=syllabus.house)
        self._show_preset()

    def _follow_preset(self) -> None:
        """A newly chosen preset sets every switch but those that were changed along with it."""
        saved = _switches(self.before.house)
        listed = saved | remembered(self.data.get("listed"), like=saved)
        preset = PRESETS.get(self.data.get("preset", ""))
        if preset and _switches(preset) != listed:
            for name, setting in _switches(preset).items():
                if self.data.get(name, listed[name]) == listed[name]:
                    self.data[name] = setting

    def _show_preset(self) -> None:
        """Changed rules are a choice of their own, so that choosing their preset again undoes the changes."""
        is_changed = bool(self.house.changes())
        own = [("", house_name(self.house))] if is_changed else []
        self.offer("preset", [*own, *PRESET_NAMES.items()])
        values = self.data if self.is_bound else self.initial
        values["preset"] = "" if is_changed else self.house.based_on
        values["listed"] = json.dumps(_switches(self.house))


def _switches(house: HouseRules) -> Values:
    return {name: str(getattr(house, name)) for name in ("based_on", *SWITCHES)}


def _read_house(values: Mapping[str, Any], otherwise: HouseRules) -> HouseRules:
    house = replace(otherwise, based_on=PRESETS.get(values.get("based_on", ""), otherwise).based_on)
    for switch, settings in SWITCHES.items():
        for setting in settings:
            if str(setting) == values.get(switch):
                house = house.switched(switch, setting)
    return house
